//! Alerts, scrape targets and etcd's state, which are JSON but not Kubernetes objects.

use std::sync::Arc;

use memchr::memmem;

use super::{OWN_GROUP, Object};
use crate::document::{self, Cutter, Node};

pub type Objects = Result<Vec<Object>, String>;

/// Firing alerts, and pending ones if asked. Instances of one alert share its name.
pub fn alerts(path: &Arc<str>, text: &str, keeps_pending: bool) -> Objects {
    if text.starts_with('[') {
        return alerts(
            path,
            &from_alertmanager(text).map_err(|error| format!("it is not valid JSON: {error}"))?,
            keeps_pending,
        );
    }
    read(path, text, "Alert", "data.groups[].rules[].alerts[]", |alert| {
        (keeps_pending || alert.str("state") == "firing").then(|| alert.str("labels.alertname").into_owned())
    })
}

/// Alertmanager's list, which Insights saves on one line, in the shape that Prometheus gives.
fn from_alertmanager(text: &str) -> serde_json::Result<String> {
    let mut alerts: Vec<serde_json::Map<_, _>> = serde_json::from_str(text)?;
    for alert in &mut alerts {
        alert.insert("activeAt".into(), alert.get("startsAt").cloned().unwrap_or_default());
        alert.insert("state".into(), "firing".into());
    }
    Ok(serde_json::json!({"data": {"groups": [{"rules": [{"alerts": alerts}]}]}}).to_string())
}

/// Scrape targets that are down.
pub fn targets(path: &Arc<str>, text: &str) -> Objects {
    // The file is megabytes of targets that are up.
    if memmem::find(text.as_bytes(), b"\"down\"").is_none() && text.trim_end().ends_with('}') {
        return Ok(Vec::new());
    }
    read(path, text, "ScrapeTarget", "data.activeTargets[]", |target| {
        (target.str("health") == "down")
            .then(|| format!("{} {}", target.str("labels.job"), target.str("labels.instance")))
    })
}

pub fn data(path: &Arc<str>, text: &str, name: &str) -> Objects {
    read(path, text, "File", "", |_| Some(name.to_owned()))
}

fn read(path: &Arc<str>, text: &str, kind: &str, items: &str, name: impl Fn(Node) -> Option<String>) -> Objects {
    let parsed = document::parse(text, &["discoveredLabels"]);
    if let Some(error) = parsed.errors.first() {
        return Err(format!("it is not valid JSON: {error}"));
    }
    let mut objects = Vec::new();
    for document in &parsed.documents {
        let mut cutter = Cutter::new(document);
        objects.extend(document.root().select(items).into_iter().filter_map(|item| {
            Some(Object {
                name: name(item)?.into(),
                group: OWN_GROUP.into(),
                kind: kind.into(),
                namespace: item.str("labels.namespace").into(),
                path: path.clone(),
                freshness: (0, true),
                document: Some(cutter.cut(item, &[]).into()),
            })
        }));
    }
    Ok(objects)
}
