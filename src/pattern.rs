//! Regexes that are compiled only once a text holds one of their literals, and wildcard names.

use std::sync::OnceLock;

use regex::bytes::{Captures, Regex, RegexBuilder};
use regex_syntax::hir::{Hir, HirKind};

/// A regex that ignores case. Most never meet a text that could match, and cost almost nothing.
#[derive(Debug, Clone)]
pub struct Pattern {
    source: String,
    /// Every match holds one literal of each set. The most telling set comes first.
    required: OnceLock<Vec<Vec<String>>>,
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
    pub fn literals(&self) -> &[String] {
        self.required().first().map_or(&[], Vec::as_slice)
    }

    fn required(&self) -> &[Vec<String>] {
        self.required.get_or_init(|| {
            // Case folding would turn the literals into classes, and the search ignores case anyway.
            let hir = regex_syntax::ParserBuilder::new()
                .unicode(false)
                .utf8(false)
                .build()
                .parse(&self.source.replace("(?i)", ""));
            hir.map(|hir| required_literals(&hir)).unwrap_or_default()
        })
    }

    /// False when the lower-case text `lower` cannot match.
    pub fn could_match(&self, lower: &str) -> bool {
        self.required().iter().all(|set| set.iter().any(|literal| lower.contains(literal.as_str())))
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
        names.filter_map(|(group, name)| Some((name?.to_owned(), found.get(group)?.to_owned()))).collect()
    }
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
        assert_eq!(Pattern::new(r"Slow \w+ (took|Lasted)? too long").literals(), [" too long"]);
        assert_eq!(Pattern::new(r"(?i)no space|Quota \d+").literals(), ["no space", "quota "]);
        assert!(Pattern::new(r"no space|\d+").literals().is_empty());
    }

    #[test]
    fn classes_work_inside_brackets() {
        let pattern = Pattern::new(r"node (?<node>[\w.-]+) \\d");
        let text = r"Node a-1.example \d";
        let captures = pattern.captures(text, &text.to_ascii_lowercase()).unwrap();
        assert_eq!(pattern.variables(&captures), [("node".to_owned(), "a-1.example".to_owned())]);
    }
}
