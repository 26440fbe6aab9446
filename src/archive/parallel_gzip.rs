//! Inflates one large gzip file on several threads, where one thread would be the limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rapidgzip_core::{Decoder, DecoderReader, ReadAt};

use super::meter::Meter;

/// With fewer cores the analysis keeps them busy, and guessing at block starts is only more work.
const FEWEST_CORES: usize = 6;
/// A smaller file is done before the threads are of use.
const SMALLEST_BYTES: u64 = 64 << 20;
/// Each holds a few inflated chunks in memory.
const MOST_THREADS: usize = 8;

/// Reads as `serial` would. Damage is left to `serial`, so that the same is lost and said either way.
pub struct ParallelGzip<'a, R> {
    parallel: Option<DecoderReader>,
    serial: R,
    meter: &'a Meter<'a>,
    /// How far into the file the threads have read, and how much of that the meter has heard of.
    reached: Arc<AtomicU64>,
    metered: u64,
    delivered: u64,
}

impl<'a, R: Read> ParallelGzip<'a, R> {
    /// `serial` is an unread decoder of the file at `path`.
    pub fn new(path: Option<&Path>, serial: R, meter: &'a Meter<'a>) -> Self {
        let reached = Arc::default();
        let open = |path| {
            let file = File::open(path).ok()?;
            let threads = meter
                .limits
                .inflate_threads
                .map(usize::from)
                .or(automatic_threads(file.metadata().ok()?.len()))
                .filter(|threads| *threads > 1)?;
            Decoder::builder()
                .decoder_threads(threads)
                .build()
                .ok()?
                .reader(Watched { file, reached: Arc::clone(&reached) })
                .ok()
        };
        Self { parallel: path.and_then(open), serial, meter, reached, metered: 0, delivered: 0 }
    }
}

fn automatic_threads(size: u64) -> Option<usize> {
    let cores = rayon::current_num_threads();
    (cores >= FEWEST_CORES && size >= SMALLEST_BYTES).then(|| (cores / 2).min(MOST_THREADS))
}

impl<R: Read> Read for ParallelGzip<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(parallel) = &mut self.parallel {
            if let Ok(read) = parallel.read(buffer) {
                let reached = self.reached.load(Relaxed);
                (self.meter.progress)(reached - self.metered);
                self.meter.add_packed(reached - self.metered);
                (self.metered, self.delivered) = (reached, self.delivered + read as u64);
                return Ok(read);
            }
            self.parallel = None;
            io::copy(&mut (&mut self.serial).take(self.delivered), &mut io::sink())?;
        }
        self.serial.read(buffer)
    }
}

struct Watched {
    file: File,
    reached: Arc<AtomicU64>,
}

impl ReadAt for Watched {
    fn len(&self) -> io::Result<u64> {
        ReadAt::len(&self.file)
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<usize> {
        // Counted by the byte and not by the offset, since the trailer may be read first.
        let size = self.len()?;
        let read = ReadAt::read_at(&self.file, offset, buffer)?;
        self.reached.fetch_update(Relaxed, Relaxed, |reached| Some(size.min(reached + read as u64).max(reached))).ok();
        Ok(read)
    }
}
