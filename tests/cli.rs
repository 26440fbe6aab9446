//! The main job, as a user and a script see it.

mod common;

use common::{example, example_files, gather, gzip, mgsift, report, run, tar};
use serde_json::Value;

fn quotes(report: &Value) -> impl Iterator<Item = &Value> {
    report["findings"].as_array().unwrap().iter().flat_map(|finding| finding["evidence"].as_array().unwrap())
}

#[test]
fn the_example_names_the_kubelet_and_folds_the_operators() {
    let report = report(&example_files());
    let findings = report["findings"].as_array().unwrap();
    assert!(findings[0]["title"].as_str().unwrap().contains("master-1"), "{}", findings[0]);
    assert!(findings[0]["evidence"][0]["text"].as_str().unwrap().contains("imageGCLowThresholdPercent"));
    assert!(findings[1..].iter().all(|finding| finding["caused_by"].is_string()), "{report:#}");
    assert_eq!(report["cluster"]["collected_at"], "2025-03-11T09:48:02Z");
    assert_eq!(report["coverage"]["objects"], 16);
}

#[test]
fn every_quote_begins_on_its_line() {
    let files = example_files();
    let report = report(&files);
    assert!(quotes(&report).count() > 5);
    for quote in quotes(&report) {
        let file = String::from_utf8_lossy(&files[quote["path"].as_str().unwrap()]);
        let line = file.lines().nth(quote["line"].as_u64().unwrap() as usize - 1).unwrap();
        let opening: Vec<_> = quote["text"].as_str().unwrap().lines().next().unwrap().split(' ').take(2).collect();
        assert!(line.contains(&opening.join(" ")), "{quote} is not on {line:?}");
    }
}

#[test]
fn packing_order_and_threads_do_not_change_a_byte() {
    let files = example_files();
    let expected = mgsift().arg(example()).assert().success().get_output().stdout.clone();
    for (archive, threads) in [(gzip(&tar(&files)), "1"), (tar(files.iter().rev()), "4")] {
        mgsift()
            .arg("-")
            .env("RAYON_NUM_THREADS", threads)
            .write_stdin(archive)
            .assert()
            .success()
            .stdout(expected.clone());
    }
}

#[test]
fn exit_statuses() {
    let archive = gzip(&tar(&example_files()));
    assert_eq!(run(archive.clone(), &["--fail-on", "critical"]).0, 1);
    assert_eq!(run(tar(&gather("[{object: Node/a, condition: Ready=True}]")), &["--fail-on", "info"]).0, 0);
    assert_eq!(run(Vec::new(), &[]).0, 2);
    let (status, page) = run(archive[..archive.len() - 60].to_vec(), &[]);
    assert_eq!(status, 3);
    assert!(page.lines().take(8).any(|line| line.contains("Incomplete")), "{page}");
    let missing = mgsift().arg("no-such-gather.tar.gz").assert().code(2);
    assert!(String::from_utf8_lossy(&missing.get_output().stderr).contains("no-such-gather.tar.gz"));
}

#[test]
fn a_failed_run_leaves_the_old_report_and_no_other_file() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("report.md");
    mgsift().arg(example()).arg("-o").arg(&path).assert().success().stdout("");
    mgsift().arg("no-such-gather").arg("-o").arg(&path).assert().code(2);
    assert!(std::fs::read_to_string(&path).unwrap().contains("master-1"));
    assert_eq!(directory.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = std::process::Command::new(env!("CARGO_BIN_EXE_mgsift")).arg(example()).stdout(writer).status();
    assert!(status.unwrap().success());
}

#[test]
fn what_was_not_collected_is_not_called_healthy() {
    let report = report(&gather("[{object: Node/a, condition: Ready=True}]"));
    assert_eq!(report["verdict"], "inconclusive");
    assert!(report["coverage"]["not_collected"].as_array().unwrap().contains(&"cluster operators".into()));
}

#[test]
fn text_from_the_archive_stays_text() {
    let items = r#"[{object: ClusterOperator/dns, condition: Degraded=True, message: "sync failed: \e[2J<img src=x> `a` [b](http://c) cannot be read"}]"#;
    let (_, page) = run(tar(&gather(items)), &[]);
    let heading = page.lines().next().unwrap();
    assert!(heading.contains(r"&lt;img src=x> \`a\` \[b\]"), "{heading}");
    assert!(!page.contains('\u{1b}'));
}

#[test]
fn inflating_on_several_threads_gives_the_same_report_also_on_damage() {
    // Noise that does not compress, so that the file spans many of the decoder's chunks.
    let noise =
        (0..500_000_u64).map(|n| format!("{:x}\n", n.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(n as u32 % 59)));
    let mut files = example_files();
    files.insert("namespaces/a/pods/a/a/a/logs/current.log".to_owned(), noise.collect::<String>().into_bytes());
    let whole = gzip(&tar(&files));
    let flipped = |at: usize| [&whole[..at], &[!whole[at]], &whole[at + 1..]].concat();
    let (middle, end) = (whole.len() / 2, whole.len());
    let forms = [
        (whole.clone(), 0),
        ([&whole[..], &[0; 512]].concat(), 0),
        (whole[..middle].to_vec(), 3),
        (flipped(middle), 3),
        (flipped(end - 6), 3),
    ];
    let file = tempfile::NamedTempFile::new().unwrap();
    for (bytes, status) in forms {
        std::fs::write(&file, bytes).unwrap();
        let report = |threads| {
            mgsift().arg(file.path()).args(["--format", "json", "--inflate-threads", threads]).assert().code(status)
        };
        report("4").stdout(report("1").get_output().stdout.clone());
    }
}
