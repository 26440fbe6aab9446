//! Replaces what identifies a cluster and its people with stand-ins, for a report that goes to a public tracker.
//!
//! A stand-in is a hash keyed with the cluster's id, which is itself replaced. So every gather of one cluster gets the
//! same stand-ins, and nobody without the id can test a guess.

mod learn;
mod network;
mod stand_ins;

use std::collections::BTreeMap;
use std::ops::Range;

use aho_corasick::{AhoCorasick, MatchKind};
use rustc_hash::FxHashMap;

use crate::model::{ProblemKind, Report, Texts, root_of};
use crate::redact::Masked;
use stand_ins::StandIns;
pub use stand_ins::cluster_id;

/// A name this long is replaced inside other words too.
const UNMISTAKABLE: usize = 10;

/// Parts of the paths of the settings that name a bucket, a project, a zone or a data centre.
const CLOUD_RESOURCES: [&str; 6] = ["bucket", "projectID", ".azure.", "Zone.", ".vsphere.", "providerParameters"];

/// Files at the top of a gather or an install directory, whose names nobody chose.
const OWN_FILES: &str = "timestamp version must-gather.log must-gather.logs event-filter.html .openshift_install.log";

pub fn anonymize(report: &Masked) -> Masked {
    anonymize_together(std::slice::from_ref(report)).remove(0)
}

/// For reports that are shown side by side: a name that any of them knows is replaced in all.
/// One that is anonymized already keeps its stand-ins.
pub fn anonymize_together(given: &[Masked]) -> Vec<Masked> {
    let plain = given.iter().filter(|report| !is_anonymized(report));
    let mut reports: Vec<Report> = plain.map(|report| (**report).clone()).collect();
    let mut stand_ins = StandIns::new(key(&reports));
    let known = learn::names(&mut reports, &mut stand_ins);
    let names = Names::new(&known.names);
    let mut done: FxHashMap<String, String> = FxHashMap::default();
    for report in &mut reports {
        hide_directories(report, &mut stand_ins);
        hide_file_names(report, &mut stand_ins);
        let settings = report.inventory.configuration.iter_mut().flat_map(|object| &mut object.settings);
        for setting in settings.filter(|setting| CLOUD_RESOURCES.iter().any(|part| setting.path.contains(part))) {
            setting.value = stand_ins.name("value", &setting.value);
        }
    }
    reports.each_text(&mut |text| {
        let rewrite = |text: &String| names.replace(&network::replace(text, &known.domains, &names, &mut stand_ins));
        *text = done.entry(std::mem::take(text)).or_insert_with_key(rewrite).clone();
    });
    let mut anonymized = reports.iter().map(Masked::new);
    given
        .iter()
        .filter_map(|report| if is_anonymized(report) { Some(report.clone()) } else { anonymized.next() })
        .collect()
}

pub fn is_anonymized(report: &Report) -> bool {
    report.cluster.id.as_deref().is_some_and(stand_ins::is_cluster_id)
}

/// A report gives the input's own name, or an inner archive's, as the place of damage and of a quote from a lone dump.
fn hide_file_names(report: &mut Report, stand_ins: &mut StandIns) {
    let mut hide = |path: &mut String, mention: Option<&mut String>| {
        let (root, name) = path.split_at(root_of(path).len());
        if !name.is_empty() && !name.contains('/') && !network::has(OWN_FILES, name) {
            let hidden = stand_ins.name("file", name);
            // The parts of a split archive differ in their last ending.
            let stem = name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| stem.contains('.'));
            if let Some(text) = mention.filter(|_| name.contains('.')) {
                *text = text.replace(name, &hidden).replace(stem.unwrap_or(name), &hidden);
            }
            *path = format!("{root}{hidden}");
        }
    };
    for finding in &mut report.findings {
        for quote in finding.evidence.iter_mut().filter(|quote| !quote.path.contains('/')) {
            hide(&mut quote.path, finding.more.as_mut());
        }
    }
    for problem in report.coverage.problems.iter_mut().filter(|problem| problem.kind != ProblemKind::Signature) {
        hide(&mut problem.path, Some(&mut problem.message));
    }
}

/// The directories above a gather's own are named by whoever packed it, and for the registry that its image came from.
fn hide_directories(report: &mut Report, stand_ins: &mut StandIns) {
    let mut hide = |path: &mut String| {
        let root = root_of(path);
        let hidden: String = root.split_terminator('/').map(|name| stand_ins.name("dir", name) + "/").collect();
        *path = hidden + &path[root.len()..];
    };
    for finding in &mut report.findings {
        finding.more = finding.short_more();
        finding.evidence.iter_mut().for_each(|quote| hide(&mut quote.path));
    }
    report.coverage.problems.iter_mut().for_each(|problem| hide(&mut problem.path));
}

/// Without an id, the report's own text is the only thing that an outsider does not have.
fn key(reports: &[Report]) -> String {
    let identity = |report: &Report| report.cluster.id.clone().or_else(|| report.inventory.infrastructure_name.clone());
    reports.iter().find_map(identity).unwrap_or_else(|| serde_json::to_string(reports).unwrap_or_default())
}

/// Finds the known names in a text.
struct Names<'k> {
    search: AhoCorasick,
    stand_ins: Vec<&'k str>,
}

impl<'k> Names<'k> {
    fn new(names: &'k BTreeMap<String, String>) -> Self {
        let mut builder = AhoCorasick::builder();
        let search = builder.ascii_case_insensitive(true).match_kind(MatchKind::LeftmostLongest).build(names.keys());
        let search = search.expect("the names of one report are within its limits");
        Self { search, stand_ins: names.values().map(String::as_str).collect() }
    }

    fn find<'t>(&'t self, text: &'t str) -> impl Iterator<Item = (Range<usize>, &'k str)> + 't {
        let is_whole = |hit: &aho_corasick::Match| {
            let next = text[hit.end()..].chars().next().unwrap_or(' ');
            (hit.len() >= UNMISTAKABLE && !next.is_ascii_digit())
                || (begins_word(text, hit.start()) && !next.is_alphanumeric())
        };
        self.search.find_iter(text).filter(is_whole).map(|hit| (hit.range(), self.stand_ins[hit.pattern().as_usize()]))
    }

    fn replace(&self, text: &str) -> String {
        splice(text, self.find(text))
    }
}

/// The letters of an escape such as `\n` or `%2F` are not part of the word after them.
fn begins_word(text: &str, at: usize) -> bool {
    match text.as_bytes()[..at] {
        [.., b'\\', _] | [.., b'%', _, _] => true,
        [.., last] => !last.is_ascii_alphanumeric(),
        [] => true,
    }
}

/// `text` with each of the ranges, which are in order, replaced.
fn splice(text: &str, edits: impl Iterator<Item = (Range<usize>, impl AsRef<str>)>) -> String {
    let (mut edited, mut copied) = (String::with_capacity(text.len()), 0);
    for (range, replacement) in edits {
        edited.extend([&text[copied..range.start], replacement.as_ref()]);
        copied = range.end;
    }
    edited + &text[copied..]
}
