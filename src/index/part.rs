//! Sorts the root directories of an input into clusters, and counts each object once.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::logs::{Log, Source};
use super::{Index, OWN_GROUP, Object, cluster};
use crate::model::Problem;
use crate::model::time::{MINUTE, Seconds};

/// The images of one collection run side by side or one after the other.
const SAME_COLLECTION: Seconds = 10 * MINUTE;

/// What lies under one root directory.
#[derive(Default)]
pub struct Part {
    pub objects: Vec<Object>,
    pub lists: Vec<(String, String)>,
    pub logs: Vec<Log>,
    /// The lines of its `timestamp` file.
    pub times: Vec<Seconds>,
}

impl Part {
    fn cluster_id(&self) -> Option<String> {
        let versions = self.objects.iter().filter(|object| &*object.kind == "ClusterVersion");
        versions.map(|version| version.str("spec.clusterID").into_owned()).max()
    }

    fn overlaps(&self, other: &Part) -> bool {
        let span = |part: &Part| Some((*part.times.iter().min()?, *part.times.iter().max()?));
        span(self).zip(span(other)).is_none_or(|(a, b)| a.0 <= b.1 + SAME_COLLECTION && b.0 <= a.1 + SAME_COLLECTION)
    }

    fn absorb(&mut self, mut other: Part) {
        // The outer `timestamp` is by the user's clock, so the cluster's own comes first.
        if self.times.is_empty() || !other.objects.is_empty() {
            if self.objects.is_empty() && !other.times.is_empty() {
                self.times.clear();
            }
            self.times.append(&mut other.times);
        }
        if other.objects.len() > self.objects.len() {
            std::mem::swap(&mut self.objects, &mut other.objects);
        }
        self.objects.append(&mut other.objects);
        self.lists.append(&mut other.lists);
        self.logs.append(&mut other.logs);
    }

    fn holds_a_cluster(&self) -> bool {
        !self.objects.is_empty() || self.logs.iter().any(|log| log.digest.lines > 0 && log.source != Source::Collector)
    }
}

struct Group {
    roots: Vec<String>,
    id: Option<String>,
    part: Part,
}

pub fn into_clusters(parts: BTreeMap<String, Part>, problems: &[Problem]) -> Vec<Index> {
    let mut groups: Vec<Group> = Vec::new();
    let (named, unnamed): (Vec<_>, Vec<_>) =
        parts.into_iter().map(|(root, part)| (part.cluster_id(), root, part)).partition(|(id, ..)| id.is_some());
    for (id, root, part) in named.into_iter().chain(unnamed) {
        let home = match id {
            Some(_) => groups.iter().position(|group| group.id == id && group.part.overlaps(&part)),
            None => nearest(&groups, &root),
        };
        match home {
            Some(home) => {
                groups[home].part.absorb(part);
                groups[home].roots.push(root);
            }
            None => groups.push(Group { roots: vec![root], id, part }),
        }
    }
    groups.retain(|group| group.part.holds_a_cluster());
    // Damage to the archive itself, rather than to one of its files, may have cost every cluster something.
    let owner = |problem: &Problem| problem.path.contains('/').then(|| nearest(&groups, &problem.path)).flatten();
    let owners: Vec<_> = problems.iter().map(owner).collect();
    let indexes = groups.into_iter().enumerate().map(|(position, group)| {
        let own = problems.iter().zip(&owners).filter(|(_, owner)| owner.is_none_or(|owner| owner == position));
        into_index(group.part, own.map(|(problem, _)| problem.clone()).collect())
    });
    indexes.collect()
}

/// The group with the root that shares the most directories with `path`.
fn nearest(groups: &[Group], path: &str) -> Option<usize> {
    let shared =
        |root: &String| root.split_inclusive('/').zip(path.split_inclusive('/')).take_while(|(a, b)| a == b).count();
    (0..groups.len()).max_by_key(|at| (groups[*at].roots.iter().map(shared).max(), Reverse(*at)))
}

fn into_index(part: Part, problems: Vec<Problem>) -> Index {
    let mut kinds: FxHashMap<_, Vec<Object>> = FxHashMap::default();
    for object in part.objects {
        kinds.entry(object.kind.clone()).or_default().push(object);
    }
    kinds.par_iter_mut().for_each(|(_, objects)| {
        objects.sort_by(|a, b| {
            (&a.namespace, &a.name, &a.group, Reverse(a.freshness), &a.path).cmp(&(
                &b.namespace,
                &b.name,
                &b.group,
                Reverse(b.freshness),
                &b.path,
            ))
        });
        objects.dedup_by(|later, kept| {
            let is_another_instance = &*later.group == OWN_GROUP && later.path == kept.path;
            later.name == kept.name
                && later.namespace == kept.namespace
                && later.group == kept.group
                && !is_another_instance
        });
    });
    let mut index = Index {
        objects: kinds.into_iter().map(|(kind, objects)| (kind.to_string(), objects)).collect(),
        lists: part.lists.into_iter().collect(),
        logs: part.logs,
        problems,
        ..Index::default()
    };
    index.logs.sort_by(|a, b| a.path.cmp(&b.path));
    cluster::describe(&mut index, part.times.into_iter().min());
    for log in &mut index.logs {
        log.digest.settle(index.now);
    }
    index
}
