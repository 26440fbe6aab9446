//! How much an input may ask of the machine. The defaults lie well above real use.

use std::fmt;
use std::str::FromStr;

use clap::{Args, Command, FromArgMatches, value_parser};

#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// How many layers of packing to undo; a tar.gz has two
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u8).range(..=64), global = true)]
    pub max_nesting: u8,
    /// How much to unpack in all
    #[arg(long, value_name = "SIZE", default_value = "500G", global = true)]
    pub max_unpacked: Size,
    /// How many times its own size the input may unpack to
    #[arg(long, value_name = "N", default_value_t = 800, global = true)]
    pub max_ratio: u64,
    /// How many files, directories and links to read
    #[arg(long, value_name = "N", default_value_t = 10_000_000, global = true)]
    pub max_entries: u64,
    /// The largest YAML or JSON file, and so the largest object; logs may have any size
    #[arg(long, value_name = "SIZE", default_value = "1G", global = true)]
    pub max_object_size: Size,
    /// The longest line of a log
    #[arg(long, value_name = "SIZE", default_value = "32M", global = true)]
    pub max_line_length: Size,
    /// How deeply YAML and JSON may nest, up to 128
    #[arg(long, value_name = "N", default_value_t = 128, value_parser = value_parser!(u8).range(1..=128), global = true)]
    pub max_yaml_depth: u8,
    /// How much aliases may add to one YAML document
    #[arg(long, value_name = "SIZE", default_value = "1M", global = true)]
    pub max_yaml_expansion: Size,
    /// The largest window that xz or zstd data may ask for
    #[arg(long, value_name = "SIZE", default_value = "256M", global = true)]
    pub max_window: Size,
    /// How many threads inflate one gzip file [default: by the cores and the file's size]
    #[arg(long, value_name = "N", global = true)]
    pub inflate_threads: Option<u8>,
}

impl Default for Limits {
    fn default() -> Self {
        let no_flags = Self::augment_args(Command::new("limits")).get_matches_from(["limits"]);
        Self::from_arg_matches(&no_flags).expect("every limit has a default")
    }
}

/// Bytes, written as `4096`, `64K` or `2GiB`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size(pub u64);

const UNITS: [&str; 5] = ["", "K", "M", "G", "T"];

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (digits, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        let unit = unit.trim().to_ascii_uppercase();
        let power = UNITS.iter().position(|name| ["", "B", "IB"].iter().any(|end| unit == format!("{name}{end}")));
        let bytes = power.and_then(|power| digits.parse::<u64>().ok()?.checked_mul(1 << (10 * power)));
        bytes.map(Self).ok_or("expected a size such as 4096, 64K, 10M or 2G")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let power = (self.0.max(1).trailing_zeros() as usize / 10).min(UNITS.len() - 1);
        write!(out, "{}{}", self.0 >> (10 * power), UNITS[power])
    }
}
