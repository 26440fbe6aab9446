//! YAML and JSON as their own text plus a table of where each field lies.
//!
//! Values are decoded only when a check reads them, and each one knows its line.

mod bounds;
mod json;
mod node;
mod parse;
mod scan;

pub use bounds::Bounds;
pub use node::{Node, Scalar};
pub use parse::{Parsed, parse, parse_with_library, parse_within};
pub use scan::scan;

use std::borrow::Cow;
use std::sync::Arc;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Shape {
    Map,
    List,
    Null,
    Plain,
    /// A quoted or block scalar of YAML.
    Text,
    JsonScalar,
    /// A block that the reader chose not to look into.
    Skipped,
}

/// One field or list item. The offsets are bytes of the document's text.
#[derive(Debug, Clone, Copy)]
struct Entry {
    /// Where the key, or the item, begins.
    start: u32,
    value: u32,
    end: u32,
    /// The index of the entry after this one's descendants.
    next: u32,
    key_len: u16,
    shape: Shape,
}

#[derive(Debug, Clone)]
pub struct Document<'a> {
    text: Cow<'a, str>,
    entries: Vec<Entry>,
    first_line: usize,
    is_json: bool,
    /// The file's own text, where `text` is the library's reading of it.
    original: Option<Arc<str>>,
}

impl Document<'_> {
    pub fn root(&self) -> Node<'_> {
        Node::root_of(self)
    }

    /// Whether the file had it as JSON, which cannot be cut and stay valid.
    pub fn is_json(&self) -> bool {
        self.is_json && self.original.is_none()
    }
}

impl Document<'static> {
    pub fn from_value(value: &serde_json::Value) -> Self {
        json::from_value(value)
    }
}

pub fn count_lines(bytes: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', bytes).count()
}

/// Copies parts of one document, in order, counting its lines only once.
pub struct Cutter {
    offset: usize,
    line: usize,
    /// A copy is put together here and then cloned, which gives it no spare capacity.
    text: String,
    entries: Vec<Entry>,
}

impl Cutter {
    pub fn new(document: &Document) -> Self {
        Self { offset: 0, line: document.first_line, text: String::new(), entries: Vec::new() }
    }

    /// `node` as a document of its own, less the fields in `without`. Lines keep their numbers.
    pub fn cut(&mut self, node: Node, without: &[Node]) -> Document<'static> {
        let (source, top) = (node.document, node.entry());
        let line_start = |at: u32| source.text[..at as usize].rfind('\n').map_or(0, |newline| newline + 1);
        // YAML keeps its indent, which block scalars depend on.
        let begin = if source.is_json { top.start as usize } else { line_start(top.start) };
        if source.original.is_none() {
            self.line += count_lines(&source.text.as_bytes()[self.offset..begin]);
            self.offset = begin;
        }

        let is_dropped = |index: u32| {
            source.entries[index as usize].shape == Shape::Skipped || without.iter().any(|field| field.index == index)
        };
        let (text, entries) = (&mut self.text, &mut self.entries);
        text.clear();
        entries.clear();
        let mut open: Vec<(usize, Entry)> = Vec::new();
        let (mut copied, mut removed, mut index) = (begin, begin as u32, node.index);
        loop {
            while let Some((at, old)) = open.pop_if(|(_, old)| old.next <= index) {
                entries[at].end = old.end - removed;
                entries[at].next = entries.len() as u32;
            }
            if index == top.next {
                break;
            }
            let old = source.entries[index as usize];
            if is_dropped(index) {
                let dropped = &source.text.as_bytes()[old.value as usize..old.end as usize];
                let lines = count_lines(dropped);
                text.push_str(&source.text[copied..old.value as usize]);
                text.push_str(&"\n".repeat(lines));
                copied = old.end as usize;
                removed += (dropped.len() - lines) as u32;
                index = old.next;
            } else {
                open.push((entries.len(), old));
                entries.push(Entry { start: old.start - removed, value: old.value - removed, ..old });
                index += 1;
            }
        }
        text.push_str(&source.text[copied..top.end as usize]);
        let (text, entries) = (text.clone(), entries.clone());
        Document {
            text: text.into(),
            entries,
            first_line: self.line,
            is_json: source.is_json,
            original: source.original.clone(),
        }
    }
}
