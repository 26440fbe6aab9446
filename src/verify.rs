//! Writes a signature's examples as tiny gathers and runs the real pipeline on them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::engine::{self, Options};
use crate::index::{Builder, Selector};
use crate::model::time::{self, HOUR, MINUTE, Seconds};
use crate::model::{ProblemKind, Report, kinds};
use crate::signature::{Catalogue, Item, Signature};

/// 2025-01-15T12:00:00Z.
const COLLECTED: Seconds = 1_736_942_400;

/// One line for each example that does not hold.
pub fn failures(mut signature: Signature) -> Vec<String> {
    let id = signature.id.to_string();
    let (fires, quiet) = (std::mem::take(&mut signature.rule.fires), std::mem::take(&mut signature.rule.quiet));
    let catalogue = Catalogue::new(vec![signature]);
    let examples = fires.iter().map(|example| (example, true)).chain(quiet.iter().map(|example| (example, false)));
    let failure = |((name, items), should_fire): ((&String, &Vec<Item>), bool)| {
        let report = run(items, &catalogue);
        let error = report.coverage.problems.iter().find(|problem| problem.kind != ProblemKind::Skipped);
        match (error, report.findings.iter().find(|finding| finding.signature == id), should_fire) {
            (Some(error), ..) => Some(format!("{id}: example {name:?} failed: {}", error.message)),
            (_, None, true) => Some(format!("{id}: missed: it should fire on example {name:?}")),
            (_, Some(finding), false) => {
                Some(format!("{id}: noisy: it should be quiet on example {name:?}, and said {:?}", finding.title))
            }
            _ => None,
        }
    };
    examples.filter_map(failure).collect()
}

/// The report on the gather that `items` describe.
pub fn run(items: &[Item], catalogue: &Catalogue) -> Report {
    let interest = engine::interest(catalogue);
    let builder = Builder::new(&interest);
    for (path, text) in files(items) {
        builder.add(&path, text.as_bytes());
    }
    let index = builder.finish().unwrap_or_default().pop().unwrap_or_default();
    engine::diagnose(&index, catalogue, &Options::default())
}

/// The files of the gather that `items` describe, by path.
pub fn files(items: &[Item]) -> BTreeMap<String, String> {
    let mut gather = Gather::default();
    let version = items.iter().find_map(|item| item.version.as_deref()).unwrap_or("4.16.0");
    merge(gather.object("ClusterVersion/version", None), &json!({"status": {"desired": {"version": version}}}));
    items.iter().enumerate().for_each(|(number, item)| gather.add(number, item));

    let mut files = gather.texts;
    files.extend(
        gather.objects.iter().map(|(path, object)| (path.clone(), serde_yaml::to_string(object).unwrap_or_default())),
    );
    files.insert("timestamp".to_owned(), time::rfc3339(COLLECTED).replace('T', " ").replace('Z', " +0000 UTC\n"));
    files.insert(
        "monitoring/prometheus/rules.json".to_owned(),
        json!({"data": {"groups": [{"rules": [{"alerts": gather.alerts}]}]}}).to_string(),
    );
    files
}

#[derive(Default)]
struct Gather {
    objects: BTreeMap<String, Value>,
    texts: BTreeMap<String, String>,
    alerts: Vec<Value>,
}

fn ago(seconds: Seconds) -> String {
    time::rfc3339(COLLECTED - seconds)
}

impl Gather {
    fn object(&mut self, name: &str, namespace: Option<&str>) -> &mut Value {
        let Selector { kind, group, name } = Selector::parse(name);
        let (directory, api) = group
            .filter(|group| !group.is_empty())
            .map_or(("core", "v1".to_owned()), |group| (group, format!("{group}/v1")));
        let scope =
            namespace.map_or("cluster-scoped-resources".to_owned(), |namespace| format!("namespaces/{namespace}"));
        self.objects.entry(format!("{scope}/{directory}/{}/{name}.yaml", kinds::plural(kind))).or_insert_with(
            || json!({"apiVersion": api, "kind": kind, "metadata": {"name": name, "namespace": namespace}}),
        )
    }

    fn add(&mut self, number: usize, item: &Item) {
        let age = |default| item.age.map_or(default, |age| age.0);
        let (namespace, with) = (item.namespace.as_deref(), item.with.clone().unwrap_or(json!({})));
        if let Some(name) = &item.object {
            let object = self.object(name, namespace);
            if object["metadata"]["creationTimestamp"].is_null() {
                object["metadata"]["creationTimestamp"] = ago(age(HOUR)).into();
            }
            merge(object, &with);
            if let Some((kind, status)) = item.condition.as_ref().and_then(|condition| condition.split_once('=')) {
                let condition = json!({"type": kind, "status": status, "reason": item.reason, "message": item.message, "lastTransitionTime": ago(age(HOUR))});
                let known = object["status"]["conditions"].as_array().into_iter().flatten().cloned();
                let conditions: Vec<_> = known.chain([condition]).collect();
                merge(object, &json!({"status": {"conditions": conditions}}));
            }
        } else if let Some(reason) = &item.event {
            let about = Selector::parse(item.about.as_deref().unwrap_or("Pod/example"));
            let count = item.count.unwrap_or(1);
            let event = self.object(&format!("Event/example.{number}"), namespace.or(Some("default")));
            merge(
                event,
                &json!({
                    "type": item.kind.as_deref().unwrap_or("Warning"), "reason": reason, "message": item.message, "count": count,
                    "involvedObject": {"kind": about.kind, "name": about.name, "namespace": namespace},
                    "firstTimestamp": ago(age(MINUTE) + (count as Seconds - 1) * 30), "lastTimestamp": ago(age(MINUTE)),
                }),
            );
            merge(event, &with);
        } else if let Some(source) = &item.log {
            self.add_lines(source, item, age(MINUTE));
        } else if let Some(name) = &item.alert {
            let mut alert = json!({
                "labels": {"alertname": name, "severity": "warning", "namespace": namespace},
                "annotations": {"description": item.message}, "state": "firing", "activeAt": ago(age(HOUR)),
            });
            merge(&mut alert["labels"], &with);
            self.alerts.push(alert);
        } else if let Some(path) = &item.file {
            self.texts.insert(path.clone(), with.to_string());
        }
    }

    fn add_lines(&mut self, source: &str, item: &Item, age: Seconds) {
        let node = item.node.as_deref().unwrap_or("master-0");
        let (path, stamp) = match source.split('/').collect::<Vec<_>>()[..] {
            ["pod", namespace, container] => {
                let pod = item.pod.clone().unwrap_or_else(|| format!("{container}-0"));
                let spec = &mut self.object(&format!("Pod/{pod}"), Some(namespace))["spec"];
                if spec["nodeName"].is_null() {
                    merge(spec, &json!({"nodeName": node}));
                }
                (
                    format!("namespaces/{namespace}/pods/{pod}/{container}/{container}/logs/current.log"),
                    "%Y-%m-%dT%H:%M:%S.000000000Z ".to_owned(),
                )
            }
            ["journal", unit] => (
                format!("host_service_logs/masters/{unit}_service.log"),
                format!("%b %d %H:%M:%S.000000 {node} {unit}[1]: "),
            ),
            ["dmesg"] => (format!("nodes/{node}/dmesg"), String::new()),
            ["installer"] => (".openshift_install.log".to_owned(), String::new()),
            _ => ("must-gather.logs".to_owned(), String::new()),
        };
        let text = self.texts.entry(path).or_default();
        for repeat in (0..item.count.unwrap_or(1) as Seconds).rev() {
            let stamp = jiff::Timestamp::from_second(COLLECTED - age - repeat * 30)
                .unwrap_or_default()
                .strftime(&stamp)
                .to_string();
            text.extend(item.line.iter().flat_map(|line| line.lines()).map(|line| format!("{stamp}{line}\n")));
        }
    }
}

fn merge(into: &mut Value, from: &Value) {
    match from {
        Value::Object(fields) => {
            if !into.is_object() {
                *into = json!({});
            }
            fields.iter().for_each(|(key, value)| merge(&mut into[key], value));
        }
        Value::Array(items) => {
            *into = vec![Value::Null; items.len()].into();
            items.iter().enumerate().for_each(|(at, item)| merge(&mut into[at], item));
        }
        Value::String(text) => {
            let span = text.strip_prefix("ago(").and_then(|rest| time::parse_span(rest.strip_suffix(')')?).ok());
            *into = span.map_or_else(|| text.clone(), ago).into();
        }
        other => *into = other.clone(),
    }
}
