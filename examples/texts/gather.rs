//! Finds every text that is to be translated: each `tr!` of the source, and the titles and lessons.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use arcade::words::{RESOURCE, resource_texts};
use polib::catalog::Catalog;
use polib::message::{Message, MessageMutView, MessageView};
use polib::metadata::CatalogMetadata;
use proc_macro2::{TokenStream, TokenTree};

const HEADER: &str = "Project-Id-Version: Arcade\nMIME-Version: 1.0\n\
    Content-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n\
    Plural-Forms: nplurals=2; plural=(n != 1);";

/// Each text once, in the order of the source, with the files that use it.
pub fn template() -> Result<Catalog> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut template = Catalog::new(CatalogMetadata::parse(HEADER)?);
    for path in sources(&root.join("src"))? {
        let source = std::fs::read_to_string(&path)?;
        let without_tests = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
        let tokens =
            without_tests.parse().map_err(|error| anyhow!("{}: {error}", path.display()))?;
        let file = path.strip_prefix(root)?.display();
        for mut message in calls(tokens) {
            let known = template.find_message(
                message.msgctxt(),
                message.msgid(),
                message.msgid_plural().ok(),
            );
            *message.source_mut() = format!("{} {file}", known.map_or("", |known| known.source()));
            template.append_or_update(message);
        }
    }
    for (owner, text) in resource_texts() {
        let mut message = Message::build_singular();
        message
            .with_msgctxt(RESOURCE.into())
            .with_msgid(text)
            .with_extracted_comments(format!("Of {owner}"));
        template.append_or_update(message.done());
    }
    Ok(template)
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

fn calls(tokens: TokenStream) -> Vec<Message> {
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
fn entry(arguments: &[TokenTree]) -> Option<Message> {
    let text = |index: usize| {
        let literal = syn::parse2::<syn::LitStr>(arguments.get(index)?.clone().into());
        Some(literal.ok()?.value())
    };
    Some(match arguments.get(1).map(ToString::to_string).as_deref() {
        Some("=") => Message::build_singular().with_msgctxt(text(0)?).with_msgid(text(3)?).done(),
        Some("|") => Message::build_plural()
            .with_msgid(text(0)?)
            .with_msgid_plural(text(2)?)
            .with_msgstr_plural(vec![String::new(); 2])
            .done(),
        _ => Message::build_singular().with_msgid(text(0)?).done(),
    })
}
