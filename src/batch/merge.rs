//! Joins the outputs of several runs into one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::record::{self, Manifest, Record, SCHEMA_VERSION};
use super::store::{self, Store, Writer};
use super::summary::Summary;
use super::{Error, Shard, unreadable};

/// One input, as one of the runs left it.
struct Entry<'a> {
    store: &'a Store,
    name: String,
    label: String,
    record: Record,
}

/// Merges every batch in or under `directories` into `out`, which may be one of them.
pub fn merge(directories: &[PathBuf], out: &Path) -> Result<Summary, Error> {
    let mut stores = stores(directories, out)?;
    let writer = Writer::open(out, Shard::WHOLE)?;
    let out = out.canonicalize().map_err(unreadable(out))?;
    // What is already in `out` keeps its names.
    stores.sort_by_key(|store| store.top != out);

    let mut merged = Manifest { schema_version: SCHEMA_VERSION, ..Manifest::default() };
    let mut entries: BTreeMap<String, Entry> = BTreeMap::new();
    for store in &stores {
        for manifest in store.manifests()? {
            merged.shards.extend(manifest.shards);
            merged.passed_over.extend(manifest.passed_over);
            for (name, label) in manifest.inputs {
                add(&mut entries, Entry { store, record: finished_record(store, &name), name, label }, &out);
            }
        }
    }
    let mut records = BTreeMap::new();
    for (name, Entry { store, name: own_name, label, record }) in entries {
        if store.top != out || name != own_name {
            let reports = if record.failure.is_some() { Ok(Vec::new()) } else { store.reports(&own_name) };
            writer.forget(&name)?;
            writer.write_result(&name, &record, &reports.map_err(unreadable(&store.top))?)?;
        }
        merged.inputs.insert(name.clone(), label);
        records.insert(name, record);
    }
    // Shards that wrote to one directory keep their manifests, so that one can run again and be merged again.
    if stores.iter().any(|store| store.top != out) {
        writer.write_manifest(&merged)?;
    }
    let summary = Summary::new(&merged, records);
    writer.finish(&summary)?;
    Ok(summary)
}

/// An earlier merge in `out` counts only when it is named.
fn stores(directories: &[PathBuf], out: &Path) -> Result<Vec<Store>, Error> {
    let (out, mut found) = (out.canonicalize().ok(), Vec::new());
    for directory in directories {
        let (top, before) = (directory.canonicalize().map_err(unreadable(directory))?, found.len());
        let entries = WalkDir::new(top).into_iter();
        for entry in entries.filter_entry(|entry| entry.file_type().is_dir() && !store::is_output(entry.path())) {
            let entry = entry.map_err(|error| unreadable(directory)(error.into()))?;
            if Store::new(entry.path()).exists() && (entry.depth() == 0 || Some(entry.path()) != out.as_deref()) {
                found.push(entry.into_path());
            }
        }
        if found.len() == before {
            return Err(Error::NoBatch(directory.clone()));
        }
    }
    found.sort();
    found.dedup();
    Ok(found.iter().map(|top| Store::new(top)).collect())
}

/// The input's record, or a failure in its place.
fn finished_record(store: &Store, name: &str) -> Record {
    let failure = match store.record(name) {
        Ok(record) if store.has_reports(name, &record) => return record,
        Ok(_) => "its reports are missing or were changed; run its batch again".to_owned(),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
            "its batch stopped before reaching it; run that batch again".to_owned()
        }
        Err(error) => format!("its record cannot be read: {error}"),
    };
    Record { schema_version: SCHEMA_VERSION, failure: Some(failure), retry: true, ..Record::default() }
}

/// An input that two runs both had counts once. Two inputs that had one name both stay.
fn add<'a>(entries: &mut BTreeMap<String, Entry<'a>>, mut entry: Entry<'a>, out: &Path) {
    let mut name = entry.name.clone();
    while let Some(holder) = entries.get(&name) {
        let (held, new) = (&holder.record, &entry.record);
        if held.stamp.is_empty() || holder.store.top == out && held.source == new.source && !new.stamp.is_empty() {
            break;
        }
        if new.stamp.is_empty() || held.stamp == new.stamp {
            return;
        }
        name = record::file_name(&entry.label, &format!("{name} {}", new.source));
    }
    if name != entry.name {
        entry.label.clone_from(&entry.record.source);
    }
    entries.insert(name, entry);
}
