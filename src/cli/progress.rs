//! A progress bar on stderr, when that is a terminal and the work turns out to be long.

use std::io::IsTerminal;
use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use mgsift::archive::{Input, Progress};

const LONG: Duration = Duration::from_millis(500);

pub fn while_reading<T>(input: &Input, work: impl FnOnce(Progress) -> T) -> T {
    let size =
        input.path.as_ref().and_then(|path| path.metadata().ok()).filter(|file| file.is_file()).map(|file| file.len());
    let template = if size.is_some() {
        "Reading {wide_bar} {bytes} of {total_bytes}, {eta} left"
    } else {
        "Reading {spinner} {bytes}"
    };
    with_bar(template, size, |_, progress| work(progress))
}

/// One bar for all of a batch. `work` also gets a function to call when an input is finished.
pub fn while_batching<T>(inputs: usize, bytes: u64, work: impl FnOnce(Progress, &(dyn Fn() + Sync)) -> T) -> T {
    let template = format!("{{msg}} of {inputs} {{wide_bar}} {{bytes}} of {{total_bytes}}, {{eta}} left");
    let finished = AtomicUsize::new(0);
    with_bar(&template, Some(bytes), |bar, progress| {
        bar.set_message("0");
        work(progress, &|| bar.set_message((finished.fetch_add(1, Relaxed) + 1).to_string()))
    })
}

fn with_bar<T>(template: &str, size: Option<u64>, work: impl FnOnce(&ProgressBar, Progress) -> T) -> T {
    let bar = ProgressBar::with_draw_target(size, ProgressDrawTarget::hidden());
    if !std::io::stderr().is_terminal() {
        return work(&bar, &|_| ());
    }
    bar.set_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()));
    let shown = Once::new();
    let result = work(&bar, &|bytes| {
        if !shown.is_completed() && bar.elapsed() > LONG {
            shown.call_once(|| bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        bar.inc(bytes);
    });
    bar.finish_and_clear();
    result
}
