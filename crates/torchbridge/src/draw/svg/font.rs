//! How much room text takes.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use ttf_parser::Face;

use crate::draw::palette::{BEST, INK, MUTED};

/// Text is measured in the first. Verdana is about as wide, and the usual fallbacks are narrower.
pub(super) const FAMILY: &str = "'DejaVu Sans', Verdana, sans-serif";

/// The ems allowed for a character that another font draws.
const EMOJI_WIDTH: f64 = 1.3;
const SCRIPT_WIDTH: f64 = 1.0;
/// Browsers take characters from here on from an emoji font, even those that DejaVu has.
const EMOJI: RangeInclusive<char> = '\u{1f000}'..='\u{1faff}';
/// Asks for the symbol before it to be drawn as an emoji, which is wider.
const AS_EMOJI: char = '\u{fe0f}';
const JOINER: char = '\u{200d}';

static FACES: LazyLock<[Option<Face>; 2]> =
    LazyLock::new(|| [dejavu::sans::regular(), dejavu::sans::bold()].map(|data| Face::parse(data, 0).ok()));

#[derive(Clone, Copy)]
pub(super) struct Font {
    pub(super) size: f64,
    pub(super) bold: bool,
    pub(super) colour: &'static str,
}

impl Font {
    pub(super) const LABEL: Self = Self { size: 13.0, bold: false, colour: INK };
    pub(super) const NOTE: Self = Self { size: 14.0, bold: false, colour: MUTED };

    pub(super) const fn of_crossing(is_optimal: bool) -> Self {
        if is_optimal { Self::LABEL.bold().coloured(BEST) } else { Self::LABEL }
    }

    pub(super) const fn sized(self, size: f64) -> Self {
        Self { size, ..self }
    }

    pub(super) const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub(super) const fn coloured(self, colour: &'static str) -> Self {
        Self { colour, ..self }
    }

    pub(super) fn line_height(self) -> f64 {
        (self.size * 1.25).round()
    }

    pub(super) fn width(self, text: &str) -> f64 {
        let ems = |c| match c {
            AS_EMOJI => 0.5,
            _ if EMOJI.contains(&c) => EMOJI_WIDTH,
            _ => self.advance(c).unwrap_or(if c.is_alphabetic() { SCRIPT_WIDTH } else { EMOJI_WIDTH }),
        };
        self.size * text.chars().map(ems).sum::<f64>()
    }

    /// Splits `text` wherever it passes between our font, an emoji font and another script's.
    pub(super) fn runs(self, text: &str) -> Vec<&str> {
        let source = |c| (EMOJI.contains(&c), self.advance(c).is_some());
        let mut runs = Vec::new();
        let mut start = 0;
        let mut previous = None;
        for (index, c) in text.char_indices() {
            let is_joined = c == AS_EMOJI || c == JOINER || text[..index].ends_with(JOINER);
            if !is_joined && previous.replace(source(c)).is_some_and(|before| before != source(c)) {
                runs.push(&text[start..index]);
                start = index;
            }
        }
        runs.push(&text[start..]);
        runs
    }

    /// The width of a character in ems, if our font has it.
    fn advance(self, c: char) -> Option<f64> {
        let face = FACES[usize::from(self.bold)].as_ref()?;
        Some(f64::from(face.glyph_hor_advance(face.glyph_index(c)?)?) / f64::from(face.units_per_em()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_part_fonts_and_keep_joined_emoji_whole() {
        assert_eq!(Font::LABEL.runs("Zoë → 1"), ["Zoë → 1"]);
        let (crab, runner) = ("🦀", "🏃\u{200d}♀\u{fe0f}");
        assert_eq!(
            Font::LABEL.runs(&format!("Sofia 李明{crab}, {runner}!")),
            ["Sofia ", "李明", crab, ", ", runner, "!"]
        );
    }
}
