//! How much room text takes.

use std::sync::LazyLock;

use ttf_parser::Face;

use crate::draw::palette::{INK, MUTED};

/// Text is measured in the first. Verdana is about as wide, and the usual fallbacks are narrower.
pub(super) const FAMILY: &str = "'DejaVu Sans', Verdana, sans-serif";

/// The ems allowed for a character that another font draws. Emoji are the widest of those.
const FOREIGN_WIDTH: f64 = 1.3;
/// Browsers take characters from here on from an emoji font, even those that DejaVu has.
const FIRST_EMOJI: char = '\u{1f000}';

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
        let ems = |c| {
            let face = FACES[usize::from(self.bold)].as_ref().filter(|_| c < FIRST_EMOJI)?;
            Some(f64::from(face.glyph_hor_advance(face.glyph_index(c)?)?) / f64::from(face.units_per_em()))
        };
        self.size * text.chars().map(|c| ems(c).unwrap_or(FOREIGN_WIDTH)).sum::<f64>()
    }
}
