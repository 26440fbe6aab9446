//! A pod's row, which sums up its containers.

use super::{Layout, View};
use crate::document::Node;
use crate::query::table::{cells, or_none};
use crate::query::units;

pub const LAYOUTS: &[Layout] =
    &[("Pod", "NAME|READY|STATUS|RESTARTS|AGE|+IP|+NODE|+NOMINATED NODE|+READINESS GATES", pod)];

fn pod(v: View) -> Vec<String> {
    let sidecars = v.items("spec.initContainers").filter(|container| container.str("restartPolicy") == "Always");
    let sidecars: Vec<_> = sidecars.map(|container| container.str("name")).collect();
    let is_sidecar = |container: &Node| sidecars.contains(&container.str("name"));
    let has_succeeded = |container: &Node| container.at("state.terminated").is_some_and(|end| !has_failed(end));
    let is_passed =
        |container: &Node| has_succeeded(container) || (is_sidecar(container) && container.str("started") == "true");

    // Init containers run in order, so nothing after the first unfinished one counts.
    let mut init: Vec<_> = v.items("status.initContainerStatuses").collect();
    let blocked_at = init.iter().position(|container| !is_passed(container));
    init.truncate(blocked_at.map_or(init.len(), |at| at + 1));
    let has_begun = blocked_at.is_none() || v.is("Initialized");
    let main: Vec<_> = v.items("status.containerStatuses").filter(|_| has_begun).collect();

    let is_ready_sidecar =
        |container: &&Node| is_passed(container) && !has_succeeded(container) && container.str("ready") == "true";
    let ready =
        init.iter().filter(is_ready_sidecar).count() + main.iter().filter(|container| is_serving(container)).count();
    let counted = || init.iter().filter(|container| !has_begun || is_sidecar(container)).chain(&main);
    let restarts = counted().filter_map(|container| container.int("restartCount")).fold(0, i64::saturating_add);
    let restarts = match counted().filter_map(|container| container.time("lastState.terminated.finishedAt")).max() {
        last @ Some(_) if restarts != 0 => format!("{restarts} ({} ago)", units::age(last, v.index.now)),
        _ => restarts.to_string(),
    };
    let init_state = blocked_at.map(|at| match stopped_for(init[at]).filter(|reason| reason != "PodInitializing") {
        Some(reason) => format!("Init:{reason}"),
        None => format!("Init:{at}/{}", v.count("spec.initContainers")),
    });
    let gates = v.all("spec.readinessGates[].conditionType");
    let open_gates = gates.iter().filter(|gate| v.is(gate)).count();
    cells![
        v.name(),
        format!("{ready}/{}", v.count("spec.containers") + sidecars.len()),
        status(v, init_state, &main),
        restarts,
        v.age(),
        or_none(v.all("status.podIPs[].ip").into_iter().next().unwrap_or_else(|| v.str("status.podIP"))),
        or_none(v.str("spec.nodeName")),
        or_none(v.str("status.nominatedNodeName")),
        if gates.is_empty() { or_none("") } else { format!("{open_gates}/{}", gates.len()) },
    ]
}

fn status(v: View, init_state: Option<String>, containers: &[Node]) -> String {
    let phase = v.str("status.phase");
    if v.is_deleted() && v.str("status.reason") == "NodeLost" {
        return "Unknown".to_owned();
    }
    if v.is_deleted() && !matches!(&*phase, "Succeeded" | "Failed") {
        return "Terminating".to_owned();
    }
    let is_gated = v.object.conditions().any(|c| c.kind == "PodScheduled" && c.node.str("reason") == "SchedulingGated");
    let of_pod = || if is_gated { "SchedulingGated".to_owned() } else { v.or("status.reason", &phase) };
    let status = containers.iter().copied().find_map(stopped_for).or(init_state).unwrap_or_else(of_pod);
    // One container that has completed does not speak for the others.
    let is_running = containers.iter().any(is_serving);
    let failed = containers.iter().copied().find(|container| container.at("state.terminated").is_some_and(has_failed));
    match failed.and_then(stopped_for) {
        _ if status != "Completed" => status,
        _ if is_running && v.is("Ready") => "Running".to_owned(),
        Some(failure) => failure,
        None if is_running => "NotReady".to_owned(),
        None => status,
    }
}

fn has_failed(end: Node) -> bool {
    end.int("exitCode").unwrap_or(0) != 0
}

fn is_serving(container: &Node) -> bool {
    container.str("ready") == "true" && container.at("state.running").is_some()
}

/// Why a container is not running, if it says.
fn stopped_for(container: Node) -> Option<String> {
    let reason = |path| Some(container.str(path).into_owned()).filter(|reason| !reason.is_empty());
    reason("state.waiting.reason").or_else(|| reason("state.terminated.reason")).or_else(|| {
        let end = container.at("state.terminated")?;
        Some(match end.int("signal").unwrap_or(0) {
            0 => format!("ExitCode:{}", end.int("exitCode").unwrap_or(0)),
            signal => format!("Signal:{signal}"),
        })
    })
}
