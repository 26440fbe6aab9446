//! The JSON report: writing it, reading it back, and its schema.

use std::io::{self, Write};

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::{Deserialize, Serialize};

use crate::model::{Report, SCHEMA_VERSION};
use crate::redact::Masked;

/// What `mgsift --format json` prints.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(title = "mgsift report")]
struct Document<R> {
    #[serde(flatten)]
    first: R,
    /// The further clusters or collections, when one input holds several.
    #[serde(default = "Vec::<R>::new", skip_serializing_if = "Vec::is_empty")]
    other_clusters: Vec<R>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the report has schema version {0}, and this mgsift reads up to {SCHEMA_VERSION}")]
    Newer(u32),
    #[error("not a whole mgsift report: {0}")]
    Malformed(#[from] serde_json::Error),
}

pub fn write(reports: &[Masked], out: &mut dyn Write) -> io::Result<()> {
    let mut reports = reports.iter().map(|report| &**report);
    let Some(first) = reports.next() else { return Ok(()) };
    serde_json::to_writer_pretty(&mut *out, &Document { first, other_clusters: reports.collect() })?;
    writeln!(out)
}

/// The reports in a saved document; never none. They are masked again, since the file may have been edited.
pub fn read(text: &str) -> Result<Vec<Masked>, Error> {
    #[derive(Deserialize)]
    struct Header {
        schema_version: u32,
    }
    let Header { schema_version } = serde_json::from_str(text)?;
    if schema_version > SCHEMA_VERSION {
        return Err(Error::Newer(schema_version));
    }
    let Document::<Report> { first, other_clusters } = serde_json::from_str(text)?;
    Ok([&first].into_iter().chain(&other_clusters).map(Masked::new).collect())
}

/// The text of `docs/report.schema.json`. Every field that is always written is required.
pub fn schema() -> String {
    let generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    format!("{:#}\n", generator.into_root_schema_for::<Document<Report>>().as_value())
}
