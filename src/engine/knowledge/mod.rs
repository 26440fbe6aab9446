//! What the engine knows of OpenShift, kept as data in the YAML files beside this one.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::expr::Expression;
use crate::model::Subject;

pub static CLASSES: LazyLock<Vec<Class>> = LazyLock::new(|| load(include_str!("errors.yaml")));
pub static COMPONENTS: LazyLock<Vec<Component>> = LazyLock::new(|| load(include_str!("components.yaml")));
pub static SETTINGS: LazyLock<Vec<Setting>> = LazyLock::new(|| load(include_str!("settings.yaml")));

fn load<T: DeserializeOwned>(text: &str) -> T {
    serde_yaml::from_str(text).expect("a test loads every table")
}

/// How much an error explains.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weight {
    Noise,
    Symptom,
    Pointer,
    Unknown,
    Specific,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub name: String,
    pub weight: Weight,
    #[serde(default)]
    pub means: String,
    #[serde(default)]
    pub advice: String,
    #[serde(default)]
    pub suspects: Vec<String>,
    pub phrases: Vec<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Component {
    pub name: String,
    pub namespaces: Vec<String>,
    kinds: Vec<String>,
    needs: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setting {
    pub object: String,
    #[serde(rename = "where")]
    pub test: Option<Expression>,
    pub fields: Vec<String>,
    #[serde(default)]
    pub defaults: Vec<String>,
    pub bears_on: Vec<String>,
    #[serde(default)]
    pub classes: Vec<String>,
    #[serde(default)]
    pub words: Vec<String>,
}

/// The component that an object is part of.
pub fn component_of(subject: &Subject) -> Option<&'static Component> {
    static BY_PART: LazyLock<FxHashMap<&str, &Component>> = LazyLock::new(|| {
        let parts = |component: &'static Component| {
            component.namespaces.iter().chain(&component.kinds).map(move |part| (part.as_str(), component))
        };
        COMPONENTS.iter().flat_map(parts).collect()
    });
    match subject.kind.as_str() {
        "ClusterOperator" => component(&subject.name),
        "ClusterVersion" => component("cluster-version"),
        "Namespace" => BY_PART.get(subject.name.as_str()).copied(),
        kind => BY_PART.get(kind).or_else(|| BY_PART.get(subject.namespace())).copied(),
    }
}

pub fn component(name: &str) -> Option<&'static Component> {
    COMPONENTS.iter().find(|component| component.name == name)
}

impl Component {
    /// 0 for the lowest layer.
    pub fn layer(&self) -> usize {
        COMPONENTS.iter().position(|other| other.name == self.name).unwrap_or_default()
    }

    /// All that it needs, directly or not, nearest first.
    pub fn upstream(&self) -> Vec<&str> {
        let mut found: Vec<&str> = self.needs.iter().map(String::as_str).collect();
        let mut next = 0;
        while let Some(name) = found.get(next) {
            let needs = component(name).into_iter().flat_map(|needed| &needed.needs);
            let new: Vec<_> = needs.map(String::as_str).filter(|need| !found.contains(need)).collect();
            found.extend(new);
            next += 1;
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_name_only_what_they_define() {
        for user in COMPONENTS.iter() {
            for need in &user.needs {
                assert!(
                    component(need).is_some_and(|needed| needed.layer() < user.layer()),
                    "{} needs {need}",
                    user.name
                );
            }
        }
        for class in CLASSES.iter() {
            assert!(class.suspects.iter().all(|name| component(name).is_some()), "{}", class.name);
            assert!(class.phrases.iter().all(|phrase| *phrase == phrase.to_lowercase()), "{}", class.name);
        }
        for setting in SETTINGS.iter() {
            assert!(
                setting.bears_on.iter().all(|name| component(name).is_some() || name == "nodes" || name == "namespace"),
                "{}",
                setting.object
            );
            assert!(
                setting.classes.iter().all(|name| CLASSES.iter().any(|class| class.name == *name)),
                "{}",
                setting.object
            );
            assert_eq!(setting.test.as_ref().map_or(Ok(()), Expression::check), Ok(()));
        }
    }
}
