//! An archive that `split` or an upload tool cut into numbered or lettered parts.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::packing::{Packing, TAR_BLOCK};

/// `first` and the parts that follow it; only `first` when it is whole or is not an archive.
pub fn parts(first: &Path) -> Vec<PathBuf> {
    let mut parts = vec![first.to_owned()];
    let is_first = name(first).is_some_and(|name| first_names(name).iter().any(|first| first == name));
    if is_first && Packing::of_file(first).is_some() {
        while let Some(next) = parts.last().and_then(|last| next_part(last)) {
            parts.push(next);
        }
    }
    parts
}

/// The first part of the archive of which `path` is a later one.
pub fn first_part(path: &Path) -> Option<PathBuf> {
    let mut firsts = first_names(name(path)?).into_iter().map(|name| path.with_file_name(name));
    firsts.find(|first| parts(first)[1..].iter().any(|part| part == path))
}

fn name(path: &Path) -> Option<&str> {
    path.file_name()?.to_str()
}

/// A name as its stem and the digits that end it.
fn numbered(name: &str) -> (&str, &str) {
    name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

/// What the first part could be called, if `name` is a part.
fn first_names(name: &str) -> Vec<String> {
    let (stem, digits) = numbered(name);
    if !digits.is_empty() {
        return (1..=digits.len()).flat_map(|width| [0, 1].map(|first| format!("{stem}{first:0width$}"))).collect();
    }
    let letters = name.bytes().rev().take_while(u8::is_ascii_lowercase).count().min(4);
    let with = |dropped: usize, width: usize| format!("{}{}", &name[..name.len() - dropped], "a".repeat(width));
    (2..=letters).map(|width| with(width, width)).chain((letters == 4).then(|| with(4, 2))).collect()
}

/// GNU `split` widens its counter before it runs out: 89 is followed by 9000, and yz by zaaa.
fn next_names(name: &str) -> Vec<String> {
    let (stem, digits) = numbered(name);
    let widened = |last: &str, next: &str| name.strip_suffix(last).map(|stem| format!("{stem}{next}"));
    let next = match digits.parse::<u32>() {
        Ok(number) => Some(format!("{stem}{:0width$}", u64::from(number) + 1, width = digits.len())),
        Err(_) => {
            let kept = name.trim_end_matches('z');
            kept.bytes().last().filter(u8::is_ascii_lowercase).map(|letter| {
                format!("{}{}{}", &kept[..kept.len() - 1], char::from(letter + 1), "a".repeat(name.len() - kept.len()))
            })
        }
    };
    [next, widened("89", "9000"), widened("yz", "zaaa")].into_iter().flatten().collect()
}

fn next_part(last: &Path) -> Option<PathBuf> {
    // No part is much larger than the one before. A link could lead out of the input.
    let size = last.metadata().ok()?.len();
    let is_part = |next: &PathBuf| next.symlink_metadata().is_ok_and(|next| next.is_file() && next.len() <= 2 * size);
    let next = next_names(name(last)?).into_iter().map(|name| last.with_file_name(name)).find(is_part)?;
    // `gather1` and `gather2` may be two archives. But a plain tar can be cut just before a header.
    match Packing::of_file(&next) {
        None => Some(next),
        Some(Packing::Tar) if is_unfinished_tar(last).unwrap_or(false) => Some(next),
        Some(_) => None,
    }
}

fn is_unfinished_tar(path: &Path) -> io::Result<bool> {
    let (mut file, mut end) = (File::open(path)?, [0; TAR_BLOCK]);
    let size = file.seek(SeekFrom::End(-(TAR_BLOCK as i64)))?;
    file.read_exact(&mut end)?;
    Ok(size.is_multiple_of(TAR_BLOCK as u64) && end != [0; TAR_BLOCK])
}

/// The parts as one stream, with one of them open at a time.
pub struct Joined<'a> {
    pub file: File,
    pub later: std::slice::Iter<'a, PathBuf>,
}

impl Read for Joined<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let read = self.file.read(buffer)?;
            match (read == 0 && !buffer.is_empty()).then(|| self.later.next()).flatten() {
                Some(next) => self.file = File::open(next)?,
                None => return Ok(read),
            }
        }
    }
}
