//! A tar archive, read on past damaged headers and past the end marker of a joined one.

use std::cell::Cell;
use std::io::{self, Read, Seek, SeekFrom};

use tar::{Archive, Entry, EntryType};

use super::feed::Feed;
use super::layers::Item;
use super::packing::{TAR_BLOCK, is_tar_header};
use super::{Visitor, names};
use crate::model::Problem;

/// The library holds an entry's long name and extended attributes in memory, whatever size they claim.
const HEADER_BYTES: u64 = 16 << 20;

pub fn read<V: Visitor>(feed: Feed<V>, item: &Item<V::File>, reader: &mut dyn Read) {
    if let Err(error) = read_all(feed, item, reader) {
        let message = format!("the archive is damaged or cut short ({error}); all that follows is missing");
        feed.problem(Problem::damaged(&item.path, message));
    }
}

fn read_all<V: Visitor>(feed: Feed<V>, item: &Item<V::File>, reader: &mut dyn Read) -> io::Result<()> {
    let mut header = Vec::new();
    loop {
        let result = read_entries(feed, item, &mut header.as_slice().chain(&mut *reader));
        if feed.is_done() {
            return Ok(());
        }
        // Reading on also verifies the checksum of the compression around it.
        let gap = match find_header(reader, &mut header) {
            Err(error) if result.is_ok() => {
                let message = format!("the archive does not end as it should ({error}); any file in it may be corrupt");
                feed.problem(Problem::damaged(&item.path, message));
                return Ok(());
            }
            gap => gap?,
        };
        if header.is_empty() && gap.blocks == 0 {
            return result.and(Err(io::Error::other("it has no end marker")));
        }
        if result.is_err() || gap.has_data {
            let message = "a part of the archive is damaged; the files in that part are missing";
            feed.problem(Problem::damaged(&item.path, message));
        }
        if header.is_empty() {
            return Ok(());
        }
    }
}

fn read_entries<V: Visitor>(feed: Feed<V>, item: &Item<V::File>, reader: &mut dyn Read) -> io::Result<()> {
    let allowance = Cell::new(HEADER_BYTES);
    let mut archive = Archive::new(Rationed { reader, allowance: &allowance, position: 0 });
    for entry in archive.entries_with_seek()?.take_while(|_| !feed.is_done()) {
        allowance.set(u64::MAX);
        read_entry(feed, item, &mut entry?)?;
        allowance.set(HEADER_BYTES);
    }
    Ok(())
}

fn read_entry<V: Visitor>(feed: Feed<V>, archive: &Item<V::File>, entry: &mut Entry<impl Read>) -> io::Result<()> {
    let meter = feed.pass.meter;
    meter.add_entry();
    let (kind, size) = (entry.header().entry_type(), entry.size());
    let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
    if matches!(kind, EntryType::Link | EntryType::Symlink) {
        let target = String::from_utf8_lossy(&entry.link_name_bytes().unwrap_or_default()).into_owned();
        let target = if kind.is_symlink() { names::link_target(&name, &target) } else { Some(target) };
        feed.link(archive.path_of(&name), target.map(|target| archive.path_of(&target)), kind.is_symlink());
    }
    // The holes of a sparse file are bytes that no decoder counted.
    if kind.is_gnu_sparse() {
        meter.add_unpacked(size);
        meter.check()?;
    }
    let mut content = Exact { reader: entry, left: size };
    let is_file = matches!(kind, EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse);
    if let Some(item) = is_file.then(|| feed.admit(archive.path_of(&name), archive.depth + 1)).flatten() {
        feed.unpack(item.sized(size), &mut content)?;
    }
    if content.left > 0 && !feed.is_done() {
        io::copy(&mut content, &mut io::sink())?;
    }
    Ok(())
}

#[derive(Default)]
struct Gap {
    blocks: u64,
    has_data: bool,
}

/// Leaves the next header in `block`, or nothing at the end of `reader`.
fn find_header(reader: &mut dyn Read, block: &mut Vec<u8>) -> io::Result<Gap> {
    let mut gap = Gap::default();
    loop {
        block.clear();
        if reader.take(TAR_BLOCK as u64).read_to_end(block)? == 0 {
            return Ok(gap);
        }
        if block.iter().fold(0, |bits, byte| bits | byte) != 0 {
            if is_tar_header(block) {
                return Ok(gap);
            }
            gap.has_data = true;
        }
        gap.blocks += 1;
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
        self.left = self.left.saturating_sub(read as u64);
        Ok(read)
    }
}

struct Rationed<'a> {
    reader: &'a mut dyn Read,
    allowance: &'a Cell<u64>,
    position: u64,
}

impl Read for Rationed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.allowance.get() == 0 {
            return Err(io::Error::other("a header is too large"));
        }
        let read = self.reader.read(buffer)?;
        self.allowance.update(|left| left.saturating_sub(read as u64));
        self.position += read as u64;
        Ok(read)
    }
}

/// Only forwards. Without it the library clears 32 KiB for each entry, in order to skip its padding.
impl Seek for Rationed<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let SeekFrom::Current(ahead @ 0..) = to else { return Err(io::ErrorKind::Unsupported.into()) };
        let (mut left, mut block) = (ahead as u64, [0; TAR_BLOCK]);
        while left > 0 {
            let step = left.min(TAR_BLOCK as u64);
            self.read_exact(&mut block[..step as usize])?;
            left -= step;
        }
        Ok(self.position)
    }
}
