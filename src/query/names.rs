//! Names as people type them: shortened, or slightly wrong.

use std::collections::BTreeSet;

use super::{Error, Result};
use crate::model::listed;

const MOST_EDITS: usize = 6;

/// How unlike the two are, unless they are too unlike for one to be a slip for the other.
pub fn distance(given: &str, name: &str) -> Option<usize> {
    let (most, growth) = ((given.len() / 3).clamp(1, MOST_EDITS), given.len().abs_diff(name.len()));
    let edits = (growth <= most).then(|| strsim::osa_distance(given, name)).filter(|edits| *edits <= most);
    edits.or_else(|| (given.len() > 2 && name.contains(given)).then_some(MOST_EDITS + growth))
}

/// "; did you mean X?", or nothing when no name is close.
pub fn suggestion<T: AsRef<str>>(given: &str, names: impl IntoIterator<Item = T>) -> String {
    let close = names
        .into_iter()
        .filter(|name| !name.as_ref().is_empty())
        .filter_map(|name| Some((distance(given, name.as_ref())?, name.as_ref().to_owned())));
    close.min().map(|(_, name)| format!("; did you mean {name}?")).unwrap_or_default()
}

/// Whether `given` can stand for `node`: `master-1` for `prod-x7k2-master-1.example.com`.
pub fn could_be_node(given: &str, node: &str) -> bool {
    let host = |name| str::split_once(name, '.').map_or(name, |(host, _)| host);
    let ends_with_given =
        |name: &str| name.strip_suffix(given).is_some_and(|rest| rest.is_empty() || rest.ends_with('-'));
    // A journal names the host, which may lack the domain of the Node's name.
    ends_with_given(node) || ends_with_given(host(node)) || host(given) == node
}

/// The one node that `given` stands for.
pub fn node<'a>(given: &str, nodes: impl IntoIterator<Item = &'a str>) -> Result<&'a str> {
    let nodes: BTreeSet<&str> = nodes.into_iter().filter(|node| !node.is_empty()).collect();
    let fitting: Vec<&str> = nodes.iter().copied().filter(|node| could_be_node(given, node)).collect();
    match (nodes.get(given), &*fitting) {
        (Some(node), _) | (None, [node]) => Ok(node),
        (None, []) => Err(Error::Missing(format!("nodes \"{given}\" not found{}", suggestion(given, nodes)))),
        _ => Err(Error::Usage(format!("{given} could be any of {}", listed(&fitting, 5)))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_node_name_must_fit_whole_words_and_only_one_node() {
        let nodes = ["a-master-1", "a-master-11", "ip-10-0-1-2.ec2.internal", "a-worker-1"];
        assert_eq!(node("master-1", nodes).unwrap(), "a-master-1");
        assert_eq!(node("ip-10-0-1-2", nodes).unwrap(), "ip-10-0-1-2.ec2.internal");
        assert!(matches!(node("1", nodes), Err(Error::Usage(_))));
        assert!(matches!(node("aster-1", nodes), Err(Error::Missing(_))));
    }
}
