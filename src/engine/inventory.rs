//! The state of the nodes, operators, pools and failing pods, whether or not a finding names them.

use std::collections::BTreeSet;

use super::configuration;
use super::gather::Gather;
use super::health::Ailment;
use crate::index::{Condition, Index, Object, Selector};
use crate::model::{Inventory, NodeState, OperatorState, PodState, PoolState, Tone, time};

/// A condition's type and status, the word for it, and how grave it is. `Recovery` marks the normal state.
pub type States = [(&'static str, &'static str, &'static str, Tone)];

pub const NODE_STATES: &States = &[
    ("Ready", "True", "Ready", Tone::Recovery),
    ("Ready", "False", "NotReady", Tone::Failure),
    ("Ready", "Unknown", "Not reporting", Tone::Failure),
    ("MemoryPressure", "True", "MemoryPressure", Tone::Warning),
    ("DiskPressure", "True", "DiskPressure", Tone::Warning),
    ("PIDPressure", "True", "PIDPressure", Tone::Warning),
    ("NetworkUnavailable", "True", "NetworkUnavailable", Tone::Failure),
];
pub const OPERATOR_STATES: &States = &[
    ("Available", "True", "Available", Tone::Recovery),
    ("Available", "False", "Unavailable", Tone::Failure),
    ("Available", "Unknown", "Availability unknown", Tone::Warning),
    ("Degraded", "True", "Degraded", Tone::Failure),
    ("Progressing", "True", "Progressing", Tone::Change),
];
pub const POOL_STATES: &States = &[
    ("Updated", "True", "Updated", Tone::Recovery),
    ("Updating", "True", "Updating", Tone::Change),
    ("Degraded", "True", "Degraded", Tone::Failure),
];

/// The conditions of `object` that `table` lists, in the table's order.
pub fn states<'a>(object: &'a Object, table: &States) -> Vec<(Condition<'a>, &'static str, Tone)> {
    table
        .iter()
        .filter_map(|(kind, status, word, tone)| Some((object.condition(kind, status)?, *word, *tone)))
        .collect()
}

pub fn take(gather: &Gather, ailments: &[Ailment]) -> Inventory {
    let index = gather.index;
    let infrastructure = index.get("Infrastructure", "", "cluster");
    let name = infrastructure.map(|infrastructure| infrastructure.str("status.infrastructureName").into_owned());
    let mut namespaces: BTreeSet<&str> = index.all("Pod").map(|pod| &*pod.namespace).collect();
    namespaces.extend(index.all("Namespace").map(|space| &*space.name).filter(|name| index.was_collected("Pod", name)));
    let failing = ailments.iter().filter(|ailment| ailment.is_firm() && !ailment.is_only_complaining());
    Inventory {
        infrastructure_name: name.filter(|name| !name.is_empty()),
        domains: domains(index),
        namespaces: namespaces.into_iter().map(str::to_owned).collect(),
        nodes: index.all("Node").map(node).collect(),
        operators: index.all("ClusterOperator").map(operator).collect(),
        pools: index.all("MachineConfigPool").map(pool).collect(),
        failing_pods: failing.filter(|ailment| ailment.subject.kind == "Pod").map(pod).collect(),
        configuration: configuration::fingerprint(index),
    }
}

fn domains(index: &Index) -> Vec<String> {
    let fields = [
        ("DNS.config.openshift.io", "spec.baseDomain"),
        ("Ingress.config.openshift.io", "spec.domain"),
        ("Ingress.config.openshift.io", "spec.appsDomain"),
        ("IngressController", "status.domain"),
        ("Infrastructure", "status.apiServerURL"),
    ];
    let values = fields
        .iter()
        .flat_map(|(kind, path)| index.select(Selector::parse(kind), "*").into_iter().map(|object| object.str(path)));
    let host = |url: &str| url.trim_start_matches("https://").split(':').next().unwrap_or_default().to_owned();
    values.filter(|value| !value.is_empty()).map(|value| host(&value)).collect::<BTreeSet<_>>().into_iter().collect()
}

/// Whether nothing is wrong with `object`, and its state in words. `flag` is a true-or-false field with its word.
fn health(object: &Object, table: &States, flag: Option<(&str, &'static str)>) -> (bool, String) {
    let states = states(object, table);
    let flag = flag.filter(|(path, _)| object.str(path) == "true").map(|(_, word)| word);
    let words: Vec<_> = states.iter().map(|(_, word, _)| *word).chain(flag).collect();
    let is_healthy = !words.is_empty() && states.iter().all(|(.., tone)| *tone < Tone::Warning);
    (is_healthy, if words.is_empty() { "No status".to_owned() } else { words.join(", ") })
}

fn node(node: &Object) -> NodeState {
    let (healthy, state) = health(node, NODE_STATES, Some(("spec.unschedulable", "cordoned")));
    let labels = node.root().items("metadata.labels");
    let mut addresses: Vec<_> =
        node.root().items("status.addresses").map(|address| address.str("address").into_owned()).collect();
    addresses.dedup();
    NodeState {
        name: node.name.to_string(),
        healthy,
        state,
        roles: labels
            .filter_map(|label| Some(label.key().strip_prefix("node-role.kubernetes.io/")?.to_owned()))
            .collect(),
        version: node.str("status.nodeInfo.kubeletVersion").into_owned(),
        addresses,
    }
}

fn operator(operator: &Object) -> OperatorState {
    let (healthy, state) = health(operator, OPERATOR_STATES, None);
    let version = operator.root().items("status.versions").find(|version| version.str("name") == "operator");
    let since = states(operator, OPERATOR_STATES).iter().filter_map(|(condition, ..)| condition.since()).max();
    OperatorState {
        name: operator.name.to_string(),
        healthy,
        state,
        version: version.map(|version| version.str("version").into_owned()).unwrap_or_default(),
        since: since.map(time::rfc3339),
    }
}

fn pool(pool: &Object) -> PoolState {
    let (healthy, state) = health(pool, POOL_STATES, Some(("spec.paused", "paused")));
    PoolState {
        name: pool.name.to_string(),
        healthy,
        state,
        machines: pool.root().int("status.machineCount").unwrap_or(0),
        updated: pool.root().int("status.updatedMachineCount").unwrap_or(0),
        config: pool.str("spec.configuration.name").into_owned(),
    }
}

fn pod(ailment: &Ailment) -> PodState {
    let lists = ["status.initContainerStatuses", "status.containerStatuses"];
    let containers =
        ailment.object.into_iter().flat_map(|pod| lists.into_iter().flat_map(|list| pod.root().items(list)));
    PodState {
        namespace: ailment.subject.namespace().to_owned(),
        name: ailment.subject.name.clone(),
        state: ailment.state.trim_start_matches("in ").to_owned(),
        node: ailment.node.clone().unwrap_or_default(),
        restarts: containers.filter_map(|container| container.int("restartCount")).fold(0, i64::saturating_add),
        since: ailment.since.map(time::rfc3339),
    }
}
