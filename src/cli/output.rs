//! Standard output, or a file that appears whole or not at all.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};

pub fn write(path: Option<&Path>, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    match path.filter(|path| *path != Path::new("-")) {
        Some(path) => to_file(path, content).with_context(|| format!("cannot write {}", path.display())),
        None => match buffered(io::stdout().lock(), content) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            result => result.context("cannot write to standard output"),
        },
    }
}

fn buffered(out: impl Write, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(64 << 10, out);
    content(&mut out)?;
    out.flush()
}

fn to_file(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // A rename would replace a link, a device or a pipe instead of writing to it.
    let existing = std::fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return buffered(std::fs::File::create(path)?, content);
    }
    let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let directory = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut file = {
        let mut drafts = drafts();
        let file =
            tempfile::Builder::new().prefix(".mgsift-").make_in(directory, |path| std::fs::File::create_new(path))?;
        drafts.retain(|draft| draft.exists());
        drafts.push(file.path().to_owned());
        file
    };
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    buffered(&mut file, content)?;
    file.persist(path).map(drop).map_err(|error| error.error)
}

/// The temporary files that are being written. From its first use on, a signal removes them.
fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    static DRAFTS: LazyLock<Mutex<Vec<PathBuf>>> = LazyLock::new(|| {
        // Without a handler the report is still written, which matters more.
        #[cfg(unix)]
        let _ = remove_drafts_on_signal();
        Mutex::default()
    });
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn remove_drafts_on_signal() -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};

    // Once caught, the signal for a file that grew past `ulimit -f` becomes an error of the write.
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGXFSZ])?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever().filter(|signal| *signal != SIGXFSZ) {
            // The lock is held to the end, so that no other file is begun.
            let drafts = drafts();
            drafts.iter().for_each(|draft| drop(std::fs::remove_file(draft)));
            drop(signal_hook::low_level::emulate_default_handler(signal));
        }
    })?;
    Ok(())
}
