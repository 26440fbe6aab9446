//! The layout of a description.

use std::io::Write;

use crate::document::Node;
use crate::model::time::{self, Seconds};
use crate::query::table::Table;
use crate::query::{Result, units, yaml};

const VALUE_COLUMN: usize = 20;

pub struct Page<'a> {
    pub out: &'a mut dyn Write,
    pub now: Seconds,
}

impl Page<'_> {
    pub fn text(&mut self, indent: usize, text: &str) -> Result {
        Ok(text.lines().try_for_each(|line| writeln!(self.out, "{:indent$}{line}", ""))?)
    }

    pub fn title(&mut self, indent: usize, title: &str) -> Result {
        self.text(indent, &format!("{title}:"))
    }

    /// An empty value prints nothing.
    pub fn field(&mut self, indent: usize, name: &str, value: &str) -> Result {
        self.lines(indent, name, value.lines())
    }

    pub fn lines<T: AsRef<str>>(&mut self, indent: usize, name: &str, lines: impl Iterator<Item = T>) -> Result {
        let mut label = format!("{:indent$}{name}:", "");
        for line in lines {
            writeln!(self.out, "{:width$} {}", std::mem::take(&mut label), line.as_ref(), width = VALUE_COLUMN - 1)?;
        }
        Ok(())
    }

    pub fn time(&mut self, indent: usize, name: &str, time: Option<Seconds>) -> Result {
        let text = time.map(|at| format!("{} ({} ago)", time::rfc3339(at), units::age(time, self.now)));
        self.field(indent, name, &text.unwrap_or_default())
    }

    pub fn table(&mut self, title: &str, table: Table) -> Result {
        self.title(0, title)?;
        Ok(table.write("  ", self.out)?)
    }

    pub fn yaml(&mut self, node: Node, without: &[Node]) -> Result {
        let mut text = String::new();
        yaml::write(node, 0, without, &mut text);
        self.text(0, &text)
    }
}
