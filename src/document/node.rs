//! Reading one field of a document.

use std::borrow::Cow;

use serde_json::Value;

use super::{Document, Entry, Shape, count_lines, parse_with_library};
use crate::model::Excerpt;
use crate::model::time::{self, Seconds};

/// A field, a list item or a whole document.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) document: &'a Document<'a>,
    pub(super) index: u32,
}

pub enum Scalar<'a> {
    Null,
    Bool(bool),
    Number(serde_json::Number),
    Text(Cow<'a, str>),
}

impl std::fmt::Debug for Node<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "<{}>", self.key())
    }
}

impl<'a> Node<'a> {
    pub(super) fn root_of(document: &'a Document<'a>) -> Self {
        Self { document, index: 0 }
    }

    pub(super) fn entry(self) -> Entry {
        self.document.entries[self.index as usize]
    }

    fn slice(self, start: u32, end: u32) -> &'a str {
        &self.document.text[start as usize..end as usize]
    }

    pub fn is_map(self) -> bool {
        self.entry().shape == Shape::Map
    }

    pub fn is_list(self) -> bool {
        self.entry().shape == Shape::List
    }

    pub fn is_null(self) -> bool {
        let entry = self.entry();
        let is_null_word = || matches!(self.slice(entry.value, entry.end), "null" | "Null" | "NULL" | "~");
        entry.shape == Shape::Null || (entry.shape == Shape::Plain && is_null_word())
    }

    /// The fields of a map, or the items of a list.
    pub fn children(self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let (document, end) = (self.document, self.entry().next);
        let within = move |index: u32| (index < end).then_some(Node { document, index });
        std::iter::successors(within(self.index + 1), move |child| within(child.entry().next))
            .filter(|child| child.entry().shape != Shape::Skipped)
    }

    pub fn key(self) -> Cow<'a, str> {
        let entry = self.entry();
        let key = self.slice(entry.start, entry.start + u32::from(entry.key_len));
        if key.starts_with(['"', '\'']) { self.decode(key) } else { key.into() }
    }

    /// A null field counts as absent, as it does in Kubernetes.
    pub fn get(self, key: &str) -> Option<Node<'a>> {
        let bytes = self.document.text.as_bytes();
        let has_key = |child: &Node| {
            let (start, len) = (child.entry().start as usize, usize::from(child.entry().key_len));
            if len == key.len() && !self.document.is_json {
                return &bytes[start..start + len] == key.as_bytes();
            }
            len >= key.len() + 2 && matches!(bytes[start], b'"' | b'\'') && child.key() == key
        };
        self.is_map().then(|| self.children().find(has_key))?.filter(|child| !child.is_null())
    }

    /// The field at a dotted path.
    pub fn at(self, path: &str) -> Option<Node<'a>> {
        path.as_bytes()
            .split(|byte| *byte == b'.')
            .try_fold((self, 0), |(node, start), key| {
                Some((node.get(&path[start..start + key.len()])?, start + key.len() + 1))
            })
            .map(|(node, _)| node)
    }

    /// Every field at a path such as `spec.taints[].key` or `metadata.labels[example.com/key]`.
    pub fn select(self, path: &str) -> Vec<Node<'a>> {
        let mut nodes = vec![self];
        let mut rest = path;
        while !rest.is_empty() {
            let (key, after) = match rest.strip_prefix('[') {
                Some(inner) => inner.split_once(']').unwrap_or((inner, "")),
                None => rest.split_at(rest.find(['.', '[']).unwrap_or(rest.len())),
            };
            nodes = match key {
                "" => nodes.into_iter().flat_map(Node::children).collect(),
                _ => nodes.into_iter().filter_map(|node| node.get(key)).collect(),
            };
            rest = after.strip_prefix('.').unwrap_or(after);
        }
        nodes
    }

    /// The children of the field at `path`; none when it is absent.
    pub fn items(self, path: &str) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.at(path).into_iter().flat_map(Node::children)
    }

    /// The scalar at `path` as text; empty when it is absent.
    pub fn str(self, path: &str) -> Cow<'a, str> {
        self.at(path).map(Node::text).unwrap_or_default()
    }

    pub fn int(self, path: &str) -> Option<i64> {
        self.str(path).parse().ok()
    }

    pub fn time(self, path: &str) -> Option<Seconds> {
        time::parse(&self.at(path)?.text())
    }

    /// A scalar as text, whatever its type; empty for anything else.
    pub fn text(self) -> Cow<'a, str> {
        let entry = self.entry();
        match entry.shape {
            Shape::Plain | Shape::Text | Shape::JsonScalar => self.decode(self.slice(entry.value, entry.end)),
            _ => Cow::default(),
        }
    }

    fn decode(self, raw: &'a str) -> Cow<'a, str> {
        let inner = match raw.as_bytes() {
            [b'"', .., b'"'] if !raw.contains('\\') => &raw[1..raw.len() - 1],
            [b'\'', inner @ .., b'\''] if !inner.contains(&b'\'') => &raw[1..raw.len() - 1],
            [b'"', ..] if self.document.is_json => {
                return serde_json::from_str(raw).unwrap_or_else(|_| raw.to_owned()).into();
            }
            [b'"' | b'\'' | b'|', ..] => return self.decode_with_library(raw),
            _ => raw,
        };
        if !inner.contains('\n') {
            return inner.into();
        }
        // Nearly every message is folded at a single space, which needs no parser to undo.
        let mut lines = inner.split('\n');
        let mut unfolded = lines.next().unwrap_or_default().to_owned();
        for line in lines.map(|line| line.trim_start_matches(' ')) {
            if line.is_empty() || unfolded.ends_with(' ') {
                return self.decode_with_library(raw);
            }
            unfolded.extend([" ", line]);
        }
        unfolded.into()
    }

    fn decode_with_library(self, raw: &'a str) -> Cow<'a, str> {
        let before = self.slice(0, self.entry().start);
        let indent = before.len() - before.rfind('\n').map_or(0, |newline| newline + 1);
        let field = serde_yaml::from_str::<[String; 1]>(&format!("{:indent$}- {raw}\n", ""));
        field.map_or(raw.into(), |[text]| text.into())
    }

    /// `None` for a map or a list.
    pub fn scalar(self) -> Option<Scalar<'a>> {
        let entry = self.entry();
        let raw = self.slice(entry.value, entry.end);
        Some(match entry.shape {
            Shape::Map | Shape::List | Shape::Skipped => return None,
            _ if self.is_null() => Scalar::Null,
            Shape::Text => Scalar::Text(self.text()),
            _ => match raw {
                "true" | "True" | "TRUE" => Scalar::Bool(true),
                "false" | "False" | "FALSE" => Scalar::Bool(false),
                _ => self.number(raw).unwrap_or_else(|| Scalar::Text(self.text())),
            },
        })
    }

    fn number(self, raw: &str) -> Option<Scalar<'a>> {
        let could_be = raw.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c))
            && raw.bytes().all(|byte| byte.is_ascii_hexdigit() || b"+-.xoiInN".contains(&byte))
            && raw.matches('.').count() < 2
            && raw.matches('-').count() < 3;
        if !could_be {
            return None;
        }
        match raw.parse::<i64>() {
            Ok(number) if raw == "0" || !raw.trim_start_matches(['+', '-']).starts_with('0') => {
                Some(Scalar::Number(number.into()))
            }
            _ if self.document.is_json => raw.parse().ok().map(Scalar::Number),
            _ => match parse_with_library(&format!("- {raw}")).ok()?[0].take() {
                Value::Number(number) => Some(Scalar::Number(number)),
                Value::Null => Some(Scalar::Null),
                _ => None,
            },
        }
    }

    pub fn to_value(self) -> Value {
        match self.scalar() {
            Some(Scalar::Null) => Value::Null,
            Some(Scalar::Bool(value)) => value.into(),
            Some(Scalar::Number(number)) => number.into(),
            Some(Scalar::Text(text)) => text.into(),
            None if self.is_list() => self.children().map(Node::to_value).collect(),
            None => Value::Object(self.children().map(|field| (field.key().into_owned(), field.to_value())).collect()),
        }
    }

    /// The field as the file spells it, key included.
    pub fn source(self) -> Cow<'a, str> {
        let entry = self.entry();
        if self.document.original.is_none() {
            return self.slice(entry.start, entry.end).into();
        }
        let field = if entry.key_len == 0 { self.to_value() } else { serde_json::json!({self.key(): self.to_value()}) };
        serde_yaml::to_string(&field).unwrap_or_default().trim_end().to_owned().into()
    }

    /// Whether `other`, of the same document, is this field or lies inside it.
    pub fn holds(self, other: Node) -> bool {
        (self.index..self.entry().next).contains(&other.index)
    }

    /// The bytes that the field takes in the file.
    pub fn size(self) -> usize {
        (self.entry().end - self.entry().start) as usize
    }

    /// The line of the field's key, counted from 1.
    pub fn line(self) -> usize {
        self.line_at(self.entry().start as usize, &self.source())
    }

    /// The line on which byte `offset` of [`Self::text`] stands.
    pub fn line_of(self, offset: usize) -> usize {
        let (entry, text) = (self.entry(), self.text());
        let raw = self.slice(entry.value, entry.end);
        // Folding and quoting change only white space and punctuation, so count what else there is.
        let mut before = text[..offset].bytes().filter(u8::is_ascii_alphanumeric).count();
        let header = if raw.starts_with('|') { raw.find('\n').unwrap_or(raw.len()) } else { 0 };
        let mut bytes = raw.bytes().enumerate().skip(header);
        let mut position = 0;
        while let Some((at, byte)) = bytes.next() {
            if byte == b'\\' && raw.starts_with('"') {
                let digits = match bytes.next() {
                    Some((_, b'x')) => 2,
                    Some((_, b'u')) => 4,
                    Some((_, b'U')) => 8,
                    _ => 0,
                };
                bytes.by_ref().take(digits).for_each(drop);
            } else if byte.is_ascii_alphanumeric() {
                position = at;
                if before == 0 {
                    break;
                }
                before -= 1;
            }
        }
        self.line_at(entry.value as usize + position, &text[offset..])
    }

    fn line_at(self, position: usize, quote: &str) -> usize {
        let Document { text, first_line, original, .. } = self.document;
        let Some(original) = original else {
            return first_line + count_lines(&text.as_bytes()[..position]);
        };
        // The library gives no positions: take the first words of the quote, nearest the object's name.
        let name = self.document.root().str("metadata.name");
        let anchor = original.find(&format!("name: {name}")).or_else(|| original.find(&*name)).unwrap_or(0);
        let quote = quote.lines().next().unwrap_or_default();
        let prefixes = quote.match_indices(' ').map(|(end, _)| end).chain([quote.len()]).take(8).collect::<Vec<_>>();
        let distance = |at: &usize| if *at >= anchor { at - anchor } else { (anchor - at) * 8 };
        // The file may quote its keys and values in another way, so either one alone will do.
        let halves =
            quote.split_once(':').into_iter().flat_map(|(key, value)| [value.trim_matches([' ', '\'', '"']), key]);
        let candidates = prefixes.iter().rev().map(|end| &quote[..*end]).chain(halves).filter(|text| !text.is_empty());
        let found =
            candidates.filter_map(|text| original.match_indices(text).map(|(at, _)| at).min_by_key(distance)).next();
        first_line + count_lines(&original.as_bytes()[..found.unwrap_or(anchor)])
    }

    /// The lines around `line` of the file, as far as the document holds them.
    pub fn excerpt(self, line: usize, around: usize) -> Excerpt {
        let Document { text, first_line, original, .. } = self.document;
        let start = line.saturating_sub(around).max(*first_line);
        let lines =
            original.as_deref().unwrap_or(text).lines().skip(start - first_line).take(line + around + 1 - start);
        Excerpt { first_line: start, text: lines.collect::<Vec<_>>().join("\n") }
    }
}
