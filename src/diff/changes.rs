//! What differs between two inventories. A part that only one of the inputs collected is not compared.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::model::{Configuration, Inventory, Report};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Area {
    Version,
    Configuration,
    Nodes,
    Operators,
    Pools,
}

/// A value is null where the thing does not exist, or the setting is not set.
#[derive(Debug, Serialize)]
pub struct Change {
    pub area: Area,
    pub name: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

/// Values by name.
type Facts = BTreeMap<String, String>;

pub fn between(before: &Report, after: &Report) -> Vec<Change> {
    let mut changes = Vec::new();
    let areas = [
        (Area::Version, version as fn(&Report) -> Facts),
        (Area::Nodes, nodes),
        (Area::Operators, operators),
        (Area::Pools, pools),
    ];
    for (area, facts) in areas {
        let (before, after) = (facts(before), facts(after));
        if !before.is_empty() && !after.is_empty() {
            changes.extend(differences(area, &before, &after));
        }
    }
    let after_version = changes.iter().take_while(|change| change.area == Area::Version).count();
    changes.splice(after_version..after_version, configuration(&before.inventory, &after.inventory));
    // What a damaged input lacks may only have been lost.
    changes.retain(|change| {
        (change.before.is_some() || before.coverage.complete) && (change.after.is_some() || after.coverage.complete)
    });
    changes
}

fn differences(area: Area, before: &Facts, after: &Facts) -> Vec<Change> {
    let names: BTreeSet<_> =
        before.keys().chain(after.keys()).filter(|name| before.get(*name) != after.get(*name)).collect();
    let change = |name: &String| Change {
        area,
        name: name.clone(),
        before: before.get(name).cloned(),
        after: after.get(name).cloned(),
    };
    names.into_iter().map(change).collect()
}

fn joined(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}

fn version(report: &Report) -> Facts {
    let cluster = &report.cluster;
    let progress =
        if cluster.installing { "installing" } else { cluster.updating_from.as_ref().map_or("", |_| "updating") };
    cluster.version.iter().map(|version| ("cluster".to_owned(), joined(&[version, progress]))).collect()
}

fn nodes(report: &Report) -> Facts {
    let nodes = report.inventory.nodes.iter();
    nodes
        .map(|node| {
            (
                node.name.clone(),
                joined(&[&node.state, &node.version, node.addresses.first().map_or("", String::as_str)]),
            )
        })
        .collect()
}

/// An operator's version is told only where it is not the cluster's, or every update would list them all.
fn operators(report: &Report) -> Facts {
    let facts = report.inventory.operators.iter().map(|operator| {
        let is_in_step = report.cluster.version.as_ref() == Some(&operator.version);
        (operator.name.clone(), joined(&[&operator.state, if is_in_step { "" } else { &operator.version }]))
    });
    facts.collect()
}

fn pools(report: &Report) -> Facts {
    let facts = report.inventory.pools.iter().map(|pool| {
        (
            pool.name.clone(),
            joined(&[&pool.state, &format!("{} of {} updated", pool.updated, pool.machines), &pool.config]),
        )
    });
    facts.collect()
}

fn configuration(before: &Inventory, after: &Inventory) -> Vec<Change> {
    let mut pairs: BTreeMap<_, [Option<&Configuration>; 2]> = BTreeMap::new();
    for (side, inventory) in [before, after].into_iter().enumerate() {
        for object in &inventory.configuration {
            pairs.entry((&object.kind, &object.name)).or_default()[side] = Some(object);
        }
    }
    // Every cluster has far more than its ClusterVersion, so an input with no more did not collect configuration.
    let has_configuration = |inventory: &Inventory| inventory.configuration.len() > 1;
    let is_comparable = has_configuration(before) && has_configuration(after);
    let mut changes = Vec::new();
    for ((kind, name), [old, new]) in pairs {
        let label = format!(
            "{} {name}",
            kind.strip_suffix(".config.openshift.io")
                .or_else(|| kind.strip_suffix(".machineconfiguration.openshift.io"))
                .unwrap_or(kind)
        );
        let settings = |object: &Configuration| -> Facts {
            object.settings.iter().map(|setting| (format!("{label} {}", setting.path), setting.value.clone())).collect()
        };
        let whole = |name: String, [before, after]: [Option<String>; 2]| Change {
            area: Area::Configuration,
            name,
            before,
            after,
        };
        match (old, new) {
            (Some(old), Some(new)) => {
                let found = differences(Area::Configuration, &settings(old), &settings(new));
                if found.is_empty() && old.generation != new.generation {
                    let generations = [old, new].map(|object| Some(format!("generation {}", object.generation?)));
                    changes.push(whole(format!("{label}, edited with no difference to show"), generations));
                }
                changes.extend(found);
            }
            _ if is_comparable => {
                changes.push(whole(label, [old, new].map(|object| object.map(|_| "present".to_owned()))))
            }
            _ => {}
        }
    }
    changes
}
