//! Sorts the root directories of an input into collections: one cluster at one time.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::layout;
use super::logs::Source;
use super::part::Part;
use crate::model::time::{MINUTE, Seconds};

/// The images of one run work side by side or one after the other.
const SAME_RUN: Seconds = 10 * MINUTE;

type Span = (Seconds, Seconds);

pub struct Collection {
    pub roots: BTreeSet<String>,
    pub part: Part,
    marks: Marks,
}

/// What tells one collection from another.
struct Marks {
    /// The directory of its first root.
    directory: String,
    cluster_id: Option<String>,
    /// The uid and resource version of objects that live as long as their cluster, by kind and name.
    witnesses: BTreeMap<(String, String), (String, u64)>,
    span: Option<Span>,
    /// The directory of the `oc adm must-gather` run around it, and how long that took.
    run: Option<(String, Seconds)>,
    is_insights: bool,
    /// When the installer's log bundle around it was made.
    bundle: Option<String>,
    has_installer_log: bool,
}

impl Marks {
    fn of(root: &str, part: &Part, runs: &BTreeMap<String, Span>) -> Self {
        let directory = &root[..root.rfind('/').map_or(0, |slash| slash + 1)];
        let versions = part.objects.iter().filter(|object| &*object.kind == "ClusterVersion");
        let witnesses = part.objects.iter().filter(|object| match &*object.kind {
            "ClusterVersion" | "ClusterOperator" | "Infrastructure" | "MachineConfigPool" => true,
            "Namespace" => object.name.starts_with("openshift-") || object.name.starts_with("kube-"),
            _ => false,
        });
        let mut witnesses: Vec<_> = witnesses
            .map(|it| {
                ((it.kind.to_string(), it.name.to_string()), (it.str("metadata.uid").into_owned(), it.freshness.0))
            })
            .collect();
        witnesses.sort();
        let mut above = [""].into_iter().chain(root.match_indices('/').map(|(slash, _)| &root[..=slash]));
        Self {
            directory: directory.to_owned(),
            cluster_id: versions.map(|version| version.str("spec.clusterID").into_owned()).max(),
            witnesses: witnesses.into_iter().collect(),
            span: part.span().filter(|_| !part.objects.is_empty()),
            run: above.find_map(|above| runs.get(above).map(|(start, end)| (above.to_owned(), end - start))),
            is_insights: part.is_insights,
            bundle: layout::bundle_time(root).map(str::to_owned),
            has_installer_log: part.logs.iter().any(|(_, log)| log.source == Source::Installer),
        }
    }

    /// Whether `other` may be of the same cluster and time.
    fn admit(&self, other: &Self) -> bool {
        let shared =
            || other.witnesses.iter().filter_map(|(key, theirs)| Some((&key.0, self.witnesses.get(key)?, theirs)));
        let are_named = self.cluster_id.is_some() && other.cluster_id.is_some();
        let is_other_cluster = (are_named && self.cluster_id != other.cluster_id)
            || layout::hosted_cluster(&self.directory) != layout::hosted_cluster(&other.directory)
            || shared().any(|(_, ours, theirs)| ours.0 != theirs.0 && !ours.0.is_empty() && !theirs.0.is_empty());
        let is_other_install =
            self.bundle.as_ref().zip(other.bundle.as_ref()).is_some_and(|(ours, theirs)| ours != theirs)
                || (self.has_installer_log && other.has_installer_log && self.cluster_id.is_none());
        if is_other_cluster || is_other_install || (are_named && (self.is_insights || other.is_insights)) {
            return false;
        }
        let is_inside = other.directory.starts_with(&self.directory);
        match (self.span, other.span) {
            (Some(ours), Some(theirs)) => {
                let slack = match &self.run {
                    Some((_, length)) if self.run == other.run => SAME_RUN.max(*length),
                    // Each run of the default image saves the ClusterVersion. A plug-in is often run just after it.
                    _ if are_named => 0,
                    _ if is_inside && !self.directory.is_empty() => return true,
                    _ => SAME_RUN,
                };
                ours.0 <= theirs.1 + slack && theirs.0 <= ours.1 + slack
            }
            _ if self.directory == other.directory || (is_inside && self.span.is_some() && !are_named) => true,
            // With no timestamp, an operator that has changed shows another time.
            _ => shared().all(|(kind, ours, theirs)| !kind.starts_with("Cluster") || ours.1 == theirs.1),
        }
    }

    fn absorb(&mut self, other: Self) {
        self.span = self.span.into_iter().chain(other.span).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        self.bundle = self.bundle.take().or(other.bundle);
        self.has_installer_log |= other.has_installer_log;
        for (key, witness) in other.witnesses {
            self.witnesses.entry(key).or_insert(witness);
        }
    }
}

/// `parts` is by root directory, or by path for a loose file.
pub fn sort(parts: BTreeMap<String, Part>) -> Vec<Collection> {
    let runs = parts.iter().filter(|(_, part)| part.objects.is_empty());
    let runs = runs.filter_map(|(root, part)| Some((root.clone(), part.span()?))).collect();
    let mut parts: Vec<_> =
        parts.into_iter().map(|(root, part)| (Marks::of(&root, &part, &runs), root, part)).collect();
    // What says most about itself founds the collections, and the rest joins them.
    parts.sort_by_key(|(marks, _, part)| {
        (marks.cluster_id.is_none(), marks.span.is_none(), marks.span, marks.witnesses.is_empty(), !part.is_live)
    });
    let mut collections: Vec<Collection> = Vec::new();
    for (marks, root, part) in parts {
        let admitting = collections.iter().enumerate().filter(|(_, collection)| collection.marks.admit(&marks));
        match nearest(admitting, &root).map(|home| &mut collections[home]) {
            // A manifest counts only where it was saved among the cluster's own files.
            Some(home) if !part.is_live && !part.objects.is_empty() && home.marks.directory != marks.directory => {}
            Some(home) => {
                home.part.absorb(part);
                home.marks.absorb(marks);
                home.roots.insert(root);
            }
            None if part.is_live || part.objects.is_empty() => {
                collections.push(Collection { roots: [root].into(), part, marks });
            }
            None => {}
        }
    }
    collections.retain(|collection| collection.part.holds_a_cluster());
    collections.sort_by(|a, b| a.roots.first().cmp(&b.roots.first()));
    collections
}

/// The position of the collection with the root that is most like `path`.
pub fn nearest<'a>(collections: impl Iterator<Item = (usize, &'a Collection)>, path: &str) -> Option<usize> {
    // By whole directories, then a root that holds the path, then by letters: `prod-co.yaml` goes with `prod-cv.yaml`.
    let likeness = |root: &String| {
        let letters = root.bytes().zip(path.bytes()).take_while(|(a, b)| a == b).count();
        (memchr::memrchr(b'/', &path.as_bytes()[..letters]), letters == root.len(), letters)
    };
    let best = |Collection { roots, .. }: &Collection| {
        // In sorted order, the longest shared beginning is that of a neighbour.
        let (before, after) = (roots.range(..path.to_owned()).next_back(), roots.range(path.to_owned()..).next());
        before.into_iter().chain(after).chain(roots.first()).map(likeness).max()
    };
    collections.max_by_key(|(at, collection)| (best(collection), Reverse(*at))).map(|(at, _)| at)
}
