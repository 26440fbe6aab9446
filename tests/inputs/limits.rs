//! Each limit, with the process held to a fixed amount of memory and time.

use tar::EntryType;

use crate::common::{example, example_files, gzip, tar};
use crate::{drain, files, outcome, raw_entry, together, zstd};

const LOG: &str = "namespaces/a/pods/b/c/c/logs/current.log";
const PODS: &str = "namespaces/a/core/pods.yaml";

/// The allocator reserves a gibibyte of addresses before it uses any. macOS enforces no such limit.
fn confined(limits: &str) -> assert_cmd::Command {
    let memory = if cfg!(target_os = "linux") { "ulimit -v 2000000 &&" } else { "" };
    let mut command = assert_cmd::Command::new("sh");
    command.args(["-c", &format!("{memory} {limits} exec \"$@\""), "sh", env!("CARGO_BIN_EXE_mgsift")]);
    command.env("RAYON_NUM_THREADS", "2").timeout(std::time::Duration::from_secs(120));
    command
}

/// An entry of `gibibytes` of one byte, in a few kilobytes.
fn bomb(kind: EntryType, name: &str, gibibytes: usize, byte: u8) -> Vec<u8> {
    let mut header = tar::Header::new_gnu();
    header.set_path(name).unwrap();
    header.set_entry_type(kind);
    header.set_size((gibibytes as u64) << 30);
    header.set_cksum();
    [zstd(header.as_bytes()), zstd(&vec![byte; 16 << 20]).repeat(gibibytes * 64), zstd(&[0; 1024])].concat()
}

#[test]
fn past_a_limit_the_flag_is_named() {
    let with = |path: &str, bytes: &[u8]| tar(&together([example_files(), files([(path, bytes)])]));
    let plain = tar(&example_files());
    let laughs = (1..30).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9))).collect::<String>();
    let wide = format!("a: &a {}\nb: [{}]\n", "x".repeat(1 << 20), "*a, ".repeat(10_000));
    let mut windowed = zstd::stream::read::Encoder::new(plain.as_slice(), 1).unwrap();
    windowed.window_log(30).unwrap();
    let cases: [(&str, &[&str], i32, Vec<u8>); 17] = [
        ("--max-nesting", &[], 2, (0..20).fold(plain.clone(), |bytes, _| gzip(&bytes))),
        ("--max-nesting", &[], 2, (0..20).fold(plain.clone(), |bytes, _| tar(&files([("in", &bytes)])))),
        ("--max-ratio", &[], 2, bomb(EntryType::Regular, "zeros", 100, 0)),
        ("--max-ratio", &[], 2, with("in", &bomb(EntryType::GNULongName, "name", 100, b'a'))),
        ("--max-unpacked", &["--max-unpacked", "10K"], 2, gzip(&plain)),
        ("--max-entries", &["--max-entries", "1000"], 2, raw_entry(EntryType::Directory, b"d", "", b"").repeat(2000)),
        ("--max-window", &[], 2, drain(windowed)),
        ("--max-window", &["--max-window", "1M"], 2, drain(liblzma::read::XzEncoder::new(plain.as_slice(), 3))),
        ("--max-object-size", &["--max-ratio", "100000"], 3, with("in", &bomb(EntryType::Regular, PODS, 2, b' '))),
        ("--max-object-size", &["--max-object-size", "1M"], 3, with(PODS, &gzip(&vec![b' '; 2 << 20]))),
        ("--max-line-length", &["--max-ratio", "100000"], 3, with("in", &bomb(EntryType::Regular, LOG, 2, b'a'))),
        ("--max-line-length", &["--max-line-length", "1K"], 3, with(LOG, &[&[b'a'; 1025][..], b"\nb\n"].concat())),
        ("--max-yaml-depth", &[], 3, with(PODS, format!("a: {}", "[".repeat(1 << 20)).as_bytes())),
        ("--max-yaml-depth", &[], 3, with(PODS, format!("{}a\n", "- ".repeat(10_000)).as_bytes())),
        (
            "--max-yaml-depth",
            &["--max-yaml-depth", "12"],
            3,
            with(PODS, format!("a:\n{}b\n", "- ".repeat(12)).as_bytes()),
        ),
        ("--max-yaml-expansion", &[], 3, with(PODS, format!("a0: &a0 x\n{laughs}").as_bytes())),
        ("--max-yaml-expansion", &[], 3, with(PODS, wide.as_bytes())),
    ];
    for (at, (flag, args, expected, input)) in cases.into_iter().enumerate() {
        let (status, text) = outcome(confined("").args(["-", "--format", "json"]).args(args).write_stdin(input));
        let end = &text[text.floor_char_boundary(text.len().saturating_sub(600))..];
        assert!(status == Some(expected) && text.contains(flag), "case {at}, {flag}: {status:?} {end}");
    }
}

#[test]
fn modest_aliases_are_read() {
    let pod = b"apiVersion: v1\nkind: Pod\nmetadata: {name: &name a, labels: {app: *name}}\n";
    crate::only(crate::analyze_bytes(&tar(&files([(PODS, pod)]))));
}

#[test]
fn a_write_that_finds_no_room_leaves_the_old_report_and_no_other_file() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("report.md");
    std::fs::write(&path, "old").unwrap();
    let (status, message) = outcome(confined("ulimit -f 1 &&").arg(example()).arg("-o").arg(&path));
    assert!(status == Some(2) && message.contains("report.md"), "{status:?} {message}");
    assert_eq!(
        (std::fs::read_to_string(&path).unwrap().as_str(), directory.path().read_dir().unwrap().count()),
        ("old", 1)
    );
}
