//! Lines that say nothing of trouble themselves, but finish what an earlier line began.

use super::line::Level;

/// A Go panic names its frames within this many lines.
const STACK_LINES: u8 = 60;
/// Frames of the runtime and of the libraries that catch a panic and throw it again.
const PLUMBING: [&[u8]; 8] = [
    b"runtime",
    b"panic(",
    b"k8s.io/apimachinery",
    b"sigs.k8s.io/controller-runtime",
    b"net/",
    b"reflect.",
    b"sync.",
    b"created by",
];

pub enum Sequel {
    None,
    /// The line after one that ends in a colon.
    NextLine,
    /// The further errors of a fatal line, which Go joins with line breaks.
    Joined,
    /// The program's own first frame, within so many lines.
    Frame(u8),
}

impl Sequel {
    pub fn expect_after(&mut self, body: &[u8]) {
        if body.starts_with(b"panic: ") || body.starts_with(b"fatal error: ") {
            *self = Self::Frame(STACK_LINES);
        } else if matches!(body, [b'F', b'0'..=b'1', ..]) {
            *self = Self::Joined;
        } else if body.ends_with(b":") && matches!(self, Self::None) {
            *self = Self::NextLine;
        }
    }

    /// The level of this line, if it is the one that was expected.
    pub fn follow(&mut self, body: &[u8]) -> Option<Level> {
        let is_own_frame = || {
            body.ends_with(b")")
                && body.contains(&b'.')
                && !body[0].is_ascii_whitespace()
                && !body.starts_with(b"[")
                && !PLUMBING.iter().any(|frame| body.starts_with(frame))
        };
        let is_error_chain = || {
            let first_word = body.split(|byte| *byte == b' ').next().unwrap_or_default();
            first_word.iter().all(u8::is_ascii_lowercase) && memchr::memmem::find(body, b": ").is_some()
        };
        let (next, level) = match *self {
            Self::None => return None,
            Self::NextLine => (Self::None, Some(Level::Warning)),
            Self::Joined if is_error_chain() => (Self::Joined, Some(Level::Fatal)),
            Self::Joined => (Self::None, None),
            Self::Frame(_) if is_own_frame() => (Self::None, Some(Level::Fatal)),
            Self::Frame(0) => (Self::None, None),
            Self::Frame(left) => (Self::Frame(left - 1), None),
        };
        *self = next;
        level
    }
}
