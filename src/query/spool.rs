//! Holds lines back until the pass ends, since a pod or the collection time may come after its logs.

use std::cell::RefCell;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};
use std::ops::Range;

use tempfile::SpooledTempFile;

/// Beyond this, the lines go to a private file that has no name.
const MEMORY_BYTES: usize = 32 << 20;
const BUFFER_BYTES: usize = 64 << 10;

pub struct Spool {
    file: RefCell<BufWriter<SpooledTempFile>>,
    length: u64,
    start: u64,
}

/// The lines that were pushed between two calls of [`Spool::end_run`].
pub type Run = Range<u64>;

pub struct HeldLine {
    pub number: u64,
    pub bytes: Vec<u8>,
}

impl Default for Spool {
    fn default() -> Self {
        let file = BufWriter::with_capacity(BUFFER_BYTES, SpooledTempFile::new(MEMORY_BYTES));
        Self { file: file.into(), length: 0, start: 0 }
    }
}

impl Spool {
    pub fn push(&mut self, number: u64, line: &[u8]) -> io::Result<()> {
        let parts = [&number.to_le_bytes()[..], &(line.len() as u64).to_le_bytes(), line];
        self.length += 16 + line.len() as u64;
        parts.iter().try_for_each(|part| self.file.get_mut().write_all(part)).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot hold lines in {}: {error}", std::env::temp_dir().display()))
        })
    }

    pub fn end_run(&mut self) -> Run {
        std::mem::replace(&mut self.start, self.length)..self.length
    }

    /// Several runs can be read side by side, but nothing may be pushed afterwards.
    pub fn lines(&self, run: &Run) -> impl Iterator<Item = io::Result<HeldLine>> + use<'_> {
        let mut reader = BufReader::with_capacity(BUFFER_BYTES, Part { spool: self, left: run.clone() });
        let mut next = move || {
            if reader.fill_buf()?.is_empty() {
                return Ok(None);
            }
            let mut head = [[0; 8]; 2];
            reader.read_exact(head.as_flattened_mut())?;
            let [number, length] = head.map(u64::from_le_bytes);
            let mut bytes = vec![0; length as usize];
            reader.read_exact(&mut bytes).map(|()| Some(HeldLine { number, bytes }))
        };
        std::iter::from_fn(move || next().transpose())
    }
}

struct Part<'a> {
    spool: &'a Spool,
    left: Run,
}

impl Read for Part<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = self.spool.file.borrow_mut();
        file.seek(io::SeekFrom::Start(self.left.start))?;
        let read = file.get_mut().take(self.left.end - self.left.start).read(buffer)?;
        self.left.start += read as u64;
        Ok(read)
    }
}
