//! Games that last: slow ones, Your games, and being told of a move.

use crate::household::name_player;
use arcade::helpers::Tab;
use arcade::net::LocalServer;
use egui::{Key, ViewportCommand, vec2};

use crate::layouts::assert_fit_for_fingers;
use crate::online::{follow, join, open_lobby, play, server_at};
use crate::sandbox::{Sandbox, sample};
use crate::window::{SOUNDS, Window};

/// Ada's window, with the link to a room with these choices on its clipboard.
pub fn invite(sandbox: &Sandbox, server: &LocalServer, choices: &[(&str, &str)]) -> Window {
    sandbox.write("config/arcade/settings.json", format!("{{\"server\": \"{}\"}}", server.url));
    let mut window = open_lobby(sandbox, Tab::Checkers, arcade::ui::WINDOW);
    for (menu, entry) in choices {
        window.choose(menu, entry);
    }
    window.click("Make a link");
    window.wait_for("Copy the link");
    window.click("Copy the link");
    window
}

const SLOW: (&str, &str) = ("Clock", "3 days a move");

fn open_from_list(window: &mut Window, words: &str) {
    window.press(Key::F3);
    window.wait_for(words);
    window.click("Open");
}

#[test]
fn a_slow_game_is_played_by_two_who_are_never_there_together_and_outlasts_its_server() {
    let [at_ada, at_bo, at_server] = [(); 3].map(|()| Sandbox::new());
    let server = server_at(&at_server, 0);
    let link =
        invite(&at_ada, &server, &[SLOW, ("Your colour", "White, who moves second")]).clipboard;
    let mut bo = follow(&at_bo, &link);
    bo.wait_for("3 days a move\nYou have Black. You move first.");
    bo.fill("Name", "Bo");
    bo.click("Take the seat");
    play(&mut bo, 11, 15);
    bo.drag("Square 22,", "Square 18,");
    assert!(bo.shows("only you see") && bo.shows("Square 18, White"));
    bo.click("Send 11-15");
    bo.wait_for("It is Ada’s move");
    assert!(!bo.shows("Square 18, White"));
    bo.click("Say…");
    bo.click("More tomorrow");
    bo.wait_for("You: “More tomorrow”");
    drop(bo);

    let port = server.bound.port();
    drop(server);
    let _server = server_at(&at_server, port);
    let sounds = SOUNDS.get();
    let mut ada = Window::open(&at_ada, Tab::Pong);
    ada.wait_for("Checkers, your move");
    assert!(SOUNDS.get() > sounds);
    let call = ViewportCommand::Title("Your move – Arcade".into());
    assert!(ada.requests.contains(&call), "{:?}", ada.requests);
    open_from_list(&mut ada, "Your move; 3 days left.");
    ada.wait_for("Bo: “More tomorrow”");
    assert_eq!(
        ada.requests.iter().rfind(|it| matches!(it, ViewportCommand::Title(_))),
        Some(&ViewportCommand::Title("Arcade".into()))
    );
    ada.click("Say…");
    ada.click("Mute my friend");
    assert!(!ada.shows("Bo: “More tomorrow”"));
    ada.press(Key::Escape);
    assert!(!at_ada.path("data/arcade/my-games.pdn").exists());
    ada.shortcut(Key::E);
    ada.click("Resign now");
    ada.wait_for("Bo wins. Ada resigned.");

    // Bo never opens the room again.
    let mut bo = Window::open(&at_bo, Tab::Pegs);
    bo.wait_until(|_| at_bo.table("checkers-online") == "Bo 1");
    bo.settle();
    assert!(at_bo.read("data/arcade/my-games.pdn").contains("1. 11-15"));
    drop(bo);
    let mut bo = Window::open(&at_bo, Tab::Pegs);
    open_from_list(&mut bo, "You won.");
    bo.wait_for("Bo wins.");
    assert_eq!([&at_ada, &at_bo].map(|it| it.table("checkers-online")), ["Bo 1"; 2]);
}

#[test]
fn a_seat_is_its_players_own_so_two_of_a_household_can_play_each_other() {
    let sandbox = Sandbox::new();
    let server = server_at(&sandbox, 0);
    let mut window = invite(&sandbox, &server, &[SLOW, ("Your colour", "White, who moves second")]);
    let link = window.clipboard.clone();
    window.press(Key::F6);
    name_player(&mut window, "Make players…", "Ada");
    name_player(&mut window, "Add a player…", "Bo");
    window.click("Close");
    window.press(Key::F3);
    assert!(window.shows("You sit in no room"));
    window.click("Close");
    window.paste(&link);
    window.wait_for("You have Black. You move first.");
    window.click("Take the seat");
    play(&mut window, 11, 15);
    window.click("Leave");
    assert!(window.shows("You have not sent your move"));
    window.click("Stay");
    window.click("Send 11-15");
    window.wait_for("It is Ada’s move");
    window.press(Key::F6);
    window.click_button("Ada");
    window.click("Close");
    open_from_list(&mut window, "Your move; 3 days left.");
    window.wait_for("Bo played 11-15");
}

#[test]
fn a_seat_goes_to_another_device_and_still_opens_on_the_first() {
    let [at_ada, on_phone, at_bo] = [(); 3].map(|()| Sandbox::new());
    let server = server_at(&at_ada, 0);
    let mut ada = invite(&at_ada, &server, &[SLOW]);
    let link = ada.clipboard.clone();
    ada.press(Key::F3);
    ada.click("Other device");
    ada.click("Copy the seat’s link");
    let screen = vec2(360.0, 640.0);
    let mut phone = Window::open_sized(&on_phone, Tab::Pong, None, screen);
    phone.paste(&ada.clipboard[..ada.clipboard.len() - 1]);
    phone.wait_for("secret at its end is cut short");
    phone.click("OK");
    phone.paste(&ada.clipboard);
    ada.wait_for("on another device");
    drop(ada);
    let mut bo = join(&at_bo, &link);
    play(&mut phone, 9, 14);
    assert_fit_for_fingers(&phone, screen, "trying a move");
    phone.click("Send 9-14");
    bo.wait_for("Ada played 9-14");
    phone.press(Key::F3);
    assert_fit_for_fingers(&phone, screen, "your games");
    let mut ada = Window::open(&at_ada, Tab::Pong);
    open_from_list(&mut ada, "Your friend’s move");
    ada.wait_for("It is Bo’s move");
    assert!(ada.is_enabled("Resign"));
}

#[test]
fn a_live_game_stays_open_beside_a_local_one_and_an_unfocused_window_asks_for_attention() {
    let [at_ada, at_bo] = [(); 2].map(|()| Sandbox::new());
    let server = server_at(&at_ada, 0);
    let mut ada = invite(&at_ada, &server, &[]);
    let mut bo = join(&at_bo, &ada.clipboard);
    play(&mut ada, 11, 15);
    ada.click("Leave");
    ada.click("Leave the room");
    assert!(ada.is_enabled("Start game"));
    ada.viewport().focused = Some(false);
    play(&mut bo, 23, 19);
    ada.wait_for("Your games: it is your move");
    assert!(ada.requests.iter().any(|it| matches!(it, ViewportCommand::RequestUserAttention(_))));
    // Its plain link leads back to the same seat too.
    ada.paste(&ada.clipboard.clone());
    play(&mut ada, 8, 11);
    bo.wait_for("Ada played 8-11");
}

#[test]
fn a_ballot_is_seen_before_sitting_down_and_played_as_a_pair() {
    let [at_ada, at_bo] = [(); 2].map(|()| Sandbox::new());
    let server = server_at(&at_ada, 0);
    let mut ada = invite(&at_ada, &server, &[("Ballot", "Draw one by lot")]);
    let mut bo = follow(&at_bo, &ada.clipboard);
    bo.wait_for("Two games from");
    bo.fill("Name", "Bo");
    bo.click("Take the seat");
    bo.wait_for("game 1 of 2");
    bo.shortcut(Key::E);
    bo.click("Resign now");
    for window in [&mut ada, &mut bo] {
        window.wait_for("Ada wins.");
        window.click("Second game");
    }
    ada.wait_for("game 2 of 2 · Ada 1, Bo 0");
    ada.wait_until(|ada| ada.shows("pick a piece") || ada.shows("must take"));
}

#[test]
fn a_seat_stays_when_its_server_is_silent_or_has_lost_the_room_and_its_moves_are_kept() {
    let sandbox = Sandbox::new();
    let server = server_at(&sandbox, 0);
    let seats =
        sample("rooms-v1-seats.json").replace("http://127.0.0.1:1", &server.url.to_string());
    sandbox.write("data/arcade/rooms.json", seats);
    let port = server.bound.port();
    drop(server);
    let mut window = Window::open(&sandbox, Tab::Pong);
    window.press(Key::F3);
    window.wait_for("Its server does not answer now.");
    window.click("Close");
    let _server = server_at(&sandbox, port);
    window.press(Key::F3);
    window.wait_for("no longer has this room");
    window.settle();
    assert!(sandbox.read("data/arcade/my-games.pdn").contains("1. 11-15 23-19"));
    assert!(sandbox.read("data/arcade/rooms.json").contains("7k2m9q4x"));
    window.click("Remove");
    window.click("Remove it");
    assert!(
        window.shows("You sit in no room")
            && !sandbox.read("data/arcade/rooms.json").contains("7k2m9q4x")
    );
    assert_eq!(sandbox.read("data/arcade/my-games.pdn").matches("[Event").count(), 1);
}
