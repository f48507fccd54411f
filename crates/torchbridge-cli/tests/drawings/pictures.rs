//! SVG and PNG.

use std::fs;
use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::Pixmap;
use resvg::usvg::{self, fontdb};
use roxmltree::Node;

use crate::run::{command, feed, finish, run_in, up_to};
use crate::{FAMILY, NAMES, crossing, data, drawn, flatten, list, names, tagged, texts, with_odd_names, xml};

/// The x, y, width and height of the picture's rectangles of one colour. The key's sample comes first, and is left out.
fn bars(svg: &str, fill: &str) -> Vec<[f64; 4]> {
    let sides =
        |bar: Node| ["x", "y", "width", "height"].map(|side| bar.attribute(side).unwrap().parse().unwrap());
    tagged(&xml(svg), "rect")
        .filter(|rect| rect.attribute("fill") == Some(fill) && rect.has_attribute("x"))
        .skip(1)
        .map(sides)
        .collect()
}

#[test]
fn names_come_out_as_typed() {
    for line in ["tree", "graph", "solve", "simulate --trials 10"] {
        let texts = texts(&with_odd_names(&format!("{line} --format svg")));
        assert_eq!(texts[0], "=</title> \\N");
        assert!(NAMES.iter().all(|name| texts.join(" ").contains(name)), "{texts:?}");
    }
}

/// Where each text really lies once it is shaped, whatever room the layout thought that it needs.
fn check_labels(svg: &str, what: &str) {
    static FONTS: LazyLock<usvg::FontdbResolver> = LazyLock::new(|| {
        usvg::FontdbResolver::new(|| {
            let mut fonts = fontdb::Database::new();
            fonts.load_font_source(fontdb::Source::Binary(Arc::new(dejavu::sans::regular())));
            fonts.load_font_source(fontdb::Source::Binary(Arc::new(dejavu::sans::bold())));
            fonts
        })
    });
    let resolvers = usvg::Resolvers { font: &*FONTS, ..Default::default() };
    let picture = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).unwrap();
    let mut labels = Vec::new();
    let mut pending = picture.root().children().iter().collect::<Vec<_>>();
    while let Some(node) = pending.pop() {
        match node {
            usvg::Node::Group(group) => pending.extend(group.children()),
            usvg::Node::Text(text) => labels.push((text.abs_bounding_box(), text.chunks()[0].text())),
            _ => {}
        }
    }
    assert_eq!(labels.len(), texts(svg).len(), "{what}");
    let page = picture.size().to_rect(0.0, 0.0).unwrap();
    for (index, (place, text)) in labels.iter().enumerate() {
        assert_eq!(place.join(&page), Some(page), "{what}: `{text}` is off the page");
        for (other_place, other) in &labels[..index] {
            assert!(place.intersect(other_place).is_none(), "{what}: `{text}` overlaps `{other}`");
        }
    }
}

#[test]
fn no_label_overlaps_another_or_leaves_the_page() {
    let puzzles = [
        "1 2 5 10",
        "Anastasia=1/3 Bo=2.25 Wolfgang-Maximilian=1000 Di=1000 --limit 500",
        "1 2 5 10 --weights 40,50,60,100 --max-weight 110 --no-torch D",
        "1 2 5 10 -c 3 --apart A,B",
        "1 2 5 -c 1",
        "0 0 0",
        "123456789012345678 1 2 --limit 0",
        "7",
    ];
    let commands = [
        "solve",
        "tree --depth 5",
        "tree --depth 1",
        "tree --optimal",
        "graph",
        "graph --moves any",
        "simulate --seed 1 --trials 2000",
        "simulate --seed 1 --trials 2000 --moves any",
    ];
    let crowds =
        [format!("solve {} --limit 300", up_to(40)), format!("simulate {} --seed 1 --trials 2000", up_to(8))];
    let lines = commands.iter().flat_map(|command| puzzles.map(|puzzle| format!("{command} {puzzle}")));
    for line in lines.chain(crowds) {
        check_labels(&drawn(&format!("{line} --format svg")), &line);
    }
    let rescue = r#"{"people": [{"time": 1, "start": "far"}, 2, 5, 10], "torch": "far"}"#;
    for command in commands {
        check_labels(
            &feed(&format!("{command} -f - --input-format json --format svg"), rescue).exits(0),
            command,
        );
        check_labels(&with_odd_names(&format!("{command} --format svg")), command);
        let nobody = feed(&format!("{command} -f - --input-format toml --format svg"), "people = []");
        check_labels(&nobody.exits(0), command);
    }
}

#[test]
fn the_pictures_of_the_tree_and_the_graph_leave_nothing_out() {
    let sorted = |mut texts: Vec<String>| {
        texts.sort();
        texts
    };
    let tree = data(&format!("tree {FAMILY}"));
    let shown = texts(&drawn(&format!("tree {FAMILY} --format svg")));
    let nodes = flatten(&tree);
    let leaves = nodes.iter().filter(|(_, node)| node["leaf"] == "finished");
    let totals = leaves.map(|(_, leaf)| {
        format!("{}{} min", if leaf["optimal"] == true { "★ " } else { "" }, leaf["elapsed"])
    });
    let expected = sorted(totals.chain(nodes[1..].iter().map(|(_, node)| crossing(node))).collect());
    assert_eq!(shown[0], "108 ways across take from 17 min to 50 min; 2 are fastest");
    assert_eq!(sorted(shown.into_iter().filter(|text| expected.contains(text)).collect()), expected);

    let graph = data(&format!("graph {FAMILY}"));
    let shown = texts(&drawn(&format!("graph {FAMILY} --format svg")));
    let edges =
        list(&graph["edges"]).iter().map(|edge| format!("{} ({} min)", names(&edge["people"]), edge["time"]));
    let underway = list(&graph["nodes"]).iter().filter(|node| node["remaining"] != 0);
    let expected =
        sorted(edges.chain(underway.map(|node| format!("{} min left", node["remaining"]))).collect());
    assert_eq!(sorted(shown.into_iter().filter(|text| expected.contains(text)).collect()), expected);
}

#[test]
fn the_timeline_puts_each_walk_in_its_row_at_its_time() {
    let solution = data(&format!("solve {FAMILY}"));
    let svg = drawn(&format!("solve {FAMILY} --format svg"));
    let walks = [("over", "#2f5f9e"), ("back", "#ffe9c2")].map(|(way, fill)| (way, bars(&svg, fill)));
    // Ann and Bob go first, and take 2 minutes.
    let [left, top, two_minutes, height] = walks[0].1[0];
    let minutes = |length: f64| (2.0 * length / two_minutes).round();
    for (way, bars) in walks {
        let found: Vec<_> = bars
            .iter()
            .map(|[x, y, width, _]| {
                (((y - top) / height / 1.25).round(), minutes(x + width - left), minutes(*width))
            })
            .collect();
        let mut expected = Vec::new();
        for (row, person) in list(&solution["people"]).iter().enumerate() {
            let own = list(&solution["crossings"])
                .iter()
                .filter(|one| one["direction"] == way && list(&one["people"]).contains(&person["name"]));
            expected.extend(
                own.map(|one| (row as f64, one["elapsed"].as_f64().unwrap(), one["time"].as_f64().unwrap())),
            );
        }
        assert_eq!(found, expected);
    }
}

#[test]
fn each_picture_says_what_was_found() {
    for (line, said) in [
        ("solve 1 2 5 10 --limit 15", "The fastest way across takes 17 min, 2 min over the limit"),
        ("solve 1 2 5 10 --limit 15", "The most that can be done in time: 3 people in 8 min"),
        ("solve 1 2 5 10 --method naive", "The naive method takes 19 min"),
        ("solve 1 2 5 1000", "The shortest crossings are drawn wider than to scale."),
        ("solve 1 2 -c 1", "No way across"),
        ("tree 1 2 5 10 --within 16", "No way across is that fast: the fastest takes 17 min"),
        (
            "tree 1 2 5 10 --weights 40,50,60,100 --max-weight 110 --moves regular",
            "No way across, with regular moves only",
        ),
        ("simulate 1 2 5 10 --trials 10 --seed 1", "The chance of a fastest plan is exactly 1 in 54."),
        ("simulate 1 2 5 10 --trials 10 --seed 1", "naive plan: 19 min"),
        ("simulate 1 2 5 10 --trials 10 --seed 1 --apart A,B", "dead end"),
    ] {
        let texts = texts(&drawn(&format!("{line} --format svg")));
        assert!(texts.iter().any(|text| text == said), "{line}: {texts:?}");
    }
}

#[test]
fn the_title_of_a_cut_tree_says_how_deep_it_goes() {
    let title = |depth| texts(&drawn(&format!("tree 1 2 5 10 --depth {depth} --format svg"))).remove(0);
    assert_eq!(title(0), "The start: the fastest way across takes 17 min");
    assert_eq!(title(1), "The first crossing: the fastest way across takes 17 min");
    assert_eq!(title(3), "The first 3 crossings: the fastest way across takes 17 min");
    assert_eq!(title(5), "108 ways across take from 17 min to 50 min; 2 are fastest");
}

#[test]
fn the_picture_of_a_tree_counts_its_dead_ends() {
    let note = |line: &str| {
        texts(&drawn(&format!("{line} --format svg"))).into_iter().find(|text| text.contains("branch"))
    };
    for (line, words) in [
        ("tree 1 2 5 10 --apart A,B --moves regular", "no regular move"),
        ("tree 1 2 5 --moves any", "dead end"),
    ] {
        let tree = data(line);
        let dead_ends = flatten(&tree).iter().filter(|(_, node)| node["leaf"] == "dead-end").count();
        assert_eq!(note(line), Some(format!("{dead_ends} branches stop at “{words}”.")), "{line}");
    }
    assert_eq!(note("tree 1 2 5 10"), None);
    assert_eq!(note("tree 1 2 -c 1 --optimal"), None, "a bare root is no branch");
}

#[test]
fn the_histograms_bars_are_as_tall_as_the_sample_and_the_odds() {
    let line = "simulate 1 2 5 10 --trials 1000 --seed 1";
    let simulation = data(line);
    let svg = drawn(&format!("{line} --format svg"));
    let sampled = bars(&svg, "#2f5f9e");
    let exact = bars(&svg, "#ffffff");
    let totals = list(&simulation["totals"]);
    assert_eq!((sampled.len(), exact.len()), (totals.len(), totals.len()));
    let whole: f64 = sampled.iter().map(|bar| bar[3]).sum();
    for ((sampled, exact), total) in sampled.iter().zip(&exact).zip(totals) {
        let (ways, of) = total["probability"].as_str().unwrap().split_once('/').unwrap();
        assert!((exact[3] - whole * ways.parse::<f64>().unwrap() / of.parse::<f64>().unwrap()).abs() < 0.2);
        assert!((sampled[3] - whole * total["count"].as_f64().unwrap() / 1000.0).abs() < 0.2);
    }
}

#[test]
fn a_png_is_the_same_with_its_text_on_a_machine_with_no_fonts() {
    let folder = tempfile::tempdir().unwrap();
    let no_fonts = folder.path().join("fonts.conf");
    fs::write(&no_fonts, format!("<fontconfig><dir>{}</dir></fontconfig>", folder.path().display())).unwrap();
    finish(command("solve 1 2 5 10 -o bare.png").current_dir(&folder).env("FONTCONFIG_FILE", no_fonts), b"")
        .exits(0);
    run_in(&folder, "solve 1 2 5 10 -o usual.png").exits(0);
    let [bare, usual] =
        ["bare.png", "usual.png"].map(|name| Pixmap::load_png(folder.path().join(name)).unwrap());
    let headline = &bare.pixels()[..100 * bare.width() as usize];
    assert!(headline.iter().filter(|pixel| pixel.red() < 100).count() > 5000);
    assert!(bare == usual);
}

#[test]
fn long_names_are_cut_to_forms_that_differ_and_are_spelt_out_once() {
    let people = "'Christopher Montgomery=1' 'Student number one=2' 'Student number two=5' Wolfeschlegelsteinhausen=10";
    for command in ["tree", "graph"] {
        let svg = drawn(&format!("{command} {people} --format svg"));
        let width: f64 = xml(&svg).root_element().attribute("width").unwrap().parse().unwrap();
        assert!(width < 4_000.0, "{command}: {width}");
        let said = texts(&svg).join(" ");
        assert!(said.contains("Christ…, Studen…#2, Studen…#3, Wolfes…"), "{said}");
        assert!(said.contains("Studen…#3 is Student number two"), "{said}");
    }
}
