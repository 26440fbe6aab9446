//! OpenShift's own kinds, and the lists that are not kinds at all.

use std::borrow::Cow;

use super::{Layout, View, first_three};
use crate::document::Node;
use crate::index::Object;
use crate::model::listed;
use crate::query::table::{Table, cells, or, or_none};

pub const LAYOUTS: &[Layout] = &[
    ("Route", "NAME|HOST/PORT|PATH|SERVICES|PORT|TERMINATION|WILDCARD", route),
    ("DeploymentConfig", "NAME|REVISION|DESIRED|CURRENT|TRIGGERED BY", |v| {
        let trigger = |trigger: Node| match trigger.at("imageChangeParams.from.name") {
            Some(image) => format!("image({})", image.text()),
            None => "config".to_owned(),
        };
        let triggers = v.items("spec.triggers").map(trigger).collect::<Vec<_>>().join(",");
        cells![
            v.name(),
            v.int("status.latestVersion"),
            v.int("spec.replicas"),
            v.int("status.updatedReplicas"),
            triggers
        ]
    }),
    ("ImageStream", "NAME|IMAGE REPOSITORY|TAGS|UPDATED", |v| {
        let repository = v.or("status.publicDockerImageRepository", &v.str("status.dockerImageRepository"));
        let pushes = v.items("status.tags").filter_map(|tag| tag.items("items").next()?.time("created"));
        let updated = pushes.max().map(|time| crate::model::time::span(v.index.now - time) + " ago");
        cells![v.name(), repository, first_three(&v.all("status.tags[].tag")), updated.unwrap_or_default()]
    }),
    ("Alert", "NAME|STATE|SEVERITY|ACTIVE|MESSAGE|+LABELS", |v| {
        let texts = ["description", "message", "summary"].map(|key| v.str(&format!("annotations.{key}")));
        let message =
            texts.iter().find(|text| !text.is_empty()).map(|text| text.split_whitespace().collect::<Vec<_>>());
        let message = message.unwrap_or_default().join(" ");
        cells![v.name(), v.str("state"), v.str("labels.severity"), v.since("activeAt"), message, v.labels("labels")]
    }),
];

/// What the CRDs of the most asked kinds declare, for input that has the objects without them.
pub const USUAL_COLUMNS: &[(&str, &str)] = &[
    (
        "ClusterOperator",
        "VERSION .status.versions[?(@.name=='operator')].version | AVAILABLE ?Available.status | \
         PROGRESSING ?Progressing.status | DEGRADED ?Degraded.status | SINCE @?Available.lastTransitionTime",
    ),
    (
        "ClusterVersion",
        "VERSION .status.history[?(@.state=='Completed')].version | AVAILABLE ?Available.status | \
         PROGRESSING ?Progressing.status | SINCE @?Progressing.lastTransitionTime | STATUS ?Progressing.message",
    ),
    (
        "MachineConfigPool",
        "CONFIG .status.configuration.name | UPDATED ?Updated.status | UPDATING ?Updating.status | \
         DEGRADED ?Degraded.status | MACHINECOUNT .status.machineCount | READYMACHINECOUNT .status.readyMachineCount | \
         UPDATEDMACHINECOUNT .status.updatedMachineCount | DEGRADEDMACHINECOUNT .status.degradedMachineCount | \
         AGE @.metadata.creationTimestamp",
    ),
    ("Subscription", "PACKAGE .spec.name | SOURCE .spec.source | CHANNEL .spec.channel"),
    ("InstallPlan", "CSV .spec.clusterServiceVersionNames[0] | APPROVAL .spec.approval | APPROVED .spec.approved"),
    (
        "ClusterServiceVersion",
        "DISPLAY .spec.displayName | VERSION .spec.version | REPLACES .spec.replaces | PHASE .status.phase",
    ),
    (
        "CatalogSource",
        "DISPLAY .spec.displayName | TYPE .spec.sourceType | PUBLISHER .spec.publisher | AGE @.metadata.creationTimestamp",
    ),
];

/// A kind, a header and its cell.
type Further = (&'static str, &'static str, fn(View) -> String);

/// Columns after those of the CRD. OpenShift's API server adds the first; the others say what holds a change up.
pub const FURTHER_COLUMNS: &[Further] = &[
    ("ClusterOperator", "MESSAGE", operator_message),
    ("ClusterVersion", "+DESIRED", |v| v.str("status.desired.version").into()),
    ("ClusterVersion", "+CHANNEL", |v| or_none(v.str("spec.channel"))),
    ("MachineConfigPool", "+PAUSED", |v| v.or("spec.paused", "false")),
    ("MachineConfigPool", "+WAITING FOR", waiting_for),
    ("Subscription", "+STATE", |v| v.str("status.state").into()),
    ("InstallPlan", "+PHASE", |v| v.str("status.phase").into()),
    ("CatalogSource", "+STATE", |v| v.str("status.connectionState.lastObservedState").into()),
];

fn operator_message(v: View) -> String {
    let telling = [("Available", "False"), ("Degraded", "True"), ("Progressing", "True")];
    let condition = telling.into_iter().find_map(|(kind, status)| v.object.condition(kind, status));
    condition.map(|condition| or(condition.node.str("message"), &condition.node.str("reason"))).unwrap_or_default()
}

/// The pool's nodes that are not yet at its configuration, those being worked on first.
fn waiting_for(v: View) -> String {
    let mut waiting = Vec::new();
    for node in v.index.all("Node") {
        let [current, desired, state] = ["currentConfig", "desiredConfig", "state"].map(|key| {
            node.annotation(&format!("machineconfiguration.openshift.io/{key}")).map(Node::text).unwrap_or_default()
        });
        // Selectors overlap, but a node's configuration is named for the one pool that rendered it.
        let pool = desired.strip_prefix("rendered-").and_then(|rest| rest.rsplit_once('-')).map(|(pool, _)| pool);
        let state: Cow<str> = match () {
            () if pool != Some(v.name()) => continue,
            () if state != "Done" || current != desired => state,
            () if node.condition("Ready", "True").is_none() => "NotReady".into(),
            () if node.str("spec.unschedulable") == "true" => "cordoned".into(),
            () if current != v.str("spec.configuration.name") => "queued".into(),
            () => continue,
        };
        waiting.push((state == "queued", format!("{} ({state})", node.name)));
    }
    waiting.sort();
    or_none(listed(&waiting.into_iter().map(|(_, node)| node).collect::<Vec<_>>(), 5))
}

fn route(v: View) -> Vec<String> {
    let backends: Vec<_> = v.object.at("spec.to").into_iter().chain(v.items("spec.alternateBackends")).collect();
    let weight = |backend: &Node| backend.int("weight").unwrap_or(100).clamp(0, 256);
    let total = backends.iter().map(weight).sum::<i64>().max(1);
    let service = |backend: &Node| match backends.len() {
        1 => backend.str("name").into_owned(),
        _ => format!("{}({}%)", backend.str("name"), weight(backend) * 100 / total),
    };
    let conditions = v.object.root().select("status.ingress[].conditions[]");
    let admission = |status| conditions.iter().find(|c| c.str("type") == "Admitted" && c.str("status") == status);
    let refusal = admission("False").filter(|_| admission("True").is_none());
    let host = refusal.map_or(v.str("spec.host"), |refusal| refusal.str("reason"));
    let tls = [v.all("spec.tls.termination"), v.all("spec.tls.insecureEdgeTerminationPolicy")].concat().join("/");
    let services = backends.iter().map(service).collect::<Vec<_>>().join(",");
    let port = v.or("spec.port.targetPort", "<all>");
    cells![v.name(), host, v.str("spec.path"), services, port, tls, v.str("spec.wildcardPolicy")]
}

/// One row for each node of each static pod operator, and the object that each row is from.
pub fn revisions<'a>(operators: &[&'a Object]) -> (Table, Vec<&'a Object>) {
    let nodes = operators
        .iter()
        .flat_map(|&operator| operator.root().items("status.nodeStatuses").map(move |node| (operator, node)));
    let row = |(operator, node): (&'a Object, Node)| {
        let revision = |path| node.int(path).unwrap_or(0);
        let (current, target, failed) =
            (revision("currentRevision"), revision("targetRevision"), revision("lastFailedRevision"));
        let latest = operator.root().int("status.latestAvailableRevision").unwrap_or(0);
        let state = match () {
            () if failed > current && failed >= target => {
                format!("Failed: {}", or(node.str("lastFailedReason"), "unknown"))
            }
            () if target > current => "Installing".to_owned(),
            () if current < latest => "Waiting".to_owned(),
            () => "Current".to_owned(),
        };
        let [target, failed] =
            [target, failed].map(|revision| if revision > 0 { revision.to_string() } else { or_none("") });
        (cells![operator.kind.to_lowercase(), node.str("nodeName"), current, target, latest, failed, state], operator)
    };
    let (rows, objects): (Vec<_>, _) = nodes.map(row).unzip();
    (Table::new("OPERATOR|NODE|CURRENT|TARGET|LATEST|LAST FAILED|STATE", rows), objects)
}
