//! Fills the index from one pass over the input.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::layout::{self, Content};
use super::logs::{Log, LogReader, Searchers};
use super::part::{self, Part};
use super::{Index, Interest, monitoring, resources};
use crate::archive::{self, Input, Piece, Plan, Progress, Visitor};
use crate::model::{Problem, ProblemKind, time};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {input}: {cause}")]
    Unreadable { input: Input, cause: std::io::Error },
    #[error("{input} holds nothing of a cluster: {why}")]
    NoCluster { input: Input, why: String },
}

/// One index for each cluster and collection in `input`; never none.
pub fn build(input: &Input, interest: &Interest, progress: Progress) -> Result<Vec<Index>, Error> {
    let builder = Builder::new(interest);
    archive::read(input, &builder, progress).map_err(|cause| Error::Unreadable { input: input.clone(), cause })?;
    builder.finish().map_err(|why| Error::NoCluster { input: input.clone(), why })
}

pub struct Builder<'a> {
    interest: &'a Interest,
    searchers: Searchers,
    /// By root directory. Which cluster each belongs to is known only at the end.
    parts: Mutex<BTreeMap<String, Part>>,
    problems: Mutex<Vec<Problem>>,
}

pub struct File {
    path: Arc<str>,
    root_len: usize,
    content: Content,
    log: Mutex<LogReader>,
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Builder<'a> {
    pub fn new(interest: &'a Interest) -> Self {
        Self { interest, searchers: Searchers::default(), parts: Mutex::default(), problems: Mutex::default() }
    }

    /// Adds a file that is already in memory.
    pub fn add(&self, path: &str, bytes: &[u8]) {
        if let Plan::Whole(file) | Plan::Lines(file) = self.plan(path) {
            self.visit(&file, Piece { bytes, number: 0, is_last: true, is_cut: false });
        }
    }

    /// The error says why the input is not of a cluster.
    pub fn finish(self) -> Result<Vec<Index>, String> {
        let mut problems = std::mem::take(&mut *lock(&self.problems));
        problems.sort();
        let indexes = part::into_clusters(std::mem::take(&mut *lock(&self.parts)), &problems);
        match problems.first() {
            _ if !indexes.is_empty() => Ok(indexes),
            Some(problem) => Err(format!("{}: {}", problem.path, problem.message)),
            None => Err("it has no Kubernetes objects and no cluster logs".to_owned()),
        }
    }

    fn update(&self, file: &File, change: impl FnOnce(&mut Part)) {
        change(lock(&self.parts).entry(file.path[..file.root_len].to_owned()).or_default());
    }

    fn read_whole(&self, file: &File, piece: &Piece) {
        let path = &file.path;
        // Takes off a byte order mark, and decodes UTF-16 where there is one.
        let (mut text, ..) = encoding_rs::UTF_8.decode(piece.bytes);
        if memchr::memchr(b'\r', text.as_bytes()).is_some() {
            text = text.replace("\r\n", "\n").into();
        }
        let objects = match &file.content {
            Content::Timestamp => {
                return self.update(file, |part| part.times.extend(text.lines().filter_map(time::parse_go)));
            }
            Content::Loose if !resources::could_hold_objects(&text) => return,
            _ if text.trim().is_empty() => {
                return self.problem(Problem::new(ProblemKind::Skipped, path, "it is empty"));
            }
            Content::Alerts => {
                self.update(file, |part| part.lists.push((String::new(), "alerts".to_owned())));
                monitoring::alerts(path, &text)
            }
            Content::ScrapeTargets => monitoring::targets(path, &text),
            Content::Data(name) => monitoring::data(path, &text, name),
            _ => Ok(self.read_resources(file, &text, piece.is_cut)),
        };
        match objects {
            Ok(objects) => self.update(file, |part| part.objects.extend(objects)),
            Err(error) => self.problem(Problem::damaged(path, error)),
        }
    }

    fn read_resources(&self, file: &File, text: &str, is_cut: bool) -> Vec<super::Object> {
        let mut reader = resources::Reader {
            path: file.path.clone(),
            interest: self.interest,
            objects: Vec::new(),
            errors: Vec::new(),
        };
        reader.read(text, is_cut);
        match (reader.errors.first(), &file.content) {
            (Some(error), _) => self.problem(Problem::damaged(&file.path, error)),
            (None, Content::Resources { list: Some(list) }) => self.update(file, |part| part.lists.push(list.clone())),
            (None, _) => {}
        }
        reader.objects
    }
}

impl Visitor for Builder<'_> {
    type File = File;

    fn plan(&self, path: &str) -> Plan<File> {
        let Some((root, content)) = layout::classify(path) else { return Plan::Skip };
        let file = File { path: path.into(), root_len: root.len(), content, log: Mutex::default() };
        if matches!(file.content, Content::Log(_)) { Plan::Lines(file) } else { Plan::Whole(file) }
    }

    fn visit(&self, file: &File, piece: Piece) {
        let Content::Log(source) = &file.content else { return self.read_whole(file, &piece) };
        let digest = self.searchers.digest(piece.bytes, source, self.interest);
        if let Some(digest) = lock(&file.log).add(&piece, digest) {
            self.update(file, |part| part.logs.push(Log { path: file.path.clone(), source: source.clone(), digest }));
        }
    }

    fn problem(&self, problem: Problem) {
        lock(&self.problems).push(problem);
    }
}
