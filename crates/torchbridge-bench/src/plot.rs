//! Time against people, for the command and its rivals under plain rules.

use std::path::Path;

use anyhow::Result;
use plotters::element::DashedPathElement;
use plotters::prelude::*;

use crate::inputs::UNIFORM;
use crate::lab::Lab;

const PEOPLE: [usize; 9] = [1_000, 3_000, 10_000, 30_000, 100_000, 300_000, 1_000_000, 3_000_000, 10_000_000];
/// The recurrence takes too long past this.
const QUADRATIC_PEOPLE: usize = 100_000;

/// Each line's name, and its colour from the palette of Okabe and Ito. The rivals' lines are dashed.
const LINES: [(&str, RGBColor, bool); 5] = [
    ("Quadratic recurrence, capacity 3", RGBColor(213, 94, 0), true),
    ("Plain C++, capacity 2", RGBColor(0, 114, 178), true),
    ("torchbridge, capacity 3", RGBColor(213, 94, 0), false),
    ("torchbridge, capacity 100", RGBColor(0, 158, 115), false),
    ("torchbridge, capacity 2", RGBColor(0, 114, 178), false),
];

fn measure(lab: &Lab) -> Result<[Vec<(f64, f64)>; 5]> {
    let mut lines: [Vec<_>; 5] = Default::default();
    for people in PEOPLE {
        let file = lab.file("crowd.txt", UNIFORM.times(people))?;
        let ours = [3, 100, 2].map(|capacity| lab.ours(&format!("solve --total -f {file} -c {capacity}")));
        let runs = lab.race(3, [&lab.cpp("contest", "", Some(file))?, &ours[0], &ours[1], &ours[2]])?;
        runs[0].agrees_with(&runs[3])?;
        if people <= QUADRATIC_PEOPLE {
            let [quadratic] = lab.race(2, [&lab.rival(&format!("quadratic {file} 3"))?])?;
            quadratic.agrees_with(&runs[1])?;
            lines[0].push((people as f64, quadratic.seconds));
        }
        lines[1..].iter_mut().zip(runs).for_each(|(line, run)| line.push((people as f64, run.seconds)));
    }
    Ok(lines)
}

pub fn write(lab: &Lab, path: &Path) -> Result<()> {
    let lines = measure(lab)?;
    let area = SVGBackend::new(path, (800, 480)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .margin(16)
        .margin_right(44)
        .x_label_area_size(48)
        .y_label_area_size(76)
        .build_cartesian_2d((1e3..1e7).log_scale(), (1e-3..100.0).log_scale())?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .x_desc("People, with times from 1 to a billion")
        .y_desc("Time to read the file and print the total")
        .x_label_formatter(&|&people| match people {
            ..1e6 => format!("{:.0},000", people / 1e3),
            _ => format!("{:.0} million", people / 1e6),
        })
        .y_label_formatter(&|&time| {
            if time < 1.0 { format!("{:.0} ms", time * 1e3) } else { format!("{time:.0} s") }
        })
        .label_style(("sans-serif", 16))
        .draw()?;
    for (points, (name, colour, is_rival)) in lines.into_iter().zip(LINES) {
        let (style, dash) = (colour.stroke_width(2), if is_rival { 6 } else { 1000 });
        chart
            .draw_series(DashedLineSeries::new(points, dash, 4, style))?
            .label(name)
            .legend(move |(x, y)| DashedPathElement::new([(x, y), (x + 26, y)], dash, 4, style));
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::UpperLeft)
        .legend_area_size(36)
        .label_font(("sans-serif", 16))
        .background_style(WHITE.mix(0.7))
        .draw()?;
    Ok(area.present()?)
}
