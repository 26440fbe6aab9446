//! Many inputs in one run: find them, analyze those not yet done, and keep a record of each to summarise.
//!
//! The summary is made from the records alone, so a resumed or merged batch gives that of a single run.

mod find;
mod job;
mod merge;
mod record;
mod run;
mod shard;
mod stamp;
mod store;
pub mod summary;

pub use job::{Job, Settings};
pub use merge::merge;
pub use run::Plan;
pub use shard::Shard;

use std::io;
use std::path::{Path, PathBuf};

/// What stops a whole batch. A bad input does not: it is recorded as a failure.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("found no gather, packed or not, in {0}")]
    NoInputs(String),
    #[error("{} holds no output of `mgsift batch`", .0.display())]
    NoBatch(PathBuf),
    #[error("another mgsift is writing the same batch to {}", .0.display())]
    Busy(PathBuf),
    #[error("cannot start a thread: {0}; try fewer --jobs")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

fn unreadable(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| Error::Unreadable { path: path.to_owned(), cause }
}

fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| Error::Unwritable { path: path.to_owned(), cause }
}

/// The same on every machine and in every version, since the names of reports rest on it.
fn fingerprint(parts: &[&str]) -> String {
    format!("{:012x}", crate::redact::digest(parts) >> 16)
}
