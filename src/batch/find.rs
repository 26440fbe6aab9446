//! Finds the inputs under the given paths: archives, unpacked gathers and directories of dumps.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{Error, store, unreadable};
use crate::archive::{is_later_part, is_packed, parts};
use crate::index::could_hold_objects;
use crate::index::layout::Content;
use crate::model::{listed, time};

/// Any of these makes a directory one input: a gather's root, an installer's bundle, an Insights archive, CI artifacts.
const MARKS: [&str; 6] = [
    "namespaces",
    "cluster-scoped-resources",
    "must-gather.logs",
    "bootstrap/journals",
    "config/clusteroperator",
    "oc_cmds",
];
/// A file so named is an input whatever it holds, so that a failed download is reported and not passed over.
const ARCHIVE_ENDINGS: [&str; 12] = ["tar", "gz", "tgz", "xz", "txz", "bz2", "tbz2", "zst", "tzst", "zip", "7z", "rar"];
const HEAD_BYTES: u64 = 8 << 10;

#[derive(Default)]
pub struct Found {
    /// The deepest directory that holds every given path.
    base: PathBuf,
    /// By absolute path, each with all the parts that it was split into.
    pub inputs: BTreeMap<PathBuf, Vec<PathBuf>>,
    /// The files that belong to no input.
    pub passed_over: BTreeSet<PathBuf>,
}

impl Found {
    /// Names `path` the same wherever its tree is mounted and however the paths were spelled.
    pub fn key(&self, path: &Path) -> String {
        let relative = match path.strip_prefix(&self.base) {
            Ok(relative) if relative.as_os_str().is_empty() => path.file_name().map_or(path, Path::new),
            relative => relative.unwrap_or(path),
        };
        match relative.to_str() {
            Some(text) => text.replace(MAIN_SEPARATOR, "/"),
            None => relative.as_os_str().as_encoded_bytes().escape_ascii().to_string(),
        }
    }

    fn search(&mut self, top: &Path) {
        let mut entries = walk(top);
        while let Some(entry) = entries.next() {
            match entry {
                Err(error) if error.loop_ancestor().is_some() => {}
                // Reading it will fail too, and say why.
                Err(error) => self.add(error.path().unwrap_or(top)),
                Ok(entry) if !entry.file_type().is_dir() => self.consider(entry),
                Ok(entry) if is_gather(entry.path()) => {
                    entries.skip_current_dir();
                    self.add(entry.path());
                }
                Ok(_) => {}
            }
        }
    }

    fn consider(&mut self, entry: DirEntry) {
        let path = entry.path();
        let ending = path.extension().unwrap_or_default();
        let is_named_as_archive = ARCHIVE_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known));
        // Opening a FIFO would block.
        let is_file = entry.file_type().is_file();
        let is_input = entry.depth() == 0 || is_file && (is_named_as_archive || is_packed(path));
        if is_input && !(is_file && is_later_part(path)) {
            self.add(path);
        } else {
            self.passed_over.insert(entry.into_path());
        }
    }

    /// The dumps in one directory are one input, unless that would take in another input too.
    fn add_dumps(&mut self) {
        let mut dumps: Vec<_> = self.passed_over.iter().filter(|path| is_dump(path)).cloned().collect();
        dumps.sort_by_key(|path| std::cmp::Reverse(path.components().count()));
        for dump in dumps {
            let directory = dump.parent().unwrap_or(&dump);
            let after = self.inputs.range(directory.to_owned()..).map(|(path, _)| path);
            let inside: Vec<_> = after.take_while(|path| path.starts_with(directory)).take(2).cloned().collect();
            match inside.as_slice() {
                [] => self.add(directory),
                [first, ..] if first == directory => {}
                // The installer's log and its bundle tell of one install.
                [bundle] if is_installer_log(&dump) && is_log_bundle(bundle) => {
                    self.inputs.remove(bundle);
                    self.add(directory);
                }
                _ => self.add(&dump),
            }
        }
    }

    fn add(&mut self, path: &Path) {
        self.inputs.insert(path.to_owned(), if path.is_file() { parts(path) } else { vec![path.to_owned()] });
    }
}

pub fn inputs(paths: &[PathBuf]) -> Result<Found, Error> {
    let tops: BTreeSet<_> = paths.iter().map(|path| absolute(path)).collect();
    let directories = tops.iter().filter(|top| top.exists()).map(|top| match top.parent() {
        Some(parent) if !top.is_dir() => parent,
        _ => top,
    });
    let base = directories.reduce(|a, b| a.ancestors().find(|above| b.starts_with(above)).unwrap_or(Path::new("")));
    if let (None, Some(path)) = (base, paths.first()) {
        path.metadata().map_err(unreadable(path))?;
    }
    let mut found = Found { base: base.map(Path::to_owned).unwrap_or_default(), ..Found::default() };
    tops.iter().for_each(|top| found.search(top));
    found.add_dumps();
    let taken: BTreeSet<&Path> = found.inputs.values().flatten().map(PathBuf::as_path).collect();
    found.passed_over.retain(|path| !path.ancestors().any(|above| taken.contains(above)));
    if found.inputs.is_empty() {
        let paths: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
        return Err(Error::NoInputs(listed(&paths, 3)));
    }
    Ok(found)
}

/// A link keeps its own name, which is the one that the user knows.
fn absolute(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolved = match (path.parent(), path.file_name()) {
        (Some(parent), Some(name)) => parent.canonicalize().map(|parent| parent.join(name)),
        _ => path.canonicalize(),
    };
    resolved.unwrap_or(path)
}

fn walk(top: &Path) -> walkdir::FilterEntry<impl FnMut(&DirEntry) -> bool + use<>> {
    // macOS packs a binary twin beside each file, and only root can read a volume's lost+found.
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().as_encoded_bytes();
        !name.starts_with(b"._") && name != b"lost+found" && !store::is_output(entry.path())
    };
    WalkDir::new(top).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_wanted)
}

fn is_gather(directory: &Path) -> bool {
    let has_timestamp = || head(&directory.join("timestamp")).is_ok_and(|text| time::parse_go(&text).is_some());
    MARKS.iter().any(|mark| directory.join(mark).exists()) || has_timestamp()
}

fn is_installer_log(path: &Path) -> bool {
    path.to_string_lossy().ends_with("openshift_install.log")
}

fn is_log_bundle(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"log-bundle"))
}

fn is_dump(path: &Path) -> bool {
    let is_document =
        path.extension().is_some_and(|ending| ["yaml", "yml", "json"].iter().any(|known| ending == *known));
    is_installer_log(path) || is_document && head(path).is_ok_and(|text| could_hold_objects(&text, &Content::Loose))
}

fn head(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    if path.is_file() {
        File::open(path)?.take(HEAD_BYTES).read_to_end(&mut bytes)?;
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
