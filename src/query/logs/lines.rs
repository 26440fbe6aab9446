//! Which lines of a log are printed, and how.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::LazyLock;

use regex::bytes::{Regex, RegexBuilder};
use rustc_hash::FxHashMap;

use crate::index::logs::TROUBLE;
use crate::index::logs::line::{self, Level, Line};
use crate::model::time::{self, Seconds};
use crate::query::table::{Table, cells};
use crate::query::window::{Period, Window};

#[derive(clap::Args)]
pub struct Lines {
    /// Only the last N of the lines that the other options leave; -1 for all
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    tail: Option<i64>,
    #[command(flatten)]
    pub window: Window,
    /// Only lines that match a regular expression; it ignores case unless it has a capital
    #[arg(short, long, value_name = "REGEX", value_parser = smart_case)]
    grep: Option<Regex>,
    /// Only errors and warnings
    #[arg(long)]
    errors: bool,
    /// Count the lines that differ only in numbers and generated names, and show the last of each
    #[arg(long)]
    dedupe: bool,
    /// Begin each line with its file and line number
    #[arg(long)]
    show_source: bool,
}

fn smart_case(pattern: &str) -> Result<Regex, regex::Error> {
    RegexBuilder::new(pattern).case_insensitive(!pattern.contains(char::is_uppercase)).build()
}

impl Lines {
    /// The filters that need nothing but the line.
    pub fn keeps(&self, bytes: &[u8]) -> bool {
        self.grep.as_ref().is_none_or(|grep| grep.is_match(bytes.trim_ascii_end()))
            && (!self.errors || is_trouble(&Line::parse(bytes)))
    }
}

/// A line with no level of its own counts as a warning, so its words decide.
fn is_trouble(line: &Line) -> bool {
    static WORDS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!("(?i-u){}", TROUBLE.map(regex::escape).join("|"))).expect("the words are escaped")
    });
    match line.level() {
        Level::Mention => false,
        Level::Warning => line.klog_level().is_some() || WORDS.is_match(line.body),
        Level::Error | Level::Fatal => true,
    }
}

struct Repeat {
    count: usize,
    span: Option<(Seconds, Seconds)>,
    /// Its place among the different lines.
    order: usize,
    text: Vec<u8>,
}

/// Where a line is, and what is printed of it.
pub struct Shown<'a> {
    pub path: &'a str,
    pub number: u64,
    pub whole: &'a [u8],
    pub prefix: &'a str,
    pub text: &'a [u8],
}

/// Takes the lines of one log after another.
pub struct Printer<'a> {
    options: &'a Lines,
    period: Period,
    out: &'a mut dyn Write,
    /// The time of the last line that had one, which stands for those that have none.
    time: Option<Seconds>,
    tail: VecDeque<(Vec<u8>, Option<Seconds>, u64)>,
    repeats: FxHashMap<u64, Repeat>,
    is_mid_line: bool,
    has_lines: bool,
}

impl<'a> Printer<'a> {
    pub fn new(options: &'a Lines, period: Period, out: &'a mut dyn Write) -> Self {
        let (tail, repeats) = Default::default();
        Self { options, period, out, time: None, tail, repeats, is_mid_line: false, has_lines: false }
    }

    pub fn push(&mut self, shown: Shown) -> io::Result<()> {
        let (line, options) = (Line::parse(shown.whole), self.options);
        if options.dedupe || !options.window.is_open() {
            self.time = line.time().or(self.time);
        }
        if !self.period.holds(self.time) {
            return Ok(());
        }
        let source = if options.show_source { format!("{}:{}: ", shown.path, shown.number) } else { String::new() };
        let text = if options.dedupe { line.body } else { shown.text };
        let text = [source.as_bytes(), shown.prefix.as_bytes(), text].concat();
        let template = if options.dedupe { line::template(line.message()) } else { 0 };
        let Some(most) = options.tail.and_then(|tail| usize::try_from(tail).ok()) else {
            return self.print(text, self.time, template);
        };
        self.tail.push_back((text, self.time, template));
        self.tail.drain(..self.tail.len().saturating_sub(most));
        Ok(())
    }

    fn print(&mut self, text: Vec<u8>, time: Option<Seconds>, template: u64) -> io::Result<()> {
        self.has_lines = true;
        if !self.options.dedupe {
            // A log need not end in a newline, and the next must not run into it.
            if std::mem::replace(&mut self.is_mid_line, !text.ends_with(b"\n")) {
                writeln!(self.out)?;
            }
            return self.out.write_all(&text);
        }
        let order = self.repeats.len();
        let repeat = self.repeats.entry(template).or_insert(Repeat { count: 0, span: None, order, text: Vec::new() });
        (repeat.count, repeat.text) = (repeat.count + 1, text);
        repeat.span = self.period.widen(repeat.span, time);
        Ok(())
    }

    pub fn end_log(&mut self) -> io::Result<()> {
        self.time = None;
        std::mem::take(&mut self.tail)
            .into_iter()
            .try_for_each(|(text, time, template)| self.print(text, time, template))
    }

    /// Whether any line was printed.
    pub fn finish(mut self) -> io::Result<bool> {
        self.end_log()?;
        let mut repeats: Vec<_> = self.repeats.into_values().collect();
        repeats.sort_by_key(|repeat| (Reverse(repeat.count), repeat.order));
        let row = |repeat: &Repeat| {
            let [first, last] = repeat.span.map(|span| <[_; 2]>::from(span).map(time::rfc3339)).unwrap_or_default();
            cells![repeat.count, first, last, String::from_utf8_lossy(repeat.text.trim_ascii())]
        };
        if !repeats.is_empty() {
            Table::new("COUNT|FIRST|LAST|MESSAGE", repeats.iter().map(row)).write("", self.out)?;
        }
        self.out.flush().map(|()| self.has_lines)
    }
}
