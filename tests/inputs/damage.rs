//! Damage loses only what is lost, and never passes for a whole input.

use std::sync::Mutex;

use mgsift::archive::{self, Input, Limits, Piece, Plan, Visitor};
use mgsift::index::{Builder, Interest};
use mgsift::model::{Problem, ProblemKind};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use crate::common::{Files, example_files, gzip, mgsift, tar};
use crate::{analyze_bytes, bzip2, clean_report, files, outcome, piped, together, xz, zip, zstd};

const OPERATORS: &str = "cluster-scoped-resources/config.openshift.io/clusteroperators.yaml";

#[derive(Default)]
struct Everything {
    files: Mutex<Files>,
    problems: Mutex<Vec<Problem>>,
}

impl Visitor for Everything {
    type File = String;

    fn plan(&self, path: &str) -> Plan<String> {
        if path == "attachment" { Plan::Skip } else { Plan::Whole(path.to_owned()) }
    }

    fn visit(&self, path: &String, piece: Piece) {
        self.files.lock().unwrap().insert(path.clone(), piece.bytes.to_vec());
    }

    fn problem(&self, problem: Problem) {
        self.problems.lock().unwrap().push(problem);
    }
}

/// The files that were read, and whether any damage was admitted.
fn read(bytes: &[u8]) -> (Files, bool) {
    let (directory, visitor) = (tempfile::tempdir().unwrap(), Everything::default());
    let path = directory.path().join("attachment");
    std::fs::write(&path, bytes).unwrap();
    let result = archive::read(&Input::new(&path, &Limits::default()), &visitor, &|_| ());
    let is_damaged = visitor.problems.lock().unwrap().iter().any(|problem| problem.kind == ProblemKind::Damaged);
    (visitor.files.into_inner().unwrap(), is_damaged || result.is_err())
}

/// The plain tar comes last, since no checksum covers its files.
static ARCHIVES: std::sync::LazyLock<[Vec<u8>; 6]> = std::sync::LazyLock::new(|| {
    let plain = tar(&example_files());
    [gzip(&plain), xz(&plain), zstd(&plain), bzip2(&plain), zip(&example_files()), plain]
});

/// How many objects a file of operators yields, and whether any loss was admitted.
fn operators(bytes: &[u8]) -> (usize, bool) {
    let interest = Interest::default();
    let builder = Builder::new(&interest);
    builder.add(OPERATORS, bytes);
    builder.finish().map_or((0, true), |indexes| (indexes[0].object_count(), !indexes[0].problems.is_empty()))
}

fn operator_lists() -> [Vec<u8>; 2] {
    let yaml = example_files().remove(OPERATORS).unwrap();
    [serde_json::to_vec_pretty(&serde_yaml::from_slice::<serde_json::Value>(&yaml).unwrap()).unwrap(), yaml]
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_cut_archive_is_whole_or_says_so(form in 0..6_usize, at: Index, is_at_a_block: bool) {
        let end = at.index(ARCHIVES[form].len());
        let (files, is_damaged) = read(&ARCHIVES[form][..if is_at_a_block { end / 512 * 512 } else { end }]);
        let example = example_files();
        // With no file at all, the input is refused as holding no cluster.
        prop_assert!(is_damaged || files.is_empty() || files == example);
        prop_assert!(files.iter().all(|(path, bytes)| example[path].starts_with(bytes)));
    }

    #[test]
    fn a_corrupt_archive_is_whole_or_says_so(form in 0..5_usize, at: Index, flip in 1..=255_u8) {
        let mut bytes = ARCHIVES[form].clone();
        *at.get_mut(&mut bytes) ^= flip;
        let (files, is_damaged) = read(&bytes);
        prop_assert!(is_damaged || files.is_empty() || files == example_files());
    }

    #[test]
    fn a_cut_or_corrupt_list_keeps_its_objects_or_says_so(form in 0..2_usize, at: Index, junk: Option<u8>) {
        let mut bytes = operator_lists()[form].clone();
        let (whole, at) = (operators(&bytes).0, at.index(bytes.len()));
        match junk {
            Some(junk) => bytes[at] = junk,
            None => bytes.truncate(at),
        }
        let (count, is_damaged) = operators(&bytes);
        prop_assert!(is_damaged || count == whole, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn only_what_is_damaged_is_lost() {
    let (example, [gzipped, .., zipped, plain]) = (example_files(), &*ARCHIVES);
    let whole_files = |bytes: &[u8]| {
        let (files, is_damaged) = read(bytes);
        assert!(is_damaged);
        files.iter().filter(|(path, bytes)| example.get(*path) == Some(bytes)).count()
    };
    let spoilt = |bytes: &[u8], at: usize| [&bytes[..at], &[!bytes[at]], &bytes[at + 1..]].concat();
    assert_eq!(whole_files(&spoilt(gzipped, gzipped.len() - 6)), example.len());
    assert_eq!(whole_files(&spoilt(plain, 3)), example.len() - 1);
    assert_eq!(whole_files(&zipped[..zipped.len() - 30]), example.len());
    assert_eq!(whole_files(&spoilt(zipped, 200)), example.len() - 1);

    for list in operator_lists() {
        let (whole, text) = (operators(&list).0, String::from_utf8(list).unwrap());
        let last_item = text.rfind("ClusterOperator\"").or_else(|| text.rfind("ClusterOperator\n")).unwrap();
        assert_eq!(operators(&text.as_bytes()[..last_item]), (whole - 1, true));
        assert_eq!(operators(text.replacen("conditions", "\"{: [", 1).as_bytes()), (whole - 1, true));
    }
}

#[test]
fn a_malformed_file_leaves_the_diagnosis_and_exits_3() {
    let broken = files([("namespaces/a/core/pods.yaml", b"items:\n- {\n")]);
    let (status, json) = piped(tar(&together([example_files(), broken])), &["--format", "json"]);
    let report: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!((status, &report["findings"]), (Some(3), &clean_report()["findings"]));
    assert_eq!(report["coverage"]["problems"][0]["path"], "namespaces/a/core/pods.yaml");
}

#[test]
fn a_failed_collection_is_a_finding_even_with_nothing_collected() {
    let log = files([("run/must-gather.logs", b"[must-gather-x] OUT gather never finished: timed out\n")]);
    let report = analyze_bytes(&tar(&log)).unwrap().remove(0);
    assert_eq!(
        (&report["verdict"], &report["findings"][0]["signature"]),
        (&"inconclusive".into(), &"gather-unfinished".into())
    );
}

#[test]
fn a_collection_with_no_end_is_noted() {
    let start = files([("timestamp", b"2025-03-11 09:48:00 +0000 UTC\n")]);
    let report = crate::only(analyze_bytes(&tar(&together([start, crate::under("image/", example_files())]))));
    assert!(report["coverage"]["problems"][0]["message"].as_str().unwrap().contains("interrupted"));
}

#[test]
fn what_is_not_a_gather_exits_2_and_is_named() {
    let mut encrypted = zip(&files([("a.yaml", b"a: b")]));
    let index = encrypted.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    [6, index + 8].into_iter().for_each(|flags| encrypted[flags] |= 1);
    let chart = files([("chart/a.yaml", b"apiVersion: v1\nkind: Service\nmetadata:\n  name: a\n")]);
    let directory = tempfile::tempdir().unwrap();
    for (bytes, what) in [
        (Vec::new(), "empty"),
        (gzip(b""), "empty"),
        (b"\n<!DOCTYPE html><title>Log in</title>".to_vec(), "a web page"),
        (b"NAME   STATUS\nmaster-1   NotReady\n".to_vec(), "oc get -o yaml"),
        (gzip(&tar(&files([("a.jpg", b"\xff\xd8"), ("b.json", b"{}")]))), "2 files, such as a.jpg"),
        (tar(&chart), "no objects that were read from a cluster"),
        (b"7z\xbc\xaf\x27\x1c\0\x04".to_vec(), "7z x"),
        (b"Rar!\x1a\x07\x01\0".to_vec(), "unrar x"),
        (b"\x8c\x0d\x04\x09\x03".to_vec(), "gpg -d"),
        (encrypted, "encrypted zip"),
    ] {
        let path = directory.path().join("upload.tar.gz");
        std::fs::write(&path, bytes).unwrap();
        let (status, message) = outcome(mgsift().arg(path));
        assert!(status == Some(2) && message.contains("upload.tar.gz") && message.contains(what), "{what}: {message}");
    }
}

#[test]
fn a_file_that_lost_its_content_is_damage() {
    const NODE: &str = "cluster-scoped-resources/core/nodes/master-1.yaml";
    const JOURNAL: &str = "host_service_logs/masters/kubelet_service.log";
    const LOG: &str = "namespaces/a/pods/b/c/c/logs/current.log";
    const LIST: &str = "namespaces/a/example.com/cacti.yaml";
    let with = |path, bytes: &[u8]| tar(&together([example_files(), files([(path, bytes)])]));
    let is_complete =
        |path, bytes: &[u8]| analyze_bytes(&with(path, bytes)).unwrap()[0]["coverage"]["complete"] == true;
    for path in [NODE, OPERATORS, LIST] {
        for text in ["", "\n", "<html>502 Bad Gateway</html>", "<html>\n</html>\n", "oops", "{}", "$ ", "\0\0"] {
            assert!(!is_complete(path, text.as_bytes()), "{path}: {text:?}");
        }
    }
    for (path, size) in [(JOURNAL, 1), (JOURNAL, 4096), (LOG, 3 << 20)] {
        assert!(!is_complete(path, &vec![0; size]), "{path}: {size}");
    }
    assert_eq!(piped(with(NODE, b""), &[]).0, Some(3));
    assert_eq!(piped(with(JOURNAL, &[0; 99]), &["node-logs", "master-1"]).0, Some(3));

    let refusal = b"Error from server (NotFound): cacti not found\n";
    assert!(is_complete(LIST, refusal) && !is_complete(OPERATORS, refusal));
    for path in [LOG, "etcd_info/member_list.json", "monitoring/alerts.json", "pods.json", "namespaces/a/crs/b.yaml"] {
        assert!(is_complete(path, b""), "{path}");
    }
}
