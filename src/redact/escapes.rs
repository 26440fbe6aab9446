//! Reads a text without its escapes, which hide the marks that credentials are known by.

use std::ops::Range;

pub struct Unescaped {
    pub text: String,
    /// Where each escape's character lies in `text`, and how many bytes were saved up to its end.
    escapes: Vec<(Range<usize>, usize)>,
}

impl Unescaped {
    /// `None` when there is nothing to undo.
    pub fn new(source: &str) -> Option<Self> {
        let (mut text, mut escapes, mut copied) = (String::new(), Vec::new(), 0);
        let mut from = 0;
        while let Some(at) = source[from..].find(['%', '\\']).map(|at| from + at) {
            let Some((mark, rest)) = escape(&source[at..]) else {
                from = source.len() - source[at + 1..].trim_start_matches('\\').len();
                continue;
            };
            text += &source[copied..at];
            let start = text.len();
            text.extend(mark);
            copied = source.len() - rest.len();
            from = copied;
            escapes.push((start..text.len(), copied - text.len()));
        }
        (copied > 0).then(|| Self { text: text + &source[copied..], escapes })
    }

    pub fn in_source(&self, span: Range<usize>) -> Range<usize> {
        let saved = |count: usize| self.escapes[..count].last().map_or(0, |(_, saved)| *saved);
        span.start + saved(self.escapes.partition_point(|(at, _)| at.end <= span.start))
            ..span.end + saved(self.escapes.partition_point(|(at, _)| at.start < span.end))
    }
}

/// What `%3A`, `\u003d`, `\x3d` or a continued line at the start of `text` stands for, and the text after it.
fn escape(text: &str) -> Option<(Option<char>, &str)> {
    let bare = text.trim_start_matches('\\');
    let code = if bare.len() == text.len() {
        &text[1..]
    } else if let Some(below) = bare.strip_prefix('\n').or_else(|| bare.strip_prefix("\r\n")) {
        let below = below.trim_start_matches([' ', '\t']);
        // YAML escapes a space that begins a line.
        return Some((None, if below.starts_with("\\ ") { &below[1..] } else { below }));
    } else {
        bare.strip_prefix("u00").or_else(|| bare.strip_prefix('x'))?
    };
    let mark =
        u8::from_str_radix(code.get(..2)?, 16).ok().filter(|byte| byte.is_ascii_punctuation() || *byte == b' ')?;
    Some((Some(char::from(mark)), &code[2..]))
}
