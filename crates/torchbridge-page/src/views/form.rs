//! Every mistake in a puzzle that is being typed.
//!
//! The library stops at the first mistake, and names its field. So that field is set aside and the puzzle is read
//! again, until it reads. No rule is repeated here, and a new one is found like the rest.

use serde::Serialize;
use serde_json::{Value, json};
use torchbridge::{Error, read};

use super::{PuzzleData, View};
use crate::refusal::Refusal;

/// The text that may be read again in all. It is enough for a mistake in every field of the largest form.
const MOST_BYTES_REREAD: usize = 16 << 20;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FormVerdict {
    /// Null if there are mistakes.
    puzzle: Option<PuzzleData>,
    mistakes: Vec<Refusal>,
}

/// The puzzle in a JSON file, or all that is wrong with it.
pub fn form(text: &str) -> View<FormVerdict> {
    let first = match read::json(text) {
        Ok(puzzle) => return Ok(FormVerdict { puzzle: Some(super::puzzle(&puzzle)?), mistakes: Vec::new() }),
        Err(error) => error,
    };
    let file = serde_json::from_str(text).ok().filter(Value::is_object);
    let most_readings = MOST_BYTES_REREAD / text.len().max(1);
    let mut mistakes = file.map_or_else(Vec::new, |file| all_mistakes(file, most_readings));
    if mistakes.is_empty() {
        mistakes.push(first.into());
    }
    Ok(FormVerdict { puzzle: None, mistakes })
}

fn all_mistakes(mut file: Value, most_readings: usize) -> Vec<Refusal> {
    let pairs = file["apart"].take();
    let mut errors: Vec<Error> = Vec::new();
    while let Some(error) = first_mistake(&file) {
        let is_new = errors.iter().all(|earlier| earlier.field() != error.field());
        let can_go_on = is_new && error.field().and_then(|field| set_aside(&mut file, field)).is_some();
        if is_new {
            errors.push(error);
        }
        if !can_go_on || errors.len() >= most_readings {
            return errors.into_iter().map(Refusal::from).collect();
        }
    }
    // A pair or a list of trust is made of names, so it can be judged only when the names are right.
    let names_stand = !errors.iter().filter_map(Error::field).any(|field| field.ends_with(".name"));
    errors.retain(|error| names_stand || !error.field().is_some_and(|field| field.ends_with(".trusts")));
    let mut mistakes: Vec<_> = errors.into_iter().map(Refusal::from).collect();
    if names_stand && let Some(pairs) = pairs.as_array() {
        for (index, pair) in pairs.iter().enumerate().take(most_readings) {
            file["apart"] = json!([pair]);
            if let Some(error) = first_mistake(&file) {
                mistakes.push(Refusal { field: Some(format!("apart.{index}")), ..error.into() });
            }
        }
    }
    mistakes
}

fn first_mistake(file: &Value) -> Option<Error> {
    read::json(&file.to_string()).err()
}

/// Makes the field at a path such as `people.1.time` harmless, if there is such a field.
fn set_aside(file: &mut Value, path: &str) -> Option<()> {
    let (owner, key) = match path.rsplit_once('.') {
        Some((owner, key)) => (file.pointer_mut(&format!("/{}", owner.replace('.', "/")))?, key),
        None => (file, path),
    };
    match (owner, key) {
        (Value::Object(fields), "time" | "weight") => drop(fields.insert(key.into(), json!(0))),
        (Value::Object(fields), _) => drop(fields.remove(key)?),
        (bare_time, "time") => *bare_time = json!(0),
        _ => return None,
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fields(file: Value) -> Vec<String> {
        let verdict = serde_json::to_value(form(&file.to_string()).unwrap()).unwrap();
        let mistakes = verdict["mistakes"].as_array().unwrap();
        assert_eq!(verdict["puzzle"].is_null(), !mistakes.is_empty());
        let mut fields: Vec<_> =
            mistakes.iter().map(|each| each["field"].as_str().unwrap_or("").into()).collect();
        fields.sort();
        fields
    }

    #[test]
    fn any_choice_of_mistakes_is_found_whole_and_nothing_else_is() {
        let right = json!({
            "title": "T", "unit": "min", "capacity": "2", "limit": "30", "max_weight": "100",
            "apart": [["A", "B"], ["A", "Cy"]],
            "people": [
                { "time": "1", "weight": "40" },
                { "time": "2", "weight": "50" },
                { "name": "Cy", "time": "5", "weight": "60" },
            ],
        });
        let slips = [
            ("apart.1", json!(["B", "B"])),
            ("capacity", json!("0")),
            ("limit", json!("soon")),
            ("people.0.time", json!("")),
            ("people.0.weight", json!(null)),
            ("people.1.weight", json!("heavy")),
            ("people.2.time", json!("-5")),
            ("title", json!("x".repeat(3000))),
        ];
        for choice in 0..1 << slips.len() {
            let chosen = slips.iter().enumerate().filter(|(place, _)| choice >> place & 1 == 1);
            let mut file = right.clone();
            let mut expected = Vec::new();
            for (_, (field, value)) in chosen {
                *file.pointer_mut(&format!("/{}", field.replace('.', "/"))).unwrap() = value.clone();
                expected.push(*field);
            }
            assert_eq!(fields(file), expected);
        }
    }

    #[test]
    fn a_wrong_name_is_not_blamed_on_its_pair_too() {
        let people =
            json!([{ "name": "Ann", "time": 1 }, { "name": "ann", "time": 2 }, { "name": "7", "time": "x" }]);
        let found = fields(json!({ "people": people, "apart": [["Ann", "7"]] }));
        assert_eq!(found, ["people.1.name", "people.2.name", "people.2.time"]);
    }

    #[test]
    fn the_largest_form_has_every_mistake_marked() {
        let people = vec![json!({ "name": "5", "time": "x", "weight": "y" }); 100];
        assert_eq!(fields(json!({ "unit": "min", "people": people })).len(), 300);
    }

    #[test]
    fn what_is_no_form_gets_the_library_s_one_message() {
        for file in [json!("text"), json!({}), json!({ "people": 3 }), json!({ "people": [1], "apart": 3 })] {
            assert_eq!(fields(file).len(), 1);
        }
    }
}
