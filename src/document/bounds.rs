//! Stops a document that nests too deeply, or that its aliases would blow up, before it costs time or memory.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, EnumAccess, Error, MapAccess, SeqAccess, VariantAccess, Visitor};

use super::{Document, Shape};

/// The libraries and the scan go no deeper by themselves.
const MOST_DEPTH: usize = 128;
/// The YAML library reads all brackets before it checks their depth, in a time that grows with its square.
const MOST_OPEN_BRACKETS: usize = 2048;
const TOO_DEEP: &str = "it is nested deeper than --max-yaml-depth allows";
const TOO_LARGE: &str = "its aliases add more than --max-yaml-expansion allows";

#[derive(Debug, Clone, Copy)]
pub struct Bounds {
    pub depth: usize,
    /// The bytes that aliases may add to a document.
    pub expansion: u64,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { depth: MOST_DEPTH, expansion: 1 << 20 }
    }
}

impl Bounds {
    pub(super) fn check_depth(self, document: &Document) -> Result<(), String> {
        if self.depth >= MOST_DEPTH {
            return Ok(());
        }
        let mut open = Vec::new();
        for (at, entry) in (0..).zip(&document.entries).filter(|(_, it)| matches!(it.shape, Shape::Map | Shape::List)) {
            while open.pop_if(|next| *next <= at).is_some() {}
            open.push(entry.next);
            if open.len() > self.depth {
                return Err(TOO_DEEP.to_owned());
            }
        }
        Ok(())
    }

    pub(super) fn check_before_parsing(self, yaml: &str) -> Result<(), String> {
        let mut open = 0_usize;
        for byte in yaml.bytes() {
            open = match byte {
                b'[' | b'{' if open == MOST_OPEN_BRACKETS => return Err(TOO_DEEP.to_owned()),
                b'[' | b'{' => open + 1,
                b']' | b'}' => open.saturating_sub(1),
                _ => open,
            };
        }
        if !yaml.contains('&') || !yaml.contains('*') {
            return Ok(());
        }
        // Without aliases, a document weighs no more than twice its text.
        let mut scale = Scale { left: self.expansion.saturating_add(2 * yaml.len() as u64) };
        scale.deserialize(serde_yaml::Deserializer::from_str(yaml)).map_err(|error| error.to_string())
    }

    /// Puts the libraries' own refusals in the same words.
    pub(super) fn name_the_limit(error: &mut String) {
        if error.contains("recursion limit exceeded") || error.contains("nested deeper than") {
            *error = TOO_DEEP.to_owned();
        } else if error.contains("repetition limit exceeded") || error.contains(TOO_LARGE) {
            *error = TOO_LARGE.to_owned();
        }
    }
}

/// Weighs a document as its aliases are expanded, and keeps none of it.
struct Scale {
    left: u64,
}

impl Scale {
    fn add<E: Error>(&mut self, bytes: usize) -> Result<(), E> {
        self.left = self.left.checked_sub(bytes as u64 + 1).ok_or_else(|| E::custom(TOO_LARGE))?;
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Scale {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! weigh_scalars {
    ($($visit:ident($($type:ty)?)),*) => {
        $(fn $visit<E: Error>(self $(, _: $type)?) -> Result<(), E> { self.add(0) })*
    };
}

impl<'de> Visitor<'de> for &mut Scale {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("any value")
    }

    weigh_scalars!(visit_unit(), visit_none(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64));

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.add(text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(&mut *self)?.is_some() {}
        self.add(0)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while map.next_key_seed(&mut *self)?.is_some() {
            map.next_value_seed(&mut *self)?;
        }
        self.add(0)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        tagged.variant_seed(&mut *self)?.1.newtype_variant_seed(self)
    }
}
