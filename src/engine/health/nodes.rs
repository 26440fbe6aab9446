//! Nodes, their pools and their Machines.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::{Ailment, GRACE, wrong_conditions};
use crate::engine::gather::{Gather, workload_name};
use crate::engine::knowledge::Weight;
use crate::engine::statement::Statement;
use crate::index::Object;
use crate::model::Severity::{Critical, Info, Warning};
use crate::model::Subject;
use crate::model::time::{self, HOUR, MINUTE, Seconds};
use crate::pattern::Pattern;

const DOWN: &str = "node-unhealthy";
pub const CONFIG_DEGRADED: &str = "node-config-degraded";
pub const SHARED_FAILURE: &str = "node-fails-its-pods";
pub const SILENT: &str = "not reporting";
const CONFIG_STATE: &str = "machineconfiguration.openshift.io/state";
/// A reboot into a new configuration, on slow hardware too.
const PLANNED_REBOOT: Seconds = 20 * MINUTE;

/// Whether a finding of this check means that pods on the node cannot work.
pub fn is_down(check: &str) -> bool {
    check == DOWN || check == SHARED_FAILURE
}

fn config_state(node: &Object) -> String {
    node.annotation(CONFIG_STATE).map(|state| state.text().into_owned()).unwrap_or_default()
}

/// Whether a node came back from a reboot lately, as one does every few minutes while a pool rolls.
pub fn is_rolling(gather: &Gather) -> bool {
    let is_fresh =
        |node: &Object| node.condition("Ready", "True").is_some_and(|ready| gather.age(ready.since()) < HOUR / 2);
    gather.index.all("MachineConfigPool").any(|pool| pool.condition("Updating", "True").is_some())
        && gather.index.all("Node").any(is_fresh)
}

pub fn node<'a>(gather: &Gather<'a>, node: &'a Object) -> Option<Ailment<'a>> {
    let wrong = wrong_conditions(
        node,
        &[
            ("Ready", "False", "not ready"),
            ("Ready", "Unknown", SILENT),
            ("DiskPressure", "True", "short of disk"),
            ("MemoryPressure", "True", "short of memory"),
            ("PIDPressure", "True", "short of process ids"),
            ("NetworkUnavailable", "True", "without a network"),
        ],
    );
    let state = config_state(node);
    let is_config_stuck = state == "Degraded" || state == "Unreconcilable";
    let mut ailment = match Ailment::of_conditions(node, DOWN, Critical, wrong) {
        Some(ailment) => ailment,
        None if is_config_stuck => Ailment::new(node, CONFIG_DEGRADED, Critical, "unable to take a new machine config"),
        None => return None,
    };
    if is_config_stuck {
        ailment = ailment
            .with_field("metadata.annotations[machineconfiguration.openshift.io/reason]")
            .with_field(&format!("metadata.annotations[{CONFIG_STATE}]"));
    } else if state == "Working" && gather.age(ailment.since) < PLANNED_REBOOT {
        (ailment.severity, ailment.state) = (Info, "rebooting into a new machine config".to_owned());
    } else if gather.age(node.created()) < GRACE {
        (ailment.severity, ailment.state) = (Info, "still joining".to_owned());
    }
    Some(ailment)
}

pub fn pool<'a>(gather: &Gather<'a>, pool: &'a Object) -> Option<Ailment<'a>> {
    const CHECK: &str = "pool-unhealthy";
    let wrong =
        wrong_conditions(pool, &["NodeDegraded", "RenderDegraded", "Degraded"].map(|kind| (kind, "True", "Degraded")));
    Ailment::of_conditions(pool, CHECK, Critical, wrong).or_else(|| {
        let updating =
            pool.condition("Updating", "True").filter(|updating| gather.age(updating.since()) >= PLANNED_REBOOT)?;
        let is_stuck = gather.is_overdue(updating.since(), 2 * HOUR) && !is_rolling(gather);
        Some(
            Ailment::new(pool, CHECK, if is_stuck { Warning } else { Info }, "still updating")
                .with_condition(&updating),
        )
    })
}

pub fn machine<'a>(gather: &Gather<'a>, machine: &'a Object) -> Option<Ailment<'a>> {
    let phase = machine.str("status.phase");
    let since = machine.root().time("metadata.deletionTimestamp").or_else(|| machine.created());
    let (severity, state) = match &*phase {
        "Running" => return None,
        "Failed" => (Critical, "Failed".to_owned()),
        _ if gather.age(since) < 2 * GRACE => return None,
        "Provisioned" => (Critical, "provisioned, but no node has joined".to_owned()),
        "" => (Warning, "not being provisioned".to_owned()),
        phase => (Critical, format!("stuck in {phase}")),
    };
    let mut ailment = Ailment::new(machine, "machine-unhealthy", severity, state)
        .with_field("status.errorMessage")
        .with_field("status.phase");
    // The etcd hook keeps every control-plane Machine undrainable, which matters only once it is deleted.
    let conditions =
        machine.root().items("status.conditions").chain(machine.root().items("status.providerStatus.conditions"));
    let wrong = conditions.filter(|condition| {
        condition.str("status") == "False" && (phase == "Deleting" || condition.str("type") != "Drainable")
    });
    ailment.statements.extend(wrong.flat_map(|condition| Statement::of_state(machine, condition)));
    Some(ailment.with_field("metadata.name").since(since))
}

/// Adds the nodes that only other objects' messages show to be unhealthy.
pub fn add_reported<'a>(gather: &Gather<'a>, ailments: &mut Vec<Ailment<'a>>) {
    static REPORTS: LazyLock<[(Pattern, &str, &str); 2]> = LazyLock::new(|| {
        [
            (Pattern::new(r#"node \\*"([\w.-]+)\\*" not ready since (\S+ \S+ \S+)"#), DOWN, "not ready"),
            (Pattern::new(r"node ([\w.-]+) is reporting: "), CONFIG_DEGRADED, "unable to take a new machine config"),
        ]
    });
    let mut known: BTreeSet<_> = ailments
        .iter()
        .filter(|ailment| ailment.subject.kind == "Node")
        .map(|ailment| ailment.subject.name.clone())
        .collect();
    let mut reported = Vec::new();
    for (ailment, statement) in ailments
        .iter()
        .filter(|ailment| ailment.is_firm())
        .flat_map(|ailment| ailment.statements.iter().map(move |statement| (ailment, statement)))
    {
        for (pattern, check, state) in REPORTS.iter() {
            for captures in pattern.all_captures(&statement.text, &statement.lower) {
                if !known.insert(captures[1].to_owned()) {
                    continue;
                }
                let mut node = Ailment::about(Subject::new("Node", "", &captures[1]), check, ailment.severity, state);
                node.since =
                    captures.get(2).and_then(time::parse_go).filter(|since| *since <= gather.now).or(ailment.since);
                node.statements.push(statement.clone());
                node.object = gather.index.find(&node.subject);
                node.against.extend(
                    node.object.map(|object| format!("The Node's own status in {} shows nothing wrong.", object.path)),
                );
                reported.push(node);
            }
        }
    }
    ailments.append(&mut reported);
}

/// Adds a Ready node on which several workloads fail with one error that hardly occurs elsewhere.
pub fn add_shared_failures<'a>(gather: &Gather<'a>, ailments: &mut Vec<Ailment<'a>>) {
    const FEWEST_WORKLOADS: usize = 3;
    let mut by_error: BTreeMap<u64, Vec<&Ailment>> = BTreeMap::new();
    for pod in
        ailments.iter().filter(|ailment| ailment.subject.kind == "Pod" && ailment.node.is_some() && !ailment.is_chronic)
    {
        if pod.is_firm() || (pod.check == super::recurring::WARNINGS && pod.weight() >= Weight::Unknown) {
            by_error.entry(pod.statements.first().map_or(0, Statement::template)).or_default().push(pod);
        }
    }
    let mut found: Vec<Ailment> = Vec::new();
    // With one node to run on, failing there says nothing about it.
    for pods in by_error.into_values().filter(|_| gather.index.cluster.nodes > 1) {
        let mut by_node: BTreeMap<_, Vec<_>> = BTreeMap::new();
        pods.iter().for_each(|pod| by_node.entry(pod.node.clone().unwrap_or_default()).or_default().push(*pod));
        let Some((node, here)) = by_node.into_iter().find(|(_, here)| here.len() * 5 >= pods.len() * 4) else {
            continue;
        };
        let workloads: BTreeSet<_> = here.iter().map(|pod| workload_name(&pod.subject.name, Some(&node))).collect();
        let subject = Subject::new("Node", "", &node);
        if workloads.len() >= FEWEST_WORKLOADS
            && !ailments.iter().chain(&found).any(|other| other.subject == subject && is_down(other.check))
        {
            let severity = here.iter().map(|pod| pod.severity).max().unwrap_or(Warning);
            let mut ailment = Ailment::about(
                subject,
                SHARED_FAILURE,
                severity,
                format!("failing the pods of {} workloads", workloads.len()),
            );
            ailment.object = gather.index.find(&ailment.subject);
            ailment.since = here.iter().filter_map(|pod| pod.since).min();
            ailment.statements = here.iter().filter_map(|pod| pod.statements.first().cloned()).collect();
            found.push(Ailment { node: Some(node), ..ailment });
        }
    }
    ailments.append(&mut found);
}
