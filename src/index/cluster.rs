//! Which cluster this is, and what time it was.

use super::{Event, Index, Object, Selector};
use crate::model::Cluster;
use crate::model::time::{self, Seconds};

pub fn describe(index: &mut Index, collected: Option<Seconds>) {
    let now = collected.or_else(|| newest_time(index));
    let version = index.all("ClusterVersion").next();
    let history: Vec<_> = version.into_iter().flat_map(|version| version.root().items("status.history")).collect();
    let completed = || history.iter().filter(|entry| entry.str("state") == "Completed");
    let is_partial = history.first().is_some_and(|entry| entry.str("state") == "Partial");
    let infrastructure = index.get("Infrastructure", "", "cluster");
    let network = index.select(Selector::parse("Network.config.openshift.io/cluster"), "").pop();
    let first_of = |object: Option<&Object>, paths: &[&str]| {
        let fields = paths.iter().filter_map(|path| object?.root().select(path).into_iter().next());
        fields.map(|field| field.text().into_owned()).find(|text| !text.is_empty())
    };

    let cluster = Cluster {
        id: first_of(version, &["spec.clusterID"]),
        version: first_of(version, &["status.desired.version", "status.history[].version"]),
        platform: first_of(infrastructure, &["status.platformStatus.type", "status.platform"]),
        collected_at: now.map(time::rfc3339),
        collected_at_estimated: collected.is_none(),
        network: first_of(network, &["status.networkType", "spec.networkType"]),
        topology: first_of(infrastructure, &["status.controlPlaneTopology"]),
        installing: is_partial && completed().next().is_none(),
        updating_from: completed().next().filter(|_| is_partial).map(|entry| entry.str("version").into_owned()),
        nodes: index.all("Node").count(),
        nodes_ready: index.all("Node").filter(|node| node.condition("Ready", "True").is_some()).count(),
        operators: index.all("ClusterOperator").count(),
        operators_healthy: index.all("ClusterOperator").filter(|operator| operator.is_healthy_operator()).count(),
    };
    // The history is pruned as it grows, but a cluster turns Available only once.
    let available = || version?.condition("Available", "True")?.since().filter(|_| !cluster.installing);
    index.installed_at = completed().next_back().and_then(|entry| entry.time("completionTime")).or_else(available);
    index.cluster = cluster;
    index.now = now.unwrap_or_default();
}

/// The last thing known to have happened is the best guess at when the input was saved.
fn newest_time(index: &Index) -> Option<Seconds> {
    let objects = index.kinds().flat_map(|(_, objects)| objects).flat_map(|object| {
        let keys = ["lastTransitionTime", "lastHeartbeatTime", "lastUpdateTime"];
        let conditions = object.conditions().flat_map(move |condition| keys.map(|key| condition.node.time(key)));
        conditions.chain([object.created()]).flatten()
    });
    let events = index.all("Event").filter_map(Event::of).map(|event| event.last);
    let logs = index.logs.iter().filter_map(|log| log.digest.last_time).filter(|time| time::has_year(*time));
    objects.chain(events).chain(logs).max()
}
