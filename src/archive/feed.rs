//! Hands files to the visitor on other threads, holding a bounded number of bytes.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use flate2::read::MultiGzDecoder;

use super::{Piece, Plan, Visitor};
use crate::model::Problem;

/// Small enough to stay in a core's cache while it is searched.
const PIECE_BYTES: usize = 256 << 10;
/// A longer line is cut in two.
const LINE_BYTES: usize = 16 << 20;
/// A gzipped file up to this size is inflated by a worker, not by the thread that reads.
const DEFERRED_GZIP_BYTES: u64 = 16 << 20;
const QUEUE_BYTES_PER_WORKER: usize = 3 << 20;

/// The bytes that wait for a worker.
#[derive(Default)]
pub struct InFlight(AtomicUsize);

pub struct Feed<'a, 'scope, V> {
    pub scope: &'a rayon::Scope<'scope>,
    pub visitor: &'scope V,
    pub in_flight: &'scope InFlight,
}

impl<V> Clone for Feed<'_, '_, V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<V> Copy for Feed<'_, '_, V> {}

impl<'scope, V: Visitor> Feed<'_, 'scope, V> {
    /// Queues `job`. When the workers are behind, the caller does it instead of waiting.
    pub fn run(self, bytes: usize, job: impl FnOnce(Feed<'_, 'scope, V>) + Send + 'scope) {
        let Self { scope, visitor, in_flight } = self;
        if in_flight.0.load(Relaxed) >= (rayon::current_num_threads() - 1) * QUEUE_BYTES_PER_WORKER {
            return job(self);
        }
        // An empty file still costs something.
        let weight = bytes + 1024;
        in_flight.0.fetch_add(weight, Relaxed);
        scope.spawn(move |scope| {
            in_flight.0.fetch_sub(weight, Relaxed);
            job(Feed { scope, visitor, in_flight });
        });
    }

    /// Reads one file of about `size` bytes. An error is that of `reader`, and what came before it is kept.
    pub fn file(self, path: &str, plan: Plan<V::File>, size: u64, reader: &mut dyn Read) -> io::Result<()> {
        if matches!(plan, Plan::Skip) {
            return Ok(());
        }
        let mut head = Vec::with_capacity(size.min(PIECE_BYTES as u64) as usize);
        reader.take(2).read_to_end(&mut head)?;
        if head != [0x1f, 0x8b] {
            return self.pieces(plan, head, size, reader);
        }
        if size > DEFERRED_GZIP_BYTES {
            self.gzipped(path, plan, head.chain(reader));
            return Ok(());
        }
        let (result, path) = (reader.read_to_end(&mut head), path.to_owned());
        self.run(head.len(), move |feed| feed.gzipped(&path, plan, head.as_slice()));
        result.map(drop)
    }

    fn gzipped(self, path: &str, plan: Plan<V::File>, reader: impl Read) {
        if let Err(error) = self.pieces(plan, Vec::new(), PIECE_BYTES as u64, &mut MultiGzDecoder::new(reader)) {
            self.visitor.problem(Problem::damaged(path, format!("its gzip data is damaged or cut short: {error}")));
        }
    }

    fn pieces(self, plan: Plan<V::File>, mut buffer: Vec<u8>, size: u64, reader: &mut dyn Read) -> io::Result<()> {
        let (file, step) = match plan {
            Plan::Skip => return Ok(()),
            Plan::Whole(file) => (Arc::new(file), u64::MAX),
            Plan::Lines(file) => (Arc::new(file), PIECE_BYTES as u64),
        };
        let mut number = 0;
        while !self.visitor.is_done() {
            // A header can claim any size, so only so much is taken on trust.
            buffer.reserve(size.min(step).min(64 << 20) as usize);
            let result = reader.take(step).read_to_end(&mut buffer);
            let is_last = !matches!(result, Ok(read) if read as u64 == step);
            let end = match memchr::memrchr(b'\n', &buffer) {
                _ if is_last => buffer.len(),
                Some(newline) => newline + 1,
                None if buffer.len() < LINE_BYTES => continue,
                None => buffer.len(),
            };
            let rest = buffer[end..].to_vec();
            let (bytes, file, is_cut) = (std::mem::replace(&mut buffer, rest), file.clone(), result.is_err());
            self.run(end, move |feed| {
                feed.visitor.visit(&file, Piece { bytes: &bytes[..end], number, is_last, is_cut })
            });
            if is_last {
                return result.map(drop);
            }
            number += 1;
        }
        Ok(())
    }
}
