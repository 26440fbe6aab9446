//! `mgsift batch` and `mgsift merge`, as a user sees them.

mod common;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use common::{Files, example_files, gather, gzip, mgsift, tar, unpack};
use serde_json::{Value, json};
use tempfile::TempDir;

const OWN_SIGNATURE: &str = "title: The widget on {shelf} is jammed
severity: critical
role: cause
summary: A widget is jammed.
remedy: Free it.
match: [{object: ClusterOperator/console, condition: Available=False, regex: 'widget jammed on (?<shelf>\\S+)'}]
explains: [ClusterOperator/console]
fires: {jammed: [{object: ClusterOperator/console, condition: Available=False, message: widget jammed on a}]}
quiet: {free: [{object: ClusterOperator/console, condition: Available=True, message: widget jammed on a}]}
";

/// A cluster whose console is down with `message`, or a healthy one if that is empty.
fn cluster(id: &str, version: &str, message: &str) -> Files {
    let available = if message.is_empty() { "Available=True" } else { "Available=False" };
    let status = json!({"desired": {"version": version}, "history": [{"version": version, "state": "Completed"}]});
    let items = json!([
        {"object": "ClusterVersion/version", "with": {"spec": {"clusterID": id, "channel": "stable"}, "status": status}},
        {"object": "ClusterOperator/console", "condition": available, "message": message, "age": "1h"},
    ]);
    gather(&items.to_string())
}

fn packed(files: &Files) -> Vec<u8> {
    gzip(&tar(files))
}

/// A working directory with these files under `cases`.
fn workplace<N: AsRef<str>>(files: impl IntoIterator<Item = (N, Vec<u8>)>) -> TempDir {
    let top = tempfile::tempdir().unwrap();
    let files = files.into_iter().map(|(name, bytes)| (name.as_ref().to_owned(), bytes)).collect();
    unpack(&files, &top.path().join("cases"));
    top
}

/// `count` cases of every outcome, each with its must-gather.tar.gz.
fn many(count: usize) -> TempDir {
    workplace((0..count).map(|case| {
        let id = format!("cluster-{}", case / 2);
        let archive = match case % 5 {
            0 => packed(&example_files()),
            1 => packed(&cluster(&id, "4.16.3", "")),
            2 => b"<html>Please sign in</html>".to_vec(),
            _ => packed(&cluster(&id, "4.17.1", &format!("sprocket {case} was rejected by the flange"))),
        };
        (format!("{case}/must-gather.tar.gz"), archive)
    }))
}

/// The exit status and standard output.
fn run(top: impl AsRef<Path>, line: &str) -> (i32, String) {
    let output = mgsift().current_dir(top).args(line.split(' ')).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn summary(top: &TempDir, out: &str) -> Value {
    serde_json::from_slice(&fs::read(top.path().join(out).join("summary.json")).unwrap()).unwrap()
}

fn column<'v>(rows: &'v Value, field: &str) -> Vec<&'v str> {
    rows.as_array().unwrap().iter().map(|row| row[field].as_str().unwrap()).collect()
}

fn tree(top: &Path) -> std::collections::BTreeMap<String, String> {
    let entries = walkdir::WalkDir::new(top).into_iter().map(Result::unwrap).filter(|entry| entry.path().is_file());
    let name = |path: &Path| path.strip_prefix(top).unwrap().to_string_lossy().into_owned();
    entries.map(|entry| (name(entry.path()), fs::read_to_string(entry.path()).unwrap())).collect()
}

/// The reports and summaries.
fn published(top: &TempDir, out: &str) -> std::collections::BTreeMap<String, String> {
    let mut files = tree(&top.path().join(out));
    files.retain(|name, _| !name.starts_with("mgsift-state"));
    files
}

#[test]
fn the_summary_groups_causes_likenesses_repeats_and_failures() {
    let cut = tar(&example_files());
    let top = workplace([
        ("1/must-gather.tar.gz", packed(&cluster("a", "4.16.3", "widget jammed on top"))),
        ("2/must-gather.tar.gz", packed(&cluster("b", "4.17.1", "widget jammed on bottom"))),
        ("3/must-gather.tar.gz", packed(&cluster("a", "4.16.3", ""))),
        (
            "4/must-gather.tar.gz",
            packed(&cluster("c", "4.17.1", "sprocket \"red\" was rejected by a.example.com on flange 12")),
        ),
        (
            "5/must-gather.tar.gz",
            packed(&cluster("d", "4.17.2", "sprocket \"blue\" was rejected by b.example.org on flange 7")),
        ),
        ("6/must-gather.tar.gz", packed(&cluster("e", "4.17.2", "the gearbox has invalid teeth"))),
        ("7/must-gather.tar.gz", Vec::new()),
        ("7/notes.txt", b"call back".to_vec()),
        ("8/must-gather.tar", cut[..cut.len() - 1500].to_vec()),
    ]);
    fs::write(top.path().join("widget-jammed.yaml"), OWN_SIGNATURE).unwrap();
    assert_eq!(run(&top, "batch cases --out out --signatures widget-jammed.yaml").0, 3);

    let summary = summary(&top, "out");
    let cause = &summary["causes"][0];
    assert_eq!((&cause["signature"], &cause["count"]), (&json!("widget-jammed"), &json!(2)));
    assert_eq!(cause["versions"], json!({"4.16.3": 1, "4.17.1": 1}));
    assert_eq!(
        column(&summary["unexplained"][0]["members"], "input"),
        ["4/must-gather.tar.gz", "5/must-gather.tar.gz"]
    );
    assert_eq!(summary["repeats"].as_array().unwrap().len(), 1);
    assert_eq!(column(&summary["repeats"][0]["gathers"], "input"), ["1/must-gather.tar.gz", "3/must-gather.tar.gz"]);
    assert_eq!(column(&summary["failed"], "input"), ["7/must-gather.tar.gz"]);
    assert!(column(&summary["failed"], "reason")[0].contains("empty"));
    assert_eq!((&summary["totals"]["damaged"], &summary["passed_over"]), (&json!(1), &json!(["7/notes.txt"])));

    let files = published(&top, "out");
    assert_eq!((files.len(), files["summary.csv"].lines().count()), (7 * 2 + 4, 1 + 8));
    let report = column(&summary["reports"], "report")[3];
    assert!(files["summary.md"].contains(report) && files["summary.html"].contains(report));
    for (format, ending) in [("markdown", ".md"), ("json", ".json")] {
        let alone = run(&top, &format!("cases/4/must-gather.tar.gz --signatures widget-jammed.yaml --format {format}"));
        assert_eq!(fs::read_to_string(top.path().join("out").join(report.replace(".md", ending))).unwrap(), alone.1);
    }
}

#[test]
fn gathers_are_found_packed_split_unpacked_and_loose_and_the_output_is_not() {
    let archive = packed(&example_files());
    let operators = example_files()["cluster-scoped-resources/config.openshift.io/clusteroperators.yaml"].clone();
    let under = |directory: &'static str, files: Files| {
        files.into_iter().map(move |(path, bytes)| (format!("{directory}/{path}"), bytes))
    };
    let two: Files = under("x", cluster("a", "4.16.3", "")).chain(under("y", cluster("b", "4.16.3", ""))).collect();
    let files = [
        ("attachment", archive.clone()),
        ("._attachment", vec![0; 9]),
        ("dump/operators.yaml", operators),
        ("install/.openshift_install.log", b"time=\"2025-03-11T09:00:00Z\" level=fatal msg=\"no\"\n".to_vec()),
        ("install/log-bundle-1/bootstrap/journals/bootkube.log", b"Mar 11 09:00:00 host bootkube.sh[1]: no\n".to_vec()),
        ("split.tar.gz.aa", archive[..archive.len() / 2].to_vec()),
        ("split.tar.gz.ab", archive[archive.len() / 2..].to_vec()),
        ("two.tgz", packed(&two)),
        ("unpacked/timestamp", example_files()["timestamp"].clone()),
        ("unpacked/image/nodes/a/sysinfo.tgz", packed(&Files::new())),
        ("unpacked/must-gather-2.tar.gz", packed(&cluster("c", "4.16.3", ""))),
    ];
    let top = workplace(
        files.map(|(name, bytes)| (name.to_owned(), bytes)).into_iter().chain(under("unpacked/image", example_files())),
    );
    for out in ["cases", "cases/unpacked/out"] {
        let (status, said) = run(&top, &format!("batch cases ./cases/two.tgz --out {out}"));
        assert_eq!(status, 0, "{said}");
        let first = published(&top, "cases/reports");
        assert!(run(top.path().join("cases"), &format!("batch . --out ../{out}")).1.contains("Read 0; skipped 6"));
        assert_eq!(published(&top, "cases/reports"), first);
        let summary = summary(&top, out);
        let expected =
            ["attachment", "dump", "install", "split.tar.gz.aa", "two.tgz", "two.tgz", "unpacked", "unpacked"];
        assert_eq!(column(&summary["reports"], "input"), expected);
        assert_eq!(summary["passed_over"], json!([]));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn links_loops_pipes_and_odd_names_stop_nothing() {
    use std::os::unix::{ffi::OsStrExt, fs::symlink};
    let top = workplace([("a.tgz", packed(&example_files()))]);
    let cases = top.path().join("cases");
    for name in [&b"\xfe.tgz"[..], b"\xff.tgz", b"line\nbreak \x1b[2J.tgz", &[b'x'; 255]] {
        symlink("a.tgz", cases.join(std::ffi::OsStr::from_bytes(name))).unwrap();
    }
    symlink(".", cases.join("loop")).unwrap();
    symlink("absent", cases.join("dangling.tgz")).unwrap();
    assert!(Command::new("mkfifo").arg(cases.join("pipe.tgz")).status().unwrap().success());
    assert_eq!(run(&top, "batch cases --out out").0, 3);
    let summary = summary(&top, "out");
    assert_eq!(
        (column(&summary["failed"], "input"), &summary["passed_over"]),
        (vec!["dangling.tgz"], &json!(["pipe.tgz"]))
    );
    assert_eq!(published(&top, "out/reports").len(), 5 * 2);
    assert!(published(&top, "out").values().all(|text| !text.contains('\x1b')));
}

#[test]
fn a_rerun_reads_only_what_changed() {
    let top = workplace(["a", "b", "c"].map(|id| (format!("{id}.tgz"), packed(&cluster(id, "4.16.3", "")))));
    let reads = |options: &str, count: usize| {
        let (status, said) = run(&top, &format!("batch cases --out out{options}"));
        assert!(status == 0 && said.starts_with(&format!("Read {count};")), "{options}: {said}");
    };
    reads("", 3);
    reads(" --jobs 1", 0);

    // The same size and time, as after a copy that keeps times.
    let path = top.path().join("cases/a.tgz");
    let before = path.metadata().unwrap();
    let other = ('d'..='z').map(|id| packed(&cluster(&id.to_string(), "4.16.3", "")));
    fs::write(&path, other.into_iter().find(|bytes| bytes.len() as u64 == before.len()).unwrap()).unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_modified(before.modified().unwrap()).unwrap();
    reads("", 1);

    fs::write(top.path().join("out").join(column(&summary(&top, "out")["reports"], "report")[1]), "").unwrap();
    reads("", 1);
    reads(" --force", 3);
    reads(" --all", 3);
    reads(" --ignore widget-jammed", 3);
    for text in [OWN_SIGNATURE, &OWN_SIGNATURE.replace("Free it", "Oil it")] {
        fs::write(top.path().join("own.yaml"), text).unwrap();
        reads(" --signatures own.yaml", 3);
        reads(" --signatures own.yaml", 0);
    }

    fs::write(&path, "spoiled").unwrap();
    assert_eq!(run(&top, "batch cases --out out").0, 3);
    assert_eq!(published(&top, "out/reports").len(), 2 * 2, "the spoiled input's old reports are withdrawn");
}

#[test]
fn like_named_inputs_of_separate_runs_keep_their_reports() {
    let top = workplace(["a", "b"].map(|id| (format!("{id}/must-gather.tar.gz"), packed(&cluster(id, "4.16.3", "")))));
    for id in ["a", "b", "a", "b"] {
        assert_eq!(run(&top, &format!("batch cases/{id} --out shared")).0, 0);
        assert_eq!(run(&top, &format!("batch cases/{id} --out own/{id}")).0, 0);
    }
    assert_eq!(published(&top, "shared/reports").len(), 2 * 2);
    for line in ["merge own --out merged", "merge own merged --out merged"] {
        assert_eq!(run(&top, line).0, 0);
        assert_eq!(column(&summary(&top, "merged")["reports"], "cluster_id"), ["b", "a"]);
        assert_eq!(published(&top, "merged/reports").len(), 2 * 2);
    }
}

#[test]
fn sharded_and_merged_equals_unsharded() {
    let top = many(15);
    assert_eq!(run(&top, "batch cases --out whole").0, 3);
    // Each shard sees the inputs at another mount point.
    let mut mount = "cases".to_owned();
    for shard in 0..3 {
        let next = format!("mount-{shard}");
        fs::rename(top.path().join(&mount), top.path().join(&next)).unwrap();
        mount = next;
        run(&top, &format!("batch {mount} --shard {shard}/3 --out shards/{shard}"));
        assert!((1..15).contains(&summary(&top, &format!("shards/{shard}"))["totals"]["inputs"].as_u64().unwrap()));
    }
    for line in ["merge shards/2 shards/0 shards/1 shards/0 --out merged", "merge shards --out merged"] {
        assert_eq!(run(&top, line).0, 3);
        assert_eq!(published(&top, "merged"), published(&top, "whole"));
    }
}

#[test]
fn a_merge_says_what_it_lacks() {
    let top = workplace((0..8).map(|id| (format!("{id}.tgz"), packed(&cluster(&id.to_string(), "4.16.3", "")))));
    assert_eq!(run(&top, "batch cases --shard 1/2 --out out").0, 0);
    let (status, said) = run(&top, "merge out --out out");
    assert!(status == 3 && said.contains("Shards not covered: 2/2"), "{said}");
    assert_eq!(run(&top, "batch cases --shard 2/2 --out out --all").0, 0);
    let (status, said) = run(&top, "merge out --out out");
    assert!(status == 0 && said.contains("8 inputs") && said.contains("not all made with the same"), "{said}");

    let records: Vec<_> = top.path().join("out/mgsift-state/records").read_dir().unwrap().flatten().collect();
    fs::remove_file(records[0].path()).unwrap();
    // As another version might write it: one field more and one fewer.
    let text = fs::read_to_string(records[1].path()).unwrap();
    fs::write(records[1].path(), text.replace("\"retry\"", "\"novelty\"")).unwrap();
    assert_eq!(run(&top, "merge out --out merged").0, 3);
    assert_eq!(
        column(&summary(&top, "merged")["failed"], "reason"),
        ["its batch stopped before reaching it; run that batch again"]
    );
}

#[test]
fn killed_and_resumed_equals_uninterrupted() {
    let top = many(40);
    run(&top, "batch cases --out whole");
    let records = || top.path().join("out/mgsift-state/records").read_dir().map_or(0, Iterator::count);
    for reached in [0, 1, 9] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mgsift"));
        command.current_dir(&top).args(["batch", "cases", "--out", "out"]).stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        while records() < reached && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        child.kill().unwrap();
        child.wait().unwrap();
    }
    let kept = records();
    let (_, said) = run(&top, "batch cases --out out");
    let skipped: usize = said.split(' ').nth(3).unwrap().parse().unwrap();
    // The 8 inputs that are not archives may be tried again.
    assert!(kept >= 9 && skipped + 8 >= kept && skipped > 0, "{kept} records, yet: {said}");
    assert_eq!(tree(&top.path().join("out")), tree(&top.path().join("whole")));
}

#[test]
fn credentials_reach_no_file_and_text_stays_text() {
    let url = |name: &str| format!("https://admin:canary-{name}@proxy.example.com:3128");
    let container = json!({"name": "c", "env": [{"name": "DB_PASSWORD", "value": "canary-variable"}]});
    let waiting = json!({"name": "c", "restartCount": 9, "state": {"waiting": {"reason": "CrashLoopBackOff"}}});
    let items = json!([
        {"object": "ClusterOperator/console", "condition": "Available=False", "age": "1h",
         "message": format!("<script>a|b</script> rejected {}", url("condition"))},
        {"object": "Pod/web", "namespace": "openshift-dns",
         "with": {"spec": {"containers": [container]}, "status": {"phase": "Running", "containerStatuses": [waiting]}}},
        {"event": "Failed", "about": "Pod/web", "namespace": "openshift-dns", "count": 30, "message": format!("cannot use {}", url("event"))},
        {"log": "pod/openshift-dns/c", "pod": "web", "count": 30, "line": "fatal error: login with password=canary-log denied"},
    ]);
    let top = workplace([
        ("=1+1 [a](b).tgz", packed(&gather(&items.to_string()))),
        ("condition.tgz", packed(&gather(&json!([items[0]]).to_string()))),
        ("download password=canary-name x.tgz", b"no".to_vec()),
    ]);
    let output =
        mgsift().current_dir(&top).args(["batch", "cases", "--out", "out"]).assert().code(3).get_output().clone();
    let mut files = tree(&top.path().join("out"));
    files.insert("said".to_owned(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap());
    for (name, text) in &files {
        assert!(!format!("{name} {text}").contains("canary"), "{name}: {text}");
    }
    assert!(files["summary.json"].contains("proxy.example.com") && files["summary.json"].contains("<script>"));
    assert!(!files["summary.html"].contains("<script>"));
    assert!(!files["summary.md"].contains("a|b") && !files["summary.md"].contains("[a](b)"));
    assert!(files["summary.csv"].contains("\n'=1+1"));
}

#[test]
fn an_anonymized_batch_names_no_path_or_cluster_and_still_sees_repeats() {
    let id = "5c1e7a90-3b2d-4f68-8a41-9d0e6b7c2f13";
    let gather = cluster(id, "4.16.3", "sprocket was rejected by db.initech.com");
    let cut = tar(&gather);
    let top = workplace([
        ("initech/first.tgz", packed(&gather)),
        ("initech/initech.tar", cut[..cut.len() - 1024].to_vec()),
        ("initech/initech.tgz", packed(&gather)[..30].to_vec()),
        ("initech/notes.txt", Vec::new()),
    ]);
    run(&top, "batch cases --out out");
    let (status, said) = run(&top, "batch cases --out out --anonymize");
    for (name, text) in tree(&top.path().join("out")) {
        assert!(!name.contains("initech") && !text.contains("initech") && !text.contains(id), "{name}: {text}");
    }
    let summary = summary(&top, "out");
    assert_eq!((status, column(&summary["repeats"][0]["gathers"], "input").len()), (3, 2));
    let failed = column(&summary["failed"], "input")[0];
    assert!(said.lines().any(|line| line.starts_with(failed) && line.ends_with("initech.tgz")), "{said}");
}

#[test]
fn exit_statuses_tell_findings_from_mistakes() {
    let top = workplace([("a.tgz", packed(&example_files())), ("notes/a.txt", b"nothing".to_vec())]);
    for (line, status) in [
        ("batch cases --out out", 0),
        ("batch cases --out out --fail-on critical", 1),
        ("merge out --out merged --fail-on critical", 1),
        ("batch cases absent.tgz --out out", 3),
        ("batch cases absent.tgz --out out --allow-bad-inputs", 0),
        ("batch absent --out none", 2),
        ("batch cases/notes --out none", 2),
        ("batch cases --out cases/a.tgz", 2),
        ("batch cases --out none --jobs 0", 2),
        ("batch cases --out none --shard 3/2", 2),
        ("merge cases --out none", 2),
    ] {
        assert_eq!(run(&top, line).0, status, "{line}");
    }
    assert!(!top.path().join("none").exists());
}
