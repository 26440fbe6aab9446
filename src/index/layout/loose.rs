//! Files that people save by hand, under any name.

use super::{Content, Found};

/// How many lines of prompts, warnings and greetings may stand above the objects.
const PREAMBLE_LINES: usize = 40;

pub fn classify(parts: &[&str]) -> Found {
    let name = parts.last()?;
    [".yaml", ".yml", ".json"].iter().any(|ending| name.ends_with(ending)).then_some((1, Content::Loose))
}

pub fn begins_with_objects(head: &str) -> bool {
    let is_audit_log = || head.contains("\"audit.k8s.io/");
    let is_opening = |line: &str| {
        ["apiVersion: ", "- apiVersion: ", "kind: ", "{\"apiVersion\"", "{\"kind\"", "[{\""]
            .iter()
            .any(|start| line.starts_with(start))
            || matches!(line.trim_end(), "{" | "[" | "items:")
    };
    head.contains("apiVersion") && head.lines().take(PREAMBLE_LINES).any(is_opening) && !is_audit_log()
}

/// What a file that holds nothing of a cluster is instead.
pub fn describe(head: &[u8]) -> &'static str {
    let text = encoding_rs::UTF_8.decode(&head[..head.len().min(1024)]).0.to_ascii_lowercase();
    match text.trim_start() {
        "" => "empty",
        text if text.starts_with('<') && ["<html", "<!doctype html", "<head"].iter().any(|tag| text.contains(tag)) => {
            "a web page, such as the login page that a download leads to; log in and download the file again"
        }
        text if text.starts_with("<?xml") => "XML, such as the error that a download led to",
        text if text.starts_with("%pdf") => "a PDF document",
        text if text.starts_with("version https://git-lfs") => "a Git LFS pointer; fetch the file with `git lfs pull`",
        text if text.contains('\0') => "binary data in no known format",
        text if text.starts_with("name ") || text.starts_with("namespace ") || text.starts_with("name:  ") => {
            "a table or a description from oc; save the objects with `oc get -o yaml`"
        }
        _ => "text with no Kubernetes objects, and not a log that is known by its path or content",
    }
}
