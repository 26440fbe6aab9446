//! What is kept of a log: its errors by template, the lines that signatures watch for, and its end.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::Tally;
use super::line::Level;
use crate::archive::Piece;
use crate::model::Excerpt;
use crate::model::time::{self, MINUTE, Seconds};

/// Error templates kept for each log, or for each host of a journal.
pub const KEPT_ERRORS: usize = 24;
/// Every line of a failed install may matter, and its logs are few.
pub const KEPT_INSTALL_ERRORS: usize = 200;
/// Sets of variable values kept for each watch and log.
const KEPT_HITS: usize = 500;
pub const TAIL_LINES: usize = 8;

#[derive(Debug, Clone, Default)]
pub struct Digest {
    pub lines: usize,
    pub first_time: Option<Seconds>,
    pub last_time: Option<Seconds>,
    pub errors: Vec<Recurrence>,
    pub hits: Vec<Hit>,
    pub tail: Vec<Sample>,
    pub(super) most_errors: usize,
}

/// Lines of one template from one host.
#[derive(Debug, Clone)]
pub struct Recurrence<S = Sample> {
    pub template: u64,
    pub level: Level,
    pub tally: Tally,
    /// The last of them.
    pub sample: S,
}

/// Lines that one watch matched with the same variables.
#[derive(Debug, Clone)]
pub struct Hit {
    pub watch: usize,
    pub variables: Vec<(String, String)>,
    pub tally: Tally,
    pub sample: Sample,
}

#[derive(Debug, Clone)]
pub struct Sample {
    /// Counted from 1.
    pub line: usize,
    /// Empty but in a journal.
    pub host: Box<str>,
    /// The line without the kubelet's or the journal's prefix.
    pub text: Box<str>,
    pub context: Option<Box<Excerpt>>,
}

impl Sample {
    fn shift(&mut self, lines: usize) {
        self.line += lines;
        self.context.iter_mut().for_each(|context| context.first_line += lines);
    }
}

/// Keeps `most` errors of each host: those that ended a process, then those that go on, then the newest.
pub(super) fn keep_best<S, H: std::hash::Hash + Eq>(
    errors: &mut Vec<Recurrence<S>>,
    most: usize,
    place: impl Fn(&S) -> (H, usize),
) {
    if errors.len() <= most {
        return;
    }
    let recent = errors.iter().filter_map(|error| error.tally.last()).max().unwrap_or(0) - 15 * MINUTE;
    errors.sort_by_cached_key(|error| {
        let minutes = error.tally.since(recent).1.min(3);
        Reverse((error.level == Level::Fatal, minutes, error.level, place(&error.sample).1))
    });
    let mut kept = FxHashMap::default();
    errors.retain(|error| *kept.entry(place(&error.sample).0).and_modify(|kept| *kept += 1).or_insert(1) <= most);
}

impl Digest {
    fn append(&mut self, mut later: Digest) {
        let samples = later
            .errors
            .iter_mut()
            .map(|error| &mut error.sample)
            .chain(later.hits.iter_mut().map(|hit| &mut hit.sample));
        samples.chain(&mut later.tail).for_each(|sample| sample.shift(self.lines));
        self.lines += later.lines;
        self.first_time = self.first_time.or(later.first_time);
        self.last_time = later.last_time.or(self.last_time);
        self.most_errors = self.most_errors.max(later.most_errors);
        self.tail.append(&mut later.tail);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL_LINES));

        for error in later.errors {
            match self
                .errors
                .iter_mut()
                .find(|known| known.template == error.template && known.sample.host == error.sample.host)
            {
                Some(known) => {
                    known.tally.merge(&error.tally);
                    known.sample = error.sample;
                }
                None => self.errors.push(error),
            }
        }
        keep_best(&mut self.errors, self.most_errors, |sample| (sample.host.clone(), sample.line));
        if !later.hits.is_empty() {
            self.append_hits(later.hits);
        }
    }

    fn append_hits(&mut self, later: Vec<Hit>) {
        self.hits.extend(later);
        self.hits.sort_by(|a, b| (a.watch, &a.variables, &a.sample.host).cmp(&(b.watch, &b.variables, &b.sample.host)));
        self.hits.dedup_by(|later, kept| {
            let is_same =
                (later.watch, &later.variables, &later.sample.host) == (kept.watch, &kept.variables, &kept.sample.host);
            if is_same {
                kept.tally.merge(&later.tally);
                std::mem::swap(&mut kept.sample, &mut later.sample);
            }
            is_same
        });
        self.hits.sort_by_key(|hit| (hit.watch, Reverse(hit.sample.line)));
        let mut run = (usize::MAX, 0);
        self.hits.retain(|hit| {
            run = (hit.watch, if run.0 == hit.watch { run.1 + 1 } else { 1 });
            run.1 <= KEPT_HITS
        });
    }

    /// Gives a year to the times that have none.
    pub(in crate::index) fn settle(&mut self, collected: Seconds) {
        let tallies =
            self.errors.iter_mut().map(|error| &mut error.tally).chain(self.hits.iter_mut().map(|hit| &mut hit.tally));
        tallies.for_each(|tally| tally.settle(collected));
        for time in [&mut self.first_time, &mut self.last_time].into_iter().flatten() {
            *time = time::settle(*time, collected);
        }
    }
}

/// Joins the digests of a log's pieces in file order, so that the result does not depend on the threads.
#[derive(Default)]
pub struct LogReader {
    joined: Digest,
    next: usize,
    waiting: BTreeMap<usize, (Digest, bool)>,
}

impl LogReader {
    /// The digest of the whole log, once every piece is there.
    pub fn add(&mut self, piece: &Piece, digest: Digest) -> Option<Digest> {
        self.waiting.insert(piece.number, (digest, piece.is_last));
        while let Some((digest, is_last)) = self.waiting.remove(&self.next) {
            self.joined.append(digest);
            self.next += 1;
            if is_last {
                return Some(std::mem::take(&mut self.joined));
            }
        }
        None
    }
}
