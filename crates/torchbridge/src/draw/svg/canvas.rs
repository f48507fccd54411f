//! Shapes and text as SVG elements. They use no style sheet and no ids, so a picture can sit inside any page.

use super::font::Font;
use super::longest;
use crate::draw::palette::{BEST, LINE, PAPER};
use crate::words::xml;

pub(super) type Point = (f64, f64);

/// How far the baseline is below the middle of a line of text, in ems.
const BASELINE: f64 = 0.36;

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) colour: &'static str,
    pub(super) width: f64,
    pub(super) dashed: bool,
}

impl Pen {
    pub(super) const NONE: Self = Self::solid("none", 0.0);
    pub(super) const THIN: Self = Self::solid(LINE, 1.0);
    pub(super) const BEST: Self = Self::solid(BEST, 3.0);

    pub(super) const fn solid(colour: &'static str, width: f64) -> Self {
        Self { colour, width, dashed: false }
    }

    pub(super) const fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    fn attributes(self) -> String {
        let dashes = if self.dashed { " stroke-dasharray=\"4 3\"" } else { "" };
        format!(" stroke=\"{}\" stroke-width=\"{}\"{dashes}", self.colour, self.width)
    }
}

/// How a box and the text in it look.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub(super) fill: &'static str,
    pub(super) pen: Pen,
    pub(super) radius: f64,
    pub(super) font: Font,
}

impl Look {
    pub(super) const PLAIN: Self = Self { fill: PAPER, pen: Pen::THIN, radius: 0.0, font: Font::LABEL };

    pub(super) const fn filled(fill: &'static str) -> Self {
        Self { fill, pen: Pen::NONE, ..Self::PLAIN }
    }

    /// The width and height of the box around `lines`.
    pub(super) fn size(self, lines: &[impl AsRef<str>]) -> (f64, f64) {
        let width = longest(lines.iter().map(|line| self.font.width(line.as_ref())));
        ((width + self.font.size).ceil(), self.font.line_height() * (lines.len() as f64 * 1.1 + 0.1))
    }
}

/// Which part of a text lies at its point.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// A drawing that grows right and down to hold what is put on it. Later things cover earlier ones.
#[derive(Default)]
pub(super) struct Canvas {
    pub(super) elements: String,
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Canvas {
    fn add(&mut self, element: &str, reach: impl IntoIterator<Item = Point>) {
        self.elements.extend([element, "\n"]);
        for (x, y) in reach {
            self.width = self.width.max(x);
            self.height = self.height.max(y);
        }
    }

    /// One line of text, centred on `y`.
    pub(super) fn text(&mut self, (x, y): Point, anchor: Anchor, font: Font, text: &str) {
        let width = font.width(text);
        let baseline = round(y + BASELINE * font.size);
        let (anchor, left) = match anchor {
            Anchor::Start => ("", x),
            Anchor::Middle => (" text-anchor=\"middle\"", x - width / 2.0),
            Anchor::End => (" text-anchor=\"end\"", x - width),
        };
        // resvg finds a second font reliably only for a whole chunk. A `y` starts one, and each is anchored alone.
        let chunk = |run: &&str| format!("<tspan y=\"{baseline}\">{}</tspan>", xml(run));
        let (x, anchor, content) = match font.runs(text).as_slice() {
            [_] => (x, anchor, xml(text)),
            runs => (left, "", runs.iter().map(chunk).collect()),
        };
        let weight = if font.bold { " font-weight=\"bold\"" } else { "" };
        let style = format!("font-size=\"{}\"{weight} fill=\"{}\"", font.size, font.colour);
        let element = format!("<text x=\"{}\" y=\"{baseline}\"{anchor} {style}>{content}</text>", round(x));
        self.add(&element, [(left + width, y + font.line_height() / 2.0)]);
    }

    pub(super) fn rect(&mut self, (x, y): Point, (width, height): (f64, f64), look: Look) {
        let reach = (x + width, y + height);
        let [x, y, width, height, radius] = [x, y, width, height, look.radius.min(height / 2.0)].map(round);
        let corners = if radius > 0.0 { format!(" rx=\"{radius}\"") } else { String::new() };
        let shape = format!("x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"{corners}");
        self.add(&format!("<rect {shape} fill=\"{}\"{}/>", look.fill, look.pen.attributes()), [reach]);
    }

    /// Lines of text in a box that starts at `x` and is centred on `y`.
    pub(super) fn tag(&mut self, (x, y): Point, lines: &[impl AsRef<str>], look: Look) {
        let (width, height) = look.size(lines);
        self.rect((x, y - height / 2.0), (width, height), look);
        for (index, line) in lines.iter().enumerate() {
            let from_middle = index as f64 - (lines.len() - 1) as f64 / 2.0;
            let at = (x + width / 2.0, y + from_middle * look.font.line_height());
            self.text(at, Anchor::Middle, look.font, line.as_ref());
        }
    }

    /// Straight lines through `points`.
    pub(super) fn line(&mut self, points: &[Point], pen: Pen) {
        self.path(points, |_, to| format!("L{}", pair(to)), "none", pen);
    }

    /// A smooth line that is level at each of `points`.
    pub(super) fn curve(&mut self, points: &[Point], pen: Pen) {
        let bend = |from: Point, to: Point| {
            let middle = from.0.midpoint(to.0);
            format!("C{} {} {}", pair((middle, from.1)), pair((middle, to.1)), pair(to))
        };
        self.path(points, bend, "none", pen);
    }

    pub(super) fn polygon(&mut self, corners: &[Point], fill: &str) {
        self.path(corners, |_, to| format!("L{}", pair(to)), fill, Pen::NONE);
    }

    /// A flame 9 wide and 14 high, centred on the point.
    pub(super) fn flame(&mut self, (x, y): Point) {
        let outline = "c1 4 5 5.5 5 9.5a4.5 4.5 0 0 1-9 0c0-2 1-3 1.8-4.5l1.2 1.5c.8-2 .2-4 1-6.5z";
        let element = format!("<path d=\"M{}{outline}\" fill=\"{BEST}\"/>", pair((x - 0.5, y - 7.0)));
        self.add(&element, [(x + 4.5, y + 7.0)]);
    }

    /// Puts `other` on this canvas, `zoom` times its size, with its top left corner at the point.
    pub(super) fn place(&mut self, (x, y): Point, zoom: f64, other: &Self) {
        let scale = if zoom == 1.0 { String::new() } else { format!(" scale({zoom:.3})") };
        let group = format!("<g transform=\"translate({}){scale}\">\n{}</g>", pair((x, y)), other.elements);
        self.add(&group, [(x + zoom * other.width, y + zoom * other.height)]);
    }

    fn path(&mut self, points: &[Point], step: impl Fn(Point, Point) -> String, fill: &str, pen: Pen) {
        let Some(&first) = points.first() else { return };
        let steps: String = points.windows(2).map(|ends| step(ends[0], ends[1])).collect();
        let element = format!("<path d=\"M{}{steps}\" fill=\"{fill}\"{}/>", pair(first), pen.attributes());
        self.add(&element, points.iter().copied());
    }
}

fn round(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

fn pair((x, y): Point) -> String {
    format!("{} {}", round(x), round(y))
}
