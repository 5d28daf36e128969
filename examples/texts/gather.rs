//! Finds every text that is to be translated: each `tr!` of the source, and the titles and lessons.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use arcade::words::{RESOURCE, resource_texts};
use proc_macro2::{TokenStream, TokenTree};
use rspolib::POEntry;

/// Each text once, in the order of the source, with the files that use it.
pub fn entries() -> Result<Vec<POEntry>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut entries = Vec::new();
    for path in sources(&root.join("src"))? {
        let source = std::fs::read_to_string(&path)?;
        let without_tests = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
        let tokens =
            without_tests.parse().map_err(|error| anyhow!("{}: {error}", path.display()))?;
        let place = (path.strip_prefix(root)?.display().to_string(), String::new());
        for entry in calls(tokens) {
            let places = &mut known(&mut entries, entry).occurrences;
            if !places.contains(&place) {
                places.push(place.clone());
            }
        }
    }
    for (owner, text) in resource_texts() {
        let entry = POEntry { msgctxt: Some(RESOURCE.into()), msgid: text, ..POEntry::default() };
        known(&mut entries, entry).comment = Some(format!("Of {owner}"));
    }
    Ok(entries)
}

fn sources(path: &Path) -> Result<Vec<PathBuf>> {
    if path.is_file() {
        return Ok(vec![path.into()]);
    }
    let mut files = Vec::new();
    for entry in path.read_dir()? {
        files.extend(sources(&entry?.path())?);
    }
    files.sort();
    Ok(files)
}

/// The one among `entries` with the same text, which is added if there is none.
fn known(entries: &mut Vec<POEntry>, entry: POEntry) -> &mut POEntry {
    let is_same = |it: &POEntry| it.msgid == entry.msgid && it.msgctxt == entry.msgctxt;
    let index = entries.iter().position(is_same).unwrap_or(entries.len());
    if index == entries.len() {
        entries.push(entry);
    }
    &mut entries[index]
}

fn calls(tokens: TokenStream) -> Vec<POEntry> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut entries = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(_)] = &tokens[..index]
            && name == "tr"
        {
            entries.extend(entry(&Vec::from_iter(group.stream())));
        }
        entries.extend(calls(group.stream()));
    }
    entries
}

/// `arguments` begin with `"text"`, with `"context" => "text"` or with `"one" | "many"`.
fn entry(arguments: &[TokenTree]) -> Option<POEntry> {
    let text = |index: usize| {
        let literal = syn::parse2::<syn::LitStr>(arguments.get(index)?.clone().into());
        Some(literal.ok()?.value())
    };
    let mut entry = POEntry { msgid: text(0)?, ..POEntry::default() };
    match arguments.get(1).map(ToString::to_string).as_deref() {
        Some("=") => entry.msgctxt = Some(std::mem::replace(&mut entry.msgid, text(3)?)),
        Some("|") => {
            entry.msgid_plural = text(2);
            entry.msgstr_plural = vec![String::new(); 2];
        }
        _ => {}
    }
    Some(entry)
}
