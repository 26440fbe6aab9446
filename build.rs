//! Embeds `signatures/`. The rules go in as one JSON array without their examples, which loads in
//! a fraction of the time that hundreds of YAML files would.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=signatures");
    let top = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("signatures");
    let (mut rules, mut sources) = (Vec::new(), String::from("&["));
    for entry in walkdir::WalkDir::new(top).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_none_or(|ending| ending != "yaml") {
            continue;
        }
        let text = fs::read_to_string(&path)?;
        let mut rule: serde_json::Map<_, _> =
            serde_yaml::from_str(&text).map_err(|error| format!("{}: {error}", path.display()))?;
        for examples in ["fires", "quiet"] {
            rule.insert(examples.to_owned(), serde_json::json!({}));
        }
        rules.push(rule);
        let area = path.parent().and_then(|area| area.file_name()).unwrap_or_default();
        writeln!(sources, "({:?}, {area:?}, {text:?}),", path.file_stem().unwrap_or_default())?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("rules.json"), serde_json::to_vec(&rules)?)?;
    fs::write(out.join("sources.rs"), sources + "]")?;
    Ok(())
}
