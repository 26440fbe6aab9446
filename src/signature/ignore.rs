//! Switching off a signature, everywhere or on one object.

use super::{parse_subject, subject_fits};
use crate::model::Subject;
use crate::pattern::fits;

/// `ID`, `ID:Kind/NAME` or `ID:Kind/NAMESPACE/NAME`, with `*` as a wildcard.
#[derive(Debug, Clone)]
pub struct Ignore {
    pub signature: String,
    object: Option<Subject>,
}

impl std::str::FromStr for Ignore {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once(':') {
            None => Ok(Self { signature: text.to_owned(), object: None }),
            Some((signature, object)) if object.contains('/') => {
                Ok(Self { signature: signature.to_owned(), object: Some(parse_subject(object)) })
            }
            Some(_) => Err(format!("expected ID, ID:Kind/NAME or ID:Kind/NAMESPACE/NAME, found {text:?}")),
        }
    }
}

impl Ignore {
    pub fn hides(&self, signature: &str, subject: &Subject) -> bool {
        fits(&self.signature, signature) && self.object.as_ref().is_none_or(|glob| subject_fits(glob, subject))
    }
}
