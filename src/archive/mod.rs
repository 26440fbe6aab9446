//! An archive, a directory or standard input as named pieces of bytes, in one pass.
//!
//! One thread decompresses. Everything else is handed to the other threads of the current pool.

mod directory;
mod feed;
mod limits;
mod packing;
mod split;
mod stream;

pub use limits::Limits;
pub use split::parts;

use std::fmt;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use crate::model::Problem;
use feed::Feed;

/// Where the bytes come from, and how much may be made of them.
#[derive(Debug, Clone)]
pub struct Input {
    /// `None` for standard input.
    pub path: Option<PathBuf>,
    pub limits: Limits,
}

impl Input {
    /// `-` is standard input.
    pub fn new(path: &Path, limits: &Limits) -> Self {
        Self { path: (path != Path::new("-")).then(|| path.to_owned()), limits: limits.clone() }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.path {
            Some(path) => path.display().fmt(out),
            None => out.write_str("standard input"),
        }
    }
}

/// Whether the file is an archive or is compressed, or is the first part of one that was split.
/// Packings that [`read`] can only name, such as 7z, count too.
pub fn is_packed(path: &Path) -> bool {
    packing::Packing::of_file(path).is_some()
}

/// Whether [`read`] reaches the file by itself when it is given the first part of a split archive.
pub fn is_later_part(path: &Path) -> bool {
    split::first_part(path).is_some()
}

/// How a visitor wants a file.
pub enum Plan<T> {
    Skip,
    /// In one piece.
    Whole(T),
    /// In pieces of whole lines, which may arrive on several threads and out of order.
    Lines(T),
}

/// Part of a file, after any gzip around it is undone.
pub struct Piece<'a> {
    pub bytes: &'a [u8],
    /// Counted from 0 within the file.
    pub number: usize,
    pub is_last: bool,
    /// The file broke off after this piece.
    pub is_cut: bool,
}

pub trait Visitor: Sync {
    /// What the visitor keeps about a file while its pieces arrive.
    type File: Send + Sync + 'static;

    /// `path` is relative to the input, with `/` between its parts.
    fn plan(&self, path: &str) -> Plan<Self::File>;
    fn visit(&self, file: &Self::File, piece: Piece);
    fn problem(&self, problem: Problem);

    /// Ends the pass early.
    fn is_done(&self) -> bool {
        false
    }
}

/// Told how many more bytes of the input were read.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

/// Shows every file of `input` to `visitor`. Damage is a problem; only unusable input is an error.
pub fn read<V: Visitor>(input: &Input, visitor: &V, progress: Progress) -> io::Result<()> {
    let in_flight = feed::InFlight::default();
    rayon::scope(|scope| {
        let feed = Feed { scope, visitor, in_flight: &in_flight };
        match &input.path {
            None => stream::read(feed, "stdin", &mut io::stdin(), &input.limits, progress),
            Some(path) if path.is_dir() => directory::read(feed, path, progress),
            Some(path) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                stream::read(feed, &name, &mut File::open(path)?, &input.limits, progress)
            }
        }
    })
}
