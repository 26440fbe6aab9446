//! A failed install, from the installer's output and the bootstrap node's journals.

use std::sync::{Arc, LazyLock};

use super::Ailment;
use super::pods::end_of_log;
use crate::engine::gather::Gather;
use crate::engine::knowledge::Weight;
use crate::engine::statement::Statement;
use crate::index::Watch;
use crate::index::logs::line::Level;
use crate::index::logs::{Log, Source};
use crate::model::Severity::{Critical, Warning};
use crate::model::Subject;
use crate::pattern::Pattern;

const CHECK: &str = "install-failed";

/// Every run appends to one log. What came before a success or a destroy is history.
pub fn end_of_run_watch() -> Watch {
    Watch {
        sources: vec!["installer".to_owned()],
        pattern: Arc::new(Pattern::new("Install complete!|Uninstallation complete!")),
    }
}

pub fn add<'a>(gather: &Gather<'a>, watch: usize, ailments: &mut Vec<Ailment<'a>>) {
    if gather.index.installed_at.is_some()
        && !gather.index.cluster.installing
        && ailments.iter().all(|ailment| !ailment.is_firm())
    {
        return;
    }
    for log in gather.index.logs.iter().filter(|log| log.source.is_of_the_install()) {
        let Some(last) = log.digest.tail.last() else { continue };
        let subject = gather.speaker(log, last);
        if log.source == Source::Installer {
            installer(gather, log, subject, watch, ailments);
            continue;
        }
        let statements = end_of_log(log, true);
        if !log.has_finished() && statements.iter().any(|statement| statement.reading.weight >= Weight::Pointer) {
            ailments.push(Ailment { statements, ..Ailment::about(subject, CHECK, Critical, "failing") });
        }
    }
}

fn installer<'a>(gather: &Gather<'a>, log: &'a Log, subject: Subject, watch: usize, ailments: &mut Vec<Ailment<'a>>) {
    static OPERATOR: LazyLock<Pattern> =
        LazyLock::new(|| Pattern::new(r"Cluster operator ([\w-]+) (\w+) is (\w+) with"));
    let end = log.digest.hits.iter().filter(|hit| hit.watch == watch).max_by_key(|hit| hit.sample.line);
    let has_failed_since =
        |line| log.digest.errors.iter().any(|error| error.level == Level::Fatal && error.sample.line > line);
    // A destroy that follows a failure does not make the failure a success.
    let start = end
        .filter(|end| has_failed_since(end.sample.line) || !end.sample.text.contains("Uninstall"))
        .map_or(0, |end| end.sample.line);
    let mut lines: Vec<_> = log.digest.errors.iter().filter(|error| error.sample.line > start).collect();
    lines.sort_by_key(|error| error.sample.line);
    let Some(worst) = lines.iter().map(|error| error.level).max().filter(|level| *level >= Level::Error) else {
        return;
    };

    let mut install =
        Ailment::about(subject, CHECK, if worst == Level::Fatal || start == 0 { Critical } else { Warning }, "failing");
    for error in lines {
        let statement = Statement::of_log(log, &error.sample, Some(&error.tally).filter(|tally| tally.count > 1))
            .standing(error.level as i8 - 2);
        let Some(captures) = OPERATOR.captures(&statement.text, &statement.lower) else {
            // The installer polls, and logs each error on the way up at the debug level.
            let is_passing = error.level == Level::Mention && error.tally.count < 3;
            install.statements.push(if is_passing { statement.at_most(Weight::Symptom) } else { statement });
            continue;
        };
        let operator = Subject::new("ClusterOperator", "", &captures[1]);
        let state = match (&captures[2], &captures[3]) {
            ("Degraded", "True") => "Degraded",
            ("Available", "False") => "unavailable",
            ("Progressing", "True") if statement.reading.weight >= Weight::Unknown => "still Progressing",
            _ => continue,
        };
        match ailments.iter_mut().find(|ailment| ailment.subject == operator) {
            Some(known) => known.statements.push(statement),
            // The cluster's own status is newer than the installer's account of it.
            None if gather.index.find(&operator).is_some() => install.statements.push(statement.standing(-2)),
            None => ailments.push(Ailment {
                statements: vec![statement],
                ..Ailment::about(operator, "operator-unhealthy", Critical, state)
            }),
        }
    }
    ailments.push(install);
}
