//! Turns a file into documents, keeping what can be kept when part of it is broken.

use memchr::memmem;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Bounds, Document, count_lines, json, scan};

#[derive(Default)]
pub struct Parsed<'a> {
    pub documents: Vec<Document<'a>>,
    /// What was lost, and where.
    pub errors: Vec<String>,
}

/// Reads YAML or JSON. The mappings under the keys in `skip` may be left out.
pub fn parse<'a>(text: &'a str, skip: &[&str]) -> Parsed<'a> {
    parse_within(text, skip, Bounds::default())
}

pub fn parse_within<'a>(text: &'a str, skip: &[&str], bounds: Bounds) -> Parsed<'a> {
    let mut parser = Parser { text, skip, bounds, counted: (0, 1), parsed: Parsed::default() };
    if text.trim_start().starts_with(['{', '[']) {
        parser.add_json();
    }
    // YAML may begin with a bracket too.
    if parser.parsed.documents.is_empty() {
        let json_errors = std::mem::take(&mut parser.parsed.errors);
        parser.counted = (0, 1);
        split_before(text, "\n---").for_each(|part| parser.add_yaml(part));
        if !json_errors.is_empty() && !parser.parsed.errors.is_empty() {
            parser.parsed.errors = json_errors;
        }
    }
    parser.parsed.errors.iter_mut().for_each(Bounds::name_the_limit);
    parser.parsed
}

/// One YAML document as the library reads it.
pub fn parse_with_library(text: &str) -> Result<serde_json::Value, String> {
    // Through the library's own value, which refuses duplicate keys and knows merge keys.
    let mut value: serde_yaml::Value = serde_yaml::from_str(text).map_err(|error| error.to_string())?;
    value.apply_merge().map_err(|error| error.to_string())?;
    serde_json::Value::deserialize(value).map_err(|error| error.to_string())
}

struct Parser<'a, 'k> {
    text: &'a str,
    skip: &'k [&'k str],
    bounds: Bounds,
    /// An offset in `text`, and its line.
    counted: (usize, usize),
    parsed: Parsed<'a>,
}

impl<'a> Parser<'a, '_> {
    /// `part` is a slice of the text, and begins no earlier than the one before.
    fn line_of(&mut self, part: &str) -> usize {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        self.counted = (start, self.counted.1 + count_lines(&self.text.as_bytes()[self.counted.0..start]));
        self.counted.1
    }

    fn keep(&mut self, document: Document<'a>) -> Result<(), String> {
        self.bounds.check_depth(&document).map(|()| self.parsed.documents.push(document))
    }

    fn keep_json(&mut self, value: &'a RawValue) -> Result<(), String> {
        let document = json::index(value.get(), self.line_of(value.get()), self.skip);
        self.keep(document.map_err(|error| error.to_string())?)
    }

    fn add_json(&mut self) {
        let mut values = serde_json::Deserializer::from_str(self.text).into_iter::<&RawValue>();
        let mut rest = self.text;
        while let Some(value) = values.next() {
            if let Err(error) = value.map_err(|error| error.to_string()).and_then(|value| self.keep_json(value)) {
                self.parsed.errors.push(error);
                return self.salvage_json_items(rest);
            }
            rest = &self.text[values.byte_offset()..];
        }
    }

    /// Keeps the whole items of a list that does not parse as a whole.
    fn salvage_json_items(&mut self, text: &'a str) {
        let Some((_, mut rest)) = text.split_once("\"items\"").and_then(|(_, after)| after.split_once('[')) else {
            return;
        };
        // Where the list is indented, the item after a broken one begins as the first does.
        let opening = rest.get(..rest.len() - rest.trim_start().len() + 1).filter(|opening| opening.starts_with('\n'));
        loop {
            rest = rest.trim_start_matches([',', ' ', '\t', '\n']);
            let mut values = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>();
            let is_kept =
                rest.starts_with('{') && matches!(values.next(), Some(Ok(item)) if self.keep_json(item).is_ok());
            match if is_kept { Some(values.byte_offset()) } else { opening.and_then(|opening| rest.find(opening)) } {
                Some(next) => rest = &rest[next..],
                None => return,
            }
        }
    }

    fn add_yaml(&mut self, text: &'a str) {
        let line = self.line_of(text);
        if let Some(document) = scan(text, line, self.skip).filter(has_distinct_keys) {
            let error = self.keep(document).err();
            return self.parsed.errors.extend(error);
        }
        for part in split_joined(text) {
            if let Err(error) = self.keep_yaml(part) {
                let line = self.counted.1;
                self.parsed.errors.push(if line == 1 {
                    error
                } else {
                    format!("in the document at line {line}: {error}")
                });
                self.salvage_yaml_items(part);
            }
        }
    }

    fn keep_yaml(&mut self, text: &'a str) -> Result<(), String> {
        let first_line = self.line_of(text);
        if let Some(document) = scan(text, first_line, self.skip).filter(has_distinct_keys) {
            return self.keep(document);
        }
        self.bounds.check_before_parsing(text)?;
        match parse_with_library(text)? {
            value if value.is_object() || value.is_array() => {
                self.keep(Document { first_line, original: Some(text.into()), ..json::from_value(&value) })
            }
            _ => Ok(()),
        }
    }

    fn salvage_yaml_items(&mut self, text: &'a str) {
        let mut parts = split_before(text, "\n- ").peekable();
        while let Some(part) = parts.next() {
            let closed = memmem::find(part.as_bytes(), b"\nkind:").map(|end| &part[..=end]);
            // A last item that nothing follows may have been cut anywhere.
            if let Some(item) = closed.or(parts.peek().map(|_| part)).filter(|_| part.starts_with("- ")) {
                // The list's own error has been noted.
                let _ = self.keep_yaml(item);
            }
        }
    }
}

/// Splits files that were joined with no `---`, before each repeat of the first key.
fn split_joined(text: &str) -> impl Iterator<Item = &str> {
    let is_first = |line: &&str| line.starts_with("apiVersion: ") || line.starts_with("kind: ");
    let first = text.lines().find(is_first).unwrap_or_default();
    let mut parts = split_before(text, if first.starts_with("kind") { "\nkind: " } else { "\napiVersion: " });
    // What stands before the first key belongs to the first file.
    let lead = parts.by_ref().take(if is_first(&text) { 1 } else { 2 }).map(str::len).sum();
    std::iter::once(&text[..lead]).chain(parts)
}

/// Two files joined with no `---` between them repeat their top-level keys.
fn has_distinct_keys(document: &Document) -> bool {
    let mut keys: Vec<_> = document.root().children().map(|field| field.key()).collect();
    keys.sort_unstable();
    keys.windows(2).all(|pair| pair[0] != pair[1])
}

/// Splits after the newline that begins `marker`.
fn split_before<'a>(text: &'a str, marker: &'static str) -> impl Iterator<Item = &'a str> {
    let mut start = 0;
    let ends = memmem::find_iter(text.as_bytes(), marker).map(|newline| newline + 1);
    ends.chain([text.len()]).map(move |end| &text[std::mem::replace(&mut start, end)..end])
}
