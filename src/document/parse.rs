//! Turns a file into documents, keeping what can be kept when part of it is broken.

use memchr::memmem;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Document, count_lines, json, scan};

#[derive(Default)]
pub struct Parsed<'a> {
    pub documents: Vec<Document<'a>>,
    /// What was lost, and where.
    pub errors: Vec<String>,
}

/// Reads YAML or JSON. The mappings under the keys in `skip` may be left out.
pub fn parse<'a>(text: &'a str, skip: &[&str]) -> Parsed<'a> {
    let mut parsed = Parsed::default();
    if text.trim_start().starts_with(['{', '[']) {
        parsed.add_json(text, skip);
        if !parsed.documents.is_empty() {
            return parsed;
        }
        parsed.errors.clear();
    }
    let mut line = 1;
    let mut parts = split_before(text, "\n---").peekable();
    while let Some(part) = parts.next() {
        if let Err(error) = parsed.add_yaml(part, line, skip) {
            parsed.errors.push(if line == 1 { error } else { format!("in the document at line {line}: {error}") });
            parsed.salvage_items(part, line, skip);
        }
        if parts.peek().is_some() {
            line += count_lines(part.as_bytes());
        }
    }
    parsed
}

/// One YAML document as the library reads it.
pub fn parse_with_library(text: &str) -> Result<serde_json::Value, String> {
    // Through the library's own value, which refuses duplicate keys and knows merge keys.
    let mut value: serde_yaml::Value = serde_yaml::from_str(text).map_err(|error| error.to_string())?;
    value.apply_merge().map_err(|error| error.to_string())?;
    serde_json::Value::deserialize(value).map_err(|error| error.to_string())
}

impl<'a> Parsed<'a> {
    fn add_json(&mut self, text: &'a str, skip: &[&str]) {
        let (mut line, mut counted) = (1, 0);
        for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
            let document = value.and_then(|value| {
                let start = value.get().as_ptr().addr() - text.as_ptr().addr();
                line += count_lines(&text.as_bytes()[counted..start]);
                counted = start;
                json::index(value.get(), line, skip)
            });
            match document {
                Ok(document) => self.documents.push(document),
                Err(error) => self.errors.push(error.to_string()),
            }
        }
    }

    fn add_yaml(&mut self, text: &'a str, first_line: usize, skip: &[&str]) -> Result<(), String> {
        if let Some(document) = scan(text, first_line, skip).filter(has_distinct_keys) {
            self.documents.push(document);
        } else if let value @ (serde_json::Value::Object(_) | serde_json::Value::Array(_)) = parse_with_library(text)? {
            self.documents.push(Document { first_line, original: Some(text.into()), ..json::from_value(&value) });
        }
        Ok(())
    }

    /// Keeps the whole items of a list that does not parse as a whole.
    fn salvage_items(&mut self, text: &'a str, mut line: usize, skip: &[&str]) {
        let mut parts = split_before(text, "\n- ").peekable();
        while let Some(part) = parts.next() {
            let closed = memmem::find(part.as_bytes(), b"\nkind:").map(|end| &part[..=end]);
            // A last item that nothing follows may have been cut anywhere.
            if let Some(item) = closed.or(parts.peek().map(|_| part)).filter(|_| part.starts_with("- ")) {
                let mut good = Parsed::default();
                if good.add_yaml(item, line, skip).is_ok() {
                    self.documents.append(&mut good.documents);
                }
            }
            line += count_lines(part.as_bytes());
        }
    }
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
