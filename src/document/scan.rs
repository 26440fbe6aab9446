//! Finds the fields of machine-written YAML by line and indent.
//!
//! This is an accelerator, not a parser: it accepts only the block style that Kubernetes writes
//! and gives up on anything else, which the YAML library then reads whole.

use memchr::{memchr, memchr2};

use super::{Document, Entry, Shape};

/// Deeper than any real object; the library enforces the limit itself.
const MAX_DEPTH: usize = 100;

/// `None` when `text` is not one mapping in the machine-written shape.
///
/// The blocks under the keys in `skip` are passed over by indent alone.
pub fn scan<'a>(text: &'a str, first_line: usize, skip: &[&str]) -> Option<Document<'a>> {
    if !text.ends_with('\n') || u32::try_from(text.len()).is_err() || has_odd_characters(text) {
        return None;
    }
    let mut scanner = Scanner {
        bytes: text.as_bytes(),
        entries: Vec::with_capacity((text.len() / 32).min(1 << 14).next_power_of_two()),
        open: Vec::new(),
        skip,
    };
    scanner.run()?;
    Some(Document { text: text.into(), entries: scanner.entries, first_line, is_json: false, original: None })
}

/// Characters that YAML forbids, or treats as white space or a line break.
fn has_odd_characters(text: &str) -> bool {
    // No early exit, so that the loop is vectorised.
    let control = text.bytes().fold(false, |found, byte| found | ((byte < b' ') & (byte != b'\n')) | (byte == 0x7f));
    let is_odd = |c| matches!(c, '\u{80}'..='\u{9f}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    control || lead_bytes(text).any(|at| text[at..].starts_with(is_odd))
}

/// Where the characters of `has_odd_characters` can begin in UTF-8.
fn lead_bytes(text: &str) -> impl Iterator<Item = usize> {
    memchr::memchr3_iter(0xc2, 0xe2, 0xef, text.as_bytes())
}

const ONES: u64 = u64::from_le_bytes([1; 8]);

/// Marks the first byte of `word` that is below `limit`, and perhaps some after it.
fn below(word: u64, limit: u8) -> u64 {
    word.wrapping_sub(ONES * u64::from(limit)) & !word & (ONES << 7)
}

fn equal_to(word: u64, byte: u8) -> u64 {
    below(word ^ (ONES * u64::from(byte)), 1)
}

struct Block {
    indent: usize,
    is_list: bool,
    entry: usize,
}

struct Scanner<'a> {
    /// Ends in a newline, which stops every search within a line.
    bytes: &'a [u8],
    entries: Vec<Entry>,
    open: Vec<Block>,
    skip: &'a [&'a str],
}

impl Scanner<'_> {
    fn run(&mut self) -> Option<()> {
        let mut line = if self.bytes.starts_with(b"---\n") { 4 } else { 0 };
        self.push(line, 0, line, self.bytes.len(), Shape::Map);
        self.open.push(Block { indent: 0, is_list: false, entry: 0 });
        let mut content_end = line;
        while line < self.bytes.len() {
            let indent = self.indent(line);
            if self.bytes[line + indent] == b'\n' {
                line += indent + 1;
                continue;
            }
            let is_item = self.is_item(line + indent);
            loop {
                let block = self.open.last()?;
                if block.indent == indent && block.is_list == is_item {
                    break;
                }
                if block.indent < indent || (block.indent == indent && is_item) {
                    return None;
                }
                self.close(content_end);
            }
            content_end = self.line(line, indent)?;
            line = content_end + 1;
        }
        while !self.open.is_empty() {
            self.close(content_end);
        }
        (self.entries.len() > 1).then_some(())
    }

    /// Reads the fields that begin on one line, and gives the newline that ends the last of them.
    fn line(&mut self, line: usize, mut column: usize) -> Option<usize> {
        while self.is_item(line + column) {
            let (dash, value) = (line + column, line + column + 2);
            let is_list = self.is_item(value);
            if !is_list && self.key_end(value).is_none() {
                return self.scalar(dash, 0, value, column);
            }
            column += 2;
            self.begin_block(dash, 0, value, column, is_list)?;
        }
        let start = line + column;
        let colon = self.key_end(start)?;
        // The library refuses a longer key on one line.
        let key_len = u16::try_from(colon - start).ok().filter(|len| *len < 1000)?;
        if self.bytes[colon + 1] == b' ' {
            return self.scalar(start, key_len, colon + 2, column);
        }
        let (newline, next) = (colon + 1, colon + 2);
        let indent = self.indent(next);
        let is_list = self.is_item(next + indent);
        if self.bytes.get(next + indent) == Some(&b'\n') {
            return None;
        }
        if next == self.bytes.len() || indent < column || (indent == column && !is_list) {
            self.push(start, key_len, newline, newline, Shape::Null);
        } else if !is_list && self.skip.iter().any(|key| key.as_bytes() == &self.bytes[start..colon]) {
            let end = self.end_of_indented(newline, column);
            self.push(start, key_len, newline, end, Shape::Skipped);
            return Some(end);
        } else {
            self.begin_block(start, key_len, newline, indent, is_list)?;
        }
        Some(newline)
    }

    fn scalar(&mut self, start: usize, key_len: u16, value: usize, parent: usize) -> Option<usize> {
        let (end, shape) = match &self.bytes[value..] {
            [b'{', b'}', b'\n', ..] => (value + 2, Shape::Map),
            [b'[', b']', b'\n', ..] => (value + 2, Shape::List),
            [b'"' | b'\'', ..] => (self.quoted(value, parent)?, Shape::Text),
            [b'|', ..] => (self.block_scalar(value, parent)?, Shape::Text),
            _ if self.starts_plain(value) => (self.plain(value, parent)?, Shape::Plain),
            _ => return None,
        };
        self.push(start, key_len, value, end, shape);
        Some(end)
    }

    fn plain(&self, mut at: usize, parent: usize) -> Option<usize> {
        loop {
            let end = loop {
                at = self.find(at, |word| equal_to(word, b'\n') | equal_to(word, b':') | equal_to(word, b'#'));
                match self.bytes[at] {
                    b':' if self.bytes[at + 1] <= b' ' => return None,
                    b'#' | b'\n' if self.bytes[at - 1] == b' ' => return None,
                    b'\n' => break at,
                    _ => at += 1,
                }
            };
            let mut next = end + 1;
            while self.bytes.get(next) == Some(&b'\n') {
                next += 1;
            }
            let indent = self.indent(next);
            if indent <= parent {
                return Some(end);
            }
            at = next + indent;
            if self.bytes[at] == b'\n' {
                return None;
            }
        }
    }

    fn quoted(&self, value: usize, parent: usize) -> Option<usize> {
        let end = self.closing_quote(value)? + 1;
        let stays_inside = memchr::memchr_iter(b'\n', &self.bytes[value..end])
            .all(|newline| self.bytes[value + newline + 1] == b'\n' || self.indent(value + newline + 1) > parent);
        (stays_inside && self.bytes[end] == b'\n').then_some(end)
    }

    fn closing_quote(&self, opening: usize) -> Option<usize> {
        let mut at = opening + 1;
        if self.bytes[opening] == b'\'' {
            loop {
                at += memchr(b'\'', &self.bytes[at..])?;
                if self.bytes[at + 1] != b'\'' {
                    return Some(at);
                }
                at += 2;
            }
        }
        loop {
            at += memchr2(b'"', b'\\', self.bytes.get(at..)?)?;
            if self.bytes[at] == b'"' {
                return Some(at);
            }
            let digits = match self.bytes[at + 1] {
                b'x' => 2,
                b'u' => 4,
                b'U' => 8,
                escape if b"0abtnvfre \"/\\N_LP\n".contains(&escape) => 0,
                _ => return None,
            };
            if digits > 0 {
                let hex = self.bytes.get(at + 2..at + 2 + digits)?;
                char::from_u32(
                    hex.iter().try_fold(0, |code, digit| Some(code << 4 | char::from(*digit).to_digit(16)?))?,
                )?;
            }
            at += 2 + digits;
        }
    }

    fn block_scalar(&self, value: usize, parent: usize) -> Option<usize> {
        let mut end = self.end_of_line(value);
        let mut content = match &self.bytes[value + 1..end] {
            [] | [b'-' | b'+'] => None,
            [digit @ b'1'..=b'9'] | [digit @ b'1'..=b'9', b'-' | b'+'] => Some(parent + usize::from(digit - b'0')),
            _ => return None,
        };
        while end + 1 < self.bytes.len() {
            let indent = self.indent(end + 1);
            let is_blank = self.bytes[end + 1 + indent] == b'\n';
            if is_blank && indent > 0 && content.is_none() {
                return None;
            }
            if !is_blank && indent <= parent {
                break;
            }
            if !is_blank && indent < *content.get_or_insert(indent) {
                return None;
            }
            end = self.end_of_line(end + 1 + indent);
        }
        Some(end)
    }

    /// The newline that ends the last line, after `newline`, that is indented past `parent`.
    fn end_of_indented(&self, newline: usize, parent: usize) -> usize {
        let is_inside = |next: usize| self.bytes.get(next) == Some(&b'\n') || self.indent(next) > parent;
        let mut ends = memchr::memchr_iter(b'\n', &self.bytes[newline..]).map(|end| newline + end);
        ends.find(|end| !is_inside(end + 1)).unwrap_or(newline)
    }

    /// The colon after the key at `start`, if a key stands there.
    fn key_end(&self, start: usize) -> Option<usize> {
        let ends_key = |at: usize| self.bytes[at] == b':' && self.bytes[at + 1] <= b' ';
        if matches!(self.bytes[start], b'"' | b'\'') {
            let colon = self.closing_quote(start)? + 1;
            return (ends_key(colon) && !self.bytes[start..colon].contains(&b'\n')).then_some(colon);
        }
        if !self.starts_plain(start) || self.bytes[start] == b'<' {
            return None;
        }
        let mut at = start;
        loop {
            // A key with a space is left to the library, which also knows comments and markers.
            at = self.find(at, |word| equal_to(word, b':') | below(word, b' ' + 1));
            if self.bytes[at] != b':' {
                return None;
            }
            if ends_key(at) {
                return Some(at);
            }
            at += 1;
        }
    }

    fn starts_plain(&self, at: usize) -> bool {
        match self.bytes[at] {
            b'-' | b'?' | b':' => self.bytes[at + 1] > b' ',
            b' ' | b'\n' | b'&' | b'*' | b'!' | b'>' | b'|' | b'%' | b'@' | b'`' | b'#' | b',' => false,
            b'[' | b']' | b'{' | b'}' => false,
            _ => true,
        }
    }

    fn is_item(&self, at: usize) -> bool {
        self.bytes[at..].starts_with(b"- ")
    }

    fn indent(&self, line: usize) -> usize {
        self.find(line, |word| word ^ (ONES * u64::from(b' '))) - line
    }

    /// The first byte from `at` on that `marks` sets a bit in, eight bytes at a time. It must mark a newline.
    /// Lines are too short for `memchr` to repay its call.
    #[inline(always)]
    fn find(&self, mut at: usize, marks: impl Fn(u64) -> u64) -> usize {
        loop {
            let rest = &self.bytes[at..];
            let word =
                rest.first_chunk().copied().unwrap_or_else(|| std::array::from_fn(|n| *rest.get(n).unwrap_or(&b'\n')));
            match marks(u64::from_le_bytes(word)) {
                0 => at += 8,
                marked => return at + marked.trailing_zeros() as usize / 8,
            }
        }
    }

    fn end_of_line(&self, at: usize) -> usize {
        memchr(b'\n', &self.bytes[at..]).map_or(self.bytes.len() - 1, |offset| at + offset)
    }

    fn push(&mut self, start: usize, key_len: u16, value: usize, end: usize, shape: Shape) {
        let next = self.entries.len() as u32 + 1;
        self.entries.push(Entry { start: start as u32, value: value as u32, end: end as u32, next, key_len, shape });
    }

    fn begin_block(&mut self, start: usize, key_len: u16, value: usize, indent: usize, is_list: bool) -> Option<()> {
        self.open.push(Block { indent, is_list, entry: self.entries.len() });
        self.push(start, key_len, value, value, if is_list { Shape::List } else { Shape::Map });
        (self.open.len() <= MAX_DEPTH).then_some(())
    }

    fn close(&mut self, end: usize) {
        if let Some(block) = self.open.pop() {
            self.entries[block.entry].end = end as u32;
            self.entries[block.entry].next = self.entries.len() as u32;
        }
    }
}
