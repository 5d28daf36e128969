//! Imports point down the layers only.

use std::path::{Path, PathBuf};

/// From the top. The modules of one row know nothing of each other.
const LAYERS: [&[&str]; 9] = [
    &["ui", "cli", "server"],
    &["play"],
    &["store", "net", "field"],
    &["platform"],
    &["scores"],
    &["words"],
    &["games"],
    &["helpers"],
    &["physics", "language"],
];
/// What only paints and takes input leaves the files to `play` and the app.
const WITHOUT_STORE: [&str; 4] = ["ui/screens", "ui/widgets", "ui/paint", "ui/input"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

fn layer_of(module: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&module));
    layer.unwrap_or_else(|| panic!("`{module}` is in no layer; write `crate::MODULE::…`"))
}

/// The modules that a file of `src` names, and must not.
fn forbidden_imports<'a>(file: &str, source: &'a str) -> Vec<&'a str> {
    let own = file.split('/').next().unwrap();
    let without_tests = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let paths = without_tests.split("crate::").skip(1);
    let modules = paths.filter_map(|path| path.split(|it: char| !it.is_alphanumeric()).next());
    let is_forbidden = |&module: &&str| {
        (module != own && layer_of(module) <= layer_of(own))
            || (module == "language" && own == "games")
            || (module == "store" && WITHOUT_STORE.iter().any(|folder| file.starts_with(folder)))
    };
    modules.filter(is_forbidden).collect()
}

#[test]
fn an_import_that_points_up_or_sideways_is_found() {
    let source = "use crate::net::Link;\nuse crate::games::pong;\nuse crate::play::Effect;";
    assert_eq!(forbidden_imports("store/saves.rs", source), ["net", "play"]);
    assert_eq!(forbidden_imports("ui/screens/mod.rs", "crate::store::peek()"), ["store"]);
    assert_eq!(forbidden_imports("games/mod.rs", "use crate::language::tr;"), ["language"]);
}

#[test]
fn no_import_points_up_the_layers() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for path in sources(&root) {
        let file = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        if file.contains('/') && !file.contains("test") {
            let source = std::fs::read_to_string(&path).unwrap();
            assert_eq!(forbidden_imports(&file, &source), [""; 0], "{file}");
        }
    }
}
