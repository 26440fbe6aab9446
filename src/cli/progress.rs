//! A progress bar on stderr, when that is a terminal and the work turns out to be long.

use std::io::IsTerminal;
use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use mgsift::archive::{Input, Progress};

const LONG: Duration = Duration::from_millis(500);

pub fn while_reading<T>(input: &Input, work: impl FnOnce(Progress) -> T) -> T {
    if !std::io::stderr().is_terminal() {
        return work(&|_| ());
    }
    let size =
        input.path.as_ref().and_then(|path| path.metadata().ok()).filter(|file| file.is_file()).map(|file| file.len());
    let template = if size.is_some() {
        "Reading {wide_bar} {bytes} of {total_bytes}, {eta} left"
    } else {
        "Reading {spinner} {bytes}"
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let (bar, shown) =
        (ProgressBar::with_draw_target(size, ProgressDrawTarget::hidden()).with_style(style), Once::new());
    let result = work(&|bytes| {
        if !shown.is_completed() && bar.elapsed() > LONG {
            shown.call_once(|| bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        bar.inc(bytes);
    });
    bar.finish_and_clear();
    result
}
