//! The one pass over the input: objects go to the index, and chosen files to the caller, in order.

use std::io::{self, Read};
use std::iter::{Flatten, Peekable};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError, mpsc};

use super::focus::Focus;
use super::{Error, Query, Result};
use crate::archive::{self, Piece, Plan, Visitor};
use crate::index::{self, Builder, Index, Interest, layout};
use crate::model::{Problem, ProblemKind, listed};
use crate::sync::lock;

/// Waking the other thread for each small file would cost more than searching it.
const BATCH_BYTES: usize = 256 << 10;
const QUEUED_BATCHES: usize = 16;

/// What the caller wants of a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Want {
    Nothing,
    Name,
    Content,
}

impl From<bool> for Want {
    fn from(is_wanted: bool) -> Self {
        if is_wanted { Self::Content } else { Self::Nothing }
    }
}

enum Message {
    File(String, Want),
    Piece { bytes: Vec<u8>, is_last: bool, is_cut: bool },
}

/// The wanted files, in the order of the input. As a reader, it gives the current one.
pub struct Files {
    messages: Peekable<Flatten<mpsc::IntoIter<Vec<Message>>>>,
    has_more: bool,
    /// The last piece that was read ended in damage, which the reader may not have reported yet.
    pub is_cut: bool,
    unread: io::Cursor<Vec<u8>>,
}

impl Files {
    /// Moves on to the next file, and gives its path.
    pub fn next_file(&mut self) -> Option<String> {
        self.unread = io::Cursor::default();
        self.messages.find_map(|message| match message {
            Message::File(path, want) => {
                self.has_more = want == Want::Content;
                Some(path)
            }
            Message::Piece { .. } => None,
        })
    }

    /// Whether the file that was just moved to has no bytes.
    pub fn is_empty(&mut self) -> bool {
        !self.has_more
            || matches!(self.messages.peek(), Some(Message::Piece { bytes, is_last: true, .. }) if bytes.is_empty())
    }

    /// Whole lines of the current file.
    fn next_piece(&mut self) -> Option<Vec<u8>> {
        let is_piece = |message: &Message| matches!(message, Message::Piece { .. });
        let Message::Piece { bytes, is_last, is_cut } = self.has_more.then(|| self.messages.next_if(is_piece))?? else {
            return None;
        };
        (self.has_more, self.is_cut) = (!is_last, is_cut);
        Some(bytes)
    }

    /// Shows each line of the current file, with its number and its line end.
    pub fn each_line(&mut self, mut visit: impl FnMut(u64, &[u8]) -> io::Result<()>) -> io::Result<()> {
        let mut number = 1;
        while let Some(piece) = self.next_piece() {
            let mut start = 0;
            for end in memchr::memchr_iter(b'\n', &piece).map(|newline| newline + 1) {
                visit(number, &piece[std::mem::replace(&mut start, end)..end])?;
                number += 1;
            }
            if start < piece.len() {
                visit(number, &piece[start..])?;
            }
        }
        Ok(())
    }
}

impl Read for Files {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.unread.position() == self.unread.get_ref().len() as u64 {
            let Some(piece) = self.next_piece() else { return Ok(0) };
            self.unread = io::Cursor::new(piece);
        }
        self.unread.read(buffer)
    }
}

struct Outbox<'a> {
    want: &'a (dyn Fn(&str) -> Want + Sync),
    sender: mpsc::SyncSender<Vec<Message>>,
    batch: Mutex<(Vec<Message>, usize)>,
    is_closed: &'a AtomicBool,
}

impl Outbox<'_> {
    /// `None` sends what has gathered.
    fn send(&self, message: Option<Message>) {
        let (batch, bytes) = &mut *lock(&self.batch);
        *bytes += match &message {
            Some(Message::Piece { bytes, .. }) => bytes.len(),
            Some(Message::File(..)) => 1024,
            None => BATCH_BYTES,
        };
        batch.extend(message);
        if *bytes >= BATCH_BYTES {
            *bytes = 0;
            if !batch.is_empty() && self.sender.send(std::mem::take(batch)).is_err() {
                self.is_closed.store(true, Relaxed);
            }
        }
    }
}

struct Pass<'a> {
    from: &'a str,
    focus: Option<&'a Focus>,
    builder: Builder<'a>,
    outbox: Option<Outbox<'a>>,
    problems: Mutex<Vec<Problem>>,
    has_seen_a_gather: AtomicBool,
}

fn joined<T>(indexed: Plan<T>, sent: Option<String>) -> Plan<(Option<T>, Option<String>)> {
    match indexed {
        Plan::Whole(file) => Plan::Whole((Some(file), sent)),
        Plan::Lines(file) => Plan::Lines((Some(file), sent)),
        Plan::Skip if sent.is_some() => Plan::Lines((None, sent)),
        Plan::Skip => Plan::Skip,
    }
}

impl Visitor for Pass<'_> {
    /// What the index keeps about the file, and its path if the caller gets it.
    type File = (Option<<Builder<'static> as Visitor>::File>, Option<String>);

    fn plan(&self, path: &str) -> Plan<Self::File> {
        if !path.contains(self.from) {
            return Plan::Skip;
        }
        let want = self.outbox.as_ref().map_or(Want::Nothing, |outbox| {
            let want = (outbox.want)(path);
            if want != Want::Content {
                outbox.send((want == Want::Name).then(|| Message::File(path.to_owned(), want)));
            }
            want
        });
        let is_indexed = self.focus.is_some_and(|focus| {
            let Some((root, content)) = layout::classify(path) else { return false };
            let is_read = focus.reads(&path[root.len()..], &content);
            self.has_seen_a_gather.fetch_or(!is_read, Relaxed);
            is_read
        });
        let sent = (want == Want::Content).then(|| path.to_owned());
        joined(if is_indexed { self.builder.plan(path) } else { Plan::Skip }, sent)
    }

    fn plan_by_content(&self, path: &str, head: &[u8]) -> Plan<Self::File> {
        let is_open = self.focus.is_some() && path.contains(self.from) && layout::classify(path).is_none();
        joined(if is_open { self.builder.plan_by_content(path, head) } else { Plan::Skip }, None)
    }

    fn visit(&self, (indexed, sent): &Self::File, piece: Piece) {
        if let Some((outbox, path)) = self.outbox.as_ref().zip(sent.as_ref()) {
            if piece.number == 0 {
                outbox.send(Some(Message::File(path.clone(), Want::Content)));
            }
            if let Some(problem) = piece.zeroed(path).filter(|_| super::logs::source_of(path).is_some()) {
                self.problem(problem);
            }
            let Piece { is_last, is_cut, .. } = piece;
            outbox.send(Some(Message::Piece { bytes: piece.bytes.to_vec(), is_last, is_cut }));
        }
        if let Some(file) = indexed {
            self.builder.visit(file, piece);
        }
    }

    fn problem(&self, problem: Problem) {
        lock(&self.problems).push(problem);
    }

    fn is_done(&self) -> bool {
        self.outbox.as_ref().is_some_and(|outbox| outbox.is_closed.load(Relaxed))
    }
}

impl Query {
    /// Reads the objects in `focus`, on every thread.
    pub(super) fn index(&self, focus: &Focus) -> Result<Index> {
        let interest = focus.to_interest();
        let pass = self.pass(Some(focus), &interest, None);
        let result = archive::read(&self.input, &pass, &|_| ());
        let has_seen_a_gather = pass.has_seen_a_gather.load(Relaxed);
        match self.finish(result, pass.builder, pass.problems)? {
            Err(why) if !has_seen_a_gather => Err(index::Error::NoCluster { input: self.input.clone(), why }.into()),
            index => Ok(index.unwrap_or_default()),
        }
    }

    /// Gives `consume` the files that it wants while the input is read. The pass ends when it returns.
    pub(super) fn stream<T>(
        &self,
        focus: Option<&Focus>,
        want: impl Fn(&str) -> Want + Sync,
        consume: impl FnOnce(&mut Files) -> Result<T>,
    ) -> Result<(T, Index)> {
        let (sender, receiver) = mpsc::sync_channel(QUEUED_BATCHES);
        let (interest, is_closed) = (focus.map(Focus::to_interest).unwrap_or_default(), AtomicBool::new(false));
        let outbox = Outbox { want: &want, sender, batch: Mutex::default(), is_closed: &is_closed };
        let (pass, input) = (self.pass(focus, &interest, Some(outbox)), &self.input);
        // A reader with no workers visits each piece itself, and so in order.
        let alone = rayon::ThreadPoolBuilder::new().num_threads(1).build().map_err(io::Error::other)?;
        let (consumed, (result, builder, problems)) = std::thread::scope(|scope| {
            let reader = scope.spawn(move || {
                let result = alone.install(|| archive::read(input, &pass, &|_| ()));
                pass.outbox.into_iter().for_each(|outbox| outbox.send(None));
                (result, pass.builder, pass.problems)
            });
            let messages = receiver.into_iter().flatten().peekable();
            let consumed =
                consume(&mut Files { messages, has_more: false, is_cut: false, unread: io::Cursor::default() });
            is_closed.store(true, Relaxed);
            (consumed, reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        Ok((consumed?, self.finish(result, builder, problems)?.unwrap_or_default()))
    }

    fn pass<'a>(&'a self, focus: Option<&'a Focus>, interest: &'a Interest, outbox: Option<Outbox<'a>>) -> Pass<'a> {
        let from = self.scope.from.as_deref().unwrap_or_default();
        let builder = Builder::new(interest).within(&self.input.limits);
        Pass { from, focus, builder, outbox, problems: Mutex::default(), has_seen_a_gather: AtomicBool::new(false) }
    }

    /// The inner error says why the index is empty.
    fn finish(
        &self,
        result: io::Result<()>,
        builder: Builder,
        problems: Mutex<Vec<Problem>>,
    ) -> Result<std::result::Result<Index, String>> {
        result.map_err(|cause| index::Error::Unreadable { input: self.input.clone(), cause })?;
        let indexes = builder.finish();
        let of_files = indexes.iter().flatten().flat_map(|index| index.problems.iter().cloned());
        let problems = problems.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter().chain(of_files);
        self.remarks.borrow_mut().damage.extend(problems.filter(|problem| problem.kind == ProblemKind::Damaged));
        match indexes {
            Ok(indexes) if indexes.len() > 1 => Err(self.several_gathers(&indexes)),
            indexes => Ok(indexes.map(|mut indexes| indexes.remove(0))),
        }
    }

    fn several_gathers(&self, indexes: &[Index]) -> Error {
        let root = |index: &Index| Some(layout::classify(&index.all("ClusterVersion").next()?.path)?.0.to_owned());
        let roots: Vec<_> = indexes.iter().filter_map(root).collect();
        let (input, count) = (&self.input, indexes.len());
        Error::Usage(format!("{input} holds {count} gathers; choose one with --from: {}", listed(&roots, 10)))
    }
}
