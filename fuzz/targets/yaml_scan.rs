//! Whatever the scan accepts it must read as the YAML library does, and no field may panic its readers.
#![no_main]

use mgsift::document::{Cutter, Node, parse, parse_with_library, scan};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(document) = scan(text, 1, &[]) {
        match parse_with_library(text) {
            Ok(expected) => assert_eq!(document.root().to_value(), expected, "{text:?}"),
            // The scan leaves repeated keys alone, and reads every key as text.
            Err(error) => assert!(error.contains("duplicate") || error.contains("invalid type"), "{error}: {text:?}"),
        }
    }
    for document in parse(text, &["skipped"]).documents {
        let copy = Cutter::new(&document).cut(document.root(), &[]);
        assert_eq!(copy.root().to_value(), document.root().to_value(), "{text:?}");
        quote(copy.root());
    }
});

fn quote(node: Node) {
    let text = node.text();
    node.excerpt(node.line(), 2);
    node.excerpt(node.line_of(text.floor_char_boundary(text.len() / 2)), 2);
    node.get("name");
    node.children().take(8).for_each(quote);
}
