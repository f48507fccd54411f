//! Finds the example puzzles, which stand once, at the root of the repository.

fn main() {
    // `cargo package` copies what the link leads to. A clone on Windows has no links, but it has the root.
    let folder = if std::path::Path::new("puzzles").is_dir() { "puzzles" } else { "../../examples" };
    println!("cargo::rustc-env=EXAMPLES=../{folder}/");
    // So that a new script is built in.
    println!("cargo::rerun-if-changed=page/scripts");
}
