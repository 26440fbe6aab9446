//! The inventory as rows of text.

use crate::model::Inventory;
use crate::report::words::moment;

pub struct Table {
    pub title: &'static str,
    pub columns: &'static [&'static str],
    pub rows: Vec<Row>,
}

pub struct Row {
    pub is_healthy: bool,
    pub name: String,
    pub state: String,
    pub others: Vec<String>,
}

fn row<const N: usize>(is_healthy: bool, name: &str, state: &str, others: [&str; N]) -> Row {
    Row { is_healthy, name: name.to_owned(), state: state.to_owned(), others: others.map(str::to_owned).into() }
}

/// The tables that have rows, each with its unhealthy rows first.
pub fn of(inventory: &Inventory) -> Vec<Table> {
    let nodes = inventory.nodes.iter().map(|node| {
        let address = node.addresses.first().map_or("", String::as_str);
        row(node.healthy, &node.name, &node.state, [&node.roles.join(", "), &node.version, address])
    });
    let pools = inventory.pools.iter().map(|pool| {
        row(pool.healthy, &pool.name, &pool.state, [&format!("{} of {}", pool.updated, pool.machines), &pool.config])
    });
    let pods = inventory.failing_pods.iter().map(|pod| {
        let name = format!("{}/{}", pod.namespace, pod.name);
        row(false, &name, &pod.state, [&pod.restarts.to_string(), &pod.node, &moment(pod.since.as_deref())])
    });
    let operators = inventory.operators.iter().map(|operator| {
        row(operator.healthy, &operator.name, &operator.state, [&moment(operator.since.as_deref()), &operator.version])
    });
    let mut tables = vec![
        Table { title: "Nodes", columns: &["Roles", "Kubelet", "Address"], rows: nodes.collect() },
        Table { title: "Operators", columns: &["Since", "Version"], rows: operators.collect() },
        Table { title: "Machine config pools", columns: &["Updated", "Config"], rows: pools.collect() },
        Table { title: "Failing pods", columns: &["Restarts", "Node", "Since"], rows: pods.collect() },
    ];
    tables.retain(|table| !table.rows.is_empty());
    tables.iter_mut().for_each(|table| table.rows.sort_by_key(|row| row.is_healthy));
    tables
}
