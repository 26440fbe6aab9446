//! What `grep` prints of the lines that it finds.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::{Grep, place};
use crate::index::logs::Source;
use crate::index::logs::line::Line;
use crate::model::time::{self, Seconds};
use crate::query::logs::source_of;
use crate::query::table::{Table, cells, or_none};

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
pub enum GroupBy {
    Container,
    Pod,
    Namespace,
    File,
}

pub struct Hit<'a> {
    pub number: u64,
    /// Otherwise it is context.
    pub is_match: bool,
    pub bytes: &'a [u8],
}

#[derive(Default)]
struct Group {
    count: usize,
    /// The earliest line, by whether it lacks a time, its time, its file and its number.
    first: Option<(bool, Option<Seconds>, String, u64)>,
    last: Option<Seconds>,
}

pub struct Reporter<'a> {
    options: &'a Grep,
    has_context: bool,
    out: &'a mut dyn Write,
    matches_in_file: usize,
    /// The number that a line of this file must have to follow the last one printed.
    next_number: Option<u64>,
    has_matches: bool,
    groups: BTreeMap<String, Group>,
}

impl<'a> Reporter<'a> {
    pub fn new(options: &'a Grep, has_context: bool, out: &'a mut dyn Write) -> Self {
        Self {
            options,
            has_context,
            out,
            matches_in_file: 0,
            next_number: None,
            has_matches: false,
            groups: BTreeMap::new(),
        }
    }

    /// Whether more of this file is wanted.
    pub fn add(&mut self, path: &str, hit: Hit, time: Option<Seconds>) -> io::Result<bool> {
        self.matches_in_file += usize::from(hit.is_match);
        if let Some(by) = self.options.group_by {
            let group = self.groups.entry(group_name(by, path, hit.bytes)).or_default();
            (group.count, group.last) = (group.count + 1, group.last.max(time));
            group.first =
                group.first.take().into_iter().chain([(time.is_none(), time, path.to_owned(), hit.number)]).min();
        }
        if self.options.is_summary() {
            return Ok(!self.options.files_with_matches);
        }
        // A log can hold NUL bytes after a crash, and is still text.
        if hit.bytes.contains(&0) && source_of(path).is_none() {
            return writeln!(self.out, "{path}: binary file matches").map(|()| false);
        }
        if self.has_context && self.next_number.map_or(self.has_matches, |next| next != hit.number) {
            writeln!(self.out, "--")?;
        }
        self.next_number = Some(hit.number + 1);
        let mark = if hit.is_match { ':' } else { '-' };
        write!(self.out, "{path}{mark}{}{mark}", hit.number)?;
        self.out.write_all(hit.bytes.strip_suffix(b"\n").unwrap_or(hit.bytes))?;
        writeln!(self.out).map(|()| true)
    }

    pub fn end_file(&mut self, path: &str) -> io::Result<()> {
        self.next_number = None;
        match std::mem::take(&mut self.matches_in_file) {
            0 => return Ok(()),
            count if self.options.count => writeln!(self.out, "{path}:{count}")?,
            _ if self.options.files_with_matches => writeln!(self.out, "{path}")?,
            _ => {}
        }
        self.has_matches = true;
        self.out.flush()
    }

    /// Whether anything matched.
    pub fn finish(self) -> io::Result<bool> {
        let mut groups: Vec<_> = self.groups.into_iter().collect();
        groups.sort_by(|(_, a), (_, b)| a.first.cmp(&b.first));
        let row = |(name, group): (String, Group)| {
            let (_, first, path, number) = group.first.unwrap_or_default();
            let [first, last] = [first, group.last].map(|time| or_none(time.map(time::rfc3339).unwrap_or_default()));
            cells![group.count, first, last, name, format!("{path}:{number}")]
        };
        if let Some(by) = self.options.group_by.filter(|_| self.has_matches) {
            let headers = format!("COUNT|FIRST|LAST|{by:?}|FIRST LINE").to_uppercase();
            Table::new(&headers, groups.into_iter().map(row)).write("", self.out)?;
        }
        Ok(self.has_matches)
    }
}

/// A journal counts by host and unit, and what belongs to no pod counts by file.
fn group_name(by: GroupBy, path: &str, line: &[u8]) -> String {
    let host = || String::from_utf8_lossy(Line::parse(line).host);
    match (by, source_of(path), place(path)) {
        (GroupBy::File, ..) => path.to_owned(),
        (GroupBy::Container, Some(Source::Container { namespace, pod, container, .. }), _) => {
            format!("{namespace}/{pod}/{container}")
        }
        (GroupBy::Pod, _, (Some(namespace), Some(pod))) => format!("{namespace}/{pod}"),
        (GroupBy::Namespace, _, (Some(namespace), _)) => namespace,
        (_, Some(Source::Journal { unit }), _) => format!("node/{}/{unit}", host()),
        _ => path[crate::model::root_of(path).len()..].to_owned(),
    }
}
