//! Fills the index from one pass over the input.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::layout::{self, Content};
use super::logs::{Log, LogReader, Searchers, Source};
use super::part::{self, Part};
use super::{Index, Interest, monitoring, resources};
use crate::archive::{self, Input, Limits, Piece, Plan, Progress, Visitor};
use crate::document::Bounds;
use crate::model::{Problem, ProblemKind, counted, time};
use crate::sync::lock;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {input}: {cause}")]
    Unreadable { input: Input, cause: std::io::Error },
    #[error("{input} holds nothing of a cluster: {why}")]
    NoCluster { input: Input, why: String },
}

/// One index for each cluster and collection in `input`; never none.
pub fn build(input: &Input, interest: &Interest, progress: Progress) -> Result<Vec<Index>, Error> {
    let builder = Builder::new(interest).within(&input.limits);
    archive::read(input, &builder, progress).map_err(|cause| Error::Unreadable { input: input.clone(), cause })?;
    builder.finish().map_err(|why| Error::NoCluster { input: input.clone(), why })
}

pub struct Builder<'a> {
    interest: &'a Interest,
    searchers: Searchers,
    /// By root directory. Which cluster each belongs to is known only at the end.
    parts: Mutex<BTreeMap<String, Part>>,
    problems: Mutex<Vec<Problem>>,
    strangers: Mutex<Strangers>,
    bounds: Bounds,
}

/// The files that hold nothing of a cluster, in case there are no others.
#[derive(Default)]
struct Strangers {
    count: usize,
    /// The first by path, and what it is.
    first: Option<(String, &'static str)>,
}

pub struct File {
    path: Arc<str>,
    root_len: usize,
    content: Content,
    log: Mutex<LogReader>,
}

impl<'a> Builder<'a> {
    pub fn new(interest: &'a Interest) -> Self {
        let (searchers, parts, problems, strangers, bounds) = Default::default();
        Self { interest, searchers, parts, problems, strangers, bounds }
    }

    pub fn within(self, limits: &Limits) -> Self {
        Self { bounds: Bounds { depth: limits.max_yaml_depth.into(), expansion: limits.max_yaml_expansion.0 }, ..self }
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
        problems.dedup();
        let indexes = part::into_clusters(std::mem::take(&mut *lock(&self.parts)), &problems);
        match (problems.first(), std::mem::take(&mut *lock(&self.strangers))) {
            _ if !indexes.is_empty() => Ok(indexes),
            (Some(problem), _) => Err(format!("{}: {}", problem.path, problem.message)),
            (None, Strangers { count: 1, first: Some((path, what)) }) => Err(format!("{path} is {what}")),
            (None, Strangers { count, first: Some((path, _)) }) => Err(format!(
                "it has {}, such as {path}, but no Kubernetes objects and no cluster logs",
                counted(count, "file")
            )),
            (None, _) => Err("it has no objects that were read from a cluster, and no cluster logs".to_owned()),
        }
    }

    fn update(&self, file: &File, change: impl FnOnce(&mut Part)) {
        // Loose files in one directory may be of different clusters.
        let root = if file.content == Content::Loose { &file.path } else { &file.path[..file.root_len] };
        change(lock(&self.parts).entry(root.to_owned()).or_default());
    }

    fn note_stranger(&self, path: &str, head: &[u8]) {
        let mut strangers = lock(&self.strangers);
        strangers.count += 1;
        if strangers.first.as_ref().is_none_or(|(first, _)| path < first.as_str()) {
            strangers.first = Some((path.to_owned(), layout::describe(head)));
        }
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
            // The reader has said why.
            _ if text.is_empty() && piece.is_cut => return,
            content if !resources::could_hold_objects(&text, content) => return self.read_other(path, piece),
            _ if text.trim().is_empty() => {
                let kind = if file.content.is_lost("") { ProblemKind::Damaged } else { ProblemKind::Skipped };
                return self.problem(Problem::new(kind, path, "it is empty"));
            }
            Content::Alerts => {
                self.update(file, |part| part.lists.push((String::new(), "alerts".to_owned())));
                monitoring::alerts(path, &text, self.interest.pending_alerts)
            }
            Content::ScrapeTargets => monitoring::targets(path, &text),
            Content::Data(name) => monitoring::data(path, &text, name),
            _ => return self.read_resources(file, &text, piece),
        };
        match objects {
            Ok(objects) => self.update(file, |part| {
                part.objects.extend(objects);
                part.is_live = true;
            }),
            Err(error) => self.problem(Problem::damaged(path, error)),
        }
    }

    /// A file that is named like YAML or JSON may still be the installer's output.
    fn read_other(&self, path: &str, piece: &Piece) {
        match self.plan_by_content(path, &piece.bytes[..piece.bytes.len().min(archive::TELLING_BYTES)]) {
            Plan::Lines(log) => self.visit(&log, Piece { ..*piece }),
            Plan::Whole(_) | Plan::Skip => {}
        }
    }

    fn read_resources(&self, file: &File, text: &str, piece: &Piece) {
        let (File { path, content, .. }, is_cut) = (file, piece.is_cut);
        let found =
            resources::Reader { path, content, interest: self.interest, bounds: self.bounds, is_cut }.read(text);
        self.update(file, |part| {
            part.objects.extend(found.objects);
            part.is_live |= found.is_live || matches!(content, Content::Resources { .. });
            part.is_insights |= found.is_untyped;
            if let (Content::Resources { list: Some(list), .. }, None) = (content, &found.problem) {
                part.lists.push(list.clone());
            }
        });
        // ODF mixes tables, descriptions and YAML in one file there, and saves the objects elsewhere too.
        let is_mixed = path.contains("/oc_output/");
        if let Some(problem) = found.problem {
            self.problem(if is_mixed { Problem { kind: ProblemKind::Skipped, ..problem } } else { problem });
        }
    }
}

fn plan(path: &str, (root, content): (&str, Content)) -> Plan<File> {
    let file = File { path: path.into(), root_len: root.len(), content, log: Mutex::default() };
    if matches!(file.content, Content::Log(_)) { Plan::Lines(file) } else { Plan::Whole(file) }
}

impl Visitor for Builder<'_> {
    type File = File;

    fn plan(&self, path: &str) -> Plan<File> {
        layout::classify(path).map_or(Plan::Skip, |found| plan(path, found))
    }

    fn plan_by_content(&self, path: &str, head: &[u8]) -> Plan<File> {
        let Some(found) = layout::classify_by_content(path, head) else {
            self.note_stranger(path, head);
            return Plan::Skip;
        };
        plan(path, found)
    }

    fn visit(&self, file: &File, piece: Piece) {
        let Content::Log(source) = &file.content else { return self.read_whole(file, &piece) };
        piece.zeroed(&file.path).into_iter().for_each(|problem| self.problem(problem));
        let unpasted = (*source == Source::Installer).then(|| layout::unpasted(piece.bytes));
        let digest =
            self.searchers.digest(unpasted.as_ref().map_or(piece.bytes, String::as_bytes), source, self.interest);
        if let Some(digest) = lock(&file.log).add(&piece, digest) {
            self.update(file, |part| {
                part.logs.push((file.root_len, Log { path: file.path.clone(), source: source.clone(), digest }))
            });
        }
    }

    fn problem(&self, problem: Problem) {
        lock(&self.problems).push(problem);
    }
}
