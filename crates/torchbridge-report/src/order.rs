//! The kind and house rules to generate, as the command and the page both name them.

use torchbridge::generate::{GenerateOptions, Kind};

#[derive(Clone, Copy, Debug, Default, serde::Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum KindName {
    /// The naive plan loses
    Trap,
    /// The naive plan is optimal, and pairing the slowest loses
    Plain,
    /// The limit is just below the optimum
    Impossible,
    /// A balance of these, all with a limit
    #[default]
    Mixed,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    /// A weight limit
    Weight,
    /// People who cannot carry the torch
    Carriers,
    /// People who will not cross together
    Apart,
}

/// The default options, with this kind and these rules.
pub fn options(kind: KindName, with: &[Rule]) -> GenerateOptions {
    let mut options = GenerateOptions::default();
    options.kind = match kind {
        KindName::Trap => Some(Kind::Trap),
        KindName::Plain => Some(Kind::Plain),
        KindName::Impossible => Some(Kind::Impossible),
        KindName::Mixed => None,
    };
    [options.weight, options.carriers, options.apart] =
        [Rule::Weight, Rule::Carriers, Rule::Apart].map(|rule| with.contains(&rule));
    options
}
