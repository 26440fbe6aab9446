//! One broken gather in every packing.

use serde_json::Value;
use tar::EntryType;

use crate::common::{Files, example_files, gzip, tar, unpack};
use crate::{
    analyze, analyze_bytes, bzip2, clean_report, files, only, piped, raw_entry, together, under, xz, zip, zstd,
};

const JOURNAL: &str = "host_service_logs/masters/kubelet_service.log";

/// The findings and counts are those of the clean archive, but for `prefix` before each path.
#[track_caller]
fn assert_same(form: &str, report: &Value, prefix: &str) {
    let findings = report["findings"].to_string();
    let roots = ["cluster-scoped-resources/", "namespaces/", "host_service_logs/"];
    let findings = roots.iter().fold(findings, |findings, root| findings.replace(&format!("{prefix}{root}"), root));
    assert_eq!(findings, clean_report()["findings"].to_string(), "{form}");
    for count in ["objects", "logs", "journals"] {
        assert_eq!(report["coverage"][count], clean_report()["coverage"][count], "{form}");
    }
}

fn pax(files: Files) -> Vec<u8> {
    let entry = |(path, bytes): (String, Vec<u8>)| {
        let record = format!("{:04} path={path}\n", path.len() + 11);
        [raw_entry(EntryType::XHeader, b"pax", "", record.as_bytes()), raw_entry(EntryType::Regular, b"x", "", &bytes)]
    };
    files.into_iter().flat_map(entry).flatten().chain([0; 1024]).collect()
}

/// The journal, which holds the cause, is only a link to a file that came before.
fn linked(kind: EntryType, target: &str) -> Vec<u8> {
    let mut files = example_files();
    let original = raw_entry(EntryType::Regular, b"./store/1", "", &files.remove(JOURNAL).unwrap());
    [original, raw_entry(kind, JOURNAL.as_bytes(), target, b""), tar(&files)].concat()
}

#[test]
fn every_packing_gives_the_same_findings() {
    let (example, plain) = (example_files(), tar(&example_files()));
    let in_two = |pack: fn(&[u8]) -> Vec<u8>| [pack(&plain[..5000]), pack(&plain[5000..])].concat();
    let rename = |name: fn(&str) -> String| example.iter().map(|(path, bytes)| (name(path), bytes.clone())).collect();
    let twins: Files =
        example.keys().map(|path| (format!("__MACOSX/._{}", path.replace('/', "/._")), vec![0, 5, 22, 7])).collect();
    let unrelated =
        files([("notes.txt", b"see attached"), ("screen.png", b"\x89PNG\r\n"), ("old.7z", b"7z\xbc\xaf\x27\x1c")]);
    let beside = |name: &str, bytes: &[u8]| together([files([(name, bytes)]), unrelated.clone()]);
    let compressed =
        |pack: fn(&[u8]) -> Vec<u8>| example.iter().map(|(path, bytes)| (path.clone(), pack(bytes))).collect::<Files>();
    let long = format!("{}/", "long-".repeat(40));
    let forms = [
        ("gzip", gzip(&plain), ""),
        ("gzip twice", gzip(&gzip(&plain)), ""),
        ("gzip members", in_two(gzip), ""),
        ("gzip padded with zeros", [gzip(&plain), vec![0; 3000]].concat(), ""),
        ("xz", xz(&plain), ""),
        ("xz streams", in_two(xz), ""),
        ("zstd", zstd(&plain), ""),
        ("zstd frames", in_two(zstd), ""),
        ("zstd padded with zeros", [zstd(&plain), vec![0; 3000]].concat(), ""),
        ("bzip2", bzip2(&plain), ""),
        ("bzip2 streams", in_two(bzip2), ""),
        ("zip", zip(&example), ""),
        ("zip in gzip", gzip(&zip(&example)), ""),
        ("zip from Windows", zip(&rename(|path| path.replace('/', "\\"))), ""),
        ("zip from macOS", zip(&together([example.clone(), twins.clone()])), ""),
        ("tar from macOS", tar(&together([example.clone(), twins])), ""),
        ("tar.gz in zip", zip(&beside("case/mg.tar.gz", &gzip(&plain))), "case/mg.tar.gz/"),
        ("misnamed tar.xz in tar", tar(&beside("download.json", &xz(&plain))), "download.json/"),
        ("zip in tar.gz", gzip(&tar(&beside("mg", &zip(&example)))), "mg/"),
        ("each file gzipped", tar(&compressed(gzip)), ""),
        ("reversed", tar(example.iter().rev()), ""),
        ("two tars joined", [tar(example.iter().take(7)), tar(example.iter().skip(7))].concat(), ""),
        ("every entry twice", tar(example.iter().chain(&example)), ""),
        ("GNU long names", tar(&under(&long, example.clone())), &long),
        ("pax long names", pax(under(&long, example.clone())), &long),
        ("./", pax(under("./", example.clone())), ""),
        ("absolute", pax(under("/home/a/", example.clone())), "home/a/"),
        ("climbing", pax(under("../../", example.clone())), ""),
        ("not UTF-8", [raw_entry(EntryType::Regular, b"caf\xe9.txt", "", b"x"), plain.clone()].concat(), ""),
        ("hard link", gzip(&linked(EntryType::Link, "./store/1")), ""),
        ("symbolic link", linked(EntryType::Symlink, "../../store/1"), ""),
    ];
    for (form, bytes, prefix) in forms {
        let reports = analyze_bytes(&bytes);
        assert!(reports.as_ref().is_ok_and(|it| it[0]["coverage"]["complete"] == true), "{form}: {reports:?}");
        assert_same(form, &only(reports), prefix);
    }

    for (form, bytes) in [("piped tar.xz", xz(&plain)), ("piped zip", zip(&example))] {
        assert_same(form, &serde_json::from_str(&piped(bytes, &["--format", "json"]).1).unwrap(), "");
    }

    for (whole, [first, second, third]) in [
        (gzip(&plain), ["mg.tar.gz.aa", "mg.tar.gz.ab", "mg.tar.gz.ac"]),
        (zip(&example), ["mg.zip.001", "mg.zip.002", "mg.zip.003"]),
        (plain.clone(), ["mg.part1", "mg.part2", "mg.part3"]),
        (xz(&plain), ["x00", "x01", "x02"]),
    ] {
        let directory = tempfile::tempdir().unwrap();
        let parts = [first, second, third]
            .map(str::to_owned)
            .into_iter()
            .zip(whole.chunks(whole.len() / 3 + 1).map(<[u8]>::to_vec));
        unpack(&parts.collect(), directory.path());
        assert_same(first, &only(analyze(&directory.path().join(first))), "");
        assert_same(first, &only(analyze(directory.path())), &format!("{first}/"));
        assert!(analyze(&directory.path().join(third)).unwrap_err().contains(first));
    }
}

#[test]
fn numbered_archives_are_not_taken_for_parts() {
    let directory = tempfile::tempdir().unwrap();
    let plain = tar(&example_files());
    unpack(&files([("a1", &gzip(&plain)), ("a2", &gzip(&plain)), ("b1", &plain), ("b2", &plain)]), directory.path());
    assert!(["a2", "b2"].iter().all(|name| !mgsift::archive::is_later_part(&directory.path().join(name))));
}

#[test]
fn a_link_that_cannot_be_followed_is_reported() {
    let (status, page) = piped(linked(EntryType::Link, "store/1"), &[]);
    assert!(status == Some(3) && page.contains("give the archive as a file"), "{page}");
    for target in ["/store/1", "../../../store/1", "kubelet_service.log"] {
        let report = analyze_bytes(&linked(EntryType::Symlink, target)).unwrap().remove(0);
        assert_eq!(report["coverage"]["complete"], false, "{target}");
        assert_eq!(report["coverage"]["problems"][0]["path"], JOURNAL);
    }
}

#[cfg(unix)]
#[test]
fn links_in_a_directory_are_followed_only_within_it() {
    use std::os::unix::fs::symlink;
    let scratch = tempfile::tempdir().unwrap();
    let (top, outside) = (scratch.path().join("top"), scratch.path().join("outside"));
    unpack(&example_files(), &top);
    std::fs::rename(top.join(JOURNAL), top.join("stored")).unwrap();
    symlink("../../stored", top.join(JOURNAL)).unwrap();
    symlink(".", top.join("loop")).unwrap();
    symlink("self", top.join("self")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(top.join("fifo")).status().unwrap().success());
    assert_same("directory", &only(analyze(&top)), "");

    std::fs::rename(top.join("stored"), &outside).unwrap();
    symlink(&outside, top.join("stored")).unwrap();
    let report = analyze(&top).unwrap().remove(0);
    assert_eq!((&report["coverage"]["journals"], &report["coverage"]["complete"]), (&0.into(), &false.into()));
}
