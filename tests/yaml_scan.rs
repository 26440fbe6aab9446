//! The scan is only an accelerator: whatever it accepts, it must read as the YAML library does.

use mgsift::document::{Cutter, parse, parse_with_library, scan};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

fn config() -> Config {
    Config { cases: 400, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

fn object() -> impl Strategy<Value = Value> {
    let text = r#"(?s)(word|kind: Pod|- |\? |: | #|[ \n'"\\|{}0-9.=é~-]){0,12}"#;
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        text.prop_map(Value::from)
    ];
    let map = |value: BoxedStrategy<Value>| {
        prop::collection::btree_map("[a-z][a-z./:-]{0,5}[a-z]", value, 1..4)
            .prop_map(|map| map.into_iter().collect::<Value>())
    };
    map(leaf
        .prop_recursive(4, 24, 4, move |inner| {
            prop_oneof![prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from), map(inner)]
        })
        .boxed())
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn written_yaml_reads_back_and_survives_a_cut(value in object()) {
        let text = serde_yaml::to_string(&value).unwrap();
        let parsed = parse(&text, &[]);
        prop_assert_eq!(&parsed.documents[0].root().to_value(), &value);
        let copy = Cutter::new(&parsed.documents[0]).cut(parsed.documents[0].root(), &[]);
        prop_assert_eq!(copy.root().to_value(), value);
    }

    #[test]
    fn damaged_yaml_is_never_read_differently(value in object(), at in any::<prop::sample::Index>(), junk in "[ \n:#'\"|\\[&a-]{1,3}") {
        let mut text = serde_yaml::to_string(&value).unwrap();
        text.insert_str(text.floor_char_boundary(at.index(text.len())), &junk);
        if let Some(document) = scan(&text, 1, &[]) {
            match parse_with_library(&text) {
                Ok(expected) => prop_assert_eq!(document.root().to_value(), expected, "{}", text),
                Err(error) => prop_assert!(error.contains("duplicate"), "{}\n{}", error, text),
            }
        }
    }
}

#[test]
fn folded_messages_are_scanned_and_know_their_lines() {
    let text = "a: one two\n  ? three\nb: 'it''s\n\n  folded'\nc: \"x\\ny \\\n  \\ z\"\nd: |2-\n    kind: Pod\n  e\n";
    let document = scan(text, 10, &[]).unwrap();
    assert_eq!(document.root().to_value(), parse_with_library(text).unwrap());
    let line_of = |key, word| document.root().get(key).map(|field| field.line_of(field.text().find(word).unwrap()));
    assert_eq!(
        [line_of("a", "three"), line_of("b", "folded"), line_of("c", "z"), line_of("d", "kind")],
        [11, 14, 16, 18].map(Some)
    );
}

/// Run by `.ci/run` where real gathers are at hand.
#[test]
#[ignore = "needs MGSIFT_GATHERS, a directory of unpacked gathers"]
fn real_gathers_read_the_same_both_ways() {
    use rayon::prelude::*;
    let entries = walkdir::WalkDir::new(std::env::var("MGSIFT_GATHERS").unwrap())
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let paths: Vec<_> = entries.filter(|path| path.extension().is_some_and(|ending| ending == "yaml")).collect();
    let is_scanned = |path: &&std::path::PathBuf| {
        let text = std::fs::read_to_string(path).unwrap();
        let Some(document) = scan(&text, 1, &[]) else { return false };
        assert!(document.root().to_value() == parse_with_library(&text).unwrap(), "{}", path.display());
        true
    };
    let scanned = paths.par_iter().filter(is_scanned).count();
    println!("{scanned} of {} files were scanned", paths.len());
    assert!(scanned * 100 > paths.len() * 98);
}
