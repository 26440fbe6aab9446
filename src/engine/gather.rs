//! The index, with the look-ups that every check shares.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::knowledge;
use crate::document::{Document, Node};
use crate::expr::Scope;
use crate::index::logs::{Log, Sample, Source};
use crate::index::{Event, Index, Object, Selector};
use crate::model::time::{MINUTE, Seconds};
use crate::model::{Release, Subject};

/// How long before collection a Warning event still describes the present.
pub const RECENT_EVENT: Seconds = 15 * MINUTE;

pub struct Gather<'a> {
    pub index: &'a Index,
    pub now: Seconds,
    pub release: Option<Release>,
    /// By reason.
    pub events: BTreeMap<Cow<'a, str>, Vec<Arc<Event<'a>>>>,
    /// Warning events by the object that they are about, newest first.
    pub warnings: FxHashMap<Subject, Vec<Arc<Event<'a>>>>,
    /// By namespace and pod.
    pod_logs: FxHashMap<(&'a str, &'a str), Vec<&'a Log>>,
    /// The `cluster` variable of expressions.
    facts: Document<'static>,
    /// When the last of the healthy operators came up or, if later, the first other failed; if most are healthy.
    settled_at: Option<Seconds>,
}

impl<'a> Gather<'a> {
    pub fn new(index: &'a Index) -> Self {
        let cluster = &index.cluster;
        let release = cluster.version.as_deref().and_then(Release::parse);
        let (major, minor) = release.as_ref().map(Release::stream).unwrap_or_default();
        let text = |value: &'a Option<String>| value.as_deref().unwrap_or_default();
        let facts = Document::from_value(&serde_json::json!({
            "version": text(&cluster.version), "major": major, "minor": minor, "platform": text(&cluster.platform),
            "topology": text(&cluster.topology), "network": text(&cluster.network),
            "installing": cluster.installing, "updating": cluster.updating_from.is_some(),
        }));
        let healthy = index.all("ClusterOperator").filter(|operator| operator.is_healthy_operator());
        let settled_at = healthy
            .filter_map(|operator| operator.condition("Available", "True")?.since())
            .chain(index.all("ClusterOperator").filter_map(failing_since).min())
            .max()
            .filter(|_| cluster.operators_healthy * 2 > cluster.operators);
        let mut gather = Self {
            settled_at,
            index,
            now: index.now,
            release,
            events: BTreeMap::new(),
            warnings: FxHashMap::default(),
            pod_logs: FxHashMap::default(),
            facts,
        };
        let kept: Vec<_> = index.all("Event").filter(|event| event.has_content()).collect();
        for event in kept.into_par_iter().with_min_len(512).filter_map(Event::of).map(Arc::new).collect::<Vec<_>>() {
            if event.is_warning {
                gather.warnings.entry(event.about.clone()).or_default().push(event.clone());
            }
            gather.events.entry(event.reason.clone()).or_default().push(event);
        }
        gather.warnings.values_mut().for_each(|events| events.sort_by_key(|event| -event.last));
        for log in index.logs.iter().filter(|log| log.digest.lines > 0) {
            if let Source::Container { namespace, pod, .. } = &log.source {
                gather.pod_logs.entry((namespace, pod)).or_default().push(log);
            }
        }
        gather
    }

    /// How long ago `time` was. What has no time counts as old, so that it is not excused as young.
    pub fn age(&self, time: Option<Seconds>) -> Seconds {
        time.map_or(Seconds::MAX, |time| self.now - time)
    }

    /// Whether something that began at `time` has run for `limit`. Loose files may have been saved days apart,
    /// so nothing is called overdue by a collection time that is only estimated.
    pub fn is_overdue(&self, time: Option<Seconds>, limit: Seconds) -> bool {
        !self.index.cluster.collected_at_estimated && self.age(time) >= limit
    }

    /// Whether `time` lies in a first install that has since completed.
    pub fn is_from_install(&self, time: Option<Seconds>) -> bool {
        time.zip(self.index.installed_at).is_some_and(|(time, installed)| time <= installed)
    }

    /// Whether the cluster, or at least the part that `subject` is in, came up well after `time`.
    /// Whatever began before that has not broken it.
    pub fn came_up_since(&self, subject: &Subject, time: Option<Seconds>) -> bool {
        // Operators take minutes to notice a fault, so coming up proves nothing about what began just before.
        let is_before = |up: Option<Seconds>| time.zip(up).is_some_and(|(time, up)| time <= up - 10 * MINUTE);
        let failing = self.operator_of(subject).filter(|operator| !operator.is_healthy_operator());
        is_before(self.index.installed_at.or(self.settled_at))
            && failing.is_none_or(|operator| is_before(failing_since(operator)))
    }

    fn operator_of(&self, subject: &Subject) -> Option<&'a Object> {
        self.index.get("ClusterOperator", "", &knowledge::component_of(subject)?.name)
    }

    /// `None` when `subject` is part of no operator in the gather.
    pub fn is_operator_well(&self, subject: &Subject) -> Option<bool> {
        self.operator_of(subject).map(Object::is_healthy_operator)
    }

    pub fn logs_of(&self, namespace: &'a str, pod: &'a str) -> &[&'a Log] {
        self.pod_logs.get(&(namespace, pod)).map_or(&[], Vec::as_slice)
    }

    /// The object that a log line speaks for.
    pub fn speaker(&self, log: &Log, sample: &Sample) -> Subject {
        match &log.source {
            Source::Container { namespace, pod, .. } => Subject::new("Pod", namespace, pod),
            Source::ApiServerExit { node } => {
                Subject::new("Pod", "openshift-kube-apiserver", &format!("kube-apiserver-{node}"))
            }
            Source::Journal { .. } => Subject::new("Node", "", self.index.node_of_host(&sample.host)),
            Source::Kernel { node } => Subject::new("Node", "", node),
            Source::Bootstrap { unit } => Subject::new("BootstrapService", "", unit),
            Source::Installer => Subject::new("Installer", "", "openshift-install"),
            Source::Collector => Subject::new("Collection", "", "must-gather"),
        }
    }

    /// The node that `subject` is, or runs on.
    pub fn node_of(&self, subject: &Subject) -> Option<String> {
        match subject.kind.as_str() {
            "Node" => Some(subject.name.clone()),
            "Pod" => self.index.find(subject)?.at("spec.nodeName").map(|node| node.text().into_owned()),
            "Alert" | "ScrapeTarget" => {
                let labels = self.index.find(subject)?.at("labels")?;
                let names = ["node", "instance"].map(|label| labels.str(label));
                names.into_iter().find(|name| self.index.get("Node", "", name).is_some()).map(Cow::into_owned)
            }
            _ => None,
        }
    }

    /// Runs `evaluate` with `this` as `self`.
    pub fn with_scope<T>(
        &self,
        this: Node,
        variables: &[(String, String)],
        named: &[(&str, Node)],
        evaluate: impl FnOnce(&Scope) -> T,
    ) -> T {
        let objects = |text: &str| {
            let (kind, place) = text.split_once('/').unwrap_or((text, "*"));
            let (namespace, name) = place.split_once('/').unwrap_or(("*", place));
            self.index
                .select(Selector { name, ..Selector::parse(kind) }, namespace)
                .into_iter()
                .map(Object::root)
                .collect()
        };
        evaluate(&Scope { this, now: self.now, cluster: self.facts.root(), variables, named, objects: &objects })
    }
}

fn failing_since(operator: &Object) -> Option<Seconds> {
    let wrong = operator.condition("Available", "False").into_iter().chain(operator.condition("Degraded", "True"));
    wrong.filter_map(|condition| condition.since()).min()
}

/// A pod's name without what changes when it is replaced: `dns-default` for `dns-default-6r5k6`.
pub fn workload_name<'n>(name: &'n str, node: Option<&str>) -> &'n str {
    // Kubernetes draws generated names from these, to spell no words.
    let is_generated = |part: &str| {
        matches!(part.len(), 5 | 8..=10) && part.bytes().all(|byte| b"bcdfghjklmnpqrstvwxz2456789".contains(&byte))
    };
    let is_number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let mut stem = node.and_then(|node| name.strip_suffix(node)?.strip_suffix('-')).unwrap_or(name);
    while let Some((rest, _)) =
        stem.rsplit_once('-').filter(|(_, last)| is_generated(last) || is_number(last) || *last == "retry")
    {
        stem = rest;
    }
    stem
}
