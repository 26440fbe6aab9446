//! Whatever a customer attached, however it was packed or damaged.

mod arguments;
#[path = "../common/mod.rs"]
mod common;
mod contents;
mod damage;
#[cfg(unix)]
mod limits;
mod packings;

use std::io::{Cursor, Read, Write};
use std::path::Path;
use std::sync::LazyLock;

use common::{Files, example_files, mgsift, tar};
use mgsift::archive::{Input, Limits};
use mgsift::signature::Catalogue;
use serde_json::Value;

/// The JSON report on each collection, or why there is none. It runs in this process, which is quicker.
fn analyze(path: &Path) -> Result<Vec<Value>, String> {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::load(&[]).unwrap());
    let reports = mgsift::analyze(&Input::new(path, &Limits::default()), &CATALOGUE, &Default::default(), &|_| ());
    Ok(reports.map_err(|error| error.to_string())?.iter().map(|it| serde_json::to_value(&**it).unwrap()).collect())
}

/// Under a name that tells nothing.
fn analyze_bytes(bytes: &[u8]) -> Result<Vec<Value>, String> {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("attachment"), bytes).unwrap();
    analyze(&directory.path().join("attachment"))
}

/// The one report on undamaged input.
#[track_caller]
fn only(reports: Result<Vec<Value>, String>) -> Value {
    let [report] = <[_; 1]>::try_from(reports.unwrap()).unwrap();
    assert_eq!(report["coverage"]["complete"], true, "{}", report["coverage"]["problems"]);
    report
}

fn clean_report() -> &'static Value {
    static REPORT: LazyLock<Value> = LazyLock::new(|| only(analyze_bytes(&tar(&example_files()))));
    &REPORT
}

/// The exit status, and standard output followed by standard error.
fn outcome(command: &mut assert_cmd::Command) -> (Option<i32>, String) {
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
}

fn piped(input: Vec<u8>, args: &[&str]) -> (Option<i32>, String) {
    outcome(mgsift().arg("-").args(args).write_stdin(input))
}

fn files<const N: usize>(files: [(&str, &[u8]); N]) -> Files {
    files.into_iter().map(|(path, bytes)| (path.to_owned(), bytes.to_vec())).collect()
}

fn under(directory: &str, files: Files) -> Files {
    files.into_iter().map(|(path, bytes)| (format!("{directory}{path}"), bytes)).collect()
}

fn together<const N: usize>(parts: [Files; N]) -> Files {
    parts.into_iter().flatten().collect()
}

fn drain(mut reader: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).unwrap();
    bytes
}

fn xz(bytes: &[u8]) -> Vec<u8> {
    drain(liblzma::read::XzEncoder::new(bytes, 1))
}

fn zstd(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = zstd::stream::read::Encoder::new(bytes, 1).unwrap();
    encoder.include_checksum(true).unwrap();
    drain(encoder)
}

fn bzip2(bytes: &[u8]) -> Vec<u8> {
    drain(bzip2::read::BzEncoder::new(bytes, bzip2::Compression::fast()))
}

/// As macOS and Java write it, with each entry's size after its data.
fn zip(files: &Files) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let mut archive = zip::ZipWriter::new_stream(&mut bytes);
    for (path, bytes) in files {
        archive.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap();
    bytes.into_inner()
}

/// One tar entry, with no check of its name and no end marker.
fn raw_entry(kind: tar::EntryType, name: &[u8], target: &str, bytes: &[u8]) -> Vec<u8> {
    let mut header = tar::Header::new_ustar();
    header.as_old_mut().name[..name.len()].copy_from_slice(name);
    header.as_old_mut().linkname[..target.len()].copy_from_slice(target.as_bytes());
    header.set_entry_type(kind);
    header.set_size(bytes.len() as u64);
    header.set_cksum();
    let mut entry = [header.as_bytes(), bytes].concat();
    entry.resize(entry.len().next_multiple_of(512), 0);
    entry
}
