//! Findings as a tree of causes and consequences, each opening to its evidence.

use std::collections::HashMap;

use askama::Template;

use crate::model::{Evidence, Finding, listed};
use crate::redact::shorten;
use crate::report::words;

/// Further siblings are folded, so that a large cascade does not bury the rest of the page.
const UNFOLDED: usize = 8;
const UNFOLDED_QUOTES: usize = 3;
const CONTEXT_LINE_CHARS: usize = 400;
const LISTED_SUBJECTS: usize = 12;

#[derive(Template)]
#[template(path = "forest.html", config = "src/report/askama.toml")]
pub struct Forest<'r> {
    branches: Vec<Branch<'r>>,
}

#[derive(Template)]
#[template(path = "branch.html", config = "src/report/askama.toml")]
pub struct Branch<'r> {
    finding: &'r Finding,
    body: Option<Body<'r>>,
    pub children: Forest<'r>,
}

#[derive(Template)]
#[template(path = "finding.html", config = "src/report/askama.toml")]
pub struct Body<'r> {
    pub finding: &'r Finding,
    root: &'r str,
    /// The verdict above it already gives its remedy.
    is_lead: bool,
}

/// Takes each finding's consequences out as it goes, so that even an edited report with a loop ends.
struct Grower<'r, 'b> {
    consequences: HashMap<&'r str, Vec<&'r Finding>>,
    root: &'r str,
    /// How many more findings get a body.
    budget: &'b mut usize,
}

impl<'r, 'b> Grower<'r, 'b> {
    fn new(findings: &'r [Finding], root: &'r str, budget: &'b mut usize) -> Self {
        let mut consequences: HashMap<_, Vec<_>> = HashMap::new();
        for finding in findings {
            consequences.entry(finding.caused_by.as_deref().unwrap_or_default()).or_default().push(finding);
        }
        Self { consequences, root, budget }
    }

    fn grow(&mut self, finding: &'r Finding) -> Branch<'r> {
        let body = (*self.budget > 0).then_some(Body { finding, root: self.root, is_lead: false });
        *self.budget = self.budget.saturating_sub(1);
        let children = self.consequences.remove(finding.id.as_str()).unwrap_or_default();
        Branch {
            finding,
            body,
            children: Forest { branches: children.into_iter().map(|child| self.grow(child)).collect() },
        }
    }
}

impl<'r> Forest<'r> {
    pub fn of_families(families: Vec<(&'r Finding, &'r [Finding])>, root: &'r str, budget: &mut usize) -> Self {
        let grow = |(cause, consequences)| Grower::new(consequences, root, budget).grow(cause);
        Self { branches: families.into_iter().map(grow).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.branches.is_empty()
    }

    /// The branches that show, and those that are folded.
    fn halves(&self) -> (&[Branch<'r>], &[Branch<'r>]) {
        self.branches.split_at(if self.branches.len() > UNFOLDED + 1 { UNFOLDED } else { self.branches.len() })
    }
}

impl<'r> Branch<'r> {
    pub fn of_lead(cause: &'r Finding, consequences: &'r [Finding], root: &'r str, budget: &mut usize) -> Self {
        Self { body: None, ..Grower::new(consequences, root, budget).grow(cause) }
    }
}

impl<'r> Body<'r> {
    pub fn of_lead(finding: &'r Finding, root: &'r str) -> Self {
        Self { finding, root, is_lead: true }
    }

    fn subjects(&self) -> String {
        listed(&self.finding.subjects.iter().map(ToString::to_string).collect::<Vec<_>>(), LISTED_SUBJECTS)
    }
}

/// The text before the part that matters, that part, and the rest.
fn around_focus(quote: &Evidence) -> (&str, &str, &str) {
    let split = quote.focus.as_deref().and_then(|focus| Some((focus, quote.text.split_once(focus)?)));
    split.map_or((&quote.text, "", ""), |(focus, (before, after))| (before, focus, after))
}

/// The lines around a quote, with their numbers.
fn context(quote: &Evidence) -> Vec<(usize, String)> {
    let lines = quote.context.iter().flat_map(|context| (context.first_line..).zip(context.text.lines()));
    lines.map(|(number, line)| (number, shorten(line, CONTEXT_LINE_CHARS).into_owned())).collect()
}
