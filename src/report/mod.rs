//! The formats of a report. Each takes a masked report and writes it to a given writer.

pub mod brief;
pub mod diff;
pub mod html;
pub mod json;
pub mod markdown;
pub mod words;

use std::io::{self, Write};
use std::path::Path;

use crate::redact::Masked;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Two screens, the verdict first (.md)
    #[default]
    Markdown,
    /// About ten plain lines for a case comment (.txt)
    Brief,
    /// One page that opens offline, with a timeline and tables (.html)
    Html,
    /// Everything, for scripts and for `mgsift diff` (.json)
    Json,
}

impl Format {
    /// The format that a file's ending stands for.
    pub fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "md" | "markdown" => Some(Self::Markdown),
            "txt" => Some(Self::Brief),
            "html" | "htm" => Some(Self::Html),
            "json" => Some(Self::Json),
            _ => None,
        }
    }
}

/// Writes the report of each cluster in one input. With `all`, nothing is left out to fit two screens.
pub fn write(reports: &[Masked], format: Format, all: bool, out: &mut dyn Write) -> io::Result<()> {
    let joined = |page: &dyn Fn(&Masked) -> String, rule| reports.iter().map(page).collect::<Vec<_>>().join(rule);
    match format {
        Format::Markdown => out.write_all(joined(&|report| markdown::page(report, all), "\n---\n\n").as_bytes()),
        Format::Brief => out.write_all(joined(&brief::comment, "\n").as_bytes()),
        Format::Html => html::write(reports, all, out),
        Format::Json => json::write(reports, out),
    }
}
