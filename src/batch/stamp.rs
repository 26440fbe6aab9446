//! Tells whether an input has changed, without reading it through.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use walkdir::{DirEntry, WalkDir};

use super::{fingerprint, store};

/// The end of a compressed file holds a checksum, which shows a change that kept the size and the time.
const END_BYTES: u64 = 1024;

#[derive(Default)]
pub struct Stamp {
    pub digest: String,
    /// The size of the input on disk.
    pub bytes: u64,
}

impl Stamp {
    /// Of the parts of a file, or of all the files in a directory. An error is part of the stamp.
    pub fn of(paths: &[PathBuf]) -> Self {
        let mut stamp = Self::default();
        for top in paths {
            let entries = WalkDir::new(top).sort_by_file_name().into_iter();
            for entry in entries.filter_entry(|entry| !store::is_output(entry.path())) {
                if let Err(error) = entry.map_err(io::Error::from).and_then(|entry| stamp.add_file(top, &entry)) {
                    stamp.add(error.kind());
                }
            }
        }
        // A directory with no files has a stamp too.
        stamp.add(stamp.bytes);
        stamp
    }

    fn add_file(&mut self, top: &Path, entry: &DirEntry) -> io::Result<()> {
        let is_top = entry.depth() == 0;
        // Only a link that was given is followed, as in the analysis.
        let file = if is_top { top.metadata()? } else { entry.path().symlink_metadata()? };
        if !file.is_file() {
            return Ok(());
        }
        let name = entry.path().strip_prefix(top).unwrap_or(top).display();
        let time = file.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        self.add(format_args!("{name} {} {time}", file.len()));
        self.bytes += file.len();
        if is_top {
            let (mut reader, mut ends) = (File::open(top)?, Vec::new());
            for start in [0, file.len().saturating_sub(END_BYTES)] {
                reader.seek(SeekFrom::Start(start))?;
                (&mut reader).take(END_BYTES).read_to_end(&mut ends)?;
            }
            self.add(ends.escape_ascii());
        }
        Ok(())
    }

    fn add(&mut self, fact: impl ToString) {
        self.digest = fingerprint(&[&self.digest, &fact.to_string()]);
    }
}
