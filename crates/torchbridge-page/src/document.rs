//! The page's HTML, in its three forms.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;
use serde_json::json;
use torchbridge::read::{self, Format};
use torchbridge::{Budget, Puzzle};

use super::assets::{Asset, EXAMPLES, STYLES, TEMPLATE, scripts};
use super::refusal::{Cause, OrProblem, Refusal};
use super::views::{self, ChanceData, ExploreData, PlayData, PuzzleData, View, WatchData};

/// With no source but itself, the browser holds the file to its promise of loading nothing.
const OFFLINE_POLICY: &str =
    "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:";
/// The same, with room for a worker that unpacks and runs the library.
const SITE_POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; \
    style-src 'unsafe-inline'; img-src data:; worker-src blob:; connect-src data:";

/// What would not survive in a `data:` address.
const RESERVED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'?');

/// A page is the same file each time that it is written.
const SEED: u64 = 1;

/// What the HTML itself holds: every view if it is for one puzzle, and otherwise the examples.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Embedded {
    puzzle: PuzzleData,
    /// The seed of the lesson that it opens on. Only the site's copies of itself have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    lesson: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    examples: Option<Vec<PuzzleData>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    views: Option<EmbeddedViews>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct EmbeddedViews {
    watch: WatchData,
    play: OrProblem<PlayData>,
    explore: OrProblem<ExploreData>,
    chance: OrProblem<ChanceData>,
}

/// What the site starts a Web Worker from.
#[derive(Serialize)]
pub struct Worker {
    pub script: String,
    /// The library as WebAssembly, in gzip, at a `data:` address.
    pub library: String,
}

/// The page that asks the server for each view. It opens on `start`, or else on the first example.
///
/// # Errors
///
/// If `start` has more people than the page takes.
pub fn served(start: Option<&Puzzle>) -> Result<String, Refusal> {
    let styles =
        STYLES.iter().map(|Asset { name, .. }| format!("<link rel=\"stylesheet\" href=\"assets/{name}\">\n"));
    let head = styles.collect::<String>() + "<script type=\"module\" src=\"assets/main.js\"></script>";
    fill(&head, &with_examples(start)?)
}

/// The page that asks a worker for each view, with everything inside it.
///
/// # Errors
///
/// Only if an example that is built in cannot be read, which is a bug.
pub fn site(worker: &Worker) -> Result<String, Refusal> {
    let head = format!("{}\n{}", inlined(SITE_POLICY)?, json_element("worker", worker)?);
    fill(&head, &with_examples(None)?)
}

fn with_examples(start: Option<&Puzzle>) -> View<Embedded> {
    let examples = EXAMPLES.iter().map(example).collect::<Result<Vec<_>, _>>()?;
    let puzzle = start.map_or_else(|| example(&EXAMPLES[0]), views::puzzle)?;
    Ok(Embedded { puzzle, lesson: None, examples: Some(examples), views: None })
}

fn example(file: &Asset) -> View<PuzzleData> {
    views::puzzle(&read::puzzle(file.text.as_bytes(), Format::Toml, None)?.builder.build()?)
}

/// The page for one puzzle, with every view's data, style and script inside it.
///
/// A view that is too large says so in the page.
///
/// # Errors
///
/// If the puzzle has more people than the page takes, or cannot even be solved and explained within `budget`.
pub fn one_file(puzzle: &Puzzle, budget: Budget) -> Result<String, Refusal> {
    let data = views::puzzle(puzzle)?;
    let views = EmbeddedViews {
        watch: views::watch(puzzle, budget)?,
        play: unless_too_large(views::play(puzzle, budget))?,
        explore: unless_too_large(views::explore(puzzle, budget))?,
        chance: unless_too_large(views::chance(puzzle, SEED, budget))?,
    };
    fill(
        &inlined(OFFLINE_POLICY)?,
        &Embedded { puzzle: data, lesson: None, examples: None, views: Some(views) },
    )
}

/// The styles and scripts themselves, under a content security policy.
fn inlined(policy: &str) -> Result<String, Refusal> {
    // A module at a `data:` address has no folder, so its neighbours go by bare names in an import map.
    let module = |Asset { name, text }| {
        let text = text.replace("from \"./", "from \"page/");
        let address = format!("data:text/javascript;charset=utf-8,{}", utf8_percent_encode(&text, RESERVED));
        (format!("page/{name}"), address)
    };
    let imports = script_json(&json!({ "imports": scripts().map(module).collect::<BTreeMap<_, _>>() }))?;
    let styles: String = STYLES.iter().map(|style| style.text).collect();
    Ok(format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">\n\
         <style>\n{styles}</style>\n\
         <script type=\"importmap\">{imports}</script>\n\
         <script type=\"module\">import \"page/main.js\";</script>"
    ))
}

fn unless_too_large<T>(view: View<T>) -> View<OrProblem<T>> {
    match view {
        Err(refusal) if refusal.kind != Cause::TooLarge => Err(refusal),
        view => Ok(view.into()),
    }
}

fn fill(head: &str, data: &Embedded) -> Result<String, Refusal> {
    let data = json_element("data", data)?;
    Ok(TEMPLATE.replacen("<!-- styles, scripts and data -->", &format!("{head}\n{data}"), 1))
}

fn json_element(id: &str, value: &impl Serialize) -> Result<String, Refusal> {
    Ok(format!("<script type=\"application/json\" id=\"{id}\">{}</script>", script_json(value)?))
}

/// JSON with no `<`, so that no name can end the element that holds it.
fn script_json(value: &impl Serialize) -> Result<String, Refusal> {
    Ok(serde_json::to_string(value)?.replace('<', "\\u003c"))
}
