//! Follow-up questions, answered from one pass over the archive. Nothing here is masked.

mod alerts;
mod columns;
pub mod describe;
pub mod etcd;
pub mod events;
pub mod files;
mod filters;
mod focus;
pub mod get;
pub mod grep;
mod jsonpath;
pub mod logs;
mod names;
mod pass;
mod print;
mod selection;
mod spool;
mod table;
pub mod timeline;
mod types;
mod units;
mod window;
mod yaml;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;

use crate::archive::Input;
use crate::model::Problem;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// What was named is not in the gather.
    #[error("{0}")]
    Missing(String),
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Input(#[from] crate::index::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub type Result<T = ()> = std::result::Result<T, Error>;

// Which part of the input a question is about. A doc comment here would become the help of each verb.
#[derive(Debug, Clone, Default, clap::Args)]
pub struct Scope {
    /// Look only in this namespace
    #[arg(short, long)]
    pub namespace: Option<String>,
    /// Read only the files whose path holds TEXT, to choose among several gathers
    #[arg(long, value_name = "TEXT")]
    pub from: Option<String>,
}

/// The input of one question, and what there is to say about it besides the answer.
pub struct Query {
    input: Input,
    scope: Scope,
    remarks: RefCell<Remarks>,
}

#[derive(Default)]
pub struct Remarks {
    pub notes: Vec<String>,
    /// What was lost that the answer may have needed.
    pub damage: BTreeSet<Problem>,
}

impl Query {
    pub fn new(input: Input, scope: Scope) -> Self {
        Self { input, scope, remarks: RefCell::default() }
    }

    pub fn into_remarks(self) -> Remarks {
        self.remarks.into_inner()
    }

    fn namespace(&self) -> Option<&str> {
        self.scope.namespace.as_deref().filter(|namespace| !namespace.is_empty())
    }

    fn note(&self, note: impl ToString) {
        self.remarks.borrow_mut().notes.push(note.to_string());
    }
}

/// The arguments of a verb.
pub trait Question {
    fn answer(&self, query: &Query, out: &mut dyn io::Write) -> Result;
}
