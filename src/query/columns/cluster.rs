//! Nodes, configuration and the API's own kinds.

use std::collections::BTreeSet;

use super::{Layout, View};
use crate::query::table::{cells, or_none};
use crate::query::units;

const BINDING: &str = "NAME|ROLE|AGE|+USERS|+GROUPS|+SERVICEACCOUNTS";

pub const LAYOUTS: &[Layout] = &[
    (
        "Node",
        "NAME|STATUS|ROLES|AGE|VERSION|+INTERNAL-IP|+EXTERNAL-IP|+OS-IMAGE|+KERNEL-VERSION|+CONTAINER-RUNTIME",
        node,
    ),
    ("Namespace", "NAME|STATUS|AGE", |v| cells![v.name(), v.str("status.phase"), v.age()]),
    ("ConfigMap", "NAME|DATA|AGE", |v| cells![v.name(), v.count("data") + v.count("binaryData"), v.age()]),
    ("Secret", "NAME|TYPE|DATA|AGE", |v| cells![v.name(), v.str("type"), v.count("data"), v.age()]),
    ("ServiceAccount", "NAME|SECRETS|AGE", |v| cells![v.name(), v.count("secrets"), v.age()]),
    ("CustomResourceDefinition", "NAME|CREATED AT", created_at),
    ("Role.rbac.authorization.k8s.io", "NAME|CREATED AT", created_at),
    ("ClusterRole.rbac.authorization.k8s.io", "NAME|CREATED AT", created_at),
    ("RoleBinding.rbac.authorization.k8s.io", BINDING, binding),
    ("ClusterRoleBinding.rbac.authorization.k8s.io", BINDING, binding),
    ("MutatingWebhookConfiguration", "NAME|WEBHOOKS|AGE", webhooks),
    ("ValidatingWebhookConfiguration", "NAME|WEBHOOKS|AGE", webhooks),
    ("Lease", "NAME|HOLDER|AGE", |v| cells![v.name(), v.str("spec.holderIdentity"), v.age()]),
    ("APIService", "NAME|SERVICE|AVAILABLE|AGE", api_service),
    ("CertificateSigningRequest", "NAME|AGE|SIGNERNAME|REQUESTOR|REQUESTEDDURATION|CONDITION", signing_request),
];

fn node(v: View) -> Vec<String> {
    let ready = v.object.conditions().find(|condition| condition.kind == "Ready");
    let ready = ready.map_or("Unknown", |ready| if ready.status == "True" { "Ready" } else { "NotReady" });
    let cordon = if v.str("spec.unschedulable") == "true" { ",SchedulingDisabled" } else { "" };
    let roles = v.items("metadata.labels").filter_map(|label| match &*label.key() {
        "kubernetes.io/role" => Some(label.text().into_owned()),
        key => key.strip_prefix("node-role.kubernetes.io/").map(str::to_owned),
    });
    let roles = Vec::from_iter(roles.filter(|role| !role.is_empty()).collect::<BTreeSet<_>>()).join(",");
    let address = |kind| {
        let address = v.items("status.addresses").find(|address| address.str("type") == kind);
        or_none(address.map(|address| address.str("address")).unwrap_or_default())
    };
    let info = |field| v.or(&format!("status.nodeInfo.{field}"), "<unknown>");
    let own =
        cells![v.name(), format!("{ready}{cordon}"), or_none(roles), v.age(), v.str("status.nodeInfo.kubeletVersion")];
    let addresses = cells![address("InternalIP"), address("ExternalIP")];
    [own, addresses, ["osImage", "kernelVersion", "containerRuntimeVersion"].map(info).into()].concat()
}

fn created_at(v: View) -> Vec<String> {
    cells![v.name(), v.str("metadata.creationTimestamp")]
}

fn webhooks(v: View) -> Vec<String> {
    cells![v.name(), v.count("webhooks"), v.age()]
}

fn binding(v: View) -> Vec<String> {
    let subjects = |kind| {
        let names = v.items("subjects").filter(|subject| subject.str("kind") == kind).map(|subject| match kind {
            "ServiceAccount" => format!("{}/{}", subject.str("namespace"), subject.str("name")),
            _ => subject.str("name").into_owned(),
        });
        names.collect::<Vec<_>>().join(", ")
    };
    let role = format!("{}/{}", v.str("roleRef.kind"), v.str("roleRef.name"));
    cells![v.name(), role, v.age(), subjects("User"), subjects("Group"), subjects("ServiceAccount")]
}

fn api_service(v: View) -> Vec<String> {
    let service = v.object.at("spec.service").map(|to| format!("{}/{}", to.str("namespace"), to.str("name")));
    let available = match v.object.conditions().find(|condition| condition.kind == "Available") {
        Some(condition) if condition.status != "True" && condition.node.get("reason").is_some() => {
            format!("{} ({})", condition.status, condition.node.str("reason"))
        }
        condition => condition.map_or("Unknown".into(), |condition| condition.status.into_owned()),
    };
    cells![v.name(), service.as_deref().unwrap_or("Local"), available, v.age()]
}

fn signing_request(v: View) -> Vec<String> {
    let has = |kind: &'static str| v.object.conditions().any(|condition| condition.kind == kind).then_some(kind);
    let decision = has("Denied").or(has("Approved")).or(Some("Pending"));
    let states: Vec<_> =
        [decision, has("Failed"), v.has("status.certificate").then_some("Issued")].into_iter().flatten().collect();
    let duration = or_none(v.object.root().int("spec.expirationSeconds").map(units::duration).unwrap_or_default());
    cells![v.name(), v.age(), or_none(v.str("spec.signerName")), v.str("spec.username"), duration, states.join(",")]
}
