//! Signatures: their file format, their checks, and the catalogue that holds them.

mod catalogue;
mod example;
mod format;
mod ignore;
pub mod template;
mod validate;

pub use catalogue::{Catalogue, Error, Signature, read_directory};
pub use example::Item;
pub use format::{Clause, OneOrMany, Rule, Span};
pub use ignore::Ignore;

use crate::model::Subject;
use crate::pattern::fits;

/// Reads `Kind/NAME` or `Kind/NAMESPACE/NAME`. A group after the kind is dropped.
pub fn parse_subject(text: &str) -> Subject {
    let (kind, rest) = text.split_once('/').unwrap_or((text, "*"));
    let (namespace, name) = rest.split_once('/').unwrap_or(("", rest));
    Subject::new(kind.split('.').next().unwrap_or(kind), namespace, name)
}

/// Whether `subject` fits `glob`. A glob with no namespace fits every namespace.
pub fn subject_fits(glob: &Subject, subject: &Subject) -> bool {
    fits(&glob.kind, &subject.kind)
        && fits(&glob.name, &subject.name)
        && glob.namespace.as_ref().is_none_or(|glob| fits(glob, subject.namespace()))
}
