//! `logs` and `node-logs`.

mod lines;
mod node;
mod pod;

pub use node::NodeLogs;
pub use pod::Logs;

use crate::index::layout::{self, Content};
use crate::index::logs::Source;

/// Whose log the file at `path` is, if it is one.
pub(super) fn source_of(path: &str) -> Option<Source> {
    match layout::classify(path)? {
        (_, Content::Log(source)) => Some(source),
        _ => None,
    }
}
