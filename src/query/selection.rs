//! Which objects a command line names, and why there are none.

use std::collections::BTreeSet;

use super::filters::{FieldTest, Labels};
use super::focus::Focus;
use super::types::{Type, TypeName};
use super::{Error, Query, Result, names};
use crate::index::{Index, Object};
use crate::model::listed;

#[derive(Debug, Clone, Default, clap::Args)]
pub struct Selection {
    /// TYPE[,TYPE] [NAME]... or TYPE/NAME...
    #[arg(required = true, value_name = "TYPE [NAME]")]
    pub words: Vec<String>,
    /// Look in every namespace, even after -n
    #[arg(short = 'A', long)]
    pub all_namespaces: bool,
    /// Only objects with these labels: app=etcd,tier!=db,'zone in (a,b)',!canary
    #[arg(short = 'l', long, value_name = "LABELS")]
    pub selector: Option<Labels>,
    /// Only objects with these fields: status.phase!=Running,spec.nodeName=master-1
    #[arg(long, value_name = "FIELDS", value_delimiter = ',')]
    pub field_selector: Vec<FieldTest>,
}

/// The objects of one type.
pub struct Group<'a> {
    pub of: Type<'a>,
    pub objects: Vec<&'a Object>,
}

pub struct Selected<'a> {
    /// None is empty.
    pub groups: Vec<Group<'a>>,
    /// What was asked for and is not there, to be told after the rest is printed.
    pub missing: Vec<String>,
}

impl Selected<'_> {
    pub fn outcome(&self) -> Result {
        if self.missing.is_empty() { Ok(()) } else { Err(Error::Missing(self.missing.join("\n"))) }
    }
}

impl Selection {
    /// Each type with the names asked of it.
    pub fn requests(&self) -> Result<Vec<(TypeName, Vec<&str>)>> {
        let pairs: Vec<_> = self.words.iter().filter_map(|word| word.split_once('/')).collect();
        let requests: Vec<_> = match &*self.words {
            words if pairs.len() == words.len() => {
                pairs.into_iter().map(|(kind, name)| (TypeName::parse(kind), vec![name])).collect()
            }
            [types, names @ ..] if pairs.is_empty() => {
                let names: Vec<_> = names.iter().map(String::as_str).collect();
                TypeName::parse_list(types).into_iter().map(|kind| (kind, names.clone())).collect()
            }
            _ => Vec::new(),
        };
        if requests.is_empty() {
            return Err(Error::Usage("give either TYPE NAME... or TYPE/NAME...".to_owned()));
        }
        Ok(requests)
    }

    pub fn namespace<'q>(&self, query: &'q Query) -> Option<&'q str> {
        query.namespace().filter(|_| !self.all_namespaces)
    }

    pub fn focus(&self, query: &Query, also: &[&str]) -> Result<Focus> {
        let types = self.requests()?.into_iter().map(|(kind, _)| kind);
        let types = types.chain(also.iter().map(|kind| TypeName::parse(kind))).collect();
        Ok(Focus::on(types, self.namespace(query)).with(&["Node", "OperatorGroup"]))
    }

    /// `keep` is a further filter.
    pub fn select<'a>(&self, query: &Query, index: &'a Index, keep: impl Fn(&Object) -> bool) -> Result<Selected<'a>> {
        let (types, tests) = (Type::all(index), self.field_tests(index)?);
        let mut selected = Selected { groups: Vec::new(), missing: Vec::new() };
        let (mut uncollected, mut is_any_collected) = (Vec::new(), false);
        for (name, names) in self.requests()? {
            let of = match name.resolve(&types, query) {
                Err(_) if name.is_implied => continue,
                of => of?,
            };
            let namespace = self.namespace(query).filter(|_| of.is_namespaced());
            let mut objects = within(&of, namespace);
            if !names.is_empty() {
                objects.clear();
                for name in &names {
                    match named(index, &of, namespace, name) {
                        Ok(found) => objects.extend(found),
                        Err(Error::Missing(why)) => selected.missing.push(why),
                        Err(error) => return Err(error),
                    }
                }
            } else if let Some(why) = why_uncollected(index, &of, namespace) {
                uncollected.extend((!name.is_implied).then_some(why));
                continue;
            }
            is_any_collected = true;
            self.check_fields(query, &objects);
            objects.retain(|object| {
                self.selector.as_ref().is_none_or(|labels| labels.hold(object))
                    && tests.iter().all(|test| test.holds(object))
                    && keep(object)
            });
            match selected.groups.last_mut() {
                Some(last) if (&last.of.kind, &last.of.group) == (&of.kind, &of.group) => last.objects.extend(objects),
                _ if objects.is_empty() => {}
                _ => selected.groups.push(Group { of, objects }),
            }
        }
        let place = self.namespace(query).map(|namespace| format!(" in {namespace} namespace")).unwrap_or_default();
        if !is_any_collected {
            let whole_set = || format!("{} not collected{place}", self.words[0]);
            return Err(Error::Missing(if uncollected.is_empty() { whole_set() } else { uncollected.join("\n") }));
        }
        if selected.groups.is_empty() && selected.missing.is_empty() {
            let hint = self.namespace(query).map(|namespace| namespace_hint(index, namespace));
            query.note(format!("No resources found{place}{}", hint.unwrap_or_default()));
        }
        uncollected.iter().for_each(|why| query.note(why));
        Ok(selected)
    }

    fn field_tests(&self, index: &Index) -> Result<Vec<FieldTest>> {
        let mut tests = self.field_selector.clone();
        for test in tests.iter_mut().filter(|test| test.path == "spec.nodeName" && !test.value.is_empty()) {
            let of_pods: Vec<_> = index.all("Pod").map(|pod| pod.str("spec.nodeName")).collect();
            let nodes = index.all("Node").map(|node| &*node.name).chain(of_pods.iter().map(|name| &**name));
            test.value = names::node(&test.value, nodes)?.to_owned();
        }
        Ok(tests)
    }

    /// Any field may be selected on, so a mistyped one would only select nothing.
    fn check_fields(&self, query: &Query, objects: &[&Object]) {
        for test in &self.field_selector {
            if let Some(first) = objects.first().filter(|_| objects.iter().all(|object| test.read(object).is_none())) {
                query.note(format!("no {} here has the field {}", first.kind, test.path));
            }
        }
    }
}

/// In the order of the API, which sorts by "NAMESPACE/NAME".
fn within<'a>(of: &Type<'a>, namespace: Option<&str>) -> Vec<&'a Object> {
    let is_within = |object: &&Object| namespace.is_none_or(|namespace| *object.namespace == *namespace);
    let mut objects: Vec<_> = of.objects.iter().copied().filter(is_within).collect();
    objects.sort_by(|a, b| a.namespace.bytes().chain(*b"/").cmp(b.namespace.bytes().chain(*b"/")));
    objects
}

/// The object of that name, which must be in only one namespace. An alert may have several instances.
pub fn named<'a>(index: &Index, of: &Type<'a>, namespace: Option<&str>, given: &str) -> Result<Vec<&'a Object>> {
    let here = within(of, namespace);
    let is_node = of.is("Node") && !here.is_empty();
    let name = if is_node { names::node(given, here.iter().map(|node| &*node.name))? } else { given };
    let found: Vec<_> = here.iter().copied().filter(|object| *object.name == *name).collect();
    let namespaces = |objects: &[&'a Object]| -> Vec<&'a str> {
        objects.iter().filter(|object| *object.name == *name).map(|object| &*object.namespace).collect()
    };
    let plural = of.qualified_plural();
    if found.len() > 1 && !of.is("Alert") {
        let namespaces = listed(&namespaces(&found), 5);
        return Err(Error::Usage(format!(
            "{plural} \"{name}\" is in several namespaces; give -n with one of {namespaces}"
        )));
    }
    if !found.is_empty() {
        return Ok(found);
    }
    let absence = why_uncollected(index, of, namespace).unwrap_or_else(|| format!("{plural} \"{name}\" not found"));
    Err(Error::Missing(match &*namespaces(&of.objects) {
        [] => absence + &names::suggestion(name, here.iter().map(|object| &object.name)),
        elsewhere => format!("{absence}; there is one of that name in {}", listed(elsewhere, 3)),
    }))
}

/// `None` when the gather would hold such objects if there were any.
pub fn why_uncollected(index: &Index, of: &Type, namespace: Option<&str>) -> Option<String> {
    // must-gather takes OLM's objects from every namespace, one file each, so it leaves no empty list of them.
    let is_gathered_everywhere = of.group == "operators.coreos.com" && index.all("OperatorGroup").count() > 1;
    let is_collected = match namespace.filter(|_| !of.is("Alert")) {
        _ if is_gathered_everywhere => true,
        Some(namespace) => index.was_collected(&of.kind, namespace),
        None => !of.objects.is_empty() || index.was_listed(&of.kind),
    };
    let place = namespace.map(|namespace| format!(" in {namespace} namespace{}", namespace_hint(index, namespace)));
    (!is_collected).then(|| format!("{} were not collected{}", of.qualified_plural(), place.unwrap_or_default()))
}

pub fn namespace_hint(index: &Index, given: &str) -> String {
    let of_objects = index.kinds().flat_map(|(_, objects)| objects).map(|object| &*object.namespace);
    let known: BTreeSet<&str> = of_objects.chain(index.all("Namespace").map(|namespace| &*namespace.name)).collect();
    if known.contains(given) { String::new() } else { names::suggestion(given, known) }
}
