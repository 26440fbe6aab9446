//! Counts what one pass has read, and stops it at a limit.

use std::io::{self, Read};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Limits, Progress};

/// The ratio of a smaller input says nothing, so it counts as this large.
const LEAST_PACKED_BYTES: u64 = 256 << 10;

pub struct Meter<'a> {
    pub limits: &'a Limits,
    pub progress: Progress<'a>,
    packed: AtomicU64,
    unpacked: AtomicU64,
    entries: AtomicU64,
    refusal: OnceLock<String>,
}

impl<'a> Meter<'a> {
    pub fn new(limits: &'a Limits, progress: Progress<'a>) -> Self {
        Self { limits, progress, packed: 0.into(), unpacked: 0.into(), entries: 0.into(), refusal: OnceLock::new() }
    }

    /// Ends the pass, and makes the whole input an error.
    pub fn refuse(&self, why: String) {
        self.refusal.get_or_init(|| why);
    }

    pub fn is_refused(&self) -> bool {
        self.refusal.get().is_some()
    }

    pub fn check(&self) -> io::Result<()> {
        self.refusal.get().map_or(Ok(()), |why| Err(io::Error::other(why.clone())))
    }

    pub fn add_entry(&self) {
        if self.entries.fetch_add(1, Relaxed) >= self.limits.max_entries {
            self.refuse(format!("it has more entries than --max-entries {} allows", self.limits.max_entries));
        }
    }

    pub fn add_packed(&self, bytes: u64) {
        self.check_total(self.packed.fetch_add(bytes, Relaxed) + bytes);
    }

    pub fn add_unpacked(&self, bytes: u64) {
        let (total, ratio) = (self.unpacked.fetch_add(bytes, Relaxed) + bytes, self.limits.max_ratio);
        self.check_total(total);
        if total > self.packed.load(Relaxed).max(LEAST_PACKED_BYTES).saturating_mul(ratio) {
            self.refuse(format!("it unpacks to more times its size than --max-ratio {ratio} allows"));
        }
    }

    fn check_total(&self, total: u64) {
        if total > self.limits.max_unpacked.0 {
            self.refuse(format!("it unpacks to more than --max-unpacked {} allows", self.limits.max_unpacked));
        }
    }

    /// Bytes of the input itself.
    pub fn packed<R>(&self, reader: R) -> Metered<'_, R> {
        Metered { reader, meter: self, is_packed: true, failure: None }
    }

    /// Bytes that a decoder made.
    pub fn unpacked<R>(&self, reader: R) -> Metered<'_, R> {
        Metered { reader, meter: self, is_packed: false, failure: None }
    }
}

/// Repeats its first error for ever: a decoder that failed may go on to report a clean end.
pub struct Metered<'a, R> {
    reader: R,
    meter: &'a Meter<'a>,
    is_packed: bool,
    failure: Option<String>,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.meter.check()?;
        if let Some(failure) = &self.failure {
            return Err(io::Error::other(failure.clone()));
        }
        let result = self.reader.read(buffer);
        match &result {
            Ok(read) if self.is_packed => {
                (self.meter.progress)(*read as u64);
                self.meter.add_packed(*read as u64);
            }
            Ok(read) => self.meter.add_unpacked(*read as u64),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => self.failure = Some(error.to_string()),
        }
        result
    }
}
