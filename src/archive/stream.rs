//! A packed gather, told by its content and not by its name.

use std::io::{self, BufReader, Read};

use flate2::bufread::MultiGzDecoder;

use super::feed::Feed;
use super::{Limits, Progress, Visitor};
use crate::model::Problem;

const BUFFER_BYTES: usize = 256 << 10;
const TAR_BLOCK: usize = 512;

pub fn read<V: Visitor>(
    feed: Feed<V>,
    name: &str,
    reader: &mut dyn Read,
    limits: &Limits,
    progress: Progress,
) -> io::Result<()> {
    unwrap(feed, name, &mut Counted { reader, progress }, limits.max_nesting)
}

fn unwrap<V: Visitor>(feed: Feed<V>, name: &str, reader: &mut dyn Read, layers_left: usize) -> io::Result<()> {
    let mut head = Vec::new();
    reader.take(TAR_BLOCK as u64).read_to_end(&mut head)?;
    let mut whole = BufReader::with_capacity(BUFFER_BYTES, head.as_slice().chain(reader));
    match head.as_slice() {
        [] => Err(io::Error::other("it is empty")),
        [0x1f, 0x8b, ..] if layers_left == 0 => {
            Err(io::Error::other("it is packed more times over than --max-nesting allows"))
        }
        [0x1f, 0x8b, ..] => unwrap(feed, name, &mut MultiGzDecoder::new(whole), layers_left - 1),
        _ if head.get(257..262) == Some(b"ustar") => {
            if let Err(error) = read_tar(feed, &mut whole) {
                let message = format!("the archive is damaged or cut short ({error}); all that follows is missing");
                feed.visitor.problem(Problem::damaged(name, message));
            }
            Ok(())
        }
        _ => feed.file(name, feed.visitor.plan(name), 0, &mut whole),
    }
}

fn read_tar<V: Visitor>(feed: Feed<V>, reader: &mut dyn Read) -> io::Result<()> {
    let mut archive = tar::Archive::new(reader);
    for entry in archive.entries()? {
        let mut entry = entry?;
        if feed.visitor.is_done() {
            return Ok(());
        }
        if entry.header().entry_type().is_file() {
            let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            let path = name.trim_start_matches("./").trim_start_matches('/');
            let size = entry.size();
            feed.file(path, feed.visitor.plan(path), size, &mut Exact { reader: &mut entry, left: size })?;
        }
    }
    // Reading on verifies the checksum, and tells a whole tar from one cut between two entries.
    match io::copy(archive.into_inner(), &mut io::sink())? {
        0 => Err(io::Error::other("it has no end marker")),
        _ => Ok(()),
    }
}

/// Turns an early end into the error that it is.
struct Exact<R> {
    reader: R,
    left: u64,
}

impl<R: Read> Read for Exact<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.reader.read(buffer)?;
        if read == 0 && self.left > 0 && !buffer.is_empty() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        self.left -= read as u64;
        Ok(read)
    }
}

struct Counted<'a> {
    reader: &'a mut dyn Read,
    progress: Progress<'a>,
}

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer).inspect(|read| (self.progress)(*read as u64))
    }
}
