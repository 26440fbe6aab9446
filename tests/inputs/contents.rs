//! The same broken cluster as each collector saves it, and attachments that hold more than one.

use serde_json::{Value, json};

use crate::common::{Files, example_files, gzip, tar};
use crate::{analyze_bytes, clean_report, files, only, together, under};

const OPERATORS: &str = "cluster-scoped-resources/config.openshift.io/clusteroperators.yaml";
const JOURNAL: &str = "host_service_logs/masters/kubelet_service.log";

fn text(path: &str) -> String {
    String::from_utf8(example_files().remove(path).unwrap()).unwrap()
}

fn yaml_files() -> Vec<String> {
    example_files().into_keys().filter(|path| path.ends_with(".yaml")).map(|path| text(&path)).collect()
}

fn objects() -> Vec<Value> {
    let values = yaml_files().into_iter().map(|text| serde_yaml::from_str::<Value>(&text).unwrap());
    values.flat_map(|value| value["items"].as_array().cloned().unwrap_or_else(|| vec![value.clone()])).collect()
}

fn replaced(from: &str, to: &str) -> Files {
    let replace = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap().replace(from, to).into_bytes();
    example_files().into_iter().map(|(path, bytes)| (path, replace(bytes))).collect()
}

fn other_cluster() -> Files {
    replaced(clean_report()["cluster"]["id"].as_str().unwrap(), "another-id")
}

fn titles(report: &Value) -> Vec<&str> {
    report["findings"].as_array().unwrap().iter().map(|finding| finding["title"].as_str().unwrap()).collect()
}

fn reports(files: &Files) -> Vec<Value> {
    analyze_bytes(&tar(files)).unwrap()
}

fn object_counts(files: &Files) -> Vec<u64> {
    reports(files).iter().map(|report| report["coverage"]["objects"].as_u64().unwrap()).collect()
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// A plug-in's root: no ClusterVersion, one object of its own, and copies of the pods and their logs.
fn plug_in(day: &str) -> Files {
    let own = "apiVersion: hco.kubevirt.io/v1\nkind: HyperConverged\nmetadata:\n  name: hco\n  namespace: cnv\n";
    let mut copies = replaced("2025-03-11 ", &format!("{day} "));
    copies.retain(|path, _| path == "timestamp" || path.contains("/pods"));
    together([copies, files([("namespaces/cnv/crs/hyperconvergeds/hco.yaml", own.as_bytes())])])
}

fn insights() -> Files {
    let file = |mut object: Value| {
        let name = object["metadata"]["name"].as_str()?.to_owned();
        let path = match object["kind"].as_str()? {
            "ClusterVersion" => "config/version.json".to_owned(),
            "Infrastructure" => "config/infrastructure.json".to_owned(),
            "ClusterOperator" => format!("config/clusteroperator/{name}.json"),
            "Node" => format!("config/node/{name}.json"),
            "Pod" => format!("config/pod/openshift-apiserver/{name}.json"),
            _ => return None,
        };
        object.as_object_mut()?.retain(|key, _| key != "kind" && key != "apiVersion");
        Some((path, object.to_string().into_bytes()))
    };
    let event = json!({"namespace": "a", "lastTimestamp": "2025-03-11T09:47:00Z", "reason": "Odd", "type": "Warning"});
    let others = files([
        ("config/node/logs/master-1.log", text(JOURNAL).as_bytes()),
        ("config/alerts.json", br#"[{"labels":{"alertname":"Watchdog"},"startsAt":"2025-03-11T09:00:00Z"}]"#),
        ("events/a.json", json!({"items": [event]}).to_string().as_bytes()),
    ]);
    objects().into_iter().filter_map(file).chain(others).collect()
}

#[test]
fn several_images_are_one_cluster_and_copies_count_once() {
    let run =
        [under("run/a/", example_files()), under("run/b/", example_files()), under("run/cnv/", plug_in("2025-03-11"))];
    let report = only(analyze_bytes(&tar(&together(run))));
    assert_eq!(titles(&report), titles(clean_report()));
    let counts =
        |report: &Value| ["objects", "logs", "journals"].map(|count| report["coverage"][count].as_u64().unwrap());
    let [objects, logs, journals] = counts(clean_report());
    assert_eq!(counts(&report), [objects + 1, logs, journals]);
}

#[test]
fn clusters_and_collections_are_never_blended() {
    let beside = |other: Files| together([under("a/", example_files()), under("b/", other)]);
    assert_eq!(object_counts(&beside(other_cluster())), [16, 16]);
    assert_eq!(object_counts(&beside(replaced("2025-03-11 ", "2025-03-12 "))), [16, 16]);
    let minutes_later = files([("timestamp", b"2025-03-11 09:56:00 +0000 UTC\n2025-03-11 09:58:00 +0000 UTC\n")]);
    assert_eq!(object_counts(&beside(together([example_files(), minutes_later]))), [16, 16]);
    assert_eq!(object_counts(&beside(plug_in("2025-03-12"))), [16, 3]);
    assert_eq!(object_counts(&beside(insights())).len(), 2);

    // With no ClusterVersion and no timestamp, the objects themselves tell.
    let operator = |uid: &str, version: u8| {
        let metadata = json!({"name": "dns", "uid": uid, "resourceVersion": version.to_string()});
        json!({"apiVersion": "config.openshift.io/v1", "kind": "ClusterOperator", "metadata": metadata}).to_string()
    };
    let count = |paths: [&str; 2], second: String| {
        reports(&files([(paths[0], operator("a", 1).as_bytes()), (paths[1], second.as_bytes())])).len()
    };
    assert_eq!(count(["prod.json", "test.json"], operator("b", 1)), 2);
    assert_eq!(count(["before/co.json", "after/co.json"], operator("a", 2)), 2);
    assert_eq!(count(["all.json", "co.json"], operator("a", 2)), 1);
}

#[test]
fn two_failed_installs_are_two_reports_each_with_its_bundle() {
    let install = |time: &str| {
        let journal = format!("log-bundle-{time}/bootstrap/journals/bootkube.log");
        files([(".openshift_install.log", b"level=fatal msg=failed\n"), (&journal, b"waiting\n")])
    };
    let (first, second) = (install("20250311090000"), install("20250311100000"));
    let logs =
        |files: Files| reports(&files).iter().map(|report| report["coverage"]["logs"].clone()).collect::<Vec<_>>();
    assert_eq!(logs(together([under("a/", first.clone()), under("b/", second.clone())])), [2, 2]);
    assert_eq!(logs(together([first, second])), [2, 1]);
}

#[test]
fn a_slow_plug_in_with_roots_of_its_own_stays_with_its_run() {
    let times = |from: &str, to: &str| {
        files([("timestamp", format!("2025-03-11 {from}:00 +0000 UTC\n2025-03-11 {to}:00 +0000 UTC\n").as_bytes())])
    };
    let ceph = under("odf/ceph/", together([plug_in("2025-03-11"), times("10:40", "10:41")]));
    let run =
        [times("09:47", "10:45"), under("default/", example_files()), under("odf/", times("10:39", "10:42")), ceph];
    assert_eq!(object_counts(&together(run)), [17]);
}

#[test]
fn damage_to_one_archive_is_not_charged_to_the_other() {
    let (whole, cut) = (gzip(&tar(&example_files())), gzip(&tar(&other_cluster())));
    let reports = reports(&files([("a.tgz", &whole), ("b.tgz", &cut[..cut.len() - 4])]));
    assert_eq!(reports.iter().map(|report| &report["coverage"]["complete"]).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn a_hosted_cluster_is_a_second_cluster_though_the_dump_repeats_itself() {
    let log = "namespaces/clusters-a/core/pods/logs/etcd-0-etcd.log";
    let dump =
        together([plug_in("2025-03-11"), files([(log, b"ready\n")]), under("hostedcluster-a/", example_files())]);
    let reports = reports(&together([files([("hypershift-dump.tar.gz", &gzip(&tar(&dump)))]), dump]));
    let counts = reports.iter().map(|report| json!([report["coverage"]["objects"], report["coverage"]["logs"]]));
    assert_eq!(counts.collect::<Vec<_>>(), [json!([3, 3]), json!([16, 2])]);
}

#[test]
fn what_is_not_the_present_state_stays_out() {
    let manifest = b"apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: planned\n";
    let extras = files([
        ("insights-data/insights-operator/insights-1.tar.gz", &gzip(&tar(&insights()))),
        // Reading it would show as damage.
        ("nodes/master-0/sysinfo.tgz", b"\x1f\x8b broken"),
        ("rendered-assets/openshift/manifests/a.yaml", manifest),
        ("attempt/a.yaml", manifest),
        ("install-config.yaml", b"apiVersion: v1\nmetadata:\n  name: lab\n"),
        ("operator.log", b"time=\"2025-03-11T09:00:00Z\" level=fatal msg=\"cannot start\"\n"),
    ]);
    let unpacked = under("insights-data/insights-operator/insights-1/", insights());
    assert_eq!(&only(analyze_bytes(&tar(&together([example_files(), extras, unpacked])))), clean_report());
}

#[test]
fn other_collectors_give_the_same_cause() {
    let list = json!({"apiVersion": "v1", "items": objects(), "kind": "List"});
    let (list, journal) = (format!("{list:#}"), text(JOURNAL));
    let gather_extra = files([
        ("all.json.gz", &gzip(list.as_bytes())),
        ("failed-request.json", b""),
        ("oc_cmds/nodes", b"NAME   STATUS\nmaster-1   NotReady\n"),
        ("nodes/master-1/journal", &gzip(journal.as_bytes())),
    ]);
    let bundle = files([
        ("resources/all.json", list.as_bytes()),
        ("control-plane/10.0.0.4/journals/kubelet.log", journal.as_bytes()),
    ]);
    let cleaned = together([replaced("10.0.", "x-ipv4-0000000001-x"), files([("report.yaml", b"replacements: []\n")])]);
    let mut untidy = example_files();
    let long_line = [b"\xff\xfe\0".repeat(700_000), b"\n".to_vec()].concat();
    untidy.insert(format!("{JOURNAL}.gz"), gzip(&[b"-- Boot --\n", &*long_line, journal.as_bytes()].concat()));
    untidy.remove(JOURNAL);
    for (form, files) in [
        ("gather-extra", gather_extra),
        ("log bundle", under("log-bundle-20250311094900/", bundle)),
        ("Insights", insights()),
        ("inspect", under("inspect.local.1/", example_files())),
        ("cleaned", cleaned),
        ("untidy logs", untidy),
    ] {
        let report = only(analyze_bytes(&gzip(&tar(&files))));
        assert_eq!(titles(&report)[0], titles(clean_report())[0], "{form}");
    }
}

#[test]
fn loose_dumps_read_however_they_were_saved() {
    let parts: Vec<_> = yaml_files().iter().map(|text| text.trim_start_matches("---\n").to_owned()).collect();
    let (documents, list) = (parts.join("---\n"), json!({"apiVersion": "v1", "items": objects(), "kind": "List"}));
    let session = |outputs: &[String]| {
        let outputs =
            outputs.iter().map(|text| format!("[me@host ~]$ oc get x\nWarning: v1 x is deprecated: use y\n{text}"));
        format!("Here is what you asked for\n\n{}[me@host ~]$ ", outputs.collect::<String>())
    };
    let expected = only(analyze_bytes(documents.as_bytes()));
    assert!(titles(&expected)[0].contains("master-1") && expected["coverage"]["objects"] == 16);
    for (form, bytes) in [
        ("joined", parts.concat().into_bytes()),
        ("rules of dashes", parts.join("---------------\n").into_bytes()),
        ("CRLF and a byte order mark", format!("\u{feff}{}", documents.replace('\n', "\r\n")).into_bytes()),
        ("PowerShell", utf16(&documents)),
        ("a session", session(&parts).into_bytes()),
        ("JSON", format!("{list:#}").into_bytes()),
        ("JSON from PowerShell", utf16(&format!("{list:#}"))),
        ("a JSON session", session(&objects().iter().map(|it| format!("{it:#}\n")).collect::<Vec<_>>()).into_bytes()),
        ("gzipped", gzip(documents.as_bytes())),
    ] {
        let report = only(analyze_bytes(&bytes));
        assert_eq!((titles(&report), &report["coverage"]["objects"]), (titles(&expected), &16.into()), "{form}");
    }
}

#[test]
fn a_quote_keeps_its_line_below_a_prompt() {
    let dump = format!(
        "$ oc get co -o yaml\nW0311 09:48:02.1 1 a.go:3] slow: a: b\n{}",
        text(OPERATORS).trim_start_matches("---\n")
    );
    let report = only(analyze_bytes(dump.as_bytes()));
    let quote = &report["findings"][0]["evidence"][0];
    let line = dump.lines().nth(quote["line"].as_u64().unwrap() as usize - 1).unwrap();
    assert!(line.contains(quote["text"].as_str().unwrap().split(' ').next().unwrap()), "{quote} {line}");
}

#[test]
fn the_installer_is_known_in_every_form() {
    let lines = [
        ("info", "Waiting up to 40m0s for the cluster at https://api.lab.example.com:6443 to initialize..."),
        ("error", "Cluster operator ingress Degraded is True with Failed: lookup a.example.com: no such host"),
        ("fatal", "failed to initialize the cluster: Cluster operator ingress is not available"),
    ];
    let form =
        |line: fn(&str, &str) -> String| lines.iter().map(|(level, text)| line(level, text) + "\n").collect::<String>();
    let file = form(|level, text| format!("time=\"2025-03-11T09:00:00+01:00\" level={level} msg=\"{text}\""));
    let console = form(|level, text| format!("{} {text}", level.to_uppercase()));
    for (form, bytes) in [
        ("its own name", tar(&files([(".openshift_install.log", file.as_bytes())]))),
        ("renamed", file.clone().into_bytes()),
        ("misnamed", tar(&files([("log.json", file.as_bytes())]))),
        ("console", format!("$ ./openshift-install create cluster\n{console}").into_bytes()),
        ("coloured", form(|level, text| format!("\x1b[31m{}\x1b[0m {text}", level.to_uppercase())).into_bytes()),
        ("CI", form(|level, text| format!("level={level} msg={text}")).into_bytes()),
        ("PowerShell", utf16(&console)),
        ("CR alone", console.replace('\n', "\r").into_bytes()),
        ("copied from a web page", console.replace(' ', "\u{a0}").into_bytes()),
    ] {
        let report = only(analyze_bytes(&bytes));
        let first = &report["findings"][0];
        assert!(first["severity"] == "critical" && first["evidence"][0]["line"].as_u64() >= Some(2), "{form}: {first}");
        assert!(first["evidence"][0]["text"].as_str().unwrap().contains("no such host"), "{form}: {first}");
    }
}

#[test]
fn a_log_bundle_with_no_api_names_what_the_bootstrap_node_said() {
    let line = "Mar 11 09:40:00 bootstrap release-image-download.sh[17]: Error: reading manifest in mirror.example.com/ocp: x509: certificate signed by unknown authority\n";
    let bundle = files([("log-bundle-20250311094900/bootstrap/journals/release-image.log", line.repeat(5).as_bytes())]);
    let report = only(analyze_bytes(&gzip(&tar(&bundle))));
    assert!(report["findings"][0]["evidence"][0]["text"].as_str().unwrap().contains("unknown authority"), "{report:#}");
    assert_eq!(report["cluster"]["collected_at"], "2025-03-11T09:40:00Z");
}
