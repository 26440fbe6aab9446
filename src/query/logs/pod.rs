//! The logs of containers.

use std::collections::BTreeSet;
use std::io::{self, Write};

use super::lines::{Lines, Printer, Shown};
use super::source_of;
use crate::document::Node;
use crate::index::logs::Source;
use crate::index::logs::line::Line;
use crate::index::{Index, Object};
use crate::model::{Subject, counted, listed};
use crate::query::filters::Labels;
use crate::query::focus::Focus;
use crate::query::pass::Files;
use crate::query::selection::{named, why_uncollected};
use crate::query::spool::{Run, Spool};
use crate::query::types::{Type, TypeName};
use crate::query::{Error, Query, Question, Result, names};

/// Kubernetes cuts the name of an owner to make room for the suffixes of a pod's.
const KEPT_OF_NAME: usize = 45;

#[derive(clap::Args)]
pub struct Logs {
    /// A pod, or what selects pods: deploy/NAME, ds/NAME, sts/NAME, job/NAME, svc/NAME
    #[arg(value_name = "POD", required_unless_present = "selector", conflicts_with = "selector")]
    target: Option<String>,
    /// The same as -c
    #[arg(value_name = "CONTAINER", conflicts_with = "container")]
    named_container: Option<String>,
    /// The container; by default the pod's default one, or its first
    #[arg(short, long)]
    container: Option<String>,
    /// Every pod with these labels
    #[arg(short = 'l', long, value_name = "LABELS")]
    selector: Option<Labels>,
    /// The container before its last restart
    #[arg(short, long)]
    previous: bool,
    /// Keep the kubelet's time on each line, which gives the file as it is
    #[arg(long)]
    timestamps: bool,
    /// Every container of the pod
    #[arg(long, conflicts_with_all = ["container", "named_container"])]
    all_containers: bool,
    /// Every pod of TYPE/NAME, not only one
    #[arg(long)]
    all_pods: bool,
    /// Begin each line with its pod and container
    #[arg(long)]
    prefix: bool,
    /// Begin with the rotated files, where the gather has them
    #[arg(long, conflicts_with = "previous")]
    rotated: bool,
    #[command(flatten)]
    lines: Lines,
}

/// A file that may be wanted.
struct Held {
    path: String,
    pod: Subject,
    container: String,
    is_empty: bool,
    /// `None` once it is printed.
    run: Option<Run>,
}

fn is_rotated(path: &str) -> bool {
    path.rsplit('/').nth(1) == Some("rotated")
}

impl Question for Logs {
    fn answer(&self, query: &Query, out: &mut dyn Write) -> Result {
        let (kind, name) = self.target();
        let focus = Focus::on(vec![kind.clone(), TypeName::parse("pods")], query.namespace());
        let is_pod = kind.spells("Pod") && self.target.is_some();
        // Nothing that comes later can change which file this is, or which of its lines are wanted.
        let is_settled = is_pod && query.namespace().is_some() && self.container().is_some();
        let streams = is_settled && self.lines.window.is_open() && !self.rotated;
        let (mut spool, mut has_lines) = (Spool::default(), false);
        let hold = |files: &mut Files| {
            let mut held: Vec<Held> = Vec::new();
            while let Some(path) = files.next_file() {
                let Some(Source::Container { namespace, pod, container, .. }) = source_of(&path) else { continue };
                let pod = Subject::new("Pod", &namespace, &pod);
                let mut file = Held { path, pod, container, is_empty: files.is_empty(), run: None };
                if streams && held.iter().all(|earlier| earlier.is_empty) {
                    let mut printer = Printer::new(&self.lines, self.lines.window.resolve(&Index::default())?, out);
                    files.each_line(|number, line| match self.lines.keeps(line) {
                        true => self.print(&file, number, line, &mut printer),
                        false => Ok(()),
                    })?;
                    has_lines = printer.finish()?;
                } else {
                    files.each_line(
                        |number, line| if self.lines.keeps(line) { spool.push(number, line) } else { Ok(()) },
                    )?;
                    file.run = Some(spool.end_run());
                }
                held.push(file);
            }
            Ok(held)
        };
        let namespace = query.namespace();
        let (mut held, index) = query.stream(Some(&focus), |path| self.could_want(path, namespace).into(), hold)?;
        if streams && held.iter().any(|file| !file.is_empty) {
            held.retain(|file| file.run.is_none());
        }
        held.sort_by(|a, b| a.path.cmp(&b.path));

        let (mut printer, mut missing) =
            (Printer::new(&self.lines, self.lines.window.resolve(&index)?, out), Vec::new());
        let pods = if is_pod { vec![pod_named(query, &index, name, &held)?] } else { self.pods(query, &index, &held)? };
        let mut shown = 0;
        for pod in &pods {
            for container in self.containers(query, pod, index.find(pod), &held)? {
                match self.files(pod, &container, &held) {
                    Ok(files) => {
                        shown += 1;
                        for (file, run) in files.into_iter().filter_map(|file| Some((file, file.run.as_ref()?))) {
                            for line in spool.lines(run) {
                                line.and_then(|line| self.print(file, line.number, &line.bytes, &mut printer))?;
                            }
                        }
                    }
                    Err(why) => missing.push(why),
                }
                printer.end_log()?;
            }
        }
        has_lines |= printer.finish()?;
        if shown == 0 {
            return Err(Error::Missing(missing.join("\n")));
        }
        missing.iter().for_each(|why| query.note(why));
        if !has_lines {
            query.note("No lines found");
        }
        Ok(())
    }
}

impl Logs {
    fn target(&self) -> (TypeName, &str) {
        let target = self.target.as_deref().unwrap_or_default();
        let (kind, name) = target.split_once('/').unwrap_or(("pods", target));
        (TypeName::parse(kind), name)
    }

    fn container(&self) -> Option<&String> {
        self.container.as_ref().or(self.named_container.as_ref())
    }

    fn could_want(&self, path: &str, wanted_namespace: Option<&str>) -> bool {
        let Some(Source::Container { namespace, pod, container, is_previous }) = source_of(path) else { return false };
        let (kind, name) = self.target();
        let is_of_target = match kind.spells("Pod") {
            true => self.target.is_none() || pod == name,
            false => kind.spells("Service") || pod.starts_with(name.get(..KEPT_OF_NAME).unwrap_or(name)),
        };
        is_of_target
            && is_previous == self.previous
            && (self.rotated || !is_rotated(path))
            && wanted_namespace.is_none_or(|wanted| wanted == namespace)
            && self.container().is_none_or(|wanted| *wanted == container)
    }

    /// The pods of `-l` or of TYPE/NAME.
    fn pods(&self, query: &Query, index: &Index, held: &[Held]) -> Result<Vec<Subject>> {
        let ((kind, name), types) = (self.target(), Type::all(index));
        let (labels, namespace, prefix) = match &self.selector {
            Some(labels) => (labels.clone(), query.namespace(), ""),
            None => {
                let owner = named(index, &kind.resolve(&types, query)?, query.namespace(), name)?[0];
                let selector = owner.at("spec.selector").filter(|selector| selector.children().next().is_some());
                let selector = selector.ok_or_else(|| Error::Usage(format!("{} selects no pods", owner.subject())))?;
                let prefix = if kind.spells("Service") { "" } else { name.get(..KEPT_OF_NAME).unwrap_or(name) };
                (Labels(selector.to_value()), Some(&*owner.namespace), prefix)
            }
        };
        let of = TypeName::parse("pods").resolve(&types, query)?;
        let is_wanted = |pod: &&Object| {
            namespace.is_none_or(|namespace| *pod.namespace == *namespace)
                && pod.name.starts_with(prefix)
                && labels.hold(pod)
        };
        let mut pods: Vec<_> = of.objects.iter().copied().filter(is_wanted).collect();
        if pods.is_empty() {
            return Err(Error::Missing(why_uncollected(index, &of, namespace).unwrap_or("no pods found".to_owned())));
        }
        if self.selector.is_none() && !self.all_pods && pods.len() > 1 {
            // Of the pods that have such a log, prefer the one that has been ready the longest, as oc does.
            pods.sort_by_key(|pod| {
                let ready = pod.condition("Ready", "True").map(|ready| ready.since());
                let has_log = held.iter().any(|file| !file.is_empty && file.pod.name == *pod.name);
                (!has_log, pod.str("status.phase") != "Running", ready.is_none(), ready)
            });
            query.note(format!(
                "Found {}, using pod/{}; --all-pods shows all",
                counted(pods.len(), "pod"),
                pods[0].name
            ));
            pods.truncate(1);
        }
        Ok(pods.into_iter().map(Object::subject).collect())
    }

    fn containers(&self, query: &Query, pod: &Subject, object: Option<&Object>, held: &[Held]) -> Result<Vec<String>> {
        let declared =
            |list| object.into_iter().flat_map(move |pod| pod.root().items(list)).map(|c| c.str("name").into());
        let mut all: Vec<String> = declared("spec.containers").chain(declared("spec.initContainers")).collect();
        if all.is_empty() {
            let with_logs = held.iter().filter(|file| file.pod == *pod).map(|file| file.container.clone());
            all.extend(with_logs.collect::<BTreeSet<_>>());
        }
        let choices = listed(&all, 20);
        match self.container() {
            Some(given) if all.contains(given) || all.is_empty() || self.selector.is_some() => Ok(vec![given.clone()]),
            Some(given) => {
                let hint = names::suggestion(given, &all);
                Err(Error::Missing(format!("pod {} has no container {given}, only {choices}{hint}", pod.name)))
            }
            None if all.is_empty() => Err(Error::Missing(format!("no log of pod {} was collected", pod.name))),
            None if self.all_containers || all.len() == 1 => Ok(all),
            None => {
                let marked =
                    object.and_then(|pod| pod.annotation("kubectl.kubernetes.io/default-container")).map(Node::text);
                let default = all.iter().find(|name| marked.as_deref() == Some(name)).unwrap_or(&all[0]);
                query.note(format!("Defaulted container \"{default}\" out of: {choices}"));
                Ok(vec![default.clone()])
            }
        }
    }

    /// The files of one container, oldest first. A collector that fails to fetch a log tries again into a second file.
    fn files<'h>(
        &self,
        pod: &Subject,
        container: &str,
        held: &'h [Held],
    ) -> std::result::Result<Vec<&'h Held>, String> {
        let own = held.iter().filter(|file| file.pod == *pod && file.container == container);
        let (mut files, latest): (Vec<_>, Vec<_>) = own.partition(|file| is_rotated(&file.path));
        // A rotated file's name ends in the time of its rotation, after a restart count that does not sort.
        files.sort_by_key(|file| file.path.rsplit_once(".log.").map(|(_, time)| time));
        files.extend(latest.into_iter().min_by_key(|file| (file.is_empty, file.path.contains(".insecure.log"))));
        let place = format!("container {container} in pod {}", pod.name);
        match files.last() {
            None => {
                Err(format!("the {}log of {place} was not collected", if self.previous { "previous " } else { "" }))
            }
            Some(file) if file.is_empty && self.previous => Err(format!("previous terminated {place} not found")),
            Some(_) => Ok(files),
        }
    }

    fn print(&self, file: &Held, number: u64, whole: &[u8], printer: &mut Printer) -> io::Result<()> {
        let has_prefix = self.prefix || self.all_pods;
        let prefix = if has_prefix { format!("[pod/{}/{}] ", file.pod.name, file.container) } else { String::new() };
        let text = if self.timestamps { whole } else { without_stamp(whole, is_rotated(&file.path)) };
        printer.push(Shown { path: &file.path, number, whole, prefix: &prefix, text })
    }
}

/// A rotated file also names the stream after the time. A line that lacks the kubelet's time stays whole.
fn without_stamp(line: &[u8], is_rotated: bool) -> &[u8] {
    let stamp = line.iter().take_while(|byte| b"0123456789TZ:.+-".contains(byte)).count();
    match line[stamp..].strip_prefix(b" ").filter(|_| stamp >= "2006-01-02T15:04:05Z".len() && line[10] == b'T') {
        Some(_) if is_rotated => Line::parse(line).body,
        rest => rest.unwrap_or(line),
    }
}

/// A pod's logs may have been collected without the pod.
fn pod_named(query: &Query, index: &Index, name: &str, held: &[Held]) -> Result<Subject> {
    let of = TypeName::parse("pods").resolve(&Type::all(index), query)?;
    match (named(index, &of, query.namespace(), name), held) {
        (Err(Error::Missing(_)), [first, rest @ ..]) if rest.iter().all(|file| file.pod == first.pod) => {
            Ok(first.pod.clone())
        }
        (Err(Error::Missing(_)), [_, ..]) => Err(Error::Usage(format!("pod {name} is in several namespaces; give -n"))),
        (found, _) => Ok(found?[0].subject()),
    }
}
