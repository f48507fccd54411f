//! Generates `page/replies.d.ts` from the structs that the page is sent, and checks that it is current.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use crate::api::Routes;
use crate::document::Embedded;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/page/replies.d.ts");
const UPDATE: &str = "UPDATE_TYPES=1 cargo test --workspace --lib typescript && npm run format";

/// The declarations of some types and of all that they mention, by name.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // TypeScript's own types, such as strings and arrays, have no path.
        if T::output_path().is_none() {
            return;
        }
        let declaration = T::docs().unwrap_or_default() + &T::decl(&self.config);
        match self.by_name.insert(T::ident(&self.config), declaration.clone()) {
            Some(earlier) => assert_eq!(earlier, declaration, "two types have one name"),
            None => T::visit_dependencies(self),
        }
    }
}

fn generated() -> String {
    let mut all = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    all.visit::<Routes>();
    all.visit::<Embedded>();
    let declarations: Vec<_> = all.by_name.into_values().collect();
    format!("// Generated from the Rust structs by: {UPDATE}\n\n{}\n", declarations.join("\n\n"))
}

/// Leaves out what Prettier may change.
fn unformatted(source: &str) -> String {
    source.chars().filter(|&c| !c.is_whitespace() && !",;|\"".contains(c)).collect()
}

#[test]
fn the_types_of_the_page_are_current() {
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(PATH, generated()).unwrap();
    }
    let committed = fs::read_to_string(PATH).unwrap();
    assert!(unformatted(&committed) == unformatted(&generated()), "{PATH} is out of date. Run: {UPDATE}");
}
