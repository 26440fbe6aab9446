//! OpenShift release numbers.

/// A release such as `4.13.0-rc.4` or `4.9.0-0.nightly-2021-09-10-170926`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Release(semver::Version);

impl Release {
    pub fn parse(text: &str) -> Option<Self> {
        semver::Version::parse(text).ok().map(Self)
    }

    /// Major and minor.
    pub fn stream(&self) -> (u64, u64) {
        (self.0.major, self.0.minor)
    }

    /// Ignores the suffix, or `>=4.9` would match no nightly.
    pub fn is_in(&self, range: &semver::VersionReq) -> bool {
        range.matches(&semver::Version::new(self.0.major, self.0.minor, self.0.patch))
    }

    /// Whether this release has a fix that first shipped in `fixes`, one for each stream.
    ///
    /// `None` when the number does not tell: nightly, CI and OKD builds are all called `x.y.0`.
    pub fn has_fix(&self, fixes: &[Release]) -> Option<bool> {
        let Some(fix) = fixes.iter().find(|fix| fix.stream() == self.stream()) else {
            return Some(fixes.iter().all(|fix| fix.stream() < self.stream()));
        };
        let suffix = self.0.pre.as_str();
        let numbered = suffix.is_empty() || ["ec.", "fc.", "rc."].iter().any(|kind| suffix.starts_with(kind));
        numbered.then(|| self.0 >= fix.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backports_candidates_and_nightlies() {
        let fixes = ["4.9.23", "4.10.3"].map(|fix| Release::parse(fix).unwrap());
        for (version, expected) in [
            ("4.8.50", Some(false)),
            ("4.9.22", Some(false)),
            ("4.9.23", Some(true)),
            ("4.10.0-rc.2", Some(false)),
            ("4.10.0-0.nightly-2022-06-01-000000", None),
            ("4.11.0-0.nightly-2022-06-01-000000", Some(true)),
            ("5.0.0-ec.6", Some(true)),
        ] {
            assert_eq!(Release::parse(version).unwrap().has_fix(&fixes), expected, "{version}");
        }
    }
}
