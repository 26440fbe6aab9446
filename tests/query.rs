//! Follow-up questions, as they are typed.

mod common;

use common::{Files, example, example_files, gzip, mgsift, tar};
use serde_json::{Value, json};

const POD_LOGS: &str = "namespaces/shop/pods/web-7d9f-aaaaa";
const CRASH: &str = "2025-03-11T09:40:00.000000000Z starting\n\
    2025-03-11T09:41:00.000000000Z E0311 09:41:00.000000 1 db.go:7] dial 10.0.0.1:5432: x509: expired\n\
    2025-03-11T09:46:00.000000000Z E0311 09:46:00.000000 1 db.go:7] dial 10.0.0.2:5432: x509: expired\n\
    2025-03-11T09:47:00.000000000Z bye \x1b[0m\r\n\
    2025-03-11T09:47:01.000000000Z no newline";

fn object(api: &str, kind: &str, namespace: &str, name: &str, mut rest: Value) -> Value {
    (rest["apiVersion"], rest["kind"]) = (api.into(), kind.into());
    (rest["metadata"]["name"], rest["metadata"]["creationTimestamp"]) = (name.into(), "2025-03-11T07:48:02Z".into());
    if !namespace.is_empty() {
        rest["metadata"]["namespace"] = namespace.into();
    }
    rest
}

fn pod(name: &str, status: Value) -> Value {
    let containers = json!([{"name": "app", "resources": {"requests": {"cpu": "500m"}}}, {"name": "proxy"}]);
    let spec = json!({"nodeName": "prod-infra-1", "containers": containers, "initContainers": [{"name": "setup"}]});
    object(
        "v1",
        "Pod",
        "shop",
        name,
        json!({"metadata": {"labels": {"app": name[..3]}}, "spec": spec, "status": status}),
    )
}

/// The example gather, collected at 09:48:02, with an application beside it.
fn gather() -> Files {
    let mut files = example_files();
    let mut add = |path: &str, text: String| files.insert(path.to_owned(), text.into_bytes());
    let mut list = |path: &str, items: Vec<Value>| {
        add(path, serde_yaml::to_string(&json!({"apiVersion": "v1", "items": items, "kind": "List"})).unwrap())
    };
    let running = json!({"name": "proxy", "ready": true, "state": {"running": {}}});
    let crashing = json!({"name": "app", "restartCount": 12, "state": {"waiting": {"reason": "CrashLoopBackOff"}},
        "lastState": {"terminated": {"exitCode": 1, "reason": "Error", "finishedAt": "2025-03-11T09:47:02Z"}}});
    let done =
        json!({"name": "app", "restartCount": 2, "state": {"terminated": {"exitCode": 0, "reason": "Completed"}}});
    let killed = json!({"name": "setup", "state": {"terminated": {"exitCode": 137, "signal": 9}}});
    list(
        "namespaces/shop/core/pods.yaml",
        vec![
            pod("web-7d9f-aaaaa", json!({"phase": "Running", "containerStatuses": [crashing, running]})),
            pod("job-10", json!({"phase": "Running", "containerStatuses": [done, running]})),
            pod("job-9", json!({"phase": "Pending", "initContainerStatuses": [killed]})),
        ],
    );
    list("namespaces/shop/core/services.yaml", vec![]);
    let selector = json!({"spec": {"replicas": 1, "selector": {"matchLabels": {"app": "web"}}}});
    list("namespaces/shop/apps/deployments.yaml", vec![object("apps/v1", "Deployment", "shop", "web", selector)]);
    let config = |key| format!("machineconfiguration.openshift.io/{key}");
    let annotations = json!({config("currentConfig"): "rendered-infra-a", config("desiredConfig"): "rendered-infra-b", config("state"): "Working"});
    let node = json!({"metadata": {"annotations": annotations}, "status": {"allocatable": {"cpu": "2"}}});
    list("cluster-scoped-resources/core/nodes.yaml", vec![object("v1", "Node", "", "prod-infra-1", node)]);
    let columns = json!([{"name": "Size", "jsonPath": ".spec.size"}, {"name": "Born", "jsonPath": ".metadata.creationTimestamp", "type": "date", "priority": 1}]);
    let names = json!({"kind": "Cactus", "plural": "cacti", "shortNames": ["cx"]});
    let definition = json!({"spec": {"group": "example.com", "names": names, "versions": [{"name": "v1", "additionalPrinterColumns": columns}]}});
    let nodes = json!([{"nodeName": "master-0", "currentRevision": 7}, {"nodeName": "master-1", "currentRevision": 6, "targetRevision": 7}]);
    let version = |namespace, reason| {
        object(
            "operators.coreos.com/v1alpha1",
            "ClusterServiceVersion",
            namespace,
            "db.v1",
            json!({"status": {"phase": "Succeeded", "reason": reason}}),
        )
    };
    list(
        "z-others.yaml",
        vec![
            object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "", "cacti.example.com", definition),
            object(
                "operator.openshift.io/v1",
                "Etcd",
                "",
                "cluster",
                json!({"status": {"latestAvailableRevision": 7, "nodeStatuses": nodes}}),
            ),
            object("machineconfiguration.openshift.io/v1", "MachineConfigPool", "", "infra", json!({})),
            version("operators", "InstallSucceeded"),
            version("shop", "Copied"),
        ],
    );
    list(
        "namespaces/shop/example.com/cacti.yaml",
        vec![object("example.com/v1", "Cactus", "shop", "tall", json!({"spec": {"size": 3}}))],
    );

    let alert = |name, state| json!({"state": state, "labels": {"alertname": name}});
    let alerts = json!([alert("etcdNoLeader", "firing"), alert("DiskFilling", "pending")]);
    add("monitoring/prometheus/rules.json", json!({"data": {"groups": [{"rules": [{"alerts": alerts}]}]}}).to_string());
    add(
        "etcd_info/member_list.json",
        json!({"members": [{"name": "master-0", "clientURLs": ["https://a:2379", "unixs://a:0"]}]}).to_string(),
    );
    let health = json!([{"endpoint": "unixs://a:0", "health": false}, {"endpoint": "https://a:2379", "health": true}]);
    add("etcd_info/endpoint_health.json", health.to_string());
    let sync = r#"2025-03-11T09:30:00.000000000Z {"level":"warn","msg":"slow fdatasync","took":"2.53s"}"#;
    add("namespaces/openshift-etcd/pods/etcd-master-0/etcd/etcd/logs/current.log", sync.to_owned());
    add(&format!("{POD_LOGS}/app/app/logs/current.log"), CRASH.to_owned());
    add(&format!("{POD_LOGS}/app/app/logs/previous.log"), String::new());
    add(
        &format!("{POD_LOGS}/app/app/logs/previous.insecure.log"),
        "2025-03-11T09:00:00Z one\n2025-03-11T09:00:01Z two\n".to_owned(),
    );
    add(&format!("{POD_LOGS}/proxy/proxy/logs/previous.log"), String::new());
    for (name, text) in [("9.log.20250311-080000", "older"), ("10.log.20250311-090000", "old")] {
        add(
            &format!("{POD_LOGS}/app/app/logs/rotated/{name}"),
            format!("2025-03-11T07:00:00.1+00:00 stderr F {text}\n"),
        );
    }
    let journal = |minute, host| format!("Mar 11 09:{minute}:00.5 {host} kubelet[1]: pod web at {minute}\n");
    add(
        "host_service_logs/workers/kubelet_service.log",
        journal(20, "prod-infra-1") + &journal(21, "prod-infra-11") + &journal(30, "prod-infra-1"),
    );
    let own = journal(10, "prod-infra-1") + &journal(20, "prod-infra-1") + &journal(25, "prod-infra-1");
    files.insert("nodes/prod-infra-1/prod-infra-1_logs_kubelet.gz".to_owned(), gzip(own.as_bytes()));
    files
}

/// The exit status, standard output and standard error of `line` on an archive.
fn ask_of(archive: Vec<u8>, line: &str) -> (i32, String, String) {
    let output = mgsift().arg("-").args(shlex::split(line).unwrap()).write_stdin(archive).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

/// The answer, which must not depend on whether a pod or the collection time comes before its logs.
fn answer(line: &str) -> String {
    let files = gather();
    let (forwards, backwards) = (ask_of(tar(&files), line), ask_of(tar(files.iter().rev()), line));
    assert_eq!(forwards.0, 0, "{line}: {}", forwards.2);
    assert_eq!(forwards, backwards, "{line}");
    forwards.1
}

/// The answer's lines, with single spaces.
fn rows(line: &str) -> Vec<String> {
    answer(line).lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[track_caller]
fn assert_has(line: &str, expected: &[&str]) {
    let text = rows(line).join("\n");
    expected.iter().for_each(|part| assert!(text.contains(part), "{line} lacks {part:?}:\n{text}"));
}

#[test]
fn a_pod_row_sums_up_its_containers() {
    let expected = "\
NAME             READY   STATUS             RESTARTS       AGE
job-10           1/2     NotReady           2              120m
job-9            0/2     Init:Signal:9      0              120m
web-7d9f-aaaaa   1/2     CrashLoopBackOff   12 (60s ago)   120m
";
    assert_eq!(answer("-n shop get po"), expected);
}

#[test]
fn selectors_and_sorts_choose_the_rows() {
    let names = |options: &str| rows(&format!("get pods -A -o name {options}")).join(" ").replace("pod/", "");
    assert_eq!(names("-l 'app in (job, x),!tier' --sort-by status.phase"), "job-9 job-10");
    assert_eq!(names("-l app=job --field-selector status.phase!=Running"), "job-9");
    assert_eq!(
        names("--field-selector spec.nodeName=infra-1 --sort-by '.status.containerStatuses[0].restartCount'"),
        "job-9 job-10 web-7d9f-aaaaa"
    );
    assert_eq!(names("--unhealthy --field-selector spec.nodeName=master-1"), "apiserver-6c8f7d9b54-m2vzd");
}

#[test]
fn data_formats_give_the_objects() {
    let stored: Value = serde_yaml::from_slice(&gather()["namespaces/shop/core/pods.yaml"]).unwrap();
    let list: Value = serde_json::from_str(&answer("get pods -n shop -o json")).unwrap();
    assert_eq!(list["items"], json!([stored["items"][1], stored["items"][2], stored["items"][0]]));
    assert_eq!(serde_yaml::from_str::<Value>(&answer("get pods -n shop -o yaml")).unwrap(), list);
    assert_eq!(serde_json::from_str::<Value>(&answer("get pod/job-9 -ojson")).unwrap(), stored["items"][2]);
    assert_eq!(serde_json::from_str::<Value>(&answer("get svc -n shop -o json")).unwrap()["items"], json!([]));
    let template =
        r#"{range .items[*]}{.metadata.name}={.status.containerStatuses[?(@.restartCount>3)].name}{"\n"}{end}"#;
    assert_eq!(answer(&format!("get pods -n shop -o 'jsonpath={template}'")), "job-10=\njob-9=\nweb-7d9f-aaaaa=app\n");
    let columns = "get pod job-9 -o custom-columns=C:.spec.containers[*].name,L:metadata.labels,X:.x";
    assert_eq!(rows(columns), ["C L X", "app,proxy map[app:job] <none>"]);
}

#[test]
fn a_crd_that_comes_later_gives_names_and_columns() {
    for name in ["cx", "cacti", "Cactus", "cacti.example.com", "cacti.v1.example.com"] {
        assert_eq!(rows(&format!("get {name} -n shop")), ["NAME SIZE", "tall 3"]);
    }
    assert_eq!(rows("get cx -o wide"), ["NAMESPACE NAME SIZE BORN", "shop tall 3 120m"]);
}

#[test]
fn what_is_absent_is_told_from_what_was_not_collected() {
    for (line, status, message) in [
        ("get svc -n shop", 0, "No resources found in shop namespace"),
        ("get secrets -n shop", 1, "secrets were not collected in shop namespace"),
        ("get pods -n shoq", 1, "not collected in shoq namespace; did you mean shop?"),
        ("get pdos", 1, "did you mean pods?"),
        ("get pod job-8", 1, "not found; did you mean job-9?"),
        ("get pod job-9 -n openshift-apiserver", 1, "one of that name in shop"),
        ("get csv db.v1", 2, "several namespaces"),
        ("get csv -A", 0, "1 copied ClusterServiceVersion hidden"),
        ("get pods -l 'a in b'", 2, "expected KEY"),
        ("get pods -o 'jsonpath={.a'", 2, "invalid JSONPath"),
        ("logs job-9", 1, "was not collected"),
        ("logs web-7d9f-aaaaa -c proxy -p", 1, "previous terminated container proxy"),
        ("logs -n shop web-7d9f-aaaaa -c prxy", 1, "did you mean proxy?"),
        ("node-logs master-0 -u kubelet", 1, "journal of master-0 was not collected"),
        ("node-logs master-1 -u crio", 1, "crio journal was not collected"),
        ("grep nowhere", 1, "no match"),
        ("cat current.log", 2, "could be any of"),
        ("cat shop/core/pod.yaml", 1, "did you mean shop/core/pods.yaml?"),
        ("cat timestamp:9", 1, "has only 2 lines"),
        ("--all get pods", 2, "--all cannot come before get"),
        ("-n shop", 2, "needs a verb"),
    ] {
        let (actual, _, error) = ask_of(tar(&gather()), line);
        assert!(actual == status && error.contains(message), "{line}: {actual} {error}");
    }
}

#[test]
fn the_common_questions_about_objects() {
    assert_has("get clusterversion -o wide", &["STATUS DESIRED CHANNEL"]);
    assert_eq!(rows("get co --unhealthy -o name").len(), 3);
    assert_has("get co etcd --unhealthy", &["etcd Degraded for "]);
    assert_has("get nodes -o wide", &["master-1 NotReady"]);
    assert_has("describe co etcd", &["Degraded=True", "Findings:\n[critical]", "Caused By: "]);
    assert_has("describe node infra-1", &["Name: prod-infra-1", "cpu 2 1500m (75%)", "shop job-9 500m"]);
    assert_has(
        "describe pod apiserver-6c8f7d9b54-m2vzd",
        &["Ready: false", "Warning NodeNotReady 35m Node is not ready"],
    );
    assert_has("events -A --types=Warning --since=40m", &["35m Warning NodeNotReady Pod/apiserver-6c8f7d9b54-m2vzd"]);
    assert_eq!(answer("events -A --types=Warning --since=10m"), "");
    assert_has("get mcp -o wide", &["false prod-infra-1 (Working)"]);
    assert_has("get revisions", &["etcd master-0 7 <none> 7 <none> Current", "etcd master-1 6 7 7 <none> Installing"]);
    assert_eq!(answer("get sub,ip,csv,catsrc -n shop"), "");
    assert_eq!(rows("get alerts --state=firing -o name"), ["alert/etcdNoLeader"]);
    assert_eq!(rows("get alerts -o name"), ["alert/DiskFilling", "alert/etcdNoLeader"]);
    assert_has(
        "etcd status",
        &["1 of 1 healthy", "Alarms: not collected", "etcdNoLeader", "too slow: 1 sync", "worst 2.5s"],
    );
}

#[test]
fn logs_give_the_bytes_of_the_file() {
    for target in ["-n shop web-7d9f-aaaaa -c app", "web-7d9f-aaaaa", "deploy/web", "-l app=web"] {
        assert_eq!(answer(&format!("logs {target} --timestamps")), CRASH);
    }
    assert_eq!(answer("logs deploy/web --tail 2"), "bye \x1b[0m\r\nno newline");
    assert_eq!(answer("logs -n shop web-7d9f-aaaaa -c app --previous --tail=1"), "two\n");
    for window in ["--since 3m", "--since=-3m", "--since-time 09:45", "--since-time 2025-03-11T10:45:00+01:00"] {
        assert_eq!(answer(&format!("logs -n shop web-7d9f-aaaaa app {window}")).lines().count(), 3);
    }
    assert!(answer("logs deploy/web --rotated").starts_with("older\nold\nstarting\n"));
    let repeat = "2 2025-03-11T09:41:00Z 2025-03-11T09:46:00Z E0311 09:46:00.000000 1 db.go:7] dial 10.0.0.2:5432: x509: expired";
    assert_eq!(rows("logs -n shop deploy/web --errors --dedupe"), ["COUNT FIRST LAST MESSAGE", repeat]);
}

#[test]
fn a_journal_is_merged_from_the_files_that_overlap() {
    let minutes = |line| answer(line).lines().map(|line| &line[line.len() - 2..]).collect::<Vec<_>>().join(" ");
    assert_eq!(minutes("adm node-logs infra-1 -u kubelet --grep WEB|web"), "10 20 25 30");
    assert_eq!(minutes("node-logs prod-infra-1 --since 25m"), "25 30");
}

#[test]
fn grep_cites_file_and_line() {
    let log = format!("{POD_LOGS}/app/app/logs/current.log");
    assert_eq!(rows("grep -c -i X509:"), [format!("{log}:2")]);
    assert_eq!(rows("grep -l 'at 25$'"), ["nodes/prod-infra-1/prod-infra-1_logs_kubelet.gz"]);
    assert_eq!(rows("grep -l CrashLoop -n shop"), ["namespaces/shop/core/pods.yaml"]);
    let lines: Vec<_> = CRASH.lines().collect();
    assert_eq!(answer("grep starting -C1 --pod web"), format!("{log}:1:{}\n{log}-2-{}\n", lines[0], lines[1]));
    assert_eq!(answer("grep x509 --since 5m"), format!("{log}:3:{}\n", lines[2]));
    let group = format!("2 2025-03-11T09:41:00Z 2025-03-11T09:46:00Z shop/web-7d9f-aaaaa/app {log}:2");
    assert_eq!(rows("grep x509: --group-by container")[1..], [group]);
}

#[test]
fn the_timeline_merges_sorts_and_collapses_repeats() {
    let expected = [
        "2025-03-11T09:41:00Z error shop pod/web-7d9f-aaaaa (x2 over 5m) app: dial 10.0.0.1:5432: x509: expired",
        "2025-03-11T09:47:02Z restart shop pod/web-7d9f-aaaaa container app exited with 1 (Error), restart 12",
    ];
    assert_eq!(rows("timeline --namespace shop")[1..], expected);
    assert_eq!(rows("timeline --node infra-1 --around 09:48 --window 1m")[1..], expected[1..]);
    assert_has(
        "timeline --around 09:13 --node master-1",
        &["condition node/master-1 Ready=", "warning openshift-apiserver", "(x2 over 7m) kubelet:"],
    );
}

#[test]
fn a_long_file_keeps_its_order_and_its_line_numbers() {
    let text: String = (1..=100_000).map(|number| format!("line {number}\n")).collect();
    let files = Files::from([
        ("a/big.txt".to_owned(), text.clone().into_bytes()),
        ("a/big.gz".to_owned(), gzip(text.as_bytes())),
    ]);
    assert!(ask_of(tar(&files), "cat big.gz").1 == text);
    assert_eq!(
        ask_of(tar(&files), "cat a/big.txt:70000 -C1").1,
        "69999-line 69999\n70000:line 70000\n70001-line 70001\n"
    );
    assert_eq!(ask_of(tar(&files), "grep 'line 99999'").1, "a/big.gz:99999:line 99999\na/big.txt:99999:line 99999\n");
    assert_eq!(ask_of(tar(&files), "ls a").1, "a/big.gz\na/big.txt\n");
}

#[test]
fn every_citation_and_every_further_command_of_a_report_works() {
    let report = common::report(&gather());
    let findings = report["findings"].as_array().unwrap();
    assert!(findings.len() > 3);
    for finding in findings {
        let (quote, more) = (&finding["evidence"][0], finding["more"].as_str().unwrap());
        let cite = format!("cat {}:{} -C0", quote["path"], quote["line"]);
        for line in [more.strip_prefix("mgsift ARCHIVE ").unwrap(), &cite] {
            let (status, out, error) = ask_of(tar(&gather()), line);
            assert!(status == 0 && !out.is_empty(), "{line}: {error}");
        }
    }
}

#[test]
fn damage_and_a_second_gather_are_never_passed_over() {
    let archive = gzip(&tar(&gather()));
    for line in ["get nodes", "grep master"] {
        let (status, out, error) = ask_of(archive[..archive.len() - 200].to_vec(), line);
        assert!(status == 3 && out.contains("master-1") && error.contains("cut short"), "{line}: {status} {error}");
    }
    let long = tar(&Files::from([("long.txt".to_owned(), b"a line\n".repeat(100_000))]));
    assert_eq!(ask_of(long[..600_000].to_vec(), "cat long.txt").0, 3);
    let copy = |top: &'static str, year: &'static str| {
        let moved = move |bytes| String::from_utf8(bytes).unwrap().replace("2025-", year).into_bytes();
        example_files().into_iter().map(move |(path, bytes)| (format!("{top}/{path}"), moved(bytes)))
    };
    let both: Files = copy("old", "2024-").chain(copy("new", "2025-")).collect();
    let (status, _, error) = ask_of(tar(&both), "get nodes");
    assert!(status == 2 && error.contains("--from: new/, old/"), "{error}");
    assert_eq!(ask_of(tar(&both), "get node master-0 --from old/ -o jsonpath={..creationTimestamp}").1[..4], *"2024");
}

#[test]
fn a_closed_pipe_ends_the_run_while_input_is_still_coming() {
    use std::io::Write;
    use std::process::{Command, Stdio};

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_mgsift"));
    let mut child = command.args(["-", "grep", "line"]).stdin(Stdio::piped()).stdout(writer).spawn().unwrap();
    let (mut input, megabyte) = (child.stdin.take().unwrap(), "line\n".repeat(200_000));
    assert!((0..200).any(|_| input.write_all(megabyte.as_bytes()).is_err()));
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_archive_may_come_from_the_environment_and_the_manual_from_the_definition() {
    mgsift()
        .env("MGSIFT_ARCHIVE", example())
        .args(["get", "no", "master-0", "-oname"])
        .assert()
        .success()
        .stdout("node/master-0\n");
    mgsift().args(["get", "nodes"]).assert().code(2);
    for words in [&["man"][..], &["completions", "bash"]] {
        let output = mgsift().env("MGSIFT_ARCHIVE", example()).args(words).output().unwrap();
        assert!(String::from_utf8(output.stdout).unwrap().contains("dedupe"), "{words:?}");
    }
}

#[cfg(unix)]
#[test]
fn as_a_plug_in_it_calls_itself_oc_sift() {
    use std::os::unix::process::CommandExt;

    let help =
        std::process::Command::new(env!("CARGO_BIN_EXE_mgsift")).arg0("oc-sift").args(["get", "--help"]).output();
    assert!(String::from_utf8(help.unwrap().stdout).unwrap().contains("Usage: oc sift "));
}

#[test]
fn flags_may_be_spelled_as_with_oc() {
    for (theirs, plain) in [
        ("-o yaml get co etcd", "get co etcd -o yaml"),
        ("-n shop -A get pods", "get pods -A"),
        ("get pods --all-namespaces=true --no-headers=true --show-labels=false", "get pods -A --no-headers"),
        ("logs web-7d9f-aaaaa -c app --timestamps=true", "logs web-7d9f-aaaaa -c app --timestamps"),
        ("get co etcd -o jsonpath --template {.kind}", "get co etcd -o jsonpath={.kind}"),
    ] {
        assert_eq!(answer(theirs), answer(plain));
    }
    for line in ["get co -o jsonpath", "get co --template {.kind}", "get co --no-headers=maybe"] {
        assert_eq!(ask_of(tar(&gather()), line).0, 2, "{line}");
    }
}

#[test]
fn a_role_stands_for_its_nodes() {
    let masters = answer("adm node-logs --role=master");
    assert!(answer("adm node-logs master-1").lines().all(|line| masters.contains(line)));
    assert!(masters.contains(" master-1 ") && !masters.contains("prod-infra"), "{masters}");
    assert_eq!(ask_of(tar(&gather()), "adm node-logs --role=mister").0, 1);
}

#[test]
fn no_name_is_suggested_when_none_is_near() {
    let (status, _, error) = ask_of(tar(&example_files()), "get sub,ip,csv,catsrc -n x");
    assert_eq!((status, error.matches("were not collected in x namespace\n").count()), (1, 4), "{error}");
}
