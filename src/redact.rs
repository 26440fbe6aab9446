//! Masks credentials, once, before any format sees a report. Texts are shortened only after that.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

use serde_json::Value;

use crate::model::{Evidence, Report};
use crate::pattern::Pattern;

const MASK: &str = "[masked]";
const TITLE_CHARS: usize = 200;
const QUOTE_CHARS: usize = 700;
/// A shorter value could be a word that is innocent elsewhere.
const SHORTEST_SPREAD: usize = 6;

/// In each, the first group that takes part is the credential.
const RULES: [&str; 15] = [
    r"://[^\s/:@]*:([^\s]*)@[\w\[]",
    r"://([\w-]{20,})@",
    r"proxy\w*[\\\x22']*[=:] ?[\\\x22']*[\w.%-]+:([^\s/]+)@",
    r"(?s)PRIVATE KEY(?: BLOCK)?-----(.+?)(?:-----END|$)",
    r"(?:bearer|authorization[\\\x22']*[:=][\\\x22' \[]*(?:basic|token|negotiate)) +([\w.~+/=-]{8,})",
    r"(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)|sha256~([\w-]{16,})|\b((?:gh[pousr]_|github_pat_|glpat-|xox[abp]-)[\w-]{16,})|\b((?-i:AKIA|ASIA)[0-9A-Z]{16})\b",
    r"(?:[?&;]|u0026)(?:x-amz-(?:signature|credential|security-token)|x-goog-(?:signature|credential)|signature|sig|__token__|_auth_|auth|key|akamai_signature)=([^\s&\x22'\\]+)",
    r"hooks\.slack\.com/(?:services|workflows)/([\w/]+)",
    r"(?:pass(?:word|wd|phrase)|\bpwd|token|secret|(?:api|access|account|private|secret|routing|service)[_-]?key(?:[_-]?id)?|\bauth|dockerconfigjson|dockercfg)(?:\\*[\x22'])? ?[:=]\s*(?:\\*\x22((?:[^\x22\\\n]|\\[^\x22\n])+)|'([^'\n]+)|([^\s\x22'\\{\[|>][^\s\x22]*))",
    r"--[\w-]*(?:password|passwd|token|secret)[ \t]+[\\\x22']*([^\s\x22'-][^\s\x22']*)|(?:--creds|--user|curl.* -u)[ =][\x22']?[^\s:]+:([^\s\x22']+)|\blogin .*-p[ =]([^\s\x22]+)",
    r"name[\\\x22]*: *[\\\x22]*\w*(?:pass|token|secret|key|credential)\w*[\\\x22]*,?\s*[\\\x22]*value[\\\x22]*: *[\\\x22']*([^\n\x22]+)",
    r"\bdata:[\w/;=+-]*,([^\s\x22]{12,})",
    r"(%22auths%22[^\s\x22]+|eyJhdXRocy[\w+/=]+|ewo[\w+/]{1,8}(?:YXV0aH|dXRocy|F1dGhz)[\w+/=]+|LS0tLS1CRUdJTi[\w+/=]+)",
    // The body of a PEM block, when its header is on another line.
    r"(?m)(?:^|\s)((?-i:MII)[\w+/]{40,}=*)",
    r"(?m)^\s*([A-Za-z0-9+/]{64})$",
];

/// What follows `token:` or `password:` in an error is more often the next link of its chain.
const PROSE: &str = "unauthorized unable error failed invalid cannot could not no unexpected open read get post context timed missing must \
    secret secrets configmap serviceaccount serviceaccounts the true false null none required forbidden illegal unknown token authentication \
    rpc dial x509 tls oauth2 square/go-jose permission incorrect expired access denied bad empty operation internal etcdserver <nil>";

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
        // A signature can lift part of a credential out of the words that mark it, so each one found is masked everywhere.
        let mut found = BTreeSet::new();
        let mut report = map_texts(report, |text| {
            let spans = credentials(text);
            found.extend(spans.iter().map(|span| text[span.clone()].to_owned()).filter(|value| is_distinctive(value)));
            printable(&replace(text, spans))
        });
        if let Some(search) = (!found.is_empty()).then(|| aho_corasick::AhoCorasick::new(&found).ok()).flatten() {
            report = map_texts(&report, |text| search.replace_all(text, &vec![MASK; found.len()]));
        }
        for finding in &mut report.findings {
            finding.title = shorten(&finding.title, TITLE_CHARS).into_owned();
            finding.evidence.iter_mut().for_each(|evidence| shorten_quote(evidence, QUOTE_CHARS));
        }
        Self(report)
    }
}

/// Rewrites every text of a report. Going through JSON means that a new field cannot be forgotten.
pub fn map_texts(report: &Report, mut rewrite: impl FnMut(&str) -> String) -> Report {
    fn walk(value: &mut Value, rewrite: &mut impl FnMut(&str) -> String) {
        match value {
            Value::String(text) => *text = rewrite(text),
            Value::Array(items) => items.iter_mut().for_each(|item| walk(item, rewrite)),
            Value::Object(fields) => {
                let is_enumeration = |key: &str, field: &Value| {
                    matches!(key, "verdict" | "severity" | "role" | "confidence" | "kind") && field.is_string()
                };
                fields
                    .iter_mut()
                    .filter(|(key, field)| {
                        !is_enumeration(key, field)
                            || field
                                .as_str()
                                .is_some_and(|kind| !kind.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_'))
                    })
                    .for_each(|(_, field)| walk(field, rewrite));
            }
            _ => {}
        }
    }
    let mut value = serde_json::to_value(report).expect("a report is plain data");
    walk(&mut value, &mut rewrite);
    serde_json::from_value(value).expect("only free texts were changed")
}

/// `text` with its credentials masked.
pub fn mask(text: &str) -> Cow<'_, str> {
    replace(text, credentials(text))
}

fn credentials(text: &str) -> Vec<Range<usize>> {
    static PATTERNS: LazyLock<[Pattern; RULES.len()]> = LazyLock::new(|| RULES.map(Pattern::new));
    let lower = text.to_ascii_lowercase();
    let has_long_word = || text.split_ascii_whitespace().any(|word| word.len() == 64);
    let mut spans = Vec::new();
    for pattern in PATTERNS
        .iter()
        .filter(|pattern| if pattern.literals().is_empty() { has_long_word() } else { pattern.could_match(&lower) })
    {
        for captures in pattern.regex().into_iter().flat_map(|regex| regex.captures_iter(text)) {
            let Some(value) = captures.iter().skip(1).flatten().next() else { continue };
            if !is_innocent(&lower[..value.start()], &lower[value.range()]) {
                spans.push(value.range());
            }
        }
    }
    spans.sort_by_key(|span| span.start);
    spans
}

fn is_innocent(before: &str, value: &str) -> bool {
    let word = value.trim_end_matches([':', ',', '.', ';', ')']);
    let is_prose = (before.ends_with(": ") || before.ends_with("bearer "))
        && (PROSE.split(' ').any(|known| known == word) || word.starts_with("token"));
    // `secret=NAMESPACE/NAME` names a Secret, and a digest is public.
    let key = before.trim_end_matches(['=', ':', ' ', '"', '\\']);
    let is_name = (key.ends_with(" secret") || key.ends_with("\"secret"))
        && value.contains('/')
        && value.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-./".contains(&byte))
        && value.contains('-');
    let is_digest = value.len() == 64
        && value.bytes().all(|byte| byte.is_ascii_hexdigit())
        && !before.ends_with(['=', ':', '"'])
        && !before.ends_with(": ");
    // `https://host:8443/path?user=a@b` has a port, not a password.
    let is_port = before.ends_with(':') && value.split_once('/').is_some_and(|(port, _)| port.parse::<u16>().is_ok());
    is_prose || is_name || is_digest || is_port || value.starts_with(MASK) || value.starts_with(['$', '<'])
}

fn is_distinctive(value: &str) -> bool {
    // A value that is spelled like an object's name may be one, and masking it everywhere would blank the report.
    value.len() >= SHORTEST_SPREAD
        && !value.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
        && !value.bytes().all(|byte| byte.is_ascii_digit())
}

fn replace(text: &str, spans: Vec<Range<usize>>) -> Cow<'_, str> {
    if spans.is_empty() {
        return text.into();
    }
    let (mut masked, mut copied) = (String::new(), 0);
    for span in spans {
        if span.start >= copied {
            masked.extend([&text[copied..span.start], MASK]);
        }
        copied = copied.max(span.end);
    }
    (masked + &text[copied..]).into()
}

/// Replaces what could drive a terminal or reorder the text. Line breaks and tabs stay.
pub fn printable(text: &str) -> String {
    let is_unsafe = |c: char| {
        (c.is_control() && c != '\n' && c != '\t')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}')
    };
    text.replace(is_unsafe, "\u{fffd}")
}

/// At most `most` characters, ending in an ellipsis when there were more.
pub fn shorten(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most.saturating_sub(1)).filter(|_| text.chars().nth(most).is_some()) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()).into(),
        None => text.into(),
    }
}

/// Keeps the beginning, which is where `line` points, and the part that matters.
pub fn shorten_quote(evidence: &mut Evidence, most: usize) {
    let text = &evidence.text;
    let focus =
        evidence.focus.as_ref().and_then(|focus| text.find(focus.as_str()).map(|start| start..start + focus.len()));
    evidence.text = match focus.filter(|focus| text.len() > most && focus.end > most) {
        Some(focus) => {
            let head = text.floor_char_boundary(most / 4);
            let start = text.floor_char_boundary(focus.end.saturating_sub(most - head).min(focus.start));
            if start <= head {
                shorten(text, most).into_owned()
            } else {
                format!("{} … {}", text[..head].trim_end(), shorten(&text[start..], most - head + 1))
            }
        }
        None => shorten(text, most).into_owned(),
    };
    evidence.focus = evidence.focus.take().filter(|focus| evidence.text.contains(focus.as_str()));
}
