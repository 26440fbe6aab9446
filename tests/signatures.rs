//! The built-in catalogue, and users' own signatures.

mod common;

use std::fmt::Write;

use common::{assert_current, gather, mgsift, run, tar};
use mgsift::signature::{Catalogue, Item, Rule, Signature};
use rayon::prelude::*;
use serde_json::{Value, json};

fn built_in() -> Vec<Signature> {
    Signature::built_in_files().map(Result::unwrap).collect()
}

/// The signature in the guide, as a user would copy it.
fn guides_signature() -> String {
    let guide = include_str!("../docs/signatures.md").replace("\r\n", "\n");
    let block = guide.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap();
    block.lines().map(|line| format!("{}\n", line.get(3..).unwrap_or_default())).collect()
}

fn directory_with(name: &str, text: &str) -> tempfile::TempDir {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join(name), text).unwrap();
    directory
}

#[test]
fn every_example_holds() {
    mgsift().args(["signatures", "test"]).assert().success();
}

#[test]
fn every_signature_is_complete() {
    let signatures = built_in();
    assert_eq!(Catalogue::load(&[]).unwrap().signatures.len(), signatures.len(), "two files have one id");
    for Signature { id, rule, .. } in &signatures {
        assert!(!rule.references.is_empty() && !rule.commands.is_empty(), "{id} needs a reference and a command");
        for command in &rule.commands {
            let words =
                ["delete", "patch", "drain", "restart", "reboot", "scale", "rm", "wipe", "approve", "edit", "apply"];
            let changes = command.run.split(' ').any(|word| words.contains(&word))
                && !command.run.contains("grep")
                && !command.run.contains("--dry-run");
            assert!(!changes || command.warning.is_some(), "{id}: {} needs a warning", command.run);
        }
    }
}

/// Objects are often sparse, and an expression that fails on one may miss a fault.
#[test]
fn no_expression_fails_on_another_signatures_examples() {
    let catalogue = Catalogue::load(&[]).unwrap();
    let examples: Vec<(String, Vec<Item>)> = built_in()
        .into_iter()
        .filter_map(|signature| Some((signature.id.into_owned(), signature.rule.fires.into_values().next()?)))
        .collect();
    let problems: std::collections::BTreeSet<_> = examples
        .par_iter()
        .flat_map_iter(|(_, items)| mgsift::verify::run(items, &catalogue).coverage.problems)
        .map(|problem| problem.message)
        .collect();
    assert!(problems.is_empty(), "{problems:#?}");
}

#[test]
fn a_signature_that_compares_objects_comes_before_one_that_only_reads_the_error() {
    let narrow = built_in().into_iter().find(|signature| signature.id == "image-tag-bypasses-mirror").unwrap();
    let report = mgsift::verify::run(narrow.rule.fires.values().next().unwrap(), &Catalogue::load(&[]).unwrap());
    assert_eq!(report.findings[0].signature, narrow.id);
}

#[test]
fn the_guides_signature_works_and_can_be_ignored() {
    let directory = directory_with("port-taken.yaml", &guides_signature());
    let own = directory.path().to_str().unwrap();
    mgsift().args(["signatures", "test", own]).assert().success();

    let archive = tar(&gather(
        "[{log: pod/openshift-ingress/router, line: 'cannot bind socket (Address in use) for [0.0.0.0:80]'}]",
    ));
    let report = |more: &[&str]| {
        serde_json::from_str::<Value>(
            &run(archive.clone(), &[&["--format", "json", "--signatures", own], more].concat()).1,
        )
        .unwrap()
    };
    assert_eq!(report(&[])["findings"][0]["title"], "The router in router-0 cannot bind port 80");
    assert_eq!(report(&["--ignore", "port-taken:Pod/openshift-ingress/other"])["coverage"]["ignored"], 0);
    let hidden = report(&["--ignore", "port-taken:Pod/openshift-ingress/router-*"]);
    assert_eq!((&hidden["findings"], &hidden["coverage"]["ignored"]), (&json!([]), &json!(1)));
}

#[test]
fn a_users_file_replaces_the_built_in_one() {
    let directory = directory_with("etcd-slow-disk.yaml", &guides_signature());
    mgsift()
        .args(["signatures", "show", "etcd-slow-disk", "--signatures"])
        .arg(directory.path())
        .assert()
        .stdout(guides_signature());
}

#[test]
fn a_mistake_gives_file_line_and_what_was_expected() {
    for (right, wrong, expected) in [
        ("role: cause", "rolle: cause", "mine.yaml:3: unknown field `rolle`, expected one of"),
        ("severity: critical", "severity: grave", "mine.yaml:2: severity: unknown variant `grave`"),
        ("holds port {port}", "holds port {prot}", "mine.yaml:4: {prot} is not always set"),
        ("(?<port>\\d+)", "(?<port>\\d+", "mine.yaml:11: expected a regex"),
        ("self.pod,", "'self.pod +',", "mine.yaml:12: expected a CEL expression"),
    ] {
        let directory = directory_with("mine.yaml", &guides_signature().replace(right, wrong));
        let output = mgsift().args(["signatures", "test"]).arg(directory.path()).assert().code(2);
        let message = String::from_utf8_lossy(&output.get_output().stderr).into_owned();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_failing_expression_is_reported_and_fails_the_test() {
    let directory = directory_with("mine.yaml", &guides_signature().replace("self.node", "self.nodd"));
    let output = mgsift().args(["signatures", "test"]).arg(directory.path()).assert().code(1);
    assert!(String::from_utf8_lossy(&output.get_output().stdout).contains("could not be evaluated: No such key: nodd"));
}

#[test]
fn the_schema_and_the_catalogue_page_are_current() {
    assert_current("docs/signature.schema.json", &format!("{:#}\n", schemars::schema_for!(Rule).as_value()));

    let mut page = "# Signature catalogue\n\nGenerated from `signatures/`. `mgsift signatures show ID` prints one whole, with its remedy, references and examples.\n".to_owned();
    for area in built_in().chunk_by(|a, b| a.area == b.area) {
        write!(page, "\n## {}\n\n| Id | Severity | Role | Title |\n|---|---|---|---|\n", area[0].area).unwrap();
        for Signature { id, rule, .. } in area {
            writeln!(
                page,
                "| `{id}` | {} | {} | {} |",
                rule.severity,
                rule.role,
                mgsift::report::markdown::text(&rule.title)
            )
            .unwrap();
        }
    }
    assert_current("docs/catalogue.md", &page);
}
