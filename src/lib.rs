//! mgsift reads an OpenShift must-gather once and names the root cause of what is broken.
//!
//! Data flows one way: [`archive`] -> [`index`] -> [`engine`] -> [`report`].

pub mod anonymize;
pub mod archive;
pub mod batch;
pub mod diff;
pub mod document;
pub mod engine;
mod expr;
pub mod index;
pub mod model;
pub mod pattern;
pub mod query;
pub mod redact;
pub mod report;
pub mod signature;
mod sync;
pub mod verify;

use archive::{Input, Progress};
use redact::Masked;
use signature::Catalogue;

/// One report for each cluster and collection in `input`; never none.
pub fn analyze(
    input: &Input,
    catalogue: &Catalogue,
    options: &engine::Options,
    progress: Progress,
) -> Result<Vec<Masked>, index::Error> {
    let interest = index::Interest { context: options.context, ..engine::interest(catalogue) };
    let indexes = index::build(input, &interest, progress)?;
    let reports =
        indexes.iter().map(|index| Masked::of_cluster(&engine::diagnose(index, catalogue, options), index)).collect();
    // Freeing an index takes milliseconds, which the report need not wait for where a thread is idle.
    if rayon::current_num_threads() > 1 {
        rayon::spawn(move || drop(indexes));
    }
    Ok(reports)
}
