//! Slips on the command line cost no data and give no names away.

use crate::common::{example_files, gzip, mgsift, tar, unpack};
use crate::{files, outcome, together, under};

#[test]
fn a_report_never_replaces_its_input() {
    let (top, packed) = (tempfile::tempdir().unwrap(), gzip(&tar(&example_files())));
    let (first, second) = packed.split_at(packed.len() / 2);
    let archives = files([("o.tgz", &packed), ("p.00", first), ("p.01", second), ("d/o.tgz", &packed)]);
    let inputs = together([archives, under("g/", example_files())]);
    unpack(&inputs, top.path());
    std::fs::hard_link(top.path().join("o.tgz"), top.path().join("hard")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("o.tgz", top.path().join("soft")).unwrap();
    let run = |line: &str| outcome(mgsift().current_dir(&top).args(line.split(' ')));

    let lines = ["o.tgz -o ./o.tgz", "o.tgz -o hard", "p.00 -o p.01", "diff g o.tgz -o o.tgz", "d -o d/o.tgz"];
    for line in lines.into_iter().chain(["g -o g/timestamp"]).chain(cfg!(unix).then_some("o.tgz -o soft")) {
        let (status, message) = run(line);
        assert!(status == Some(2) && message.contains("would replace"), "{line}: {message}");
    }
    assert!(inputs.iter().all(|(path, bytes)| std::fs::read(top.path().join(path)).unwrap() == *bytes));
    let (status, message) = run("g -o json");
    assert!(status == Some(2) && message.contains("--format") && message.contains("./json"), "{message}");
    for line in ["g -o ./json", "g -o g/report.json", "g -o g/report.json"] {
        assert_eq!(run(line).0, Some(0), "{line}");
    }
}

#[test]
fn an_error_under_anonymize_names_no_path() {
    let top = tempfile::tempdir().unwrap();
    let other = tar(&files([("acme.com/notes", b"hello")]));
    unpack(&files([("acme.com.tar", &other), ("acme.com.json", b"{\"schema_version\": \"acme\"")]), top.path());
    for line in ["acme.com.tar", "acme.com.missing", "diff acme.com.json x", "diff acme.com.tar x"] {
        let run = |more: &[&str]| outcome(mgsift().current_dir(&top).args(line.split(' ')).args(more));
        let (status, message) = run(&["--anonymize"]);
        assert!(status == Some(2) && !message.contains("acme") && run(&[]).1.contains("acme"), "{line}: {message}");
    }
}

#[test]
fn an_unknown_id_to_ignore_gets_a_warning() {
    let signature = &mgsift::signature::Catalogue::load(&[]).unwrap().signatures[0].id;
    let ignored = ["job-faild:Job/a", "job-failed", "nothing-*", signature].map(|id| format!("--ignore={id}"));
    let warning = "mgsift: --ignore job-faild has no effect: no signature or check has that id\n";
    mgsift().arg(crate::common::example()).args(ignored).assert().success().stderr(warning);
}
