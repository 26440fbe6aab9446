//! What lies under one root directory, and the index made of a collection of them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::collections::{self, Collection};
use super::logs::{Log, Source};
use super::{Index, OWN_GROUP, Object, cluster, layout};
use crate::model::time::{self, Seconds};
use crate::model::{Problem, ProblemKind};

#[derive(Default)]
pub struct Part {
    pub objects: Vec<Object>,
    pub lists: Vec<(String, String)>,
    /// Each with the length of the root in its path.
    pub logs: Vec<(usize, Log)>,
    /// The lines of its `timestamp` file.
    pub times: Vec<Seconds>,
    /// Its objects came from a cluster, and are not just manifests.
    pub is_live: bool,
    pub is_insights: bool,
}

impl Part {
    pub fn span(&self) -> Option<(Seconds, Seconds)> {
        Some((*self.times.iter().min()?, *self.times.iter().max()?))
    }

    pub fn absorb(&mut self, mut other: Part) {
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

    /// A collector's log is enough when a signature finds in it why there is no more.
    pub fn holds_a_cluster(&self) -> bool {
        let tells =
            |log: &Log| log.digest.lines > 0 && (log.source != Source::Collector || !log.digest.hits.is_empty());
        !self.objects.is_empty() || self.logs.iter().any(|(_, log)| tells(log))
    }
}

pub fn into_clusters(parts: BTreeMap<String, Part>, problems: &[Problem]) -> Vec<Index> {
    let interruptions = interruptions(&parts);
    let collections = collections::sort(parts);
    let mut own = vec![Vec::new(); collections.len()];
    for problem in problems.iter().chain(&interruptions) {
        owners(&collections, &problem.path).into_iter().for_each(|owner| own[owner].push(problem.clone()));
    }
    collections.into_iter().zip(own).map(|(collection, problems)| into_index(collection.part, problems)).collect()
}

/// The client writes one line to the outer `timestamp` when it starts, and another when it ends.
fn interruptions(parts: &BTreeMap<String, Part>) -> Vec<Problem> {
    let message = "it has a start and no end, so the collection was interrupted; run `oc adm must-gather` again";
    let is_outer =
        |part: &Part| part.objects.is_empty() && part.logs.iter().all(|(_, log)| log.source == Source::Collector);
    let has_image = |root: &String| parts.range(root.clone()..).nth(1).is_some_and(|(next, _)| next.starts_with(root));
    let runs = parts.iter().filter(|(root, part)| part.times.len() == 1 && is_outer(part) && has_image(root));
    runs.map(|(root, _)| Problem::new(ProblemKind::Skipped, &format!("{root}timestamp"), message)).collect()
}

/// Damage to an archive, rather than to one of its files, may have cost every collection in it something.
fn owners(collections: &[Collection], path: &str) -> Vec<usize> {
    let inside = format!("{path}/");
    let is_inside = |at: &usize| {
        collections[*at].roots.range(inside.clone()..).next().is_some_and(|root| root.starts_with(&inside))
    };
    match (0..collections.len()).filter(is_inside).collect::<Vec<_>>() {
        held if !held.is_empty() => held,
        _ if path.contains('/') => collections::nearest(collections.iter().enumerate(), path).into_iter().collect(),
        _ => (0..collections.len()).collect(),
    }
}

/// Of the copies of a log in several roots, the longest. The result is sorted by path.
fn distinct(mut logs: Vec<(usize, Log)>) -> Vec<Log> {
    fn identity((root, log): &(usize, Log)) -> (&Source, &str) {
        // Each run of the installer or of a collector has its own log.
        let is_own = matches!(log.source, Source::Installer | Source::Collector);
        (&log.source, if is_own { &log.path } else { log.path[*root..].trim_end_matches(".gz") })
    }
    logs.sort_by(|a, b| (identity(a), b.1.digest.lines, &a.1.path).cmp(&(identity(b), a.1.digest.lines, &b.1.path)));
    logs.dedup_by(|later, kept| identity(later) == identity(kept));
    let mut logs: Vec<_> = logs.into_iter().map(|(_, log)| log).collect();
    logs.sort_by(|a, b| a.path.cmp(&b.path));
    logs
}

/// A log bundle may have no time with a year but the one in its name, which is by the user's clock.
fn end_of_bundle(logs: &[Log]) -> Option<Seconds> {
    let digits = logs.iter().find_map(|log| layout::bundle_time(&log.path))?;
    let named = time::parse(&format!("{}T{}Z", &digits[..8], &digits[8..]))?;
    logs.iter().filter_map(|log| log.digest.last_time).map(|last| time::settle(last, named)).max()
}

fn into_index(part: Part, problems: Vec<Problem>) -> Index {
    let mut kinds: FxHashMap<_, Vec<Object>> = FxHashMap::default();
    for object in part.objects {
        kinds.entry(object.kind.clone()).or_default().push(object);
    }
    kinds.par_iter_mut().for_each(|(_, objects)| {
        objects.par_sort_by(|a, b| {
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
        logs: distinct(part.logs),
        problems,
        ..Index::default()
    };
    cluster::describe(&mut index, part.times.into_iter().min());
    if let Some(end) = end_of_bundle(&index.logs).filter(|end| index.cluster.collected_at_estimated && *end > index.now)
    {
        (index.now, index.cluster.collected_at) = (end, Some(time::rfc3339(end)));
    }
    for log in &mut index.logs {
        log.digest.settle(index.now);
    }
    index
}
