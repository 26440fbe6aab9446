//! What changed in the cluster, and when.

use crate::engine::gather::Gather;
use crate::model::time::{MINUTE, Seconds};

/// Updates, reboots and edits by people, oldest first.
pub fn changes(gather: &Gather) -> Vec<(Seconds, String)> {
    let index = gather.index;
    let history = index.all("ClusterVersion").flat_map(|version| version.root().items("status.history"));
    let mut changes: Vec<_> = history
        .filter_map(|entry| Some((entry.time("startedTime")?, format!("The move to {} began", entry.str("version")))))
        .collect();
    changes.pop();
    changes.extend(
        gather
            .events
            .get("Rebooted")
            .into_iter()
            .flatten()
            .map(|event| (event.first(), format!("{} rebooted", event.about))),
    );
    changes.extend(
        index
            .all("MachineConfig")
            .filter_map(|config| Some((config.created()?, format!("{} was created", config.subject())))),
    );
    let is_by_hand = |manager: &str| {
        ["kubectl", "Mozilla", "OpenAPI-Generator", "helm", "argocd"].iter().any(|tool| manager.starts_with(tool))
            || manager == "oc"
    };
    for object in index.kinds().filter(|(kind, _)| *kind != "Event").flat_map(|(_, objects)| objects) {
        let edits = object.root().items("metadata.managedFields").filter(|write| is_by_hand(&write.str("manager")));
        changes.extend(edits.filter_map(|write| {
            Some((write.time("time")?, format!("{} was edited by {}", object.subject(), write.str("manager"))))
        }));
    }
    // The installer still writes a few things after the cluster calls the install complete.
    changes.retain(|(at, _)| !gather.is_from_install(Some(*at - 2 * MINUTE)) && !index.cluster.installing);
    changes.sort();
    changes
}
