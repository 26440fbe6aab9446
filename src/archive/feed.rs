//! Hands files to the visitor on other threads, holding a bounded number of bytes.

use std::io::{self, Read};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use encoding_rs_io::DecodeReaderBytes;

use super::buffer::Buffer;
use super::links::Link;
use super::meter::Meter;
use super::{Piece, Plan, Visitor};
use crate::model::Problem;

/// Small enough to stay in a core's cache while it is searched.
pub const PIECE_BYTES: usize = 240 << 10;
const QUEUE_BYTES_PER_WORKER: usize = 3 << 19;
/// More workers than this are kept busy by no longer a queue.
const QUEUED_WORKERS: usize = 4;
/// A header can claim any size, so only so much is taken on trust.
const TRUSTED_BYTES: u64 = 64 << 20;

/// What the threads of one pass over the input share.
pub struct Pass<'a, V: Visitor> {
    pub visitor: &'a V,
    pub meter: &'a Meter<'a>,
    pub links: Mutex<Vec<Link<V::File>>>,
    /// The bytes that wait for a worker.
    pub in_flight: AtomicUsize,
}

pub struct Feed<'a, 'scope, V: Visitor> {
    pub scope: &'a rayon::Scope<'scope>,
    pub pass: &'scope Pass<'scope, V>,
}

impl<V: Visitor> Clone for Feed<'_, '_, V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<V: Visitor> Copy for Feed<'_, '_, V> {}

impl<'scope, V: Visitor> Feed<'_, 'scope, V> {
    /// Queues `job`. When the workers are behind, the caller does it instead of waiting.
    pub fn run(self, bytes: usize, job: impl FnOnce(Feed<'_, 'scope, V>) + Send + 'scope) {
        let pass = self.pass;
        if pass.in_flight.load(Relaxed)
            >= (rayon::current_num_threads() - 1).min(QUEUED_WORKERS) * QUEUE_BYTES_PER_WORKER
        {
            return job(self);
        }
        // An empty file still costs something.
        let weight = bytes + 1024;
        pass.in_flight.fetch_add(weight, Relaxed);
        self.scope.spawn(move |scope| {
            pass.in_flight.fetch_sub(weight, Relaxed);
            job(Feed { scope, pass });
        });
    }

    pub fn is_done(self) -> bool {
        self.pass.meter.is_refused() || self.pass.visitor.is_done()
    }

    /// What breaks off because the pass is over is no problem of the input.
    pub fn problem(self, problem: Problem) {
        if !self.is_done() {
            self.pass.visitor.problem(problem);
        }
    }

    /// Reads a file that begins with `head`. An error is that of `reader`, and what came before it is kept.
    pub fn file(
        self,
        path: &str,
        plan: Plan<V::File>,
        size: Option<u64>,
        head: Buffer,
        reader: &mut dyn Read,
    ) -> io::Result<()> {
        match plan {
            Plan::Skip => Ok(()),
            Plan::Whole(file) => self.whole(path, file, size.unwrap_or(0), head, reader),
            // Lines are split as bytes, so a byte order mark is acted on first.
            Plan::Lines(file) if encoding_rs::Encoding::for_bom(&head).is_some() => {
                self.lines(path, file, Buffer::default(), &mut DecodeReaderBytes::new(head.chain(reader)))
            }
            Plan::Lines(file) => self.lines(path, file, head, reader),
        }
    }

    fn whole(self, path: &str, file: V::File, size: u64, mut bytes: Buffer, reader: &mut dyn Read) -> io::Result<()> {
        let limit = self.pass.meter.limits.max_object_size;
        let mut result = Ok(false);
        if size <= limit.0 {
            bytes.make_room(size.min(TRUSTED_BYTES) as usize);
            result = bytes.fill(reader, usize::try_from(limit.0).unwrap_or(usize::MAX).saturating_add(1));
        }
        let is_too_large = size.max(bytes.len() as u64) > limit.0;
        if is_too_large {
            self.problem(Problem::damaged(path, format!("it is larger than --max-object-size {limit} allows")));
        }
        if is_too_large || self.is_done() {
            bytes = Buffer::default();
        }
        let is_cut = is_too_large || result.is_err();
        self.run(bytes.footprint(), move |feed| {
            feed.pass.visitor.visit(&file, Piece { bytes: &bytes, number: 0, is_last: true, is_cut })
        });
        result.map(drop)
    }

    fn lines(self, path: &str, file: V::File, mut buffer: Buffer, reader: &mut dyn Read) -> io::Result<()> {
        let (file, limit) = (Arc::new(file), self.pass.meter.limits.max_line_length);
        let (mut number, mut wanted) = (0, PIECE_BYTES);
        while !self.is_done() {
            let result = buffer.fill(reader, wanted);
            let long_line = long_line(&buffer, limit.0);
            if long_line.is_some() {
                let message = format!("a line is longer than --max-line-length {limit} allows; the rest was not read");
                self.problem(Problem::damaged(path, message));
            }
            let is_cut = result.is_err() || long_line.is_some();
            let is_last = is_cut || !matches!(result, Ok(true));
            let end = match memchr::memrchr(b'\n', &buffer) {
                _ if is_last => long_line.unwrap_or(buffer.len()),
                Some(newline) => newline + 1,
                None => {
                    wanted += PIECE_BYTES;
                    continue;
                }
            };
            wanted = buffer.len() - end + PIECE_BYTES;
            let rest = if is_last { Buffer::default() } else { Buffer::starting_with(&buffer[end..], wanted) };
            let (bytes, file) = (std::mem::replace(&mut buffer, rest), file.clone());
            self.run(bytes.footprint(), move |feed| {
                feed.pass.visitor.visit(&file, Piece { bytes: &bytes[..end], number, is_last, is_cut })
            });
            if is_last {
                return result.map(drop);
            }
            number += 1;
        }
        Ok(())
    }
}

/// Where the first line of more than `limit` bytes begins.
fn long_line(bytes: &[u8], limit: u64) -> Option<usize> {
    if bytes.len() as u64 <= limit {
        return None;
    }
    let mut start = 0;
    let mut lines =
        memchr::memchr_iter(b'\n', bytes).chain([bytes.len()]).map(|end| std::mem::replace(&mut start, end + 1)..end);
    lines.find(|line| line.len() as u64 > limit).map(|line| line.start)
}
