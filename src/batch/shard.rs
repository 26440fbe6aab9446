//! A share of the inputs that any machine can work out alone.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::redact::digest;

/// The most that an Indexed Job runs in parallel.
const MOST_SHARDS: u32 = 100_000;

/// Share `number` of `count`, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    pub count: u32,
    pub number: u32,
}

impl Shard {
    pub const WHOLE: Self = Self { count: 1, number: 1 };

    /// Depends on nothing but `key`, so adding an input moves no other.
    pub fn takes(self, key: &str) -> bool {
        digest(&[key]) % u64::from(self.count) + 1 == u64::from(self.number)
    }

    /// Every shard of the same batch.
    pub fn siblings(self) -> impl Iterator<Item = Self> {
        (1..=self.count).map(move |number| Self { number, ..self })
    }
}

impl FromStr for Shard {
    type Err = String;

    /// 0/N is N/N: Kubernetes counts from 0 and GNU parallel from 1, and either way covers every input once.
    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('/').map(|(number, count)| (number.parse(), count.parse())) {
            Some((Ok(number), Ok(count @ 1..=MOST_SHARDS))) if number <= count => {
                Ok(Self { count, number: if number == 0 { count } else { number } })
            }
            _ => Err(format!("expected I/N, such as 2/8, with I from 0 to N and N from 1 to {MOST_SHARDS}")),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", self.number, self.count)
    }
}

impl TryFrom<String> for Shard {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counting_from_0_or_1_takes_each_input_once_and_about_evenly() {
        let keys: Vec<_> = (0..1000).map(|case| format!("case-{case}/must-gather.tar.gz")).collect();
        for numbers in [0..4, 1..5] {
            let shards: Vec<Shard> = numbers.map(|number| format!("{number}/4").parse().unwrap()).collect();
            assert!(keys.iter().all(|key| shards.iter().filter(|shard| shard.takes(key)).count() == 1));
            for shard in shards {
                assert!((200..300).contains(&keys.iter().filter(|key| shard.takes(key)).count()), "{shard}");
            }
        }
    }

    #[test]
    fn other_shapes_are_refused() {
        for text in ["5/4", "0/0", "-1/4", "2", "a/b", "1/2/3", ""] {
            assert!(text.parse::<Shard>().is_err(), "{text}");
        }
    }
}
