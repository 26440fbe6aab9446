//! Columns, aligned as `oc` aligns them.

use std::io::{self, Write};

use crate::redact;

const GAP: usize = 3;
const NARROWEST: usize = 6;

/// A row from values of any type that prints.
macro_rules! cells {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(super) use cells;

#[derive(Default)]
pub struct Table {
    /// Empty for none.
    pub headers: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// `headers` has a `|` between columns.
    pub fn new(headers: &str, rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        Self { headers: headers.split('|').map(str::to_owned).collect(), rows: rows.into_iter().collect() }
    }

    pub fn insert(&mut self, at: usize, header: &str, cells: impl IntoIterator<Item = String>) {
        self.headers.insert(at, header.to_owned());
        self.rows.iter_mut().zip(cells).for_each(|(row, cell)| row.insert(at, cell));
    }

    pub fn push(&mut self, header: &str, cells: impl IntoIterator<Item = String>) {
        self.insert(self.headers.len(), header, cells);
    }

    pub fn with_headers(mut self, has_headers: bool) -> Self {
        self.headers.retain(|_| has_headers);
        self
    }

    pub fn write(self, indent: &str, out: &mut dyn Write) -> io::Result<()> {
        let mut rows: Vec<_> = Some(self.headers).into_iter().filter(|row| !row.is_empty()).chain(self.rows).collect();
        let mut widths = Vec::new();
        for row in &mut rows {
            widths.resize(widths.len().max(row.len()), NARROWEST);
            for (cell, width) in row.iter_mut().zip(&mut widths) {
                keep_on_one_line(cell);
                *width = (*width).max(cell.chars().count() + GAP);
            }
        }
        let mut line = String::new();
        for row in &rows {
            line.replace_range(.., indent);
            let mut padding = 0;
            for (cell, width) in row.iter().zip(&widths) {
                line.extend(std::iter::repeat_n(' ', padding));
                line.push_str(cell);
                padding = width - cell.chars().count();
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

fn keep_on_one_line(cell: &mut String) {
    if cell.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~')) {
        return;
    }
    if let Some(end) = cell.find(['\n', '\r', '\x0c']) {
        cell.replace_range(end.., "...");
    }
    *cell = redact::printable(cell).replace('\t', " ");
}

/// `text`, or `absent` when it is empty.
pub fn or(text: impl AsRef<str>, absent: &str) -> String {
    Some(text.as_ref()).filter(|text| !text.is_empty()).unwrap_or(absent).to_owned()
}

pub fn or_none(text: impl AsRef<str>) -> String {
    or(text, "<none>")
}
