//! The parts of one log line: its time, its host, its level and its message.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};

use crate::model::time::{self, Seconds};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// An ordinary line that speaks of trouble.
    Mention,
    Warning,
    Error,
    Fatal,
}

#[derive(Clone, Copy)]
enum Stamp<'a> {
    None,
    Rfc3339(&'a [u8]),
    Journal(&'a [u8]),
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    stamp: Stamp<'a>,
    /// Empty but in a journal.
    pub host: &'a [u8],
    /// What the program wrote, without the kubelet's or the journal's prefix.
    pub body: &'a [u8],
}

impl<'a> Line<'a> {
    pub fn parse(line: &'a [u8]) -> Self {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        // Not a literal: glibc compares empty slices many times slower when they point nowhere.
        let no_host = &line[..0];
        match line {
            [b'0'..=b'9', _, _, _, b'-', _, _, b'-', _, _, b'T', _, _, b':', _, _, b':', _, _, rest @ ..] => {
                // The kubelet's own stamp is always this wide, which saves a search on nearly every line.
                let width = if rest.get(10..12) == Some(b"Z ") {
                    Some(11)
                } else {
                    rest.iter().take(17).position(|byte| matches!(byte, b' ' | b'\t' | b'|'))
                };
                let (stamp, body) = line.split_at(width.map_or(line.len(), |width| 19 + width));
                let body = match body.get(1..).unwrap_or_default() {
                    [b's', b't', b'd', _, _, _, b' ', b'F' | b'P', b' ', body @ ..] => body,
                    body => body,
                };
                Self { stamp: Stamp::Rfc3339(stamp), host: no_host, body }
            }
            [b'A'..=b'Z', _, _, b' ', _, _, b' ', _, _, b':', _, _, b':', _, _, rest @ ..] => {
                let mut words = rest.splitn(4, |byte| *byte == b' ').skip(1);
                let host = words.next().unwrap_or_default();
                Self { stamp: Stamp::Journal(&line[..15]), host, body: words.nth(1).unwrap_or_default() }
            }
            _ => Self { stamp: Stamp::None, host: no_host, body: line },
        }
    }

    /// A journal or klog time has no year; see [`time::settle`].
    pub fn time(&self) -> Option<Seconds> {
        match self.stamp {
            Stamp::Rfc3339(stamp) => time::parse(str::from_utf8(stamp).ok()?),
            Stamp::Journal(stamp) => {
                let month = b"JanFebMarAprMayJunJulAugSepOctNovDec".chunks(3).position(|name| name == &stamp[..3])?;
                time::without_year(month as i8 + 1, two_digits(&stamp[4..6])?, clock(&stamp[7..])?)
            }
            Stamp::None if self.klog_level().is_some() => time::without_year(
                two_digits(&self.body[1..3])?,
                two_digits(&self.body[3..5])?,
                clock(&self.body[6..])?,
            ),
            Stamp::None => {
                let quoted = self.body.strip_prefix(b"time=\"")?.split(|byte| *byte == b'"').next()?;
                time::parse(str::from_utf8(quoted).ok()?)
            }
        }
    }

    /// The level of a klog line, in which `I` is a mere mention.
    pub fn klog_level(&self) -> Option<Level> {
        let [letter, b'0' | b'1', _, _, _, b' ', _, _, b':', _, _, b':', _, _, ..] = self.body else { return None };
        match letter {
            b'I' => Some(Level::Mention),
            b'W' => Some(Level::Warning),
            b'E' => Some(Level::Error),
            b'F' => Some(Level::Fatal),
            _ => None,
        }
    }

    /// The level that the line gives itself, in any of the usual formats.
    pub fn level(&self) -> Level {
        const MARKS: [(Level, &[&str]); 4] = [
            (
                Level::Fatal,
                &[
                    "=fatal",
                    ":\"fatal\"",
                    "FATAL",
                    "panic: ",
                    "=panic",
                    ":\"panic\"",
                    "fatal error: ",
                    "<emerg>",
                    "[ALERT]",
                    " C | ",
                    "|EMER|",
                ],
            ),
            (
                Level::Error,
                &[
                    "=error",
                    ":\"error\"",
                    "ERROR",
                    "|ERR|",
                    "<error>",
                    "[error]",
                    "[Error]",
                    " E | ",
                    "Error: ",
                    "Failed to start",
                    "Main process exited",
                ],
            ),
            (Level::Warning, &["=warn", ":\"warn", "WARN", "<warn>", "[warn", " W | "]),
            (Level::Mention, &["=info", ":\"info\"", "INFO", "<info>", "=debug", ":\"debug\"", "DEBUG", " I | "]),
        ];
        static SEARCH: LazyLock<(AhoCorasick, Vec<Level>)> = LazyLock::new(|| {
            let (levels, marks): (Vec<_>, Vec<&str>) =
                MARKS.iter().flat_map(|(level, marks)| marks.iter().map(|mark| (*level, *mark))).unzip();
            let search = AhoCorasick::builder().match_kind(MatchKind::LeftmostFirst).build(marks);
            (search.expect("a few short marks are within its limits"), levels)
        });
        // Kubernetes programs log the error that they exit on at the error level.
        let is_exit = |level: &Level| *level == Level::Error && self.message().starts_with(b"\"command failed\"");
        let klog = self.klog_level().map(|level| if is_exit(&level) { Level::Fatal } else { level });
        klog.unwrap_or_else(|| match SEARCH.0.find(&self.body[..self.body.len().min(110)]) {
            Some(mark) => SEARCH.1[mark.pattern()],
            // A script or a tool that has no levels speaks of trouble only when it has some.
            None => Level::Warning,
        })
    }

    /// The body without its klog header.
    pub fn message(&self) -> &'a [u8] {
        let header = self.klog_level().and_then(|_| memchr::memchr(b']', self.body));
        header.map_or(self.body, |end| self.body[end + 1..].trim_ascii_start())
    }
}

fn two_digits(bytes: &[u8]) -> Option<i8> {
    let digit = |byte: u8| if byte == b' ' { Some(0) } else { char::from(byte).to_digit(10) };
    Some((digit(bytes[0])? * 10 + digit(bytes[1])?) as i8)
}

fn clock(bytes: &[u8]) -> Option<Seconds> {
    [0, 3, 6]
        .into_iter()
        .try_fold(0, |seconds, at| Some(seconds * 60 + Seconds::from(two_digits(bytes.get(at..at + 2)?)?)))
}

/// The same for messages that differ only in their numbers, addresses, times and generated names.
pub fn template(message: &[u8]) -> u64 {
    const TELLING_BYTES: usize = 400;
    const IN_WORD: u8 = 1;
    const VARIES: u8 = 2;
    const CLASSES: [u8; 256] = {
        let (mut classes, mut byte) = ([0; 256], 0u8);
        while byte < 128 {
            classes[byte as usize] = match byte {
                b'0'..=b'9' => IN_WORD | VARIES,
                b'a'..=b'z' | b'A'..=b'Z' | b'-' | b'.' | b'_' | b'+' | b'/' | b'=' => IN_WORD,
                _ => 0,
            };
            byte += 1;
        }
        classes
    };
    let (mut hash, mut word, mut seen) = (0u64, 0u64, 0);
    for byte in &message[..message.len().min(TELLING_BYTES)] {
        let class = CLASSES[usize::from(*byte)];
        if class != 0 {
            word = word.rotate_left(7) ^ u64::from(*byte);
            seen |= class;
            continue;
        }
        if seen == IN_WORD {
            hash = (hash.rotate_left(5) ^ word).wrapping_mul(0x517c_c1b7_2722_0a95);
        }
        (word, seen) = (0, 0);
    }
    // A word that the limit cut in two says nothing.
    if seen == IN_WORD && message.len() <= TELLING_BYTES { hash.rotate_left(5) ^ word } else { hash }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_prefix_gives_time_host_and_body() {
        let collected = time::parse("2024-10-24T14:00:00Z").unwrap();
        for (text, host, body) in [
            ("2024-10-24T13:03:52.776801087Z E1024 13:03:52.1 1 a.go:3] no", "", "E1024 13:03:52.1 1 a.go:3] no"),
            ("2024-10-24T21:03:52.604163885+08:00 stderr F hello", "", "hello"),
            ("Oct 24 13:03:52.679593 master-0 crio[2397]: hello there", "master-0", "hello there"),
            ("Oct 24 13:03:52 master-0 crio[2397]: hello", "master-0", "hello"),
            ("E1024 13:03:52.163697 1 a.go:3] no", "", "E1024 13:03:52.163697 1 a.go:3] no"),
        ] {
            let line = Line::parse(text.as_bytes());
            assert_eq!(time::rfc3339(time::settle(line.time().unwrap(), collected)), "2024-10-24T13:03:52Z", "{text}");
            assert_eq!((line.host, line.body), (host.as_bytes(), body.as_bytes()));
        }
    }

    #[test]
    fn templates_ignore_numbers_and_keep_words() {
        assert_eq!(
            template(b"dial 10.0.0.1:443 from dns-4x7zq refused"),
            template(b"dial 10.2.3.44:6443 from dns-99 refused")
        );
        assert_ne!(template(b"dial 10.0.0.1:443 refused"), template(b"dial 10.0.0.1:443 timeout"));
    }
}
