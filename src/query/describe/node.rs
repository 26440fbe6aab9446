//! How full a node is, as far as the gather has its pods.

use super::page::Page;
use crate::document::Node;
use crate::index::{Index, Object};
use crate::query::table::{Table, cells};
use crate::query::{Result, units};

pub fn write(page: &mut Page, index: &Index, node: &Object) -> Result {
    let is_here = |pod: &&Object| {
        pod.str("spec.nodeName") == *node.name && !matches!(&*pod.str("status.phase"), "Succeeded" | "Failed")
    };
    let pods: Vec<_> = index.all("Pod").filter(is_here).collect();
    let row = |offer: Node| {
        let resource = offer.key();
        let share = |bound| {
            let sum = if resource == "pods" {
                pods.len() as f64
            } else {
                pods.iter().fold(0.0, |sum, pod| sum + demand(pod, bound, &resource))
            };
            let whole = units::quantity(&offer.text()).filter(|whole| *whole > 0.0);
            format!("{} ({:.0}%)", amount(&resource, sum), whole.map_or(0.0, |whole| (100.0 * sum / whole).floor()))
        };
        let capacity = node.at("status.capacity").and_then(|capacity| capacity.get(&resource)).map(Node::text);
        cells![resource, capacity.unwrap_or_default(), offer.text(), share("requests"), share("limits")]
    };
    let resources =
        Table::new("Resource|Capacity|Allocatable|Requests|Limits", node.root().items("status.allocatable").map(row));
    page.table("Resources (counting only the pods that were collected)", resources)?;
    let row = |pod: &&Object| {
        let [cpu, memory] = ["cpu", "memory"].map(|resource| amount(resource, demand(pod, "requests", resource)));
        cells![pod.namespace, pod.name, cpu, memory, units::age(pod.created(), index.now)]
    };
    page.table(
        "Non-terminated Pods",
        Table::new("Namespace|Name|CPU Requests|Memory Requests|Age", pods.iter().map(row)),
    )
}

/// Containers and sidecars run together; each other init container runs before them, beside the sidecars so far.
fn demand(pod: &Object, bound: &str, resource: &str) -> f64 {
    let of = |amounts: Option<Node>| {
        amounts.and_then(|amounts| units::quantity(&amounts.get(resource)?.text())).unwrap_or(0.0)
    };
    let own = |container: Node| of(container.at(&format!("resources.{bound}")));
    let (mut sidecars, mut peak) = (0.0, 0.0f64);
    for container in pod.root().items("spec.initContainers") {
        peak = peak.max(sidecars + own(container));
        sidecars += if container.str("restartPolicy") == "Always" { own(container) } else { 0.0 };
    }
    peak.max(sidecars + pod.root().items("spec.containers").map(own).sum::<f64>()) + of(pod.at("spec.overhead"))
}

fn amount(resource: &str, value: f64) -> String {
    match resource {
        "cpu" => format!("{:.0}m", value * 1000.0),
        _ if resource == "memory" || resource == "ephemeral-storage" || resource.starts_with("hugepages") => {
            units::mebibytes(value)
        }
        _ => format!("{value:.0}"),
    }
}
