//! Rules that replace what a puzzle's text says, as a command's flags or a function's keywords do.

use std::str::FromStr;

use super::file::set;
use crate::{Bank, Capacity, Error, PuzzleBuilder, Result, Weight, WrittenTime};

/// Rules as a user typed them. Each that is given replaces the puzzle's own.
///
/// ```
/// use torchbridge::read::{self, Format, Overrides};
///
/// let mut overrides = Overrides::default();
/// overrides.capacity = Some("3".into());
/// let reading = read::puzzle("1 2 5 10".as_bytes(), Format::List, None)?;
/// assert_eq!(overrides.apply(reading.builder)?.build()?.solve()?.total(), Some(13.into()));
/// # Ok::<(), torchbridge::Error>(())
/// ```
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Overrides {
    /// A number, or "unlimited".
    pub capacity: Option<String>,
    /// A time, which may have a unit.
    pub limit: Option<String>,
    /// A weight, which may have the unit of the people's.
    pub max_weight: Option<String>,
    /// Everyone's weight, in their order.
    pub weights: Option<Vec<String>>,
    /// The pairs who never cross together.
    pub apart: Option<Vec<(String, String)>>,
    /// Those who cannot carry the torch.
    pub no_torch: Option<Vec<String>>,
    /// The fewest people who may make a crossing.
    pub min_group: Option<usize>,
    /// Each person who needs company that they trust, and who that is.
    pub trusts: Option<Vec<(String, Vec<String>)>>,
    /// "near" or "far".
    pub torch: Option<String>,
}

impl Overrides {
    /// Gives `builder` these rules.
    ///
    /// # Errors
    ///
    /// If one cannot be read. [`Error::field`] says which.
    pub fn apply(&self, mut builder: PuzzleBuilder) -> Result<PuzzleBuilder> {
        let max_weight =
            self.max_weight.as_deref().map(|text| weight(&mut builder, "max_weight", text)).transpose()?;
        if let Some(texts) = &self.weights {
            let weights =
                texts.iter().map(|text| weight(&mut builder, "weights", text)).collect::<Result<Vec<_>>>()?;
            builder = builder.weights(weights);
        }
        builder = set(builder, max_weight, PuzzleBuilder::max_weight);
        builder =
            set(builder, parse::<Capacity>("capacity", self.capacity.as_deref())?, PuzzleBuilder::capacity);
        builder = set(builder, parse::<WrittenTime>("limit", self.limit.as_deref())?, PuzzleBuilder::limit);
        builder = set(builder, parse::<Bank>("torch", self.torch.as_deref())?, PuzzleBuilder::torch);
        builder = set(builder, self.apart.clone(), PuzzleBuilder::apart);
        builder = set(builder, self.no_torch.clone(), PuzzleBuilder::no_torch);
        builder = set(builder, self.min_group, PuzzleBuilder::min_group);
        Ok(set(builder, self.trusts.clone(), PuzzleBuilder::trusts))
    }
}

fn parse<T: FromStr<Err = Error>>(field: &str, text: Option<&str>) -> Result<Option<T>> {
    text.map(str::parse).transpose().map_err(|error: Error| error.in_field(field))
}

fn weight(builder: &mut PuzzleBuilder, field: &str, text: &str) -> Result<Weight> {
    builder.read_weight(text).map_err(|error| error.in_field(field))
}
