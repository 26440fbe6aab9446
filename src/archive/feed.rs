//! Hands files to the visitor on other threads, holding a bounded number of bytes.

use std::io::{self, Read};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use encoding_rs_io::DecodeReaderBytes;

use super::links::Link;
use super::meter::Meter;
use super::{Piece, Plan, Visitor};
use crate::model::Problem;

/// Small enough to stay in a core's cache while it is searched.
pub const PIECE_BYTES: u64 = 240 << 10;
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
        head: Vec<u8>,
        reader: &mut dyn Read,
    ) -> io::Result<()> {
        match plan {
            Plan::Skip => Ok(()),
            Plan::Whole(file) => self.whole(path, file, size.unwrap_or(0), head, reader),
            // Lines are split as bytes, so a byte order mark is acted on first.
            Plan::Lines(file) if encoding_rs::Encoding::for_bom(&head).is_some() => {
                self.lines(path, file, size, Vec::new(), &mut DecodeReaderBytes::new(head.chain(reader)))
            }
            Plan::Lines(file) => self.lines(path, file, size, head, reader),
        }
    }

    fn whole(self, path: &str, file: V::File, size: u64, mut bytes: Vec<u8>, reader: &mut dyn Read) -> io::Result<()> {
        let limit = self.pass.meter.limits.max_object_size;
        let mut result = Ok(0);
        if size <= limit.0 {
            bytes.reserve_exact(buffer_size(size.min(TRUSTED_BYTES) as usize).saturating_sub(bytes.len()));
            result = reader.take(limit.0.saturating_add(1)).read_to_end(&mut bytes);
        }
        let is_too_large = size.max(bytes.len() as u64) > limit.0;
        if is_too_large {
            self.problem(Problem::damaged(path, format!("it is larger than --max-object-size {limit} allows")));
        }
        if is_too_large || self.is_done() {
            bytes = Vec::new();
        }
        let is_cut = is_too_large || result.is_err();
        self.run(bytes.len(), move |feed| {
            feed.pass.visitor.visit(&file, Piece { bytes: &bytes, number: 0, is_last: true, is_cut })
        });
        result.map(drop)
    }

    fn lines(
        self,
        path: &str,
        file: V::File,
        size: Option<u64>,
        mut buffer: Vec<u8>,
        reader: &mut dyn Read,
    ) -> io::Result<()> {
        let (file, limit) = (Arc::new(file), self.pass.meter.limits.max_line_length);
        let mut number = 0;
        while !self.is_done() {
            buffer.reserve(
                buffer_size(size.unwrap_or(PIECE_BYTES).min(PIECE_BYTES) as usize).saturating_sub(buffer.len()),
            );
            let result = reader.take(PIECE_BYTES).read_to_end(&mut buffer);
            let long_line = long_line(&buffer, limit.0);
            if long_line.is_some() {
                let message = format!("a line is longer than --max-line-length {limit} allows; the rest was not read");
                self.problem(Problem::damaged(path, message));
            }
            let is_cut = result.is_err() || long_line.is_some();
            let is_last = is_cut || !matches!(result, Ok(read) if read as u64 == PIECE_BYTES);
            let end = match memchr::memrchr(b'\n', &buffer) {
                _ if is_last => long_line.unwrap_or(buffer.len()),
                Some(newline) => newline + 1,
                None => continue,
            };
            let mut rest =
                Vec::with_capacity(if is_last { 0 } else { buffer_size(buffer.len() - end + PIECE_BYTES as usize) });
            if !is_last {
                rest.extend(&buffer[end..]);
            }
            let (bytes, file) = (std::mem::replace(&mut buffer, rest), file.clone());
            self.run(end, move |feed| {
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

/// The allocator keeps megabytes for each size that it has served, so buffers come in few sizes.
pub fn buffer_size(bytes: usize) -> usize {
    if bytes < 512 << 10 { (bytes + 1).next_power_of_two() } else { bytes + 1 }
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
