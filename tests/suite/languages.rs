//! The catalogues, and the choice of a language.

#[path = "../../examples/texts/gather.rs"]
mod gather;

use std::collections::BTreeSet;

use arcade::helpers::Tab;
use arcade::language::{Catalogue, Language, date};
use arcade::platform::{self, Fetched};
use arcade::ui::WINDOW;
use egui::Key;
use rspolib::POEntry;

use crate::sandbox::Sandbox;
use crate::window::Window;

pub fn catalogue(language: Language) -> Catalogue {
    match platform::catalogue(&format!("{language}.mo")) {
        Fetched::Here(file) => Catalogue::read(language, &file).unwrap(),
        _ => Catalogue::ENGLISH,
    }
}

fn places(text: &str) -> BTreeSet<&str> {
    let names = text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0));
    names.filter(|name| !name.trim().is_empty()).collect()
}

/// What is wrong with the translation of `english` among `entries`.
fn fault(english: &POEntry, entries: &[POEntry], forms: usize) -> Option<&'static str> {
    let is_same = |it: &&POEntry| it.msgid == english.msgid && it.msgctxt == english.msgctxt;
    let Some(entry) = entries.iter().find(is_same).filter(|it| !it.obsolete && !it.fuzzy()) else {
        return Some("is missing");
    };
    let (texts, wanted, forms) = match &english.msgid_plural {
        Some(many) => (entry.msgstr_plural.clone(), places(many), forms),
        None => (Vec::from_iter(entry.msgstr.clone()), places(&english.msgid), 1),
    };
    if texts.len() != forms || texts.iter().any(String::is_empty) {
        return Some("is missing");
    }
    let fits = |(form, text): (usize, &String)| {
        places(text) == wanted || (form == 0 && places(text) == places(&english.msgid))
    };
    (!texts.iter().enumerate().all(fits)).then_some("has other placeholders")
}

#[test]
fn a_missing_text_or_placeholder_is_found() {
    let english = POEntry { msgid: "{name} wins.".into(), ..POEntry::default() };
    let judge = |text: &str| {
        fault(&english, &[POEntry { msgstr: Some(text.into()), ..english.clone() }], 2)
    };
    assert_eq!(
        [judge("{name} wint."), judge("{naam} wint."), judge(""), fault(&english, &[], 2)],
        [None, Some("has other placeholders"), Some("is missing"), Some("is missing")]
    );
}

#[test]
fn every_language_has_every_text_with_its_placeholders_and_is_compiled() {
    let texts = gather::entries().unwrap();
    let mut faults = Vec::new();
    for language in Language::all().filter(|&it| it != Language::ENGLISH) {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/resources/languages");
        let file = rspolib::pofile(format!("{folder}/{language}.po").as_str()).unwrap();
        let forms = file.metadata["Plural-Forms"]["nplurals=".len()..][..1].parse().unwrap();
        for english in &texts {
            faults.extend(
                fault(english, &file.entries, forms)
                    .map(|it| format!("{language}: {:?} {it}", english.msgid)),
            );
        }
        for entry in file.entries.iter().filter(|it| !it.obsolete && !it.fuzzy()) {
            let compiled = catalogue(language).text(entry.msgctxt.as_deref(), &entry.msgid);
            if entry.msgstr.as_deref().is_some_and(|text| text != compiled) {
                faults.push(format!("{language}: {:?} is not compiled", entry.msgid));
            }
        }
    }
    assert!(faults.is_empty(), "translate, and run make texts: {faults:#?}");
}

#[test]
fn russian_has_its_plurals_numbers_and_dates() {
    let russian = catalogue("ru".parse().unwrap());
    let days = [1, 3, 11, 21, 25].map(|count| russian.plural("{n} day", "{n} days", count));
    assert_eq!(days, ["{n} день", "{n} дня", "{n} дней", "{n} день", "{n} дней"]);
    russian.use_on_this_thread();
    assert_eq!(arcade::helpers::text::duration(3000), "12,5 с");
    assert!(date("2031-05-09".parse().unwrap()).starts_with("9 мая 2031"));
}

#[test]
fn the_window_follows_the_system_until_a_player_chooses_and_each_player_has_their_own() {
    let sandbox = Sandbox::new();
    let open = || Window::open_in("de-AT".parse().unwrap(), &sandbox, Tab::Pong, None, WINDOW);
    let mut window = open();
    assert!(window.shows("Dame"));
    window.press(Key::F7);
    window.click("English");
    window.click("Close");
    window.press(Key::F6);
    for (button, name) in [("Make players…", "Ada"), ("Add a player…", "Bo")] {
        crate::household::name_player(&mut window, button, name);
    }
    window.press(Key::Escape);
    window.press(Key::F7);
    window.click("Русский");
    window.close();
    let mut window = open();
    assert!(window.shows("Шашки"));
    window.press(Key::F6);
    window.click_button("Ada");
    assert!(window.shows("Checkers"));
}

#[test]
fn the_command_line_stays_in_english_and_names_the_languages_that_there_are() {
    let sandbox = Sandbox::new();
    let run = sandbox.pipe("checkers check - --language ru", "11-15 15-19");
    assert!(run.err.contains("15-19 is not legal"), "{}", run.err);
    let run = sandbox.run("--language tlh");
    assert!(run.status == 2 && run.err.contains("de, en, es, fr, nl, pt, ru"), "{}", run.err);
}
