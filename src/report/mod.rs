//! The formats of a report. Each takes a masked report and writes it to a given writer.

pub mod markdown;
pub mod words;

use std::io::{self, Write};

use crate::redact::Masked;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Markdown,
    Json,
}

/// Writes the report of each cluster in one input. With `all`, nothing is left out to fit two screens.
pub fn write(reports: &[Masked], format: Format, all: bool, out: &mut dyn Write) -> io::Result<()> {
    match format {
        Format::Markdown => {
            let pages: Vec<_> = reports.iter().map(|report| markdown::page(report, all)).collect();
            out.write_all(pages.join("\n---\n\n").as_bytes())
        }
        Format::Json => reports.iter().try_for_each(|report| {
            serde_json::to_writer_pretty(&mut *out, &**report)?;
            writeln!(out)
        }),
    }
}
