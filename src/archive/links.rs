//! A link in an archive has no bytes of its own, and its target may have gone by. A second pass fetches them.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::feed::Feed;
use super::meter::Meter;
use super::{Piece, Plan, Visitor, names};
use crate::model::{Problem, ProblemKind};
use crate::sync::lock;

const MOST_HOPS: usize = 16;

pub struct Link<F> {
    path: String,
    /// `None` when it leads out of the archive.
    target: Option<String>,
    plan: Plan<F>,
}

impl<V: Visitor> Feed<'_, '_, V> {
    pub fn link(self, path: String, target: Option<String>, is_symbolic: bool) {
        // tar stores a file that it is given twice as a hard link to itself.
        if names::is_litter(&path) || (!is_symbolic && target.as_ref() == Some(&path)) {
            return;
        }
        let plan = self.pass.visitor.plan(&path);
        if is_symbolic && matches!(plan, Plan::Skip) {
            self.problem(Problem::new(ProblemKind::Skipped, &path, "it is a link, which was not followed"));
        }
        lock(&self.pass.links).push(Link { path, target, plan });
    }
}

/// Shows a visitor the targets of the links that it asked for, under the links' names.
pub struct Targets<'a, V: Visitor> {
    visitor: &'a V,
    meter: &'a Meter<'a>,
    /// By the path of the target. The empty path, which no entry has, stands for one outside or a loop.
    wanted: Mutex<BTreeMap<String, Vec<Link<V::File>>>>,
}

impl<'a, V: Visitor> Targets<'a, V> {
    pub fn new(visitor: &'a V, meter: &'a Meter, links: Vec<Link<V::File>>) -> Self {
        let next: BTreeMap<_, _> =
            links.iter().map(|link| (link.path.clone(), link.target.clone().unwrap_or_default())).collect();
        let mut wanted = BTreeMap::<_, Vec<_>>::new();
        for link in links.into_iter().filter(|link| !matches!(link.plan, Plan::Skip)) {
            let hops = std::iter::successors(next.get(&link.path), |path| next.get(*path));
            let file = hops.take(MOST_HOPS).find(|path| !next.contains_key(*path));
            wanted.entry(file.cloned().unwrap_or_default()).or_default().push(link);
        }
        Self { visitor, meter, wanted: Mutex::new(wanted) }
    }

    pub fn are_wanted(&mut self) -> bool {
        self.wanted.get_mut().is_ok_and(|wanted| wanted.keys().any(|target| !target.is_empty()))
    }

    /// Reports the links that got no bytes.
    pub fn finish(self, could_look: bool) {
        for (target, links) in self.wanted.into_inner().unwrap_or_else(PoisonError::into_inner) {
            let message = if could_look || target.is_empty() {
                "it is a link to something that is not a file of the archive"
            } else {
                "it is a link, which cannot be followed in a pipe; give the archive as a file"
            };
            links.iter().for_each(|link| self.visitor.problem(Problem::damaged(&link.path, message)));
        }
    }
}

impl<V: Visitor> Visitor for Targets<'_, V> {
    type File = Vec<Link<V::File>>;

    fn plan(&self, path: &str) -> Plan<Self::File> {
        let links = lock(&self.wanted).remove(path);
        match links {
            None => Plan::Skip,
            Some(links) if links.iter().all(|link| matches!(link.plan, Plan::Lines(_))) => Plan::Lines(links),
            Some(links) => Plan::Whole(links),
        }
    }

    fn visit(&self, links: &Self::File, piece: Piece) {
        for link in links.iter().take_while(|_| !self.meter.is_refused()) {
            // Many links to one large file multiply it as compression does.
            self.meter.add_unpacked(piece.bytes.len() as u64);
            if piece.is_cut {
                self.visitor.problem(Problem::damaged(&link.path, "it is a link to a file that was not read whole"));
            }
            if let Plan::Whole(file) | Plan::Lines(file) = &link.plan {
                self.visitor.visit(file, Piece { ..piece });
            }
        }
    }

    /// The first pass has reported them.
    fn problem(&self, _: Problem) {}

    fn is_done(&self) -> bool {
        self.visitor.is_done()
    }
}
