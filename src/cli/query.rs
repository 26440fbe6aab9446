//! The verbs that follow an archive.

use std::io::{self, IsTerminal, LineWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use mgsift::archive::{Input, Limits};
use mgsift::query::{self, Error, Query, Question, Scope};
use mgsift::redact;

use super::analyze::Rules;
use super::{Status, complain, output};

#[derive(clap::Subcommand)]
pub enum Verb {
    /// List objects, as oc get does; also alerts and revisions
    Get(Scoped<query::get::Get>),
    /// Show an object in full, with its events and findings
    Describe {
        #[command(flatten)]
        describe: Scoped<query::describe::Describe>,
        #[command(flatten)]
        rules: Rules,
    },
    /// List events, the newest last
    Events(Scoped<query::events::Events>),
    /// Print a container's log
    Logs(Scoped<query::logs::Logs>),
    #[command(flatten)]
    Node(Adm),
    /// The same as node-logs, spelled as with oc
    #[command(subcommand)]
    Adm(Adm),
    /// Search every file
    Grep(Scoped<query::grep::Grep>),
    /// Merge conditions, events, restarts, updates and error lines in time order
    Timeline(Scoped<query::timeline::Timeline>),
    /// Ask about etcd
    #[command(subcommand)]
    Etcd(Etcd),
    /// List the files
    Ls(Scoped<query::files::Ls>),
    /// Print a file, or the lines around a citation
    Cat(Scoped<query::files::Cat>),
}

#[derive(clap::Subcommand)]
pub enum Adm {
    /// Print a node's journal
    NodeLogs(Scoped<query::logs::NodeLogs>),
}

#[derive(clap::Subcommand)]
pub enum Etcd {
    /// Show the members, their health, and what their logs say of the disks
    Status(Scoped<query::etcd::EtcdStatus>),
}

#[derive(clap::Args)]
pub struct Scoped<T: clap::Args> {
    #[command(flatten)]
    question: T,
    #[command(flatten)]
    scope: Scope,
}

/// What stands before the verb.
pub struct Before<'a> {
    pub archive: Option<&'a PathBuf>,
    pub scope: Scope,
    pub limits: &'a Limits,
}

pub fn run(verb: Verb, before: Before) -> Result<Status> {
    match verb {
        Verb::Get(verb) => ask(verb, before, Question::answer),
        Verb::Describe { describe, rules } => {
            let (catalogue, options) = rules.load()?;
            ask(describe, before, |describe, query, out| describe.answer(query, &catalogue, &options, out))
        }
        Verb::Events(verb) => ask(verb, before, Question::answer),
        Verb::Logs(verb) => ask(verb, before, Question::answer),
        Verb::Node(Adm::NodeLogs(verb)) | Verb::Adm(Adm::NodeLogs(verb)) => ask(verb, before, Question::answer),
        Verb::Grep(verb) => ask(verb, before, Question::answer),
        Verb::Timeline(verb) => ask(verb, before, Question::answer),
        Verb::Etcd(Etcd::Status(verb)) => ask(verb, before, Question::answer),
        Verb::Ls(verb) => ask(verb, before, Question::answer),
        Verb::Cat(verb) => ask(verb, before, Question::answer),
    }
}

fn ask<T: clap::Args>(
    Scoped { question, scope }: Scoped<T>,
    before: Before,
    answer: impl FnOnce(&T, &Query, &mut dyn Write) -> query::Result,
) -> Result<Status> {
    let archive = before.archive.context("name the archive before the verb, or set MGSIFT_ARCHIVE")?;
    let scope = Scope { namespace: scope.namespace.or(before.scope.namespace), from: scope.from.or(before.scope.from) };
    let (query, mut outcome) = (Query::new(Input::new(archive, before.limits), scope), Ok(()));
    output::write(None, |out| {
        outcome = match io::stdout().is_terminal() {
            true => answer(&question, &query, &mut LineWriter::new(Harmless(out))),
            false => answer(&question, &query, out),
        };
        if matches!(&outcome, Err(Error::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe) {
            outcome = Ok(());
        }
        Ok(())
    })?;

    let remarks = query.into_remarks();
    remarks.notes.iter().for_each(|note| complain(note));
    remarks.damage.iter().for_each(|problem| complain(&format!("{}: {}", problem.path, problem.message)));
    let status = match outcome {
        Ok(()) => Status::Done,
        Err(Error::Missing(why)) => {
            why.lines().for_each(complain);
            Status::Failed
        }
        Err(error) => return Err(error.into()),
    };
    // What was lost may be what was not found.
    Ok(if remarks.damage.is_empty() { status } else { Status::Damaged })
}

/// Keeps text from the archive from driving a terminal.
struct Harmless<W>(W);

impl<W: Write> Write for Harmless<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        self.0.write_all(redact::printable(&text).as_bytes()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_gets_no_control_characters() {
        let mut terminal = Harmless(Vec::new());
        terminal.write_all(b"a\x1b[2J\x9b\rb\t\xc3\xa9\r\n").unwrap();
        assert_eq!(String::from_utf8(terminal.0).unwrap(), "a\u{fffd}[2J\u{fffd}\u{fffd}b\té\n");
    }
}
