//! Two plans on one clock, pictures with no caption, and Markdown.

use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::{FAMILY, NAMES, drawn, feed, run, tagged, texts, with_odd_names, xml};

/// How far the clock of each chart runs, in pixels.
fn clock_lengths(svg: &str) -> Vec<f64> {
    let document = xml(svg);
    let level_lines = tagged(&document, "path").filter_map(|path| {
        let ends: Vec<f64> =
            path.attribute("d")?.split(['M', 'L', ' ']).filter_map(|x| x.parse().ok()).collect();
        let [left, y, right, other_y] = ends[..] else { return None };
        (y == other_y).then_some(right - left)
    });
    level_lines.collect()
}

#[test]
fn a_race_has_both_plans_to_one_scale_and_the_saving() {
    for (people, ratio, saving) in
        [("1 2 5 10", 19.0 / 17.0, "2 min"), ("1 2 900 1000", 1904.0 / 1007.0, "897 min")]
    {
        let svg = drawn(&format!("compare {people} --format svg"));
        let [naive, fastest] = clock_lengths(&svg)[..] else { panic!("{svg}") };
        assert!((naive / fastest - ratio).abs() < 0.001, "{naive} {fastest}");
        assert!(texts(&svg).windows(2).any(|pair| pair == [saving, "saved"]));
    }
    let forced = drawn("compare 1 2 5 10 --weights 40,50,60,100 --max-weight 110 --format svg");
    assert!(clock_lengths(&forced).len() == 1 && forced.contains("There is no naive plan"));
    assert!(texts(&with_odd_names("compare --format svg")).concat().contains(NAMES[1]));
}

#[test]
fn an_answer_is_drawn_with_each_crossing_that_lost_time() {
    let check = |answer: &str| run(&format!("check 1 2 5 10 12 --format svg --schedule '{answer}'"));
    let slower = texts(&check("AB, B, BC, A, AD, A, AE").exits(0));
    let marks: Vec<_> = slower.iter().filter(|text| text.starts_with('↑')).collect();
    assert_eq!(marks, ["↑ lost 1 min", "↑ lost 7 min"]);
    let illegal = check("AB, C").exits(1);
    assert!(illegal.contains("This answer breaks a rule") && !illegal.contains("saved"));
    check("Who knows").refuses(2, "no legal crossing to draw");
}

#[test]
fn any_picture_can_go_without_its_caption() {
    for command in ["solve", "compare", "tree", "graph", "simulate --trials 9", "check --schedule AB;A"] {
        let words = |flag| texts(&drawn(&format!("{command} 1 2 5 10 --format svg {flag}"))).join(" ");
        assert!(words("").contains("Crossing times") && !words("--no-caption").contains("Crossing times"));
        run(&format!("{command} 1 2 5 10 --no-caption")).refuses(2, "is for pictures");
    }
    assert!(texts(&drawn("solve 1 2 -c 1 --format svg --no-caption")).contains(&"No way across".into()));
}

#[test]
fn markdown_is_a_table_in_which_names_stay_text() {
    let names = ["*Ann* | `x`", "<b>Bob</b>", "1. [Cy](y)", "D_i_ &amp; \\"];
    let people: Vec<_> = names
        .iter()
        .zip([1, 2, 5, 10])
        .map(|(name, time)| serde_json::json!({"name": name, "time": time}))
        .collect();
    let puzzle = serde_json::json!({ "people": people }).to_string();
    let markdown = feed("solve -f - --input-format json --format markdown --explain", puzzle).exits(0);
    let mut text = String::new();
    let mut rows = 0;
    for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Text(words) => text.push_str(&words),
            Event::Start(Tag::TableRow) => rows += 1,
            Event::Start(Tag::Emphasis | Tag::Link { .. } | Tag::List(_))
            | Event::Code(_)
            | Event::InlineHtml(_) => {
                panic!("{event:?} in {markdown}")
            }
            _ => {}
        }
    }
    assert!(rows == 5 + 3 && names.iter().all(|name| text.contains(name)), "{markdown}");
}

#[test]
fn the_markdown_of_a_plan_can_be_checked() {
    let markdown = drawn(&format!("solve {FAMILY} --format markdown"));
    assert!(feed(&format!("check {FAMILY}"), markdown).exits(0).contains("optimal"));
}
