//! `etcd status`: what etcdctl said during the collection, and what the members' logs say of their disks.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::LazyLock;

use jiff::SignedDuration;
use regex::bytes::{Regex, RegexSet};

use super::focus::Focus;
use super::logs::source_of;
use super::pass::Files;
use super::table::{Table, cells, or, or_none};
use super::types::TypeName;
use super::{Error, Query, Question, Result, units};
use crate::document::Node;
use crate::index::logs::Source;
use crate::index::logs::line::Line;
use crate::index::{Index, Object};
use crate::model::time::{HOUR, Seconds};

/// A header and the words of etcd 3.4 and 3.5 for it.
const SYMPTOMS: [(&str, &str); 4] = [
    ("SLOW DISK SYNCS", "slow fdatasync|sync duration of"),
    ("LATE HEARTBEATS", "failed to send out heartbeat on time"),
    ("SLOW REQUESTS", "took too long"),
    ("LEADER CHANGES", "elected leader|changed leader from"),
];

#[derive(clap::Args)]
pub struct EtcdStatus {}

/// When a member logged one symptom, and the longest delay that it named.
#[derive(Default)]
struct Symptom {
    by_second: BTreeMap<Option<Seconds>, usize>,
    worst: Option<SignedDuration>,
}

/// By pod.
type Symptoms = BTreeMap<String, [Symptom; SYMPTOMS.len()]>;

fn member_of(path: &str) -> Option<String> {
    match source_of(path)? {
        Source::Container { namespace, pod, container, .. } if namespace == "openshift-etcd" && container == "etcd" => {
            Some(pod)
        }
        _ => None,
    }
}

impl Question for EtcdStatus {
    fn answer(&self, query: &Query, out: &mut dyn Write) -> Result {
        let focus = Focus::on(vec![TypeName::parse("alerts")], None).with(&["ClusterOperator"]);
        let (symptoms, index) = query.stream(Some(&focus), |path| member_of(path).is_some().into(), read_logs)?;
        let (members, operator) = (members(&index), index.get("ClusterOperator", "", "etcd"));
        if members.rows.is_empty() && symptoms.is_empty() && operator.is_none() {
            return Err(Error::Missing("etcd_info, the etcd logs and the etcd operator were not collected".to_owned()));
        }
        let healthy = members.rows.iter().filter(|row| row[2] == "healthy").count();
        let is_known = file(&index, "endpoint_health").is_some() && !members.rows.is_empty();
        let alarms = file(&index, "alarm_list").map(|file| {
            let alarm = |alarm: Node| match &*alarm.str("alarm") {
                "1" => "NOSPACE".to_owned(),
                "2" => "CORRUPT".to_owned(),
                other => other.to_owned(),
            };
            file.items("alarms").map(alarm).collect()
        });
        let alerts = index.all("Alert").filter(|alert| alert.name.to_lowercase().contains("etcd"));
        let alerts = index.was_listed("Alert").then(|| alerts.map(|alert| alert.name.to_string()).collect());
        let state = |operator: &Object| {
            let telling =
                operator.conditions().filter(|c| matches!(&*c.kind, "Available" | "Degraded" | "Progressing"));
            telling.map(|condition| format!("{}={}", condition.kind, condition.status)).collect()
        };
        let facts: [(&str, Option<Vec<String>>); 5] = [
            ("Members:", is_known.then(|| vec![format!("{healthy} of {} healthy", members.rows.len())])),
            ("Operator:", operator.map(state)),
            ("Alarms:", alarms),
            ("Alerts firing:", alerts),
            ("Disks:", (!symptoms.is_empty()).then(|| vec![disks(&symptoms, index.now)])),
        ];
        let fact = |(name, words): (&str, Option<Vec<String>>)| {
            cells![name, words.map_or("not collected".to_owned(), |words| or(words.join(", "), "none"))]
        };
        Table { headers: Vec::new(), rows: facts.map(fact).into() }.write("", out)?;
        for table in [members, symptom_table(&symptoms, index.now)].into_iter().filter(|table| !table.rows.is_empty()) {
            writeln!(out)?;
            table.write("", out)?;
        }
        Ok(())
    }
}

fn file<'a>(index: &'a Index, name: &str) -> Option<Node<'a>> {
    index.get("File", "", &format!("etcd_info/{name}.json")).map(Object::root)
}

fn members(index: &Index) -> Table {
    let entries = |name| file(index, name).into_iter().flat_map(Node::children);
    let row = |name: &str, urls: Vec<String>, is_learner: bool| {
        let of_member = |name, key| entries(name).find(|entry| urls.iter().any(|url| *url == entry.str(key)));
        let (health, status) = (of_member("endpoint_health", "endpoint"), of_member("endpoint_status", "Endpoint"));
        let field = |entry: Option<Node>, path: &str| or_none(entry.map(|entry| entry.str(path)).unwrap_or_default());
        let size = |path| field(status, path).parse().map_or(or_none(""), units::mebibytes);
        let role = match status {
            _ if is_learner => "learner",
            Some(status) if status.str("Status.leader") == status.str("Status.header.member_id") => "leader",
            Some(_) => "follower",
            None => "<unknown>",
        };
        let state =
            health.map_or("<unknown>", |health| if health.str("health") == "true" { "healthy" } else { "unhealthy" });
        let (version, term) = (field(status, "Status.version"), field(status, "Status.raftTerm"));
        let (whole, used, error) = (size("Status.dbSize"), size("Status.dbSizeInUse"), field(health, "error"));
        cells![name, or_none(urls.join(",")), state, field(health, "took"), role, version, whole, used, term, error]
    };
    // Some releases list a socket beside each member's address, which nothing answers on.
    let is_address = |url: &String| url.starts_with("http");
    let mut rows: Vec<_> = match file(index, "member_list") {
        Some(list) => {
            let urls = |member: Node| {
                member.items("clientURLs").map(|url| url.text().into_owned()).filter(is_address).collect()
            };
            list.items("members")
                .map(|member| row(&or_none(member.str("name")), urls(member), member.str("isLearner") == "true"))
                .collect()
        }
        None => {
            let urls = entries("endpoint_health").map(|entry| entry.str("endpoint").into_owned()).filter(is_address);
            urls.map(|url| row("<unknown>", vec![url], false)).collect()
        }
    };
    rows.sort();
    Table::new("MEMBER|ENDPOINT|HEALTH|TOOK|ROLE|VERSION|DB SIZE|IN USE|TERM|ERROR", rows)
}

fn read_logs(files: &mut Files) -> Result<Symptoms> {
    static PATTERNS: LazyLock<(RegexSet, Regex)> = LazyLock::new(|| {
        let delay = r#"(?:"took":"|"exceeded-duration":"|took too long \(|duration of |timeout for )([0-9.a-zµ]+)"#;
        RegexSet::new(SYMPTOMS.map(|(_, words)| words))
            .ok()
            .zip(Regex::new(delay).ok())
            .expect("the patterns are fixed")
    });
    let mut symptoms = Symptoms::new();
    while let Some(path) = files.next_file() {
        let Some(pod) = member_of(&path).filter(|_| !files.is_empty()) else { continue };
        let own = symptoms.entry(pod).or_default();
        files.each_line(|_, line| {
            if let Some(at) = PATTERNS.0.is_match(line).then(|| PATTERNS.0.matches(line).into_iter().next()).flatten() {
                *own[at].by_second.entry(Line::parse(line).time()).or_default() += 1;
                let delay = PATTERNS.1.captures(line).and_then(|found| str::from_utf8(&found[1]).ok()?.parse().ok());
                own[at].worst = own[at].worst.max(delay);
            }
            Ok(())
        })?;
    }
    Ok(symptoms)
}

impl Symptom {
    fn count(&self, since: Option<Seconds>) -> usize {
        self.by_second.range(since..).map(|(_, count)| count).sum()
    }
}

/// A slow request has many causes; a slow sync has one.
fn disks(symptoms: &Symptoms, now: Seconds) -> String {
    let syncs = |since| symptoms.values().map(|[syncs, ..]| syncs.count(since)).sum::<usize>();
    match (syncs(Some(now - HOUR)), syncs(None)) {
        (_, 0) => "no sync over 1s in the logs; shorter delays show only in metrics".to_owned(),
        (0, all) => format!("no sync over 1s in the last hour, {all} before"),
        (recent, _) => format!("too slow: {} over 1s in the last hour", crate::model::counted(recent, "sync")),
    }
}

fn symptom_table(symptoms: &Symptoms, now: Seconds) -> Table {
    let cell = |symptom: &Symptom| {
        let worst = symptom.worst.map(|worst| format!(", worst {:.1}s", worst.as_secs_f64())).unwrap_or_default();
        match symptom.count(None) {
            0 => "0".to_owned(),
            all => format!("{all} ({} in the last hour{worst})", symptom.count(Some(now - HOUR))),
        }
    };
    let rows = symptoms.iter().map(|(pod, own)| [pod.clone()].into_iter().chain(own.iter().map(cell)).collect());
    Table::new(&format!("LOG OF|{}", SYMPTOMS.map(|(header, _)| header).join("|")), rows)
}
