//! A finding before it is linked, ranked and quoted.

use super::knowledge::{self, Class, Component, Weight};
use super::statement::Statement;
use crate::model::time::Seconds;
use crate::model::{Command, Confidence, Link, Role, Severity, Subject};

/// Ordered by how much a finding of that origin can be trusted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// An object that is well keeps logging or reporting an error.
    Complaint,
    /// An object's own status is wrong.
    State,
    /// Several findings have one error in common.
    Shared,
    /// A signature, by how many of its clauses matched, and whether one of them consulted other objects.
    Signature { clauses: usize, compares: bool },
}

pub struct Draft<'a> {
    pub signature: String,
    pub origin: Origin,
    pub title: String,
    pub summary: String,
    pub remedy: String,
    pub commands: Vec<Command>,
    pub references: Vec<String>,
    pub severity: Severity,
    pub role: Role,
    /// Never empty.
    pub subjects: Vec<Subject>,
    /// What the finding names in place of its subjects, when they only report the fault.
    pub at_fault: Option<Subject>,
    /// It takes a node down, which explains the rest even where nothing explains that.
    pub is_node_down: bool,
    /// The nodes that the subjects are, or run on.
    pub nodes: Vec<String>,
    /// Globs for the objects whose findings fold under this one.
    pub explains: Vec<Subject>,
    /// In the order in which they are to be quoted.
    pub statements: Vec<Statement<'a>>,
    pub since: Option<Seconds>,
    pub is_chronic: bool,
    pub changes: Vec<String>,
    pub against: Vec<String>,
    /// The position of the draft that explains this one.
    pub parent: Option<(usize, Link)>,
}

impl<'a> Draft<'a> {
    pub fn new(signature: &str, origin: Origin, severity: Severity, title: String) -> Self {
        Self {
            signature: signature.to_owned(),
            origin,
            title,
            summary: String::new(),
            remedy: String::new(),
            commands: Vec::new(),
            references: Vec::new(),
            severity,
            role: Role::Symptom,
            subjects: Vec::new(),
            at_fault: None,
            is_node_down: false,
            nodes: Vec::new(),
            explains: Vec::new(),
            statements: Vec::new(),
            since: None,
            is_chronic: false,
            changes: Vec::new(),
            against: Vec::new(),
            parent: None,
        }
    }

    pub fn subject(&self) -> &Subject {
        &self.subjects[0]
    }

    pub fn is_signature(&self) -> bool {
        matches!(self.origin, Origin::Signature { .. })
    }

    pub fn is_known_cause(&self) -> bool {
        self.is_signature() && self.role == Role::Cause
    }

    /// The statement that explains the most; of equals, the first.
    pub fn best(&self) -> Option<&Statement<'a>> {
        self.statements.iter().rev().max_by_key(|statement| statement.reading.weight)
    }

    pub fn weight(&self) -> Weight {
        self.best().map_or(Weight::Symptom, |statement| statement.reading.weight).max(Weight::Symptom)
    }

    pub fn class(&self) -> Option<&'static Class> {
        self.best()?.reading.class.filter(|class| class.weight >= Weight::Pointer)
    }

    /// How much it explains, from 0 for a bare symptom to 8 for a cause that a signature knows.
    pub fn depth(&self) -> u8 {
        let of_error = (self.weight() as u8 - Weight::Symptom as u8) * 2;
        match self.origin {
            _ if self.is_known_cause() => 8,
            Origin::Signature { .. } | Origin::Shared => of_error + 1,
            Origin::State | Origin::Complaint => of_error,
        }
    }

    pub fn confidence(&self) -> Confidence {
        match self.weight() {
            _ if self.is_signature() && self.role != Role::Symptom => Confidence::Known,
            Weight::Unknown | Weight::Specific => Confidence::Likely,
            _ if self.is_node_down => Confidence::Likely,
            _ => Confidence::Lead,
        }
    }

    /// The components that it is a fault of.
    pub fn components(&self) -> Vec<&'static Component> {
        let operators = self.explains.iter().filter(|glob| glob.kind == "ClusterOperator");
        let mut components: Vec<_> =
            self.subjects.iter().chain(operators).filter_map(knowledge::component_of).collect();
        if self.signature == super::health::CONFIG_DEGRADED {
            components.extend(knowledge::component("machine-config"));
        }
        components.sort_by_key(|component| &component.name);
        components.dedup_by_key(|component| &component.name);
        components
    }
}
