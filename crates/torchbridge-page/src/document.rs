//! The page's HTML, in its two forms.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::{Map, Value, json};
use torchbridge::read::{self, Format};
use torchbridge::{Budget, Puzzle};

use super::assets::{EXAMPLES, SCRIPTS, STYLES, TEMPLATE};
use super::refusal::{Cause, Refusal};
use super::views::{self, View};

/// With no source but itself, the browser holds the file to its promise of loading nothing.
const OFFLINE_POLICY: &str =
    "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:";

/// What would not survive in a `data:` address.
const RESERVED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'?');

/// A lesson is the same file each time that it is written.
const SEED: u64 = 1;

/// The page that asks the server for each view. It opens on `start`, or else on the first example.
pub fn served(start: Option<&Puzzle>) -> Result<String, Refusal> {
    let example = |(_, text): &(_, &str)| {
        views::puzzle(&read::puzzle(text.as_bytes(), Format::Toml, None)?.builder.build()?)
    };
    let examples = EXAMPLES.iter().map(example).collect::<Result<Vec<_>, _>>()?;
    let start = start.map(views::puzzle).transpose()?;
    let styles = STYLES.iter().map(|(name, _)| format!("<link rel=\"stylesheet\" href=\"assets/{name}\">\n"));
    let head = styles.collect::<String>() + "<script type=\"module\" src=\"assets/main.js\"></script>";
    Ok(fill(&head, &json!({ "puzzle": start.as_ref().or(examples.first()), "examples": examples })))
}

/// The page for one puzzle, with every view's data, style and script inside it.
///
/// A view that is too large says so in the page. Only a puzzle that cannot even be solved is refused.
pub fn one_file(puzzle: &Puzzle, budget: Budget) -> Result<String, Refusal> {
    let unless_too_large = |view: View| match view {
        Err(refusal) if refusal.kind == Cause::TooLarge => Ok(refusal.to_json()),
        view => view,
    };
    let data = json!({
        "puzzle": views::puzzle(puzzle)?,
        "views": {
            "watch": views::watch(puzzle, budget)?,
            "play": unless_too_large(views::play(puzzle, budget))?,
            "explore": unless_too_large(views::explore(puzzle, budget))?,
            "chance": unless_too_large(views::chance(puzzle, SEED, budget))?,
        },
    });
    // A module at a `data:` address has no folder, so its neighbours go by bare names in an import map.
    let module = |(name, text): &(_, &str)| {
        let text = text.replace("from \"./", "from \"page/");
        let address = format!("data:text/javascript;charset=utf-8,{}", utf8_percent_encode(&text, RESERVED));
        (format!("page/{name}"), Value::from(address))
    };
    let imports = script_json(&json!({ "imports": SCRIPTS.iter().map(module).collect::<Map<_, _>>() }));
    let styles: String = STYLES.iter().map(|(_, text)| *text).collect();
    let head = format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{OFFLINE_POLICY}\">\n\
         <style>\n{styles}</style>\n\
         <script type=\"importmap\">{imports}</script>\n\
         <script type=\"module\">import \"page/main.js\";</script>"
    );
    Ok(fill(&head, &data))
}

fn fill(head: &str, data: &Value) -> String {
    let data = format!("<script type=\"application/json\" id=\"data\">{}</script>", script_json(data));
    TEMPLATE.replacen("<!-- styles, scripts and data -->", &format!("{head}\n{data}"), 1)
}

/// JSON with no `<`, so that no name can end the element that holds it.
fn script_json(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}
