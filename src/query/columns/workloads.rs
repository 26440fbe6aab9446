//! What makes pods, and what bounds them.

use super::{Layout, View};
use crate::query::table::{cells, or_none};
use crate::query::units;

pub const LAYOUTS: &[Layout] = &[
    ("Deployment", "NAME|READY|UP-TO-DATE|AVAILABLE|AGE|+CONTAINERS|+IMAGES|+SELECTOR", |v| {
        let own =
            cells![v.name(), ready(v), v.int("status.updatedReplicas"), v.int("status.availableReplicas"), v.age()];
        [own, template(v, "spec")].concat()
    }),
    ("ReplicaSet", "NAME|DESIRED|CURRENT|READY|AGE|+CONTAINERS|+IMAGES|+SELECTOR", |v| {
        [replicas(v), template(v, "spec")].concat()
    }),
    ("ReplicationController", "NAME|DESIRED|CURRENT|READY|AGE|+CONTAINERS|+IMAGES|+SELECTOR", |v| {
        [replicas(v), containers(v, "spec"), cells![v.labels("spec.selector")]].concat()
    }),
    ("StatefulSet", "NAME|READY|AGE|+CONTAINERS|+IMAGES", |v| {
        [cells![v.name(), ready(v), v.age()], containers(v, "spec")].concat()
    }),
    (
        "DaemonSet",
        "NAME|DESIRED|CURRENT|READY|UP-TO-DATE|AVAILABLE|NODE SELECTOR|AGE|+CONTAINERS|+IMAGES|+SELECTOR",
        |v| {
            let counts = [
                "desiredNumberScheduled",
                "currentNumberScheduled",
                "numberReady",
                "updatedNumberScheduled",
                "numberAvailable",
            ];
            let counts = counts.map(|count| v.int(&format!("status.{count}")).to_string()).into();
            [
                cells![v.name()],
                counts,
                cells![v.labels("spec.template.spec.nodeSelector"), v.age()],
                template(v, "spec"),
            ]
            .concat()
        },
    ),
    ("Job", "NAME|STATUS|COMPLETIONS|DURATION|AGE|+CONTAINERS|+IMAGES|+SELECTOR", job),
    ("CronJob", "NAME|SCHEDULE|TIMEZONE|SUSPEND|ACTIVE|LAST SCHEDULE|AGE|+CONTAINERS|+IMAGES|+SELECTOR", |v| {
        let last = if v.has("status.lastScheduleTime") { v.since("status.lastScheduleTime") } else { or_none("") };
        let suspended = if v.str("spec.suspend") == "true" { "True" } else { "False" };
        let (schedule, zone) = (v.str("spec.schedule"), or_none(v.str("spec.timeZone")));
        let own = cells![v.name(), schedule, zone, suspended, v.count("status.active"), last, v.age()];
        [own, template(v, "spec.jobTemplate.spec")].concat()
    }),
    ("PodDisruptionBudget", "NAME|MIN AVAILABLE|MAX UNAVAILABLE|ALLOWED DISRUPTIONS|AGE", |v| {
        let (least, most) = (v.or("spec.minAvailable", "N/A"), v.or("spec.maxUnavailable", "N/A"));
        cells![v.name(), least, most, v.int("status.disruptionsAllowed"), v.age()]
    }),
    ("HorizontalPodAutoscaler", "NAME|REFERENCE|MINPODS|MAXPODS|REPLICAS|AGE", |v| {
        let target = format!("{}/{}", v.str("spec.scaleTargetRef.kind"), v.str("spec.scaleTargetRef.name"));
        let (least, most) = (v.or("spec.minReplicas", "<unset>"), v.int("spec.maxReplicas"));
        cells![v.name(), target, least, most, v.int("status.currentReplicas"), v.age()]
    }),
    ("ResourceQuota", "NAME|REQUEST|LIMIT|AGE", |v| cells![v.name(), quota(v, false), quota(v, true), v.age()]),
];

fn ready(v: View) -> String {
    format!("{}/{}", v.int("status.readyReplicas"), v.or("spec.replicas", "1"))
}

fn replicas(v: View) -> Vec<String> {
    cells![v.name(), v.or("spec.replicas", "1"), v.int("status.replicas"), v.int("status.readyReplicas"), v.age()]
}

fn containers(v: View, spec: &str) -> Vec<String> {
    ["name", "image"].map(|field| v.joined(&format!("{spec}.template.spec.containers[].{field}"))).into()
}

fn template(v: View, spec: &str) -> Vec<String> {
    [containers(v, spec), cells![v.selector(&format!("{spec}.selector"))]].concat()
}

fn job(v: View) -> Vec<String> {
    let first_true = |kinds: &[&'static str]| kinds.iter().copied().find(|kind| v.is(kind));
    let status = first_true(&["Complete", "Failed"]).or(v.is_deleted().then_some("Terminating")).or(first_true(&[
        "Suspended",
        "FailureTarget",
        "SuccessCriteriaMet",
    ]));
    let wanted = match v.int("spec.parallelism") {
        parallel @ 2.. if !v.has("spec.completions") => format!("1 of {parallel}"),
        _ => v.or("spec.completions", "1"),
    };
    let [start, end] = ["status.startTime", "status.completionTime"].map(|path| v.object.root().time(path));
    let duration = start.map(|start| units::duration(end.unwrap_or(v.index.now) - start)).unwrap_or_default();
    let completions = format!("{}/{wanted}", v.int("status.succeeded"));
    [cells![v.name(), status.unwrap_or("Running"), completions, duration, v.age()], template(v, "spec")].concat()
}

fn quota(v: View, is_limit: bool) -> String {
    let used =
        |key: &str| v.object.at("status.used").and_then(|used| used.get(key)).map_or("0".into(), |used| used.text());
    let bounds = v.items("status.hard").filter(|hard| hard.key().starts_with("limits.") == is_limit);
    bounds.map(|hard| format!("{}: {}/{}", hard.key(), used(&hard.key()), hard.text())).collect::<Vec<_>>().join(", ")
}
