//! Keeps a report from replacing what it was made from.

use std::io::Read;
use std::path::Path;

use mgsift::archive;
use mgsift::index::layout::{self, Content};
use same_file::Handle;

/// Enough to see that a file begins with objects, and too little to reach the quotes of an earlier report.
const HEAD_BYTES: u64 = 512;

/// Whether the file `output` is `input` under any name, one of its split parts, or cluster data in that directory.
pub fn would_replace(output: &Path, input: &Path) -> bool {
    let Some(written) = handle(output) else { return false };
    match input {
        _ if input == Path::new("-") => Handle::stdin().is_ok_and(|read| read == written),
        _ if input.is_dir() => is_data_in(output, input).unwrap_or(false),
        _ => input.is_file() && archive::parts(input).iter().filter_map(|part| handle(part)).any(|it| it == written),
    }
}

/// Opening a pipe would wait for its other end.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// An earlier report may lie in the directory too, and may be replaced.
fn is_data_in(file: &Path, directory: &Path) -> std::io::Result<bool> {
    let (file, mut head) = (file.canonicalize()?, Vec::new());
    let Ok(inner) = file.strip_prefix(directory.canonicalize()?) else { return Ok(false) };
    let inner = inner.to_string_lossy().replace('\\', "/");
    std::fs::File::open(&file)?.take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok(archive::is_packed(&file)
        || archive::is_later_part(&file)
        || layout::classify(&inner).is_some_and(|(_, content)| content != Content::Loose)
        || layout::classify_by_content(&inner, &head).is_some())
}
