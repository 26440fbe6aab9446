//! What was checked and found healthy, and what could not be checked.

use std::collections::BTreeSet;

use super::health::Ailment;
use crate::index::logs::Source;
use crate::index::{Index, Object};
use crate::model::{Coverage, Problem, ProblemKind, counted, kinds};

const KINDS: [(&str, &str); 7] = [
    ("ClusterOperator", "cluster operators"),
    ("Node", "nodes"),
    ("MachineConfigPool", "machine config pools"),
    ("Machine", "machines"),
    ("Pod", "pods"),
    ("PersistentVolumeClaim", "volume claims"),
    ("Subscription", "add-on subscriptions"),
];

pub fn coverage(index: &Index, ailments: &[Ailment], signature_problems: Vec<Problem>) -> Coverage {
    let unhealthy: BTreeSet<_> = ailments
        .iter()
        .filter(|ailment| ailment.is_firm() && !ailment.is_only_complaining())
        .map(|ailment| &ailment.subject)
        .collect();
    let mut healthy: Vec<_> = KINDS
        .iter()
        .filter_map(|(kind, words)| {
            let total = index.all(kind).count();
            let well = index.all(kind).filter(|object| !unhealthy.contains(&object.subject())).count();
            (total > 0).then(|| format!("{well} of {total} {words}"))
        })
        .collect();
    let etcd = index.get("File", "", "etcd_info/endpoint_health.json");
    // Old releases also list each member under a `unixs://` alias, which never answers.
    let members: Vec<_> = etcd
        .iter()
        .flat_map(|file| file.root().children())
        .filter(|member| member.str("endpoint").starts_with("http"))
        .collect();
    if !members.is_empty() {
        healthy.push(format!(
            "{} of {} etcd members",
            members.iter().filter(|member| member.str("health") == "true").count(),
            members.len()
        ));
    }

    let count = |is_it: fn(&Source) -> bool| index.logs.iter().filter(|log| is_it(&log.source)).count();
    let problems = [index.problems.clone(), signature_problems].concat();
    Coverage {
        complete: problems.iter().all(|problem| problem.kind != ProblemKind::Damaged),
        objects: index.object_count(),
        logs: count(|source| matches!(source, Source::Container { .. }) || source.is_of_the_install()),
        journals: count(|source| matches!(source, Source::Journal { .. } | Source::Kernel { .. })),
        problems,
        healthy,
        not_collected: not_collected(index, etcd.is_some()),
        ..Coverage::default()
    }
}

fn not_collected(index: &Index, has_etcd: bool) -> Vec<String> {
    let lacks = |kind: &str| index.all(kind).next().is_none() && !index.was_listed(kind);
    let lacks_journal =
        |wanted: &str| !index.logs.iter().any(|log| matches!(&log.source, Source::Journal { unit } if unit == wanted));
    let logged: BTreeSet<_> = index
        .logs
        .iter()
        .filter_map(|log| match &log.source {
            Source::Container { namespace, pod, container, is_previous: false } => {
                Some((namespace.as_str(), pod.as_str(), container.as_str()))
            }
            _ => None,
        })
        .collect();
    let unlogged = |pod: &Object| {
        let started =
            pod.root().items("status.containerStatuses").filter(|container| container.at("state.running").is_some());
        started.filter(|container| !logged.contains(&(&*pod.namespace, &*pod.name, &*container.str("name")))).count()
    };
    let missing_logs: usize = index.all("Pod").map(unlogged).sum();
    let parts = [
        (lacks("ClusterVersion"), "the cluster version"),
        (lacks("ClusterOperator"), "cluster operators"),
        (lacks("Node"), "nodes"),
        (lacks("MachineConfigPool"), "machine config pools"),
        (lacks("Pod"), "pods"),
        (lacks("Event"), "events"),
        (logged.is_empty(), "container logs"),
        (
            !logged.is_empty() && missing_logs > 0,
            &format!("the logs of {}", counted(missing_logs, "running container")),
        ),
        (lacks_journal("kubelet"), "kubelet journals"),
        (lacks_journal("crio"), "CRI-O journals"),
        (!has_etcd, "etcd status"),
        (lacks("Alert"), "alerts"),
        (index.all("Pod").all(|pod| kinds::is_platform_namespace(&pod.namespace)), "application pods"),
    ];
    parts.into_iter().filter(|(is_missing, _)| *is_missing).map(|(_, words)| words.to_owned()).collect()
}
