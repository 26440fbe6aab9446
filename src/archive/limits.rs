//! How much an input may ask of the machine. The defaults lie well above real use.

use clap::{Args, Command, FromArgMatches};

#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// How many layers of packing to undo
    #[arg(long, value_name = "N", default_value_t = 8, global = true)]
    pub max_nesting: usize,
}

impl Default for Limits {
    fn default() -> Self {
        let no_flags = Self::augment_args(Command::new("limits")).get_matches_from(["limits"]);
        Self::from_arg_matches(&no_flags).expect("every limit has a default")
    }
}
