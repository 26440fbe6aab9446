//! Regexes that are compiled only once a text holds one of their literals, and wildcard names.

use std::sync::OnceLock;

use memchr::memmem::Finder;
use regex::bytes::{Captures, Regex, RegexBuilder};
use regex_syntax::hir::{Hir, HirKind};

/// Further sets of literals rule out little more.
const TELLING_SETS: usize = 3;

/// A regex that ignores case. Most never meet a text that could match, and cost almost nothing.
#[derive(Debug, Clone)]
pub struct Pattern {
    source: String,
    /// Every match holds one literal of each set. The most telling set comes first.
    required: OnceLock<Vec<Vec<Finder<'static>>>>,
    regex: OnceLock<Result<Regex, regex::Error>>,
}

impl Pattern {
    pub fn new(source: &str) -> Self {
        Self { source: source.to_owned(), required: OnceLock::new(), regex: OnceLock::new() }
    }

    pub fn as_str(&self) -> &str {
        &self.source
    }

    pub fn regex(&self) -> Result<&Regex, &regex::Error> {
        // ASCII classes are those of Go, whose messages these are, and compile many times faster.
        let build = || RegexBuilder::new(&self.source).unicode(false).case_insensitive(true).build();
        self.regex.get_or_init(build).as_ref()
    }

    /// Lower-case texts of which every match holds one. Empty when there are none.
    pub fn literals(&self) -> impl Iterator<Item = &[u8]> {
        self.required().iter().take(1).flatten().map(Finder::needle)
    }

    fn required(&self) -> &[Vec<Finder<'static>>] {
        self.required.get_or_init(|| {
            // Case folding would turn the literals into classes, and the search ignores case anyway.
            let hir = regex_syntax::ParserBuilder::new()
                .unicode(false)
                .utf8(false)
                .build()
                .parse(&self.source.replace("(?i)", ""));
            let sets = hir.map(|hir| required_literals(&hir)).unwrap_or_default().into_iter().take(TELLING_SETS);
            sets.map(|set| set.iter().map(|literal| Finder::new(literal).into_owned()).collect()).collect()
        })
    }

    /// False when the lower-case text `lower` cannot match.
    pub fn could_match(&self, lower: &str) -> bool {
        self.required().iter().all(|set| set.iter().any(|literal| literal.find(lower.as_bytes()).is_some()))
    }

    /// `lower` is `text` with its ASCII letters in lower case.
    pub fn captures<'t>(&self, text: &'t str, lower: &str) -> Option<Found<'t>> {
        let captures = self.could_match(lower).then(|| self.regex().ok()?.captures(text.as_bytes()))??;
        Some(Found { text, captures })
    }

    /// Every match, where [`Self::captures`] gives the first.
    pub fn all_captures<'t>(&self, text: &'t str, lower: &str) -> impl Iterator<Item = Found<'t>> {
        let regex = self.could_match(lower).then(|| self.regex().ok()).flatten();
        regex
            .into_iter()
            .flat_map(|regex| regex.captures_iter(text.as_bytes()))
            .map(|captures| Found { text, captures })
    }

    /// The named groups that took part in a match, with their texts.
    pub fn variables(&self, found: &Found) -> Vec<(String, String)> {
        let names = self.regex().into_iter().flat_map(|regex| regex.capture_names().enumerate());
        names
            .filter_map(|(group, name)| Some((name?.to_owned(), without_stray_quote(found.get(group)?).to_owned())))
            .collect()
    }
}

/// A group that runs to the end of a structured log's field takes its closing quote along.
fn without_stray_quote(text: &str) -> &str {
    text.strip_suffix('"').filter(|rest| rest.matches('"').count() % 2 == 0).unwrap_or(text)
}

/// One match.
pub struct Found<'t> {
    text: &'t str,
    captures: Captures<'t>,
}

impl<'t> Found<'t> {
    pub fn get(&self, group: usize) -> Option<&'t str> {
        let found = self.captures.get(group)?;
        Some(&self.text[self.text.floor_char_boundary(found.start())..self.text.ceil_char_boundary(found.end())])
    }
}

impl std::ops::Index<usize> for Found<'_> {
    type Output = str;

    fn index(&self, group: usize) -> &str {
        self.get(group).unwrap_or_default()
    }
}

impl<'de> serde::Deserialize<'de> for Pattern {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|source| Self {
            source,
            required: OnceLock::new(),
            regex: OnceLock::new(),
        })
    }
}

fn required_literals(hir: &Hir) -> Vec<Vec<String>> {
    let mut sets: Vec<Vec<String>> = match hir.kind() {
        HirKind::Literal(literal) => {
            let text = String::from_utf8_lossy(&literal.0);
            text.split(|c: char| !c.is_ascii())
                .filter(|run| !run.is_empty())
                .map(|run| vec![run.to_ascii_lowercase()])
                .collect()
        }
        HirKind::Capture(group) => required_literals(&group.sub),
        HirKind::Repetition(repetition) if repetition.min > 0 => required_literals(&repetition.sub),
        HirKind::Concat(parts) => parts.iter().flat_map(required_literals).collect(),
        HirKind::Alternation(branches) => {
            let best: Option<Vec<_>> =
                branches.iter().map(|branch| required_literals(branch).into_iter().next()).collect();
            best.map(|sets| sets.concat()).into_iter().collect()
        }
        _ => Vec::new(),
    };
    sets.sort_by_key(|set| std::cmp::Reverse(set.iter().map(String::len).min()));
    sets
}

/// Whether `text` fits `glob`, in which `*` stands for anything.
pub fn fits(glob: &str, text: &str) -> bool {
    let common = glob.bytes().zip(text.bytes()).take_while(|(a, b)| a == b && *a != b'*').count();
    match glob.as_bytes()[common..] {
        [] => common == text.len(),
        [b'*'] => true,
        [b'*', ..] => wildmatch::WildMatch::new(glob).matches(text),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn literals_are_those_that_every_match_needs() {
        let literals =
            |regex| Pattern::new(regex).literals().map(|bytes| bytes.escape_ascii().to_string()).collect::<Vec<_>>();
        assert_eq!(literals(r"Slow \w+ (took|Lasted)? too long"), [" too long"]);
        assert_eq!(literals(r"(?i)no space|Quota \d+"), ["no space", "quota "]);
        assert!(literals(r"no space|\d+").is_empty());
    }

    #[test]
    fn classes_work_inside_brackets() {
        let pattern = Pattern::new(r"node (?<node>[\w.-]+) \\d");
        let text = r"Node a-1.example \d";
        let captures = pattern.captures(text, &text.to_ascii_lowercase()).unwrap();
        assert_eq!(pattern.variables(&captures), [("node".to_owned(), "a-1.example".to_owned())]);
    }
}
