//! An unpacked gather, or a directory of attachments.

use std::io;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::feed::Feed;
use super::{Plan, Visitor, split};
use crate::model::{Problem, ProblemKind};

/// What an unopened file counts as in the queue.
const TYPICAL_BYTES: usize = 32 << 10;

pub fn read<V: Visitor>(feed: Feed<V>, top: &Path) -> io::Result<()> {
    let relative =
        |path: &Path| path.strip_prefix(top).unwrap_or(path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let real_top = top.canonicalize()?;
    for entry in WalkDir::new(top).sort_by_file_name().into_iter().take_while(|_| !feed.is_done()) {
        let entry = match entry {
            Ok(entry) if entry.depth() == 0 => continue,
            Ok(entry) => entry,
            Err(error) if error.depth() == 0 => return Err(error.into()),
            Err(error) => {
                let path = error.path().map(relative).unwrap_or_default();
                feed.problem(Problem::damaged(&path, io::Error::from(error).kind()));
                continue;
            }
        };
        feed.pass.meter.add_entry();
        if entry.file_type().is_dir() {
            continue;
        }
        let path = relative(entry.path());
        if let Some(why) = why_not_opened(&entry, &real_top) {
            let is_wanted = !matches!(feed.pass.visitor.plan(&path), Plan::Skip);
            feed.problem(Problem::new(if is_wanted { ProblemKind::Damaged } else { ProblemKind::Skipped }, &path, why));
            continue;
        }
        let Some(item) = feed.admit(path.clone(), 0) else { continue };
        feed.run(TYPICAL_BYTES, move |feed| {
            let result = match item.is_planned() {
                true => feed.unpack_files(item, &[entry.into_path()]),
                false if split::first_part(entry.path()).is_some() => Ok(()),
                false => feed.unpack_files(item, &split::parts(entry.path())),
            };
            if let Err(error) = result {
                feed.problem(Problem::damaged(&path, error));
            }
        });
    }
    Ok(())
}

/// Nothing is opened that could lie outside the input, loop or block.
fn why_not_opened(entry: &DirEntry, real_top: &Path) -> Option<&'static str> {
    const SPECIAL: &str = "it is a FIFO, a socket or a device";
    if !entry.path_is_symlink() {
        return (!entry.file_type().is_file()).then_some(SPECIAL);
    }
    match entry.path().canonicalize() {
        Err(_) => Some("it is a link that leads nowhere"),
        Ok(target) if !target.starts_with(real_top) => Some("it is a link that leads out of the input"),
        Ok(target) if target.is_dir() => Some("it is a link to a directory, which is read under its own name"),
        Ok(target) => (!target.is_file()).then_some(SPECIAL),
    }
}
