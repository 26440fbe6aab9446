//! Finds the fields of JSON, with `serde_json` doing the reading.

use std::fmt;

use serde::Deserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{Document, Entry, Shape};

const MAX_DEPTH: usize = 128;

/// `text` is one JSON value, with no white space around it.
pub(super) fn index<'a>(text: &'a str, first_line: usize, skip: &[&str]) -> serde_json::Result<Document<'a>> {
    if u32::try_from(text.len()).is_err() {
        return Err(Error::custom("a document is larger than 4 GiB"));
    }
    let mut indexer = Indexer { base: text.as_ptr().addr(), entries: Vec::new(), skip, depth: 0 };
    indexer.add("", text)?;
    Ok(Document { text: text.into(), entries: indexer.entries, first_line, is_json: true, original: None })
}

pub(super) fn from_value(value: &serde_json::Value) -> Document<'static> {
    let text = value.to_string();
    let null = Entry { start: 0, value: 0, end: 0, next: 1, key_len: 0, shape: Shape::Null };
    // Only the limits can fail here, and the libraries that made `value` enforce the same ones.
    let entries = index(&text, 1, &[]).map_or(vec![null], |document| document.entries);
    Document { text: text.into(), entries, first_line: 1, is_json: true, original: None }
}

struct Indexer<'a> {
    base: usize,
    entries: Vec<Entry>,
    skip: &'a [&'a str],
    depth: usize,
}

impl Indexer<'_> {
    /// Both are slices of the document; `key` has its quotes, and is empty for a list item.
    fn add(&mut self, key: &str, value: &str) -> serde_json::Result<()> {
        let offset = |part: &str| (part.as_ptr().addr() - self.base) as u32;
        let shape = match value.as_bytes().first() {
            Some(b'{') if self.skip.contains(&key.trim_matches('"')) => Shape::Skipped,
            Some(b'{') => Shape::Map,
            Some(b'[') => Shape::List,
            Some(b'n') => Shape::Null,
            _ => Shape::JsonScalar,
        };
        let key_len = u16::try_from(key.len()).map_err(|_| serde_json::Error::custom("a key is longer than 64 KiB"))?;
        let (at, start) = (self.entries.len(), offset(if key.is_empty() { value } else { key }));
        let end = offset(value) + value.len() as u32;
        self.entries.push(Entry { start, value: offset(value), end, next: 0, key_len, shape });
        if matches!(shape, Shape::Map | Shape::List) {
            self.depth += 1;
            if self.depth > MAX_DEPTH {
                return Err(Error::custom(format!("nested deeper than {MAX_DEPTH} levels")));
            }
            serde_json::Deserializer::from_str(value).deserialize_any(&mut *self)?;
            self.depth -= 1;
        }
        self.entries[at].next = self.entries.len() as u32;
        Ok(())
    }
}

impl<'de> Visitor<'de> for &mut Indexer<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object or an array")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            self.add(key.get(), value.get()).map_err(Error::custom)?;
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(value) = list.next_element::<&RawValue>()? {
            self.add("", value.get()).map_err(Error::custom)?;
        }
        Ok(())
    }
}
