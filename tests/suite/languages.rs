//! The catalogues, and the choice of a language.

#[path = "../../examples/texts/gather.rs"]
mod gather;

use std::collections::BTreeSet;

use arcade::helpers::Tab;
use arcade::language::{Catalogue, Language, date};
use arcade::platform::{self, Fetched};
use arcade::ui::WINDOW;
use egui::Key;
use polib::catalog::Catalog;
use polib::message::{Message, MessageView};

use crate::sandbox::Sandbox;
use crate::window::Window;

pub fn catalogue(language: Language) -> Catalogue {
    match platform::catalogue(&format!("{language}.po")) {
        Fetched::Here(file) => Catalogue::read(language, &file).unwrap(),
        _ => Catalogue::ENGLISH,
    }
}

fn places(text: &str) -> BTreeSet<&str> {
    let names = text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0));
    names.filter(|name| !name.trim().is_empty()).collect()
}

/// What is wrong with the translation of `english`.
fn fault(english: &dyn MessageView, file: &Catalog) -> Option<&'static str> {
    let (one, many) = (english.msgid(), english.msgid_plural().ok());
    let found = file.find_message(english.msgctxt(), one, many);
    let Some(message) = found.filter(|it| it.is_translated() && !it.is_fuzzy()) else {
        return Some("is missing");
    };
    let texts = match message.msgstr_plural() {
        Ok(forms) if forms.len() != file.metadata.plural_rules.nplurals => {
            return Some("is missing");
        }
        Ok(forms) => forms.clone(),
        Err(_) => vec![message.msgstr().unwrap().into()],
    };
    let fits = |(form, text): (usize, &String)| {
        places(text) == places(many.unwrap_or(one)) || (form == 0 && places(text) == places(one))
    };
    (!texts.iter().enumerate().all(fits)).then_some("has other placeholders")
}

#[test]
fn a_missing_text_or_placeholder_is_found() {
    let message = |english: &str, text: &str| {
        Message::build_singular().with_msgid(english.into()).with_msgstr(text.into()).done()
    };
    let judge = |english, text| {
        let mut file = Catalog::new(Default::default());
        file.append_or_update(message(english, text));
        fault(&message("{name} wins.", ""), &file)
    };
    assert_eq!(judge("{name} wins.", "{name} wint."), None);
    assert_eq!(judge("{name} wins.", "{naam} wint."), Some("has other placeholders"));
    assert_eq!([judge("{name} wins.", ""), judge("Start", "Begin")], [Some("is missing"); 2]);
}

#[test]
fn every_language_has_every_text_with_its_placeholders() {
    let template = gather::template().unwrap();
    assert!(template.find_message(Some("seat"), "Left", None).is_some());
    let mut faults = Vec::new();
    for language in Language::all().filter(|&it| it != Language::ENGLISH) {
        let path = format!("{}/resources/languages/{language}.po", env!("CARGO_MANIFEST_DIR"));
        let file = polib::po_file::parse(path.as_ref()).unwrap();
        for english in template.messages() {
            faults.extend(
                fault(english, &file).map(|it| format!("{language}: {:?} {it}", english.msgid())),
            );
        }
    }
    assert!(faults.is_empty(), "run make texts, and translate: {faults:#?}");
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
    assert!(window.shows("Checkers") && window.shows("Level 1 of 20"));
}

#[test]
fn a_game_that_arcade_has_titled_is_shown_in_the_players_language() {
    let sandbox = Sandbox::new();
    sandbox.write("game.pdn", r#"[Event "Arcade game"] [Black "Guest"] [White "Bo"] 11-15 *"#);
    let german = "de".parse().unwrap();
    let window = Window::open_in(german, &sandbox, Tab::Checkers, Some("game.pdn"), WINDOW);
    assert!(window.shows("Gast – Bo · Arcade-Partie"));
}

#[test]
fn the_command_line_stays_in_english_and_names_the_languages_that_there_are() {
    let sandbox = Sandbox::new();
    let run = sandbox.pipe("checkers check - --language ru", "11-15 15-19");
    assert!(run.err.contains("15-19 is not legal"), "{}", run.err);
    let run = sandbox.run("--language tlh");
    assert!(run.status == 2 && run.err.contains("de, en, es, fr, nl, pt, ru"), "{}", run.err);
}
