//! Every format, `diff` and `--anonymize`, as a support engineer uses them.

mod common;

use std::path::Path;

use common::{Files, assert_current, example, example_files, gather, mgsift, report, run, tar, unpack};
use serde_json::Value;

const FORMATS: [&str; 4] = ["markdown", "brief", "html", "json"];

fn rendered(files: &Files, args: &[&str]) -> String {
    let (status, text) = run(tar(files), args);
    assert_eq!(status, 0, "{text}");
    text
}

fn under(directory: &str, files: Files) -> Files {
    files.into_iter().map(|(path, bytes)| (format!("{directory}/{path}"), bytes)).collect()
}

fn edited(files: &Files, from: &str, to: &str) -> Files {
    let edit = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace(from, to).into_bytes();
    files.iter().map(|(path, bytes)| (path.replace(from, to), edit(bytes))).collect()
}

fn diff(before: &Files, after: &Files, args: &[&str]) -> (i32, String) {
    let directory = tempfile::tempdir().unwrap();
    unpack(before, directory.path());
    let output =
        mgsift().arg("diff").arg(directory.path()).arg("-").args(args).write_stdin(tar(after)).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn diff_json(before: &Files, after: &Files) -> Value {
    serde_json::from_str(&diff(before, after, &["--format", "json"]).1).unwrap()
}

/// A cluster with one pod, which crashes when `memory` is small.
fn shop(suffix: &str, memory: &str) -> Files {
    let status = match memory {
        "1Gi" => "{phase: Running}",
        _ => {
            "{phase: Running, containerStatuses: [{name: web, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}"
        }
    };
    gather(&format!(
        "- {{object: ClusterVersion/version, with: {{spec: {{clusterID: 11111111-2222-4333-8444-555555555555}}}}}}
- {{object: ClusterOperator/dns, condition: Available=True}}
- {{object: Node/worker-0, condition: Ready=True}}
- {{object: KubeletConfig/tuning, with: {{spec: {{kubeletConfig: {{systemReserved: {{memory: {memory}}}}}}}}}}}
- {{object: Pod/web-{suffix}, namespace: shop, with: {{status: {status}}}}}"
    ))
}

#[test]
fn the_schema_is_current_and_requires_the_contract() {
    let schema = mgsift::report::json::schema();
    assert_current("docs/report.schema.json", &schema);
    let schema: Value = serde_json::from_str(&schema).unwrap();
    for (part, fields) in [
        (&schema, "schema_version cluster coverage findings"),
        (&schema["$defs"]["Cluster"], "id version platform collected_at"),
        (&schema["$defs"]["Coverage"], "complete objects logs problems"),
        (&schema["$defs"]["Finding"], "id signature title summary severity subjects evidence caused_by"),
        (&schema["$defs"]["Subject"], "kind namespace name"),
        (&schema["$defs"]["Evidence"], "path line text"),
    ] {
        let required = part["required"].as_array().unwrap();
        assert!(fields.split(' ').all(|field| required.contains(&field.into())), "{fields}: {required:?}");
    }
}

#[test]
fn the_ending_of_the_output_file_picks_the_format() {
    let directory = tempfile::tempdir().unwrap();
    for (name, args, start) in [
        ("a.HTML", &[][..], "<!doctype html>"),
        ("a.json", &[], "{"),
        ("a.txt", &[], "Cluster "),
        ("a", &[], "# "),
        ("b.html", &["--format", "markdown"], "# "),
    ] {
        let path = directory.path().join(name);
        mgsift().arg(example()).args(args).arg("-o").arg(&path).assert().success();
        assert!(std::fs::read_to_string(path).unwrap().starts_with(start), "{name}");
    }
}

#[test]
fn the_brief_is_a_case_comment() {
    let brief = rendered(&example_files(), &["--format", "brief"]);
    assert!(brief.lines().count() <= 11 && !brief.contains("**"), "{brief}");
    for part in ["\nVerdict: Broken", "\nCause: ", "master-1", "kubelet_service.log:", "\nNext: ", "Collect"] {
        assert!(brief.contains(part), "{part} is not in {brief}");
    }
}

#[test]
fn a_large_outage_fits_two_screens_and_says_things_once() {
    let pod = |number: u32| {
        let word: String = number.to_string().bytes().map(|digit| char::from(digit + 49)).collect();
        let message = format!("cannot open {word}: {}", "the widget store rejected the frobnicator ".repeat(30));
        format!(
            "- {{object: Pod/{word}, namespace: team-{word}, with: {{status: {{phase: Pending, containerStatuses: \
             [{{name: app, state: {{waiting: {{reason: CreateContainerError, message: '{message}'}}}}}}]}}}}}}\n"
        )
    };
    let image = format!("quay-io-example-must-gather-sha256-{}", "0123abcd".repeat(8));
    let page = rendered(&under(&image, gather(&(0..200).map(pod).collect::<String>())), &[]);
    assert!(page.lines().count() <= 70 && page.chars().count() <= 7000, "{page}");
    assert!(page.contains("`…/namespaces/team-") && page.contains("`--all`"), "{page}");
    assert_eq!(page.matches(&image).count(), 1);

    let page = rendered(&example_files(), &[]);
    assert_eq!(page.matches(&page.lines().next().unwrap()[2..]).count(), 1, "{page}");
}

#[test]
fn two_clusters_make_one_json_document_and_one_page() {
    let mut files = under("east", example_files());
    files.extend(under("west", shop("x7k2p", "1Gi")));
    let document = report(&files);
    assert_eq!(document["verdict"], "cause_found");
    assert_eq!(document["other_clusters"][0]["verdict"], "no_fault");
    let page = rendered(&files, &["--format", "html"]);
    assert_eq!((page.matches("<!doctype").count(), page.matches("<h1>").count()), (1, 2));
}

#[test]
fn every_format_prints_the_command_that_shows_more() {
    let mut document = report(&example_files());
    document["findings"][0]["more"] = "mgsift ARCHIVE describe node master-1".into();
    let reports = mgsift::report::json::read(&document.to_string()).unwrap();
    for format in <mgsift::report::Format as clap::ValueEnum>::value_variants() {
        let mut out = Vec::new();
        mgsift::report::write(&reports, *format, false, &mut out).unwrap();
        assert!(String::from_utf8(out).unwrap().contains("mgsift ARCHIVE describe node master-1"), "{format:?}");
    }
}

const CANARIES: &str = r#"
- {object: ClusterOperator/authentication, condition: Degraded=True,
   message: 'sync failed: cannot reach "http://svc:Canary%401a@proxy.example.com:3128": invalid proxy answer'}
- {object: ClusterOperator/console, condition: Degraded=True, message: "login failed with password:\n  Canary13m: permission denied"}
- {object: Proxy/cluster, with: {spec: {httpsProxy: 'http://svc:Canary2b@proxy.example.com:3128'}}}
- {object: Config.imageregistry.operator.openshift.io/cluster, with: {spec: {httpSecret: canarythree}}}
- {object: MachineConfig/99-own, with: {spec: {config: {storage: {files: [{contents: {source: 'data:,canaryfour'}}]}}}}}
- object: Pod/web-0
  namespace: shop
  with:
    spec:
      containers:
      - {name: web, env: [{name: DB_PASSWORD, value: canaryfive}, {name: MODE, value: broken}, {name: API_TOKEN, value: Canary6f}]}
    status:
      phase: Running
      containerStatuses: [{name: web, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
- {event: Failed, about: Pod/web-0, namespace: shop, message: 'login failed: Authorization: Bearer Canary7gCanary7g was rejected'}
- log: pod/shop/web
  pod: web-0
  line: |
    starting with {"client_secret": "Canary8h"}
    -----BEGIN PRIVATE KEY----- Canary9i -----END PRIVATE KEY-----
    ERROR database refused password=Canary10j for app, decoded as Canary@1a or Canary2b
"#;

/// Lifts a password out of the words that mark it, and quotes the variable between two credentials.
const CARELESS_SIGNATURE: &str = r#"
title: The database refused {word}
severity: critical
role: cause
summary: It refused {word}.
remedy: Change {word}.
commands: [{why: Try it, run: 'psql {word}'}]
references: ['https://example.com/']
match:
  - {log: pod/shop/web, regex: 'refused password=(?<word>\w+)'}
  - {object: Pod, namespace: shop, field: 'spec.containers[].env[].value', regex: broken}
fires: {refused: [{log: pod/shop/web, line: refused password=a}]}
quiet: {accepted: [{log: pod/shop/web, line: accepted}]}
"#;

#[test]
fn canary_credentials_appear_in_no_output() {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("careless.yaml"), CARELESS_SIGNATURE).unwrap();
    let own = ["--signatures", directory.path().to_str().unwrap(), "--all"];
    let files = under("token=Canary11k", gather(CANARIES));
    let clean = edited(&edited(&files, "svc:", "other:"), "refused", "accepted");
    let mut outputs = FORMATS.map(|format| rendered(&files, &[&own[..], &["--format", format]].concat())).to_vec();
    for seen in ["refused [masked]", "svc:[masked]@", "Bearer [masked]", "DB_PASSWORD", "client_secret", "PRIVATE KEY"]
    {
        assert!(outputs[2].contains(seen), "the page never came near {seen}:\n{}", outputs[0]);
    }
    outputs
        .extend(["markdown", "json"].map(|format| diff(&files, &clean, &[&own[..], &["--format", format]].concat()).1));
    let failed = mgsift().arg("https://me:Canary12l@files.example.com/gather.tar.gz").output().unwrap();
    outputs.push(String::from_utf8(failed.stderr).unwrap());
    for output in outputs {
        let leaks: Vec<_> = output.lines().filter(|line| line.to_lowercase().contains("canary")).collect();
        assert!(leaks.is_empty() && output.contains("[masked]"), "{leaks:#?}");
    }
}

#[test]
fn masking_spoils_no_built_in_advice() {
    let catalogue = mgsift::signature::Catalogue::load(&[]).unwrap();
    let texts = catalogue.signatures.iter().flat_map(|signature| {
        let rule = &signature.rule;
        [&rule.title, &rule.summary, &rule.remedy].into_iter().chain(rule.commands.iter().map(|command| &command.run))
    });
    let spoiled: Vec<_> =
        texts.filter(|text| mgsift::redact::mask(text) != **text).map(|text| mgsift::redact::mask(text)).collect();
    assert!(spoiled.is_empty(), "{spoiled:#?}");
}

const IDENTIFYING: &str = r#"
- {object: ClusterVersion/version, with: {spec: {clusterID: 9f8e7d6c-2222-4333-8444-555555555555}}}
- {object: Infrastructure.config.openshift.io/cluster, with: {status: {infrastructureName: walrus-x7k2p}}}
- {object: DNS.config.openshift.io/cluster, with: {spec: {baseDomain: walrus.initech.zone}}}
- {object: Node/bigiron7.dc1.initech.zone, condition: Ready=Unknown, message: Kubelet stopped posting node status.,
   with: {status: {addresses: [{address: 10.77.3.21}]}}}
- {log: journal/kubelet, node: bigiron7, count: 5, line: 'E0115 run.go:74] failed: dial tcp 10.77.3.5:6443: no route to host'}
- {object: Pod/etcd-bigiron7.dc1.initech.zone, namespace: openshift-etcd, condition: Ready=False, with: {status: {phase: Running}}}
- {log: installer, line: 'level=fatal msg="failed to create the cluster: the quota is invalid"'}
- object: ClusterOperator/authentication
  condition: Degraded=True
  message: >-
    cannot reach https://oauth-openshift.apps.walrus.initech.zone/a%2Fsso.globex.com or [fd77:1::9]:443 (52:54:00:aa:bb:cc, ip-10-77-9-9):
    User "milton" (uid=milton,dc=globex; bill.lumbergh@globex.com) is denied by http://tunnelbox:3128 for walrus-x7k2p-worker and cert-globex.org-tls,
    see quay.io/a, config.openshift.io and spec.tls.ca in config.yaml (run.go:74)
"#;

#[test]
fn anonymize_hides_names_in_every_format_and_keeps_them_consistent() {
    let files = under("case-initech/mirror-hooli-net-gather-sha256-0123", gather(IDENTIFYING));
    let plain = rendered(&files, &["--format", "html"]);
    let mut outputs = FORMATS.map(|format| rendered(&files, &["--anonymize", "--all", "--format", format])).to_vec();
    outputs.push(diff(&files, &edited(&files, "bigiron7", "bigiron8"), &["--anonymize", "--all"]).1);
    for real in
        "9f8e7d6c walrus initech bigiron 10.77. 10-77 fd77 52:54 milton lumbergh globex tunnelbox hooli".split(' ')
    {
        assert!(plain.contains(real), "{real} is not even in the plain report");
        let leaks: Vec<_> =
            outputs.iter().flat_map(|output| output.lines()).filter(|line| line.contains(real)).collect();
        assert!(leaks.is_empty(), "{real}: {leaks:#?}");
    }
    for kept in [
        "oauth-openshift.apps.cluster-",
        "quay.io/a, config.openshift.io and spec.tls.ca in config.yaml",
        "run.go:74",
        "4.16.0",
    ] {
        assert!(outputs[3].contains(kept), "{kept} is gone");
    }

    let document: Value = serde_json::from_str(&outputs[3]).unwrap();
    let node = document["inventory"]["nodes"][0]["name"].as_str().unwrap();
    assert!(
        outputs[0].contains(&format!("nodes/{node}.yaml")) && outputs[0].contains(&format!("etcd-{node}")),
        "{node}"
    );
    let later = edited(&files, "milton", "peter");
    assert!(rendered(&later, &["--anonymize"]).contains(node), "another gather of the cluster has other stand-ins");
}

#[test]
fn anonymize_knows_names_by_the_words_around_them() {
    let mut document = report(&example_files());
    document["coverage"]["problems"] =
        serde_json::json!([{"kind": "damaged", "path": "acme.tgz", "message": "cut short"}]);
    let mut anonymized = |text: &str| {
        document["findings"][0]["summary"] = text.into();
        mgsift::anonymize::anonymize(&mgsift::report::json::read(&document.to_string()).unwrap()[0])
    };
    for text in [
        "arn:aws:iam::123456789012:user/acmeman",
        r"user ACME\nacmeman denied",
        r"bind as ACME\\acmeman",
        "acmebank.sh/team/app:1",
        "iqn.2020-01.com.acmebank:t1",
        "pull acme77:5000/ocp/release",
        "mount acme77:/export",
        "mount -t nfs -o ro acme:/export",
        "x509: certificate is valid for *.apps.example.com, acme01, not acme77",
        "00-50-56-AB-CD-EF or 0050.56ab.cdef",
        "Host smtp.acme.intern fails: lookup smtp.acme.intern, and db.acme.intern too",
        r#"users "acmeman" not found"#,
        "issued by O=Acme Bank Inc,CN=Acme Root CA",
        "/subscriptions/1234567a-9012-4000-8000-123456789012/resourceGroups/acme-rg/providers",
        "no cluster at /AcmeDC/host/a",
    ] {
        let shown = serde_json::to_string(&*anonymized(text)).unwrap().to_lowercase();
        assert!(["acme", "123456789012", "ab-cd", "56ab"].iter().all(|real| !shown.contains(real)), "{text}");
    }
    let kept = r"run.sh helm.sh/chart deployment.apps/web metrics:9090/tcp unix:/run/a 25-03-11-09-12-40 EOF\nnext";
    assert_eq!(anonymized(kept).findings[0].summary, kept);
}

#[test]
fn diff_does_not_call_what_a_cut_lost_deleted() {
    let directory = tempfile::tempdir().unwrap();
    let (cut, whole) = (directory.path().join("cut.tar"), common::tar(&example_files()));
    let at = whole.windows(18).position(|bytes| bytes == b"core/nodes/master-").unwrap();
    std::fs::write(&cut, &whole[..at + 4096]).unwrap();
    let output = mgsift().arg("diff").arg(example()).arg(&cut).args(["--format", "json"]).output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["changes"], serde_json::json!([]));
    let brief = mgsift().arg(&cut).args(["--format", "brief"]).assert().code(3).get_output().stdout.clone();
    assert!(String::from_utf8(brief).unwrap().contains("cut.tar: the archive is damaged or cut short"));
}

#[test]
fn diff_is_not_misled_by_an_ignore_list_or_by_stand_ins() {
    let directory = tempfile::tempdir().unwrap();
    let against_own = |saved_with: &[&str], args: &[&str]| -> Value {
        let path = directory.path().join("after.json");
        mgsift().arg(example()).args(saved_with).arg("-o").arg(&path).assert().success();
        let output = mgsift().arg("diff").arg(example()).arg(path).args(["--format", "json"]).args(args).output();
        serde_json::from_slice(&output.unwrap().stdout).unwrap()
    };
    assert_eq!(against_own(&["--ignore", "kubelet-config-invalid"], &[])["outcome"], "unknown");
    let mixed = against_own(&["--anonymize"], &[]);
    assert!(mixed["outcome"] == "unknown" && mixed["same_cluster"] == true, "{mixed:#}");
    assert!(mixed["caveats"][0].as_str().unwrap().starts_with("Only AFTER is anonymized"));
    let both = against_own(&["--anonymize"], &["--anonymize"]);
    assert!(both["outcome"] == "not_fixed" && both["changes"] == serde_json::json!([]), "{both:#}");
}

#[test]
fn diff_tells_a_fix_from_a_replaced_pod_and_from_missing_data() {
    let (broken, fixed) = (shop("x7k2p", "1Mi"), shop("b9qzt", "1Gi"));
    let (status, page) = diff(&broken, &fixed, &["--fail-on", "warning"]);
    assert!(status == 0 && page.starts_with("# Fixed"), "{page}");
    assert!(page.contains("KubeletConfig tuning spec.kubeletConfig.systemReserved.memory: `1Mi` → `1Gi`"), "{page}");
    assert_eq!(diff(&fixed, &broken, &["--fail-on", "critical"]).0, 1);
    assert_eq!(diff_json(&fixed, &broken)["outcome"], "worse");

    let replaced = diff_json(&broken, &edited(&shop("b9qzt", "1Mi"), "2025-01-15", "2025-01-16"));
    assert_eq!(replaced["outcome"], "not_fixed");
    assert_eq!([&replaced["new"], &replaced["resolved"], &replaced["changes"]], [&Value::Array(Vec::new()); 3]);

    let uncollected = diff_json(&broken, &edited(&fixed, "shop", "blog"));
    assert_eq!(uncollected["outcome"], "unknown");
    assert_eq!(uncollected["unverified"][0]["subjects"][0]["name"], "web-x7k2p");
}

#[test]
fn diff_does_not_call_a_node_fixed_when_nodes_were_not_collected() {
    let mut after = example_files();
    after.retain(|path, _| path.contains("config.openshift.io"));
    let diff = diff_json(&example_files(), &after);
    assert_eq!(diff["outcome"], "unknown");
    assert!(diff["changes"].as_array().unwrap().iter().all(|change| change["area"] != "nodes"), "{diff:#}");
}

#[test]
fn diff_says_when_the_clusters_differ() {
    let (_, page) = diff(&example_files(), &shop("x7k2p", "1Gi"), &[]);
    assert!(page.starts_with("# These are different clusters") && !page.contains("Resolved"), "{page}");
    assert!(page.contains("`4.16.30` → `4.16.0`") && page.contains("- master-1: `Not reporting"), "{page}");
}

#[test]
fn diff_reads_saved_reports_however_they_were_saved() {
    let (broken, fixed) = (shop("x7k2p", "1Mi"), shop("b9qzt", "1Gi"));
    let (directory, json) = (tempfile::tempdir().unwrap(), rendered(&broken, &["--format", "json"]));
    let with_saved = |bytes: &[u8]| {
        let path = directory.path().join("before.json");
        std::fs::write(&path, bytes).unwrap();
        mgsift().arg("diff").arg(path).arg("-").write_stdin(tar(&fixed)).assert()
    };
    let expected = diff(&broken, &fixed, &[]).1;
    let from_powershell: Vec<_> = format!("\u{feff}{json}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    with_saved(json.replacen('{', r#"{"added_later": 1,"#, 1).as_bytes()).success().stdout(expected.clone());
    with_saved(&from_powershell).success().stdout(expected);
    let newer = json.replace(r#""schema_version": 1"#, r#""schema_version": 2"#);
    for (text, cause) in [(&json[..json.len() / 2], "not a whole mgsift report"), (&newer, "schema version 2")] {
        let stderr = String::from_utf8(with_saved(text.as_bytes()).code(2).get_output().stderr.clone()).unwrap();
        assert!(stderr.contains("before.json") && stderr.contains(cause), "{stderr}");
    }
}

/// Uses the page as a reader would, and writes what it saw in place of the page.
const READER: &str = r#"<script>
const rows = () => [...document.querySelectorAll("tbody tr")].filter((row) => row.checkVisibility()).map((row) => row.cells[0].textContent);
const [filter, context] = [document.querySelector("input"), document.querySelector(".context .here")];
const seen = {allRows: rows().length, contextBefore: context.checkVisibility(), injected: document.querySelectorAll("img, #injected").length};
context.closest("details").querySelector("summary").click();
filter.value = "DEGRADED apiserver";
filter.dispatchEvent(new Event("input"));
const [onset, bar] = ["line.onset", "[aria-label=etcd] rect"].map((part) => document.querySelector(part).getBoundingClientRect());
document.body.textContent = JSON.stringify({...seen, filteredRows: rows(), contextAfter: context.checkVisibility(), line: context.dataset.line,
  onsetIsBeforeEtcd: onset.x < bar.x && bar.width > 50, consequences: document.querySelectorAll(".tree .tree summary").length > 3,
  fitsWidth: document.documentElement.scrollWidth <= innerWidth, requests: performance.getEntriesByType("resource").length});
</script></body>"#;

#[test]
#[ignore = "needs Chromium"]
fn the_page_works_in_a_browser() {
    let files = edited(&example_files(), "is unhealthy", "is <img src=x></pre></script><b id=injected> unhealthy");
    let page = rendered(&files, &["--format", "html"]);
    assert!(page.contains("id=injected"));
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("report.html");
    std::fs::write(&path, page.replace("</body>", READER)).unwrap();
    let dom = browse(&path, &directory.path().join("profile"));
    let seen: Value =
        serde_json::from_str(dom.split_once("<body>").unwrap().1.split_once("</body>").unwrap().0).unwrap();
    let line = report(&files)["findings"][0]["evidence"][0]["line"].to_string();
    let expected = serde_json::json!({
        "allRows": 10, "filteredRows": ["kube-apiserver", "openshift-apiserver"], "contextBefore": false, "contextAfter": true,
        "line": line, "injected": 0, "onsetIsBeforeEtcd": true, "consequences": true, "fitsWidth": true, "requests": 0,
    });
    assert_eq!(seen, expected);
}

fn browse(page: &Path, profile: &Path) -> String {
    let mut browser = std::process::Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    // The sandbox does not start as root or in a container, and the page is the test's own.
    browser.args(["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--dump-dom"]);
    let output =
        browser.args(["--window-size=500,900", &format!("--user-data-dir={}", profile.display())]).arg(page).output();
    String::from_utf8(output.expect("Chromium is installed, or CHROMIUM names it").stdout).unwrap()
}
