//! The output directory. Each file appears whole, and an input's record appears after its reports.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::record::{Manifest, Record, SCHEMA_VERSION};
use super::summary::Summary;
use super::{Error, Shard, unreadable, unwritable};
use crate::report::Format;

pub const REPORTS: &str = "reports";
pub const REPORT_FORMATS: [(Format, &str); 2] = [(Format::Markdown, "md"), (Format::Json, "json")];
const STATE: &str = "mgsift-state";
const RECORDS: &str = "records";
const MANIFESTS: &str = "manifests";

/// Whether `path` was written by a batch, whose output may lie among its inputs.
pub fn is_output(path: &Path) -> bool {
    let (Some(name), Some(parent)) = (path.file_name(), path.parent()) else { return false };
    let is_report = || REPORT_FORMATS.iter().any(|(_, ending)| path.extension().is_some_and(|own| own == *ending));
    name == STATE
        || path.file_stem().is_some_and(|stem| stem == "summary") && Store::new(parent).exists()
        || parent.ends_with(REPORTS) && is_report() && parent.parent().is_some_and(|top| Store::new(top).exists())
}

pub fn report_path(name: &str, ending: &str) -> String {
    format!("{REPORTS}/{name}.{ending}")
}

#[derive(Clone)]
pub struct Store {
    pub top: PathBuf,
}

impl Store {
    pub fn new(top: &Path) -> Self {
        Self { top: top.to_owned() }
    }

    pub fn exists(&self) -> bool {
        self.top.join(STATE).is_dir()
    }

    /// One for each shard that was written here, in the order of their names.
    pub fn manifests(&self) -> Result<Vec<Manifest>, Error> {
        let read = |path: &PathBuf| {
            let manifest: Manifest = read_json(path).map_err(unreadable(path))?;
            // The names become paths.
            let is_plain = |name: &String| name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
            match manifest.inputs.keys().find(|name| !is_plain(name)) {
                Some(name) => Err(unreadable(path)(io::Error::other(format!("{name:?} is no report's name")))),
                None => Ok(manifest),
            }
        };
        self.manifest_paths()?.iter().map(read).collect()
    }

    pub fn record(&self, name: &str) -> io::Result<Record> {
        read_json(&self.record_path(name))
    }

    pub fn has_reports(&self, name: &str, record: &Record) -> bool {
        let sizes = self.report_paths(name).map(|path| path.metadata().ok().map(|file| file.len()));
        record.failure.is_some() || sizes.eq(record.report_bytes.iter().copied().map(Some))
    }

    pub fn reports(&self, name: &str) -> io::Result<Vec<Vec<u8>>> {
        self.report_paths(name).map(fs::read).collect()
    }

    fn report_paths(&self, name: &str) -> impl Iterator<Item = PathBuf> {
        REPORT_FORMATS.iter().map(move |(_, ending)| self.top.join(report_path(name, ending)))
    }

    fn record_path(&self, name: &str) -> PathBuf {
        self.state(RECORDS).join(format!("{name}.json"))
    }

    fn manifest_paths(&self) -> Result<Vec<PathBuf>, Error> {
        let directory = self.state(MANIFESTS);
        let list = || fs::read_dir(&directory)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
        let mut paths = list().map_err(unreadable(&directory))?;
        paths.retain(|path| path.file_name().is_some_and(|name| name.as_encoded_bytes()[0].is_ascii_digit()));
        paths.sort();
        Ok(paths)
    }

    fn state(&self, name: &str) -> PathBuf {
        self.top.join(STATE).join(name)
    }
}

fn read_json<T: DeserializeOwned>(path: &Path) -> io::Result<T> {
    let value: serde_json::Value = serde_json::from_slice(&fs::read(path)?)?;
    if value["schema_version"].as_u64() > Some(SCHEMA_VERSION.into()) {
        return Err(io::Error::other("a later version of mgsift wrote it"));
    }
    Ok(serde_json::from_value(value)?)
}

/// One shard's right to write to a store. Other shards may write there at the same time.
pub struct Writer {
    pub store: Store,
    shard: Shard,
    /// Files are written here and then moved into place. The next run clears what a killed one left.
    scratch: PathBuf,
    _lock: File,
}

impl Writer {
    pub fn open(top: &Path, shard: Shard) -> Result<Self, Error> {
        let store = Store::new(top);
        for directory in [store.state(MANIFESTS), store.state(RECORDS), top.join(REPORTS)] {
            fs::create_dir_all(directory).map_err(unwritable(top))?;
        }
        let scratch = store.state(&file_stem(shard));
        let lock = File::create(scratch.with_extension("lock")).map_err(unwritable(top))?;
        // Some network file systems have no locks, and the batch runs there all the same.
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(Error::Busy(top.to_owned()));
        }
        unless_absent(fs::remove_dir_all(&scratch)).and_then(|()| fs::create_dir(&scratch)).map_err(unwritable(top))?;
        Ok(Self { store, shard, scratch, _lock: lock })
    }

    /// Replaces this shard's manifest, and those of a batch that was divided another way.
    pub fn write_manifest(&self, manifest: &Manifest) -> Result<(), Error> {
        self.write_json(&self.store.state(MANIFESTS).join(file_stem(self.shard) + ".json"), manifest)?;
        let sibling = format!("-of-{}.json", self.shard.count);
        let paths = self.store.manifest_paths()?;
        paths.iter().filter(|path| !path.to_string_lossy().ends_with(&sibling)).try_for_each(|path| remove(path))
    }

    /// Withdraws a record that is out of date, so that it is never taken for the result of this run.
    pub fn forget(&self, name: &str) -> Result<(), Error> {
        remove(&self.store.record_path(name))
    }

    pub fn remove_result(&self, name: &str) -> Result<(), Error> {
        self.store.report_paths(name).try_for_each(|path| remove(&path))?;
        self.forget(name)
    }

    /// `reports` is empty for a failure, and otherwise in the order of [`REPORT_FORMATS`].
    pub fn write_result(&self, name: &str, record: &Record, reports: &[Vec<u8>]) -> Result<(), Error> {
        for (at, path) in self.store.report_paths(name).enumerate() {
            reports.get(at).map_or_else(|| remove(&path), |report| self.write(&path, report))?;
        }
        self.write_json(&self.store.record_path(name), record)
    }

    pub fn finish(self, summary: &Summary) -> Result<(), Error> {
        for (ending, render) in Summary::FORMATS {
            let path = self.store.top.join(format!("summary.{ending}"));
            self.write(&path, &render(summary).map_err(unwritable(&path))?)?;
        }
        fs::remove_dir(&self.scratch).map_err(unwritable(&self.scratch))
    }

    fn write_json(&self, path: &Path, value: &impl Serialize) -> Result<(), Error> {
        self.write(path, &serde_json::to_vec(value).map_err(io::Error::from).map_err(unwritable(path))?)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        let draft = self.scratch.join(path.file_name().unwrap_or_default());
        fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path)).map_err(unwritable(path))
    }
}

fn file_stem(shard: Shard) -> String {
    format!("{}-of-{}", shard.number, shard.count)
}

fn remove(path: &Path) -> Result<(), Error> {
    unless_absent(fs::remove_file(path)).map_err(unwritable(path))
}

fn unless_absent(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
