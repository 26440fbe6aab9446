//! An Event, whichever of its two APIs filled it in.

use std::borrow::Cow;

use super::Object;
use crate::document::Node;
use crate::model::Subject;
use crate::model::time::Seconds;

#[derive(Clone)]
pub struct Event<'a> {
    pub object: &'a Object,
    pub reason: Cow<'a, str>,
    /// The involved object.
    pub about: Subject,
    pub is_warning: bool,
    pub last: Seconds,
    pub message: Node<'a>,
}

impl<'a> Event<'a> {
    /// `None` for an event that has no time at all, or whose content was not kept.
    pub fn of(object: &'a Object) -> Option<Self> {
        let root = object.has_content().then(|| object.root())?;
        let times = ["lastTimestamp", "series.lastObservedTime", "eventTime", "metadata.creationTimestamp"];
        let last = times.into_iter().find_map(|path| root.time(path))?;
        Some(Self {
            object,
            reason: root.str("reason"),
            about: about(object),
            is_warning: root.str("type") == "Warning",
            last,
            message: ["message", "note", "reason"].into_iter().find_map(|key| root.get(key)).unwrap_or(root),
        })
    }

    pub fn first(&self) -> Seconds {
        let root = self.object.root();
        root.time("firstTimestamp").or_else(|| root.time("eventTime")).unwrap_or(self.last)
    }

    pub fn count(&self) -> usize {
        let root = self.object.root();
        root.int("count").or_else(|| root.int("series.count")).unwrap_or(1).max(1) as usize
    }
}

fn about(event: &Object) -> Subject {
    let root = event.root();
    let Some(about) = root.get("involvedObject").or_else(|| root.get("regarding")) else {
        return Subject::new("Namespace", "", &event.namespace);
    };
    let (kind, namespace) = (about.str("kind"), about.str("namespace"));
    // Some reporters fill in the event's own namespace for a cluster-scoped object.
    let is_cluster_scoped =
        matches!(&*kind, "Node" | "MachineConfigPool" | "ClusterOperator" | "ClusterVersion" | "PersistentVolume");
    Subject::new(&kind, if is_cluster_scoped { "" } else { &namespace }, &about.str("name"))
}
