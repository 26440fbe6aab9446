//! An unpacked gather.

use std::fs::File;
use std::io;
use std::path::Path;

use walkdir::WalkDir;

use super::feed::Feed;
use super::{Plan, Progress, Visitor};
use crate::model::Problem;

/// What an unopened file counts as in the queue.
const TYPICAL_BYTES: usize = 32 << 10;

pub fn read<'scope, V: Visitor>(feed: Feed<'_, 'scope, V>, top: &Path, progress: Progress<'scope>) -> io::Result<()> {
    let relative =
        |path: &Path| path.strip_prefix(top).unwrap_or(path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    for entry in WalkDir::new(top).into_iter().take_while(|_| !feed.visitor.is_done()) {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) if error.depth() == 0 => return Err(error.into()),
            Err(error) => {
                let path = error.path().map(relative).unwrap_or_default();
                feed.visitor.problem(Problem::damaged(&path, io::Error::from(error).kind()));
                continue;
            }
        };
        // Links and FIFOs are never opened: they could lead outside the input, or block.
        if !entry.file_type().is_file() {
            continue;
        }
        let path = relative(entry.path());
        let plan = feed.visitor.plan(&path);
        if matches!(plan, Plan::Skip) {
            continue;
        }
        feed.run(TYPICAL_BYTES, move |feed| {
            let result = File::open(entry.path()).and_then(|mut file| {
                let size = file.metadata()?.len();
                progress(size);
                feed.file(&path, plan, size, &mut file)
            });
            if let Err(error) = result {
                feed.visitor.problem(Problem::damaged(&path, error));
            }
        });
    }
    Ok(())
}
