//! What the command-line tests share.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::Value;

/// File contents by path.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn mgsift() -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_mgsift"));
    command.env_remove("MGSIFT_ARCHIVE");
    command
}

/// The README's broken gather: the kubelet on master-1 rejects its configuration.
pub fn example() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/broken-gather")
}

pub fn example_files() -> Files {
    let entries =
        walkdir::WalkDir::new(example()).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    let name = |path: &Path| path.strip_prefix(example()).unwrap().to_string_lossy().replace('\\', "/");
    entries.map(|entry| (name(entry.path()), std::fs::read(entry.path()).unwrap())).collect()
}

/// The gather that a YAML list of example items describes; see `docs/signatures.md`.
pub fn gather(items: &str) -> Files {
    let items: Vec<mgsift::signature::Item> = serde_yaml::from_str(items).unwrap();
    mgsift::verify::files(&items).into_iter().map(|(path, text)| (path, text.into_bytes())).collect()
}

pub fn tar<'f>(files: impl IntoIterator<Item = (&'f String, &'f Vec<u8>)>) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (path, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        archive.append_data(&mut header, path, bytes.as_slice()).unwrap();
    }
    archive.into_inner().unwrap()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn unpack(files: &Files, top: &Path) {
    for (path, bytes) in files {
        let path = top.join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
}

/// The exit status and standard output of a run on `input`, given on standard input.
pub fn run(input: Vec<u8>, args: &[&str]) -> (i32, String) {
    let output = mgsift().arg("-").args(args).write_stdin(input).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// The JSON report on `files`, which must be undamaged.
pub fn report(files: &Files) -> Value {
    let (status, json) = run(tar(files), &["--format", "json"]);
    assert_eq!(status, 0, "{json}");
    serde_json::from_str(&json).unwrap()
}

/// Compares a generated file with its committed copy; `UPDATE_DOCS=1` rewrites the copy.
pub fn assert_current(path: &str, expected: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, expected).unwrap();
    }
    let committed = std::fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
    assert!(committed == expected, "{} is out of date; run `UPDATE_DOCS=1 cargo test`", path.display());
}
