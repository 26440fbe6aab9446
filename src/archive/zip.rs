//! A zip archive: by its index where that survives, else by the header before each entry.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};

use flate2::bufread::DeflateDecoder;
use zip::read::ZipFile;
use zip::{ZipArchive, ZipReadOptions};

use super::feed::Feed;
use super::layers::Item;
use super::{Visitor, names};
use crate::model::Problem;

/// A larger zip that cannot be read in place waits in a temporary file, which has no name.
const IN_MEMORY_BYTES: usize = 16 << 20;
const LINK_BYTES: u64 = 4096;

pub fn read<V: Visitor>(feed: Feed<V>, item: &Item<V::File>, reader: &mut dyn Read) -> io::Result<()> {
    if let Some(path) = &item.on_disk {
        let file = File::open(path)?;
        feed.pass.meter.add_packed(file.metadata()?.len());
        return read_seekable(feed, item, file);
    }
    // The index is at the end.
    let mut copy = tempfile::spooled_tempfile(IN_MEMORY_BYTES);
    if let Err(error) = io::copy(reader, &mut copy) {
        feed.problem(Problem::damaged(&item.path, format!("the zip could not be read to its end ({error})")));
    }
    read_seekable(feed, item, copy)
}

fn read_seekable<V: Visitor>(feed: Feed<V>, item: &Item<V::File>, file: impl Read + Seek) -> io::Result<()> {
    let mut file = BufReader::new(file);
    // An index that belongs to an archive further on is that of a zip stored inside a cut one.
    if let Some(archive) = ZipArchive::new(&mut file).ok().filter(|archive| archive.offset() == 0) {
        read_indexed(feed, item, archive);
        return Ok(());
    }
    let message = "the zip is damaged or cut short: it has no index, so entries may be missing";
    feed.problem(Problem::damaged(&item.path, message));
    file.rewind()?;
    // The end of a cut zip is an error, and has just been reported.
    while !feed.is_done() && salvage_entry(feed, item, &mut file).is_ok() {}
    Ok(())
}

fn read_indexed<V: Visitor>(feed: Feed<V>, item: &Item<V::File>, mut archive: ZipArchive<impl Read + Seek>) {
    for at in (0..archive.len()).take_while(|_| !feed.is_done()) {
        feed.pass.meter.add_entry();
        if archive.by_index_data(at).is_ok_and(|entry| entry.encrypted()) {
            let message = "it is an encrypted zip; unpack it with `unzip` and its password, and give the directory";
            feed.problem(Problem::damaged(&item.path, message));
            continue;
        }
        // No checksum covers a name, but it is stored twice.
        match archive.by_index_with_options(at, ZipReadOptions::new().enforce_header_consistency(true)) {
            Ok(mut entry) => read_entry(feed, item, &mut entry),
            Err(error) => {
                let message = format!("entries of the zip cannot be read ({error}); try unpacking it with `7z x`");
                feed.problem(Problem::damaged(&item.path, message));
            }
        }
    }
}

fn read_entry<V: Visitor>(feed: Feed<V>, archive: &Item<V::File>, entry: &mut ZipFile<impl Read>) {
    let (meter, name) = (feed.pass.meter, name(entry.name_raw()));
    let (path, size) = (archive.path_of(&name), entry.size());
    if archive.on_disk.is_some() {
        (meter.progress)(entry.compressed_size());
    }
    if entry.is_symlink() {
        let target = io::read_to_string(entry.take(LINK_BYTES)).ok();
        let target = target.and_then(|target| names::link_target(&name, &target));
        return feed.link(path, target.map(|target| archive.path_of(&target)), true);
    }
    if !name.ends_with('/')
        && let Some(item) = feed.admit(path.clone(), archive.depth + 1)
        && let Err(error) = feed.unpack(item.sized(size), &mut meter.unpacked(entry))
    {
        feed.problem(Problem::damaged(&path, format!("it cannot be unpacked ({error}); try `7z x`")));
    }
}

/// Some Windows tools write `\`.
fn name(raw: &[u8]) -> String {
    String::from_utf8_lossy(raw).replace('\\', "/")
}

/// The library reads a stream only where headers give sizes, which those of macOS and Java do not.
/// Deflate data shows its own end. The fields are those of APPNOTE.TXT, section 4.3.7.
fn salvage_entry<V: Visitor>(feed: Feed<V>, archive: &Item<V::File>, file: &mut impl BufRead) -> io::Result<()> {
    const IS_ENCRYPTED: u16 = 1;
    const STORED: u16 = 0;
    const DEFLATED: u16 = 8;
    let mut header = [0; 30];
    while header[..4] != *b"PK\x03\x04" {
        header.copy_within(1..4, 0);
        file.read_exact(&mut header[3..4])?;
    }
    file.read_exact(&mut header[4..])?;
    let field = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
    let (flags, method, name_len, extra_len) = (field(6), field(8), usize::from(field(26)), usize::from(field(28)));
    let mut label = vec![0; name_len + extra_len];
    file.read_exact(&mut label)?;
    let (meter, name) = (feed.pass.meter, name(&label[..name_len]));
    meter.add_entry();
    let mut content: Box<dyn Read> = match method {
        _ if flags & IS_ENCRYPTED != 0 || name.ends_with('/') => return Ok(()),
        STORED => Box::new(file.take(u64::from(field(18)) | u64::from(field(20)) << 16)),
        DEFLATED => Box::new(DeflateDecoder::new(file)),
        _ => return Ok(()),
    };
    let (path, mut content) = (archive.path_of(&name), meter.unpacked(&mut content));
    let result = feed.admit(path.clone(), archive.depth + 1).map_or(Ok(()), |item| feed.unpack(item, &mut content));
    if let Err(error) = result.and_then(|()| io::copy(&mut content, &mut io::sink())) {
        feed.problem(Problem::damaged(&path, format!("it is damaged or cut short ({error})")));
    }
    Ok(())
}
