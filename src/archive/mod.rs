//! An archive, a directory or standard input as named pieces of bytes, in one pass.
//!
//! One thread decompresses. Everything else is handed to the other threads of the current pool.

mod buffer;
mod bzip;
mod codec;
mod directory;
mod feed;
mod layers;
mod limits;
mod links;
mod meter;
mod names;
mod packing;
mod parallel_gzip;
mod split;
mod tar;
mod zip;

pub use layers::TELLING_BYTES;
pub use limits::{Limits, Size};
pub use split::parts;

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::PoisonError;

use crate::model::Problem;
use feed::{Feed, Pass};
use layers::Item;
use links::{Link, Targets};
use meter::Meter;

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

/// Part of a file, after any compression around it is undone.
pub struct Piece<'a> {
    pub bytes: &'a [u8],
    /// Counted from 0 within the file.
    pub number: usize,
    pub is_last: bool,
    /// The file broke off after this piece.
    pub is_cut: bool,
}

impl Piece<'_> {
    /// A crash or a failed copy can leave a file its length and none of its data. With no line end, that is one piece.
    pub fn zeroed(&self, path: &str) -> Option<Problem> {
        let is_zeroed = self.number == 0 && !self.bytes.is_empty() && self.bytes.iter().all(|byte| *byte == 0);
        is_zeroed.then(|| Problem::damaged(path, "it holds nothing but NUL bytes"))
    }
}

pub trait Visitor: Sync {
    /// What the visitor keeps about a file while its pieces arrive.
    type File: Send + Sync + 'static;

    /// `path` is relative to the input, with `/` between its parts. An archive inside it counts as a directory.
    fn plan(&self, path: &str) -> Plan<Self::File>;
    fn visit(&self, file: &Self::File, piece: Piece);
    fn problem(&self, problem: Problem);

    /// A second chance for a file that [`Self::plan`] skipped, given its first [`TELLING_BYTES`].
    fn plan_by_content(&self, _path: &str, _head: &[u8]) -> Plan<Self::File> {
        Plan::Skip
    }

    /// Ends the pass early.
    fn is_done(&self) -> bool {
        false
    }
}

/// Told how many more bytes of the input were read.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

/// Shows every file of `input` to `visitor`. Damage is a problem; only unusable or oversized input is an error.
pub fn read<V: Visitor>(input: &Input, visitor: &V, progress: Progress) -> io::Result<()> {
    let links = pass(input, visitor, &Meter::new(&input.limits, progress))?;
    let meter = Meter::new(&input.limits, &|_| ());
    let mut targets = Targets::new(visitor, &meter, links);
    let can_reread = input.path.as_ref().is_some_and(|path| path.is_file() || path.is_dir());
    if can_reread && targets.are_wanted() {
        pass(input, &targets, &meter)?;
    }
    if !visitor.is_done() {
        targets.finish(can_reread);
    }
    Ok(())
}

fn pass<V: Visitor>(input: &Input, visitor: &V, meter: &Meter) -> io::Result<Vec<Link<V::File>>> {
    let pass = Pass { visitor, meter, links: Default::default(), in_flight: Default::default() };
    let result = rayon::scope(|scope| {
        let feed = Feed { scope, pass: &pass };
        match &input.path {
            None => feed.unpack(Item::input("stdin"), &mut meter.packed(io::stdin())),
            Some(path) if path.is_dir() => directory::read(feed, path),
            Some(path) => match split::first_part(path) {
                Some(first) => {
                    Err(io::Error::other(format!("it is a later part of a split archive; give {}", first.display())))
                }
                None => {
                    let name = path.file_name().unwrap_or_default().to_string_lossy();
                    feed.unpack_files(Item::input(&name), &split::parts(path))
                }
            },
        }
    });
    meter.check().and(result)?;
    Ok(pass.links.into_inner().unwrap_or_else(PoisonError::into_inner))
}
