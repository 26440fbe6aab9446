//! From a type as it is typed, such as `deploy` or `dnses.operator.openshift.io`, to a kind.

use std::collections::BTreeMap;

use super::{Error, Query, Result, names};
use crate::index::{Index, OWN_GROUP, Object};
use crate::model::kinds;

/// The kinds that `all` stands for.
const ALL: &str = "po,rc,svc,ds,deploy,rs,sts,hpa,cj,job,dc,bc,builds.build.openshift.io,is,route";
/// The operators that roll static pods out by revision.
const REVISIONS: [&str; 4] = ["etcds", "kubeapiservers", "kubecontrollermanagers", "kubeschedulers"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TypeName {
    word: String,
    /// The kind, if `word` is a well-known short name.
    short_for: Option<&'static str>,
    /// A group, the start of one, or a version and a group.
    qualifier: Option<String>,
    /// It stands in a set such as `all`, so the gather need not have it.
    pub is_implied: bool,
}

pub fn is_revisions(text: &str) -> bool {
    matches!(text, "revisions" | "revision")
}

impl TypeName {
    pub fn parse(text: &str) -> Self {
        let text = text.to_lowercase();
        let (word, qualifier) = text.split_once('.').map_or((&*text, None), |(word, rest)| (word, Some(rest)));
        Self {
            word: word.to_owned(),
            short_for: kinds::of_short_name(word),
            qualifier: qualifier.map(str::to_owned),
            is_implied: false,
        }
    }

    pub fn parse_list(text: &str) -> Vec<Self> {
        let implied = |text: &str| Self { is_implied: true, ..Self::parse(text) };
        let expand = |text| match text {
            "all" => ALL.split(',').map(implied).collect(),
            _ if is_revisions(text) => REVISIONS.map(|kind| implied(&format!("{kind}.operator.openshift.io"))).into(),
            _ => vec![Self::parse(text)],
        };
        text.split(',').filter(|text| !text.is_empty()).flat_map(expand).collect()
    }

    /// Whether this names `kind` with no help from a CRD.
    pub fn spells(&self, kind: &str) -> bool {
        // Nearly every kind fails the first test, which spares making its plural.
        let is_spelled = kind.as_bytes().first().map(u8::to_ascii_lowercase) == self.word.bytes().next()
            && (kind.eq_ignore_ascii_case(&self.word) || kinds::plural(kind) == self.word);
        is_spelled || self.short_for == Some(kind)
    }

    /// The well-known kind that this names, which no CRD can then take over.
    pub fn well_known(&self) -> Option<&'static str> {
        let mut known = kinds::well_known().chain([("Alert", OWN_GROUP)]);
        known.find(|(kind, group)| self.spells(kind) && self.fits_group(group)).map(|(kind, _)| kind)
    }

    fn fits_group(&self, group: &str) -> bool {
        let Some(qualifier) = self.qualifier.as_deref() else { return true };
        let (first, rest) = qualifier.split_once('.').unwrap_or((qualifier, ""));
        let is_version = first.strip_prefix('v').is_some_and(|number| number.starts_with(|c: char| c.is_ascii_digit()));
        match if is_version { rest } else { qualifier } {
            "" | "core" => group.is_empty(),
            start => group.starts_with(start),
        }
    }

    /// The kind that this means in the gather. Of several groups, the usual one wins, then one that has objects.
    pub fn resolve<'a>(&self, types: &[Type<'a>], query: &Query) -> Result<Type<'a>> {
        let is_named = |kind: &Type| self.spells(&kind.kind) || kind.declared_names().any(|name| name == self.word);
        let mut fitting: Vec<_> = types.iter().filter(|kind| is_named(kind) && self.fits_group(&kind.group)).collect();
        fitting.sort_by_key(|kind| {
            (!kind.is_usual(), kind.objects.is_empty(), !kind.group.ends_with(".k8s.io"), &kind.group)
        });
        let Some((best, others)) = fitting.split_first() else {
            let spellings = types.iter().flat_map(|kind| {
                let own = [kind.plural(), kind.qualified_plural(), kind.kind.to_lowercase()];
                own.into_iter().chain(kind.declared_names())
            });
            let given = self.qualifier.as_ref().map_or(self.word.clone(), |rest| format!("{}.{rest}", self.word));
            let hint = names::suggestion(&given, spellings.chain(["revisions".to_owned()]));
            return Err(Error::Missing(format!("the gather has no resource type \"{given}\"{hint}")));
        };
        for other in others.iter().filter(|other| !best.is_usual() && !other.objects.is_empty()) {
            query.note(format!("this is {}; there is also {}", best.qualified_plural(), other.qualified_plural()));
        }
        Ok((*best).clone())
    }
}

/// A kind in one API group.
#[derive(Clone)]
pub struct Type<'a> {
    pub kind: String,
    pub group: String,
    pub definition: Option<&'a Object>,
    pub objects: Vec<&'a Object>,
}

impl<'a> Type<'a> {
    /// Every kind that is well known, has a CRD in the gather, or has an object there.
    pub fn all(index: &'a Index) -> Vec<Self> {
        fn entry<'m, 'a>(
            types: &'m mut BTreeMap<(String, String), Type<'a>>,
            kind: &str,
            group: &str,
        ) -> &'m mut Type<'a> {
            let new = || Type { kind: kind.to_owned(), group: group.to_owned(), definition: None, objects: Vec::new() };
            types.entry((kind.to_owned(), group.to_owned())).or_insert_with(new)
        }
        let mut types = BTreeMap::new();
        for (kind, group) in kinds::well_known().chain([("Alert", OWN_GROUP)]) {
            entry(&mut types, kind, group);
        }
        for definition in index.all("CustomResourceDefinition") {
            entry(&mut types, &definition.str("spec.names.kind"), &definition.str("spec.group")).definition =
                Some(definition);
        }
        for (kind, objects) in index.kinds() {
            let is_own = |object: &Object| &*object.group == OWN_GROUP && kind != "Alert";
            for run in objects.chunk_by(|a, b| a.group == b.group).filter(|run| !is_own(&run[0])) {
                entry(&mut types, kind, &run[0].group).objects.extend(run);
            }
        }
        types.into_values().collect()
    }

    pub fn is(&self, kind: &str) -> bool {
        self.kind == kind && (self.is_usual() || self.group == OWN_GROUP)
    }

    fn is_usual(&self) -> bool {
        kinds::usual_group(&self.kind) == Some(&self.group)
    }

    fn declared_names(&self) -> impl Iterator<Item = String> {
        let fields = ["spec.names.plural", "spec.names.singular", "spec.names.shortNames[]"];
        let names = self.definition.into_iter().flat_map(move |crd| fields.map(|path| crd.root().select(path)));
        names.flatten().map(|name| name.text().into_owned())
    }

    pub fn is_namespaced(&self) -> bool {
        match self.definition {
            _ if !self.objects.is_empty() => self.objects.iter().any(|object| !object.namespace.is_empty()),
            Some(definition) => definition.str("spec.scope") != "Cluster",
            None => !kinds::is_cluster_scoped(&self.kind),
        }
    }

    pub fn plural(&self) -> String {
        self.definition.map_or_else(|| kinds::plural(&self.kind), |crd| crd.str("spec.names.plural").into_owned())
    }

    pub fn qualified_plural(&self) -> String {
        qualified(&self.plural(), &self.group)
    }
}

/// `deployment.apps/console`, as `-o name` prints it.
pub fn reference(object: &Object) -> String {
    format!("{}/{}", qualified(&object.kind.to_lowercase(), &object.group), object.name)
}

fn qualified(word: &str, group: &str) -> String {
    if matches!(group, "" | OWN_GROUP) { word.to_owned() } else { format!("{word}.{group}") }
}
