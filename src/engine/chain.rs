//! Reads a chain of wrapped errors, `a: b: c`, and finds the link that says the most.

use std::cell::LazyCell;
use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, AhoCorasickKind, MatchKind};

use super::knowledge::{CLASSES, Class, Weight};
use crate::pattern::Pattern;

const PHRASE_CHARS: usize = 130;
/// Words by which a link that no class knows is an error rather than a remark.
const ERROR_WORDS: [&str; 23] = [
    " too ",
    "fail",
    "error",
    "invalid",
    "unable",
    "cannot",
    "can't",
    "could not",
    "couldn't",
    "missing",
    "must ",
    "not found",
    "denied",
    "unsupported",
    "does not",
    "doesn't",
    "mismatch",
    "conflict",
    "reject",
    "exceed",
    "unexpected",
    "expired",
    "non-existent",
];

#[derive(Debug, Clone)]
pub struct Reading {
    pub class: Option<&'static Class>,
    pub weight: Weight,
    /// The bytes of the link that decided it.
    pub focus: Range<usize>,
}

/// `lower` is one line of a message, with its ASCII letters in lower case.
pub fn read(lower: &str) -> Reading {
    static PHRASES: LazyLock<(AhoCorasick, Vec<&Class>)> = LazyLock::new(|| {
        let (classes, phrases): (Vec<_>, Vec<_>) =
            CLASSES.iter().flat_map(|class| class.phrases.iter().map(move |phrase| (class, phrase))).unzip();
        let search = AhoCorasick::builder()
            .match_kind(MatchKind::LeftmostLongest)
            .kind(Some(AhoCorasickKind::ContiguousNFA))
            .build(phrases);
        (search.expect("a few hundred short phrases are within its limits"), classes)
    });
    let lower = without_preemption(lower);
    let start = after_header(lower);
    let hits: Vec<_> = PHRASES
        .0
        .find_iter(&lower[start..])
        .map(|hit| (PHRASES.1[hit.pattern()], start + hit.start()..start + hit.end()))
        .collect();
    let links = links(lower, start);
    let link_at = |at: usize| links.iter().rfind(|link| link.start <= at).cloned().unwrap_or(start..lower.len());
    let classed = |(class, phrase): &(&'static Class, Range<usize>)| Reading {
        class: Some(class),
        weight: class.weight,
        focus: link_at(phrase.start).start..link_at(phrase.end).end.max(phrase.end),
    };

    // Of equal weights the last is the innermost. A class that names its suspects says more than a bare timeout.
    let best = hits
        .iter()
        .max_by_key(|(class, _)| (class.weight, class.weight == Weight::Pointer && !class.suspects.is_empty()));
    if let Some(hit) = best.filter(|(class, _)| class.weight == Weight::Specific) {
        return classed(hit);
    }
    if let Some(hit) = hits.iter().find(|(class, _)| class.weight == Weight::Noise) {
        return classed(hit);
    }
    // "Waiting for X: <something new>": what follows all that is known is the cause, if it says anything.
    let known_end = hits.last().map_or(start, |(_, phrase)| phrase.end);
    let is_wordy = |link: &&Range<usize>| lower[(*link).clone()].split(' ').filter(|word| word.len() > 1).count() >= 3;
    let is_error = |text: &str| ERROR_WORDS.iter().any(|word| text.contains(word));
    let mut novel = links
        .iter()
        .filter(|link| link.start >= known_end)
        .filter(is_wordy)
        .filter(|link| !lower[(*link).clone()].starts_with("exit status"));
    let is_classed = best.is_some_and(|(class, _)| class.weight > Weight::Symptom);
    match (novel.next_back(), best) {
        (Some(link), _) if !is_classed && is_error(&lower[link_at(known_end).start.max(known_end)..]) => {
            Reading { class: None, weight: Weight::Unknown, focus: link.clone() }
        }
        (_, Some(hit)) => classed(hit),
        (link, None) => {
            let weight = if is_error(&lower[start..]) && link.is_some() { Weight::Unknown } else { Weight::Symptom };
            Reading { class: None, weight, focus: link.cloned().unwrap_or(start..lower.len()) }
        }
    }
}

/// The scheduler appends why preemption would not help, which is never why the pod does not fit.
fn without_preemption(lower: &str) -> &str {
    lower.split_once(" preemption: ").map_or(lower, |(reasons, _)| reasons)
}

/// Where the message begins: after a klog header, logfmt's level, or the name of a library-go controller.
fn after_header(lower: &str) -> usize {
    // Open vSwitch: `2024-01-01T00:00:00Z|00012|socket_util|ERR|message`. etcd 3.4: `2021-01-01 00:00:00.0 W | message`.
    let (marks, head) = (["|err|", " w | ", " e | ", " c | "], &lower[..lower.floor_char_boundary(80)]);
    if let Some(end) = marks.iter().find_map(|mark| Some(head.find(mark).filter(|at| *at < 70)? + mark.len())) {
        return end;
    }
    let klog = lower
        .find(".go:")
        .filter(|at| *at < 90)
        .and_then(|at| Some(at + lower[at..].find(['\t', ']']).filter(|end| *end < 12)? + 1));
    let logfmt = || {
        ["msg=\"", "\"msg\":\""].iter().find_map(|key| lower.find(key).filter(|at| *at < 130).map(|at| at + key.len()))
    };
    let controller = || {
        lower.split_once(": ").filter(|(word, _)| word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_'))
    };
    let named = || {
        controller().filter(|(word, _)| {
            ["degraded", "available", "progressing", "upgradeable"].iter().any(|end| word.ends_with(end))
        })
    };
    klog.or_else(logfmt).or_else(|| named().map(|(word, _)| word.len() + 2)).unwrap_or(0)
}

fn links(lower: &str, start: usize) -> Vec<Range<usize>> {
    let bytes = lower.as_bytes();
    // In a Windows path, `\n` is no line break.
    let has_escaped_breaks = LazyCell::new(|| !lower.contains(":\\") || lower.contains(":\\n"));
    let (mut links, mut from) = (Vec::new(), start);
    for at in memchr::memchr3_iter(b':', b'\\', b'"', &bytes[start..]).map(|at| start + at) {
        let next = match &bytes[at..] {
            _ if at < from => continue,
            [b':', b' ', ..] => at + 2,
            [b'\\', b'n', ..] if *has_escaped_breaks => at + 2,
            [b'"', rest @ ..] if !bytes[..at].ends_with(b"\\") => match next_field(rest) {
                Some(width) => at + 1 + width,
                None => continue,
            },
            _ => continue,
        };
        links.extend((from < at).then_some(from..at));
        from = next;
    }
    links.extend((from < bytes.len()).then_some(from..bytes.len()));
    links
}

/// After a closing quote, the width of the next field's key in a structured log: ` err="` or `,"error":"`.
fn next_field(rest: &[u8]) -> Option<usize> {
    let (opening, closing): (&[u8], &[u8]) = if rest.starts_with(b",\"") { (b",\"", b"\":") } else { (b" ", b"=") };
    let key = rest
        .strip_prefix(opening)?
        .iter()
        .take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte))
        .count();
    let value = rest[opening.len() + key..].strip_prefix(closing).filter(|_| key > 0)?;
    Some(rest.len() - value.len() + usize::from(value.starts_with(b"\"")))
}

/// The innermost error of `text` with as much of what wraps it as fits in a title.
pub fn phrase(text: &str) -> String {
    // A link is cut from its neighbours here, which could part a credential from the word that marks it.
    let text = crate::redact::mask(text);
    let lower = text.to_ascii_lowercase();
    let focus = read(&lower).focus;
    let reasons = without_preemption(&lower);
    let links = links(reasons, after_header(reasons));
    let is_joined =
        |pair: &&[Range<usize>]| matches!(&lower[pair[0].end..pair[1].start], ": " | "\" err=\"" | "\" error=\"");
    let (mut start, mut end) = (focus.start, focus.end);
    for pair in links.windows(2).filter(|pair| pair[0].end >= focus.end).take_while(is_joined) {
        end = if pair[1].end - start <= PHRASE_CHARS { pair[1].end } else { end };
    }
    for pair in links.windows(2).rev().filter(|pair| pair[1].start <= focus.start).take_while(is_joined) {
        let link = &lower[pair[0].clone()];
        if end - pair[0].start > PHRASE_CHARS || link.matches(')').count() > link.matches('(').count() {
            break;
        }
        start = pair[0].start;
    }
    let phrase = text[start..end]
        .replace("\" err=\"", ": ")
        .replace("\" error=\"", ": ")
        .replace("\\\\\\\"", "\"")
        .replace("\\\"", "\"")
        .replace("\\r", "");
    let phrase = phrase.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut phrase = phrase.trim_end_matches(['.', ',', ':', ' ']);
    // One of a list of conditions or structs: `A=False (Reason: words), B=False (Reason`.
    for (opening, boundary) in [('(', "), "), ('{', "} {")] {
        phrase = phrase.split_once(boundary).filter(|(first, _)| !first.contains(opening)).map_or(phrase, |cut| cut.0);
    }
    for (opening, closing) in [('{', '}'), ('[', ']'), ('(', ')')] {
        if phrase.matches(closing).count() > phrase.matches(opening).count() {
            phrase = phrase.trim_end_matches(closing);
        }
    }
    if phrase.matches('"').count() % 2 == 1 { phrase.trim_matches('"') } else { phrase }.to_owned()
}

/// The webhook, registry or host that an error is about.
pub fn target(text: &str, lower: &str) -> Option<(&'static str, String)> {
    static TARGETS: LazyLock<[(&str, Pattern); 5]> = LazyLock::new(|| {
        [
            ("Webhook", r#"webhook \\*"([\w.-]+)"#),
            ("Proxy", r"proxyconnect tcp: dial tcp:? (?:lookup )?([\w.-]+)"),
            ("Registry", r#"(?:image \\*"|docker://|container registry )([\w-]+[.:][\w.:-]*\w)"#),
            ("Host", r"(?:lookup |https?://(?:[^/@ ]+@)?)([\w-]+\.[\w.-]*\w)"),
            ("Host", r"dial tcp ([\d.]+|\[[\w:]+\])"),
        ]
        .map(|(kind, regex)| (kind, Pattern::new(regex)))
    });
    TARGETS.iter().find_map(|(kind, pattern)| Some((*kind, pattern.captures(text, lower)?[1].to_owned())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_innermost_cause_decides() {
        for (text, class, weight) in [
            (
                "RouteDegraded: failed to GET route: Get \"https://a\": dial tcp: lookup a on 172.30.0.10:53: no such host",
                "name-lookup",
                Weight::Specific,
            ),
            (
                "timed out waiting for the condition: dial tcp 10.0.0.1:443: connect: connection refused",
                "refused",
                Weight::Pointer,
            ),
            (
                "failed calling webhook \"a.example.com\": Post \"https://a\": context deadline exceeded",
                "webhook-unreachable",
                Weight::Specific,
            ),
            (
                "APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver",
                "waiting",
                Weight::Symptom,
            ),
            (
                "Failed to resync 4.16.0 because: waiting for the pool: the frobnicator rejected its third widget",
                "",
                Weight::Unknown,
            ),
            (
                "E0101 10:00:00.0 1 a.go:3] sync failed: the object has been modified; please apply your changes",
                "noise",
                Weight::Noise,
            ),
            ("Observed 1 replica(s) in need of update", "", Weight::Symptom),
        ] {
            let reading = read(&text.to_ascii_lowercase());
            assert_eq!((reading.class.map_or("", |class| &class.name), reading.weight), (class, weight), "{text}");
        }
    }

    #[test]
    fn a_phrase_has_no_header_and_no_credential() {
        assert_eq!(
            phrase("F0920 13:23:23.5 1 start.go:24] error: login failed with password=hunter2"),
            "error: login failed with password=[masked]"
        );
    }

    #[test]
    fn a_phrase_stops_where_its_error_does() {
        for (text, wanted) in [
            ("etcdserver: request timed out", "etcdserver: request timed out"),
            ("2021-01-01 00:00:00.0 W | wal: sync duration of 3s", "wal: sync duration of 3s"),
            ("check failed: context deadline exceeded} {Member:ID:1 name:a", "check failed: context deadline exceeded"),
            (
                "0/3 nodes are available: 3 Insufficient cpu. preemption: 0/3 nodes are available: 3 No victims found",
                "0/3 nodes are available: 3 Insufficient cpu",
            ),
        ] {
            assert_eq!(phrase(text), wanted);
        }
    }
}
