//! Masks credentials, once, before any format sees a report. Texts are shortened only after that.

mod commands;
mod escapes;
mod keys;
mod shapes;
mod shorten;
#[cfg(test)]
mod tests;

pub use keys::names_a_credential;
pub use shorten::{shorten, shorten_quote};

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;

use aho_corasick::{AhoCorasick, MatchKind};
use sha2::{Digest, Sha256};

use crate::index::Index;
use crate::model::{Evidence, Report, Texts};

pub const MASK: &str = "[masked]";
/// A URL may be escaped in a URL that is escaped in JSON.
const ESCAPE_LAYERS: usize = 3;
const TITLE_CHARS: usize = 200;
const QUOTE_CHARS: usize = 700;
const LINES_BEFORE_QUOTE: usize = 3;

/// A report that is safe to show. The formats accept nothing else.
#[derive(Debug, Clone, PartialEq)]
pub struct Masked(Report);

impl std::ops::Deref for Masked {
    type Target = Report;

    fn deref(&self) -> &Report {
        &self.0
    }
}

impl Masked {
    pub fn new(report: &Report) -> Self {
        Self::knowing(report, BTreeSet::new())
    }

    /// Also masks the passwords of the cluster's proxy, which errors repeat without the URL around them.
    pub fn of_cluster(report: &Report, index: &Index) -> Self {
        let mut found = BTreeSet::new();
        for proxy in index.kinds().filter(|(kind, _)| *kind == "Proxy").flat_map(|(_, objects)| objects) {
            for field in proxy.root().items("spec").chain(proxy.root().items("status")) {
                let setting = format!("{}: {}", field.key(), field.text());
                found.extend(credentials(&setting).into_iter().map(|span| setting[span].to_owned()));
            }
        }
        Self::knowing(report, found)
    }

    fn knowing(report: &Report, mut found: BTreeSet<String>) -> Self {
        let mut report = report.clone();
        report.each_text(&mut |text| {
            let spans = credentials(text);
            if !spans.is_empty() {
                found.extend(spans.iter().map(|span| text[span.clone()].to_owned()));
                *text = replace(text, spans).into_owned();
            }
        });
        mask_everywhere(&mut report, found);
        report.each_text(&mut |text| {
            if text.contains(is_unprintable) {
                *text = printable(text);
            }
        });
        for finding in &mut report.findings {
            finding.title = shorten(&finding.title, TITLE_CHARS).into_owned();
            for evidence in &mut finding.evidence {
                shorten_quote(evidence, QUOTE_CHARS);
                trim_context(evidence);
            }
        }
        Self(report)
    }
}

/// A signature can lift a credential out of the words that mark it, so each one found is masked wherever it stands.
fn mask_everywhere(report: &mut Report, mut found: BTreeSet<String>) {
    let decoded = |value: &String| percent_encoding::percent_decode_str(value).decode_utf8_lossy().into_owned();
    found.extend(found.iter().map(decoded).collect::<Vec<_>>());
    let names: BTreeSet<&str> = (report.findings.iter().filter(|_| !found.is_empty()))
        .flat_map(|finding| &finding.subjects)
        .flat_map(|subject| [subject.namespace(), &subject.name])
        .collect();
    // A value that may also be a word, a number or an object's name would blank the report, and so give itself away.
    found.retain(|value| {
        let is_wordlike = value.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
            || value.bytes().all(|byte| byte.is_ascii_digit());
        value.len() >= if is_wordlike { 12 } else { 6 } && !(is_wordlike && names.contains(value.as_str()))
    });
    if found.is_empty() {
        return;
    }
    let search = AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(&found);
    let search = search.expect("the values of one report are within its limits");
    report.each_text(&mut |text| {
        if let Cow::Owned(masked) = replace(text, search.find_iter(text.as_str()).map(|hit| hit.range()).collect()) {
            *text = masked;
        }
    });
}

/// The first line of an excerpt may hold a value whose key is on the line above, so it is read but not shown.
fn trim_context(evidence: &mut Evidence) {
    let Some(context) = &mut evidence.context else { return };
    let extra = evidence.line.saturating_sub(context.first_line + LINES_BEFORE_QUOTE);
    context.text = context.text.split_inclusive('\n').skip(extra).collect();
    context.first_line += extra;
}

/// `text` with its credentials masked.
pub fn mask(text: &str) -> Cow<'_, str> {
    replace(text, credentials(text))
}

fn credentials(text: &str) -> Vec<Range<usize>> {
    let mut spans = find(text, ESCAPE_LAYERS);
    spans.retain(|span| !span.is_empty() && !text[span.start..].starts_with(MASK));
    spans.sort_by_key(|span| span.start);
    spans
}

fn find(text: &str, layers: usize) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    keys::find(text, &mut spans);
    shapes::find(text, &mut spans);
    commands::find(text, &mut spans);
    spans.retain(|span| !span.is_empty());
    if layers > 0
        && let Some(unescaped) = escapes::Unescaped::new(text)
    {
        spans.extend(find(&unescaped.text, layers - 1).into_iter().map(|span| unescaped.in_source(span)));
    }
    spans
}

/// For `lines` of `text` that are quoted one by one: each begins after any credential that only another line marks.
pub fn quotable(text: &str, mut lines: Vec<Range<usize>>) -> Vec<Range<usize>> {
    let spans = if lines.len() > 1 { credentials(text) } else { Vec::new() };
    let mut spans = spans.iter().peekable();
    let mut reach = 0;
    for line in &mut lines {
        let mut end = reach;
        let own = std::cell::LazyCell::new(|| credentials(&text[line.clone()]));
        while let Some(span) = spans.next_if(|span| span.start < line.end) {
            reach = reach.max(span.end);
            if own.binary_search_by_key(&span.start, |own| line.start + own.start).is_err() {
                end = reach;
            }
        }
        drop(own);
        line.start = line.end - text[end.clamp(line.start, line.end)..line.end].trim_start().len();
    }
    lines.retain(|line| text[line.clone()].contains(char::is_alphanumeric));
    lines
}

/// Line breaks stay, so that the lines of an excerpt keep their numbers.
fn replace(text: &str, spans: Vec<Range<usize>>) -> Cow<'_, str> {
    if spans.is_empty() {
        return text.into();
    }
    let (mut masked, mut copied) = (String::new(), 0);
    for span in spans {
        if span.start >= copied {
            masked.extend([&text[copied..span.start], MASK]);
            copied = span.start;
        }
        masked.extend(text[copied..span.end.max(copied)].matches('\n'));
        copied = copied.max(span.end);
    }
    (masked + &text[copied..]).into()
}

/// A hash that is the same in every version, and from which `parts` cannot be worked out.
pub fn digest(parts: &[&str]) -> u64 {
    let hash = Sha256::digest(parts.join("\0"));
    hash.iter().take(8).fold(0, |number, byte| number << 8 | u64::from(*byte))
}

fn is_unprintable(c: char) -> bool {
    (c.is_control() && c != '\n' && c != '\t')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}')
}

/// Replaces what could drive a terminal or reorder the text. Line breaks and tabs stay.
pub fn printable(text: &str) -> String {
    text.replace("\r\n", "\n").replace(is_unprintable, "\u{fffd}")
}
