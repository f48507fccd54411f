//! What surrounds every picture: a headline, notes and a key.

use std::fmt;

use super::canvas::{Anchor, Canvas, Look, Pen};
use super::font::{FAMILY, Font};
use crate::Puzzle;
use crate::draw::caption;
use crate::draw::palette::PAPER;
use crate::words::xml;

const MARGIN: f64 = 28.0;
const NARROWEST: f64 = 800.0;
/// Above a picture larger than this, the heading grows too, to stay readable when the whole is on a slide.
const SLIDE_WIDTH: f64 = 1200.0;
const SLIDE_HEIGHT: f64 = 320.0;
const MOST_ZOOM: f64 = 3.0;
const TITLE: Font = Font::NOTE.sized(16.0).bold();
const HEADLINE: Font = Font::LABEL.sized(22.0).bold();
const KEY_ROW: f64 = 28.0;

/// A sample of something in the picture.
pub(super) enum Sample {
    Tag(Look, String),
    Swatch(Look),
    Line(Pen),
    Flame,
}

pub(super) struct Page {
    title: Option<String>,
    finding: String,
    notes: Vec<String>,
    key: Vec<Canvas>,
}

impl Page {
    /// A page whose first note states the puzzle.
    pub(super) fn new(puzzle: &Puzzle, finding: &str) -> Self {
        let title = puzzle.title().map(String::from);
        let notes = vec![caption::puzzle(puzzle).join(" ")];
        Self { title, finding: finding.into(), notes, key: Vec::new() }
    }

    pub(super) fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    pub(super) fn key(&mut self, sample: Sample, meaning: &str) {
        let mut entry = Canvas::default();
        let y = KEY_ROW / 2.0;
        match sample {
            Sample::Tag(look, text) => entry.tag((0.0, y), &[text], look),
            Sample::Swatch(look) => entry.rect((0.0, y - 7.0), (22.0, 14.0), look),
            Sample::Line(pen) => entry.line(&[(0.0, y), (28.0, y)], pen),
            Sample::Flame => entry.flame((4.5, y)),
        }
        entry.text((entry.width + 7.0, y), Anchor::Start, Font::NOTE.sized(13.0), meaning);
        self.key.push(entry);
    }

    pub(super) fn around(self, drawing: Canvas) -> Picture {
        Picture { page: self, drawing, has_caption: true }
    }

    /// The caption, if it is wanted, and then the key.
    fn heading(&self, width: f64, has_caption: bool) -> Canvas {
        let mut canvas = Canvas::default();
        let notes = self.notes.iter().map(|note| (Font::NOTE, note));
        let title = self.title.iter().map(|title| (TITLE, title));
        let caption = title.chain([(HEADLINE, &self.finding)]).chain(notes);
        for (font, paragraph) in caption.filter(|_| has_caption) {
            for line in wrap(paragraph, font, width) {
                canvas.text((0.0, canvas.height + 0.7 * font.line_height()), Anchor::Start, font, line);
            }
        }
        let (mut x, mut y) = (0.0, canvas.height + 8.0);
        for entry in &self.key {
            if x > 0.0 && x + entry.width > width {
                (x, y) = (0.0, y + KEY_ROW);
            }
            canvas.place((x, y), 1.0, entry);
            x += entry.width + 24.0;
        }
        canvas
    }
}

/// A picture, which displays as an SVG document.
pub struct Picture {
    page: Page,
    drawing: Canvas,
    has_caption: bool,
}

impl Picture {
    /// Leaves off the title, headline and notes, unless they are all that the picture has.
    ///
    /// The key stays, and so does the description for a screen reader.
    #[must_use]
    pub fn without_caption(self) -> Self {
        Self { has_caption: self.drawing.elements.is_empty(), ..self }
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { page, drawing, has_caption } = self;
        let zoom = (drawing.width / SLIDE_WIDTH).min(drawing.height / SLIDE_HEIGHT).clamp(1.0, MOST_ZOOM);
        let heading = page.heading((drawing.width / zoom).max(NARROWEST), *has_caption);
        let mut whole = Canvas::default();
        whole.place((MARGIN, MARGIN - 6.0), zoom, &heading);
        whole.place((MARGIN, (whole.height + 22.0 * zoom).round()), 1.0, drawing);
        let [width, height] = [whole.width, whole.height].map(|length| (length + MARGIN).ceil());
        let title = xml(&page.finding);
        let description = xml(&page.notes.join(" "));
        write!(
            f,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"{FAMILY}\" stroke-linejoin=\"round\">\n\
             <title>{title}</title>\n<desc>{description}</desc>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\"/>\n{}</svg>\n",
            whole.elements
        )
    }
}

/// Breaks `text` at spaces into lines no wider than `most`. A longer word gets a line to itself.
fn wrap(text: &str, font: Font, most: f64) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for word_end in text.match_indices(' ').map(|(space, _)| space).chain([text.len()]) {
        if end > start && font.width(&text[start..word_end]) > most {
            lines.push(&text[start..end]);
            start = end + 1;
        }
        end = word_end;
    }
    lines.push(&text[start..]);
    lines
}
