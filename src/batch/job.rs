//! One input of a batch: what it is called, whether it is done, and its analysis.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use super::fingerprint;
use super::record::{self, Outcome, Record, SCHEMA_VERSION};
use super::stamp::Stamp;
use super::store::{REPORT_FORMATS, Store};
use crate::archive::{Input, Limits, Progress};
use crate::signature::Catalogue;
use crate::{anonymize, engine, index, redact, report};

/// Everything but the input that shapes a report.
#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub catalogue: &'a Catalogue,
    pub options: &'a engine::Options,
    pub limits: &'a Limits,
    /// Leave nothing out of a Markdown report.
    pub all: bool,
    pub anonymize: bool,
}

impl Settings<'_> {
    pub(super) fn digest(&self) -> String {
        let Self { catalogue, options, limits, all, anonymize } = self;
        let flags = format!("{} {options:?} {limits:?} {all} {anonymize}", env!("CARGO_PKG_VERSION"));
        let signatures = catalogue.signatures.iter().flat_map(|signature| [&*signature.id, &*signature.source]);
        fingerprint(&signatures.chain([flags.as_str()]).collect::<Vec<_>>())
    }

    /// How a path is shown. It may hold a credential, or the name of a customer.
    pub(super) fn label(&self, path: &str) -> String {
        if self.anonymize { format!("input-{}", fingerprint(&[path])) } else { shown(path) }
    }

    pub(super) fn file_name(&self, path: &str) -> String {
        if self.anonymize { self.label(path) } else { record::file_name(&shown(path), path) }
    }
}

fn shown(text: &str) -> String {
    redact::printable(&redact::mask(text))
}

pub struct Job {
    pub path: PathBuf,
    /// What the summary calls it.
    pub label: String,
    pub(super) name: String,
    source: String,
    pub(super) stamp: Stamp,
    /// From an earlier run, and still true.
    pub(super) done: Option<Record>,
}

impl Job {
    pub(super) fn new(path: &Path, parts: &[PathBuf], key: &str, store: &Store, settings: &Settings) -> Self {
        let stamp = Stamp::of(parts);
        let whole_path = path.to_string_lossy();
        let source = settings.label(&whole_path);
        // An earlier run over another directory may have had an input at the same place in it.
        let holder = store.record(&settings.file_name(key)).ok();
        let is_taken = holder.as_ref().is_some_and(|holder| holder.source != source && holder.stamp != stamp.digest);
        let key = if is_taken { &whole_path } else { key };
        let name = settings.file_name(key);
        let done = if is_taken { store.record(&name).ok() } else { holder };
        let done = done.filter(|done| done.stamp == stamp.digest && !done.retry && store.has_reports(&name, done));
        Self { path: path.to_owned(), label: settings.label(key), name, source, stamp, done }
    }

    /// The record and the report files. Nothing that an input does is an error.
    pub(super) fn analyze(&self, settings: &Settings, digest: &str, progress: Progress) -> (Record, Vec<Vec<u8>>) {
        let Settings { catalogue, options, limits, all, anonymize } = *settings;
        let input = Input::new(&self.path, limits);
        let attempt = || {
            let mut reports = crate::analyze(&input, catalogue, options, progress)?;
            if anonymize {
                reports = anonymize::anonymize_together(&reports);
            }
            let files = REPORT_FORMATS.map(|(format, _)| {
                let mut file = Vec::new();
                report::write(&reports, format, all, &mut file).expect("writing to memory cannot fail");
                file
            });
            Ok((reports.iter().map(Outcome::new).collect(), files.to_vec()))
        };
        let mut record = Record {
            schema_version: SCHEMA_VERSION,
            source: self.source.clone(),
            stamp: self.stamp.digest.clone(),
            settings: digest.to_owned(),
            ..Record::default()
        };
        let (failure, cause, retry) = match panic::catch_unwind(AssertUnwindSafe(attempt)) {
            Ok(Ok((results, files))) => {
                (record.results, record.report_bytes) = (results, files.iter().map(|file| file.len() as u64).collect());
                return (record, files);
            }
            Ok(Err(index::Error::Unreadable { cause, .. })) => ("cannot be read", cause.to_string(), true),
            Ok(Err(index::Error::NoCluster { why, .. })) => ("holds nothing of a cluster", why, false),
            Err(_) => ("mgsift crashed on it", "that is a bug; run mgsift on it alone to see where".to_owned(), true),
        };
        // The cause may name files, and there is no report to learn their stand-ins from.
        let failure = if anonymize { failure.to_owned() } else { format!("{failure}: {cause}") };
        (Record { failure: Some(shown(&failure)), retry, ..record }, Vec::new())
    }

    pub fn is_done(&self) -> bool {
        self.done.is_some()
    }

    pub fn bytes(&self) -> u64 {
        self.stamp.bytes
    }
}
