//! Memory to read into. `read_to_end` would fill it with zeros first, which costs a sixth as much as inflating does.

use std::io::{self, ErrorKind, Read};
use std::sync::Mutex;

use crate::sync::lock;

/// The sizes that are used again. The queue of waiting files bounds how many there are of each.
const SIZES: [usize; 4] = [4 << 10, 16 << 10, 64 << 10, 256 << 10];

static SPARE: [Mutex<Vec<Vec<u8>>>; SIZES.len()] = [const { Mutex::new(Vec::new()) }; SIZES.len()];

#[derive(Default)]
pub struct Buffer {
    store: Vec<u8>,
    len: usize,
}

impl Buffer {
    /// A copy of `bytes`, with room for `room` bytes in all.
    pub fn starting_with(bytes: &[u8], room: usize) -> Self {
        let room = room.max(bytes.len());
        let mut store = match SIZES.iter().position(|size| *size >= room) {
            Some(class) => lock(&SPARE[class]).pop().unwrap_or_else(|| vec![0; SIZES[class]]),
            None => vec![0; room],
        };
        store[..bytes.len()].copy_from_slice(bytes);
        Self { store, len: bytes.len() }
    }

    /// Makes room for a file of `size` bytes, and for the read that finds its end.
    pub fn make_room(&mut self, size: usize) {
        if size >= self.store.len() {
            *self = Self::starting_with(self, size + 1);
        }
    }

    /// Reads until it holds `most` bytes, and tells whether it does. What came before an error is kept.
    pub fn fill(&mut self, reader: &mut dyn Read, most: usize) -> io::Result<bool> {
        while self.len < most {
            if self.len == self.store.len() {
                self.make_room(2 * self.len);
            }
            let end = self.store.len().min(most);
            match reader.read(&mut self.store[self.len..end]) {
                Ok(0) => return Ok(false),
                Ok(read) => self.len += read,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(true)
    }

    /// The memory that it holds.
    pub fn footprint(&self) -> usize {
        self.store.len()
    }
}

impl std::ops::Deref for Buffer {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.store[..self.len]
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if let Some(class) = SIZES.iter().position(|size| *size == self.store.len()) {
            lock(&SPARE[class]).push(std::mem::take(&mut self.store));
        }
    }
}
