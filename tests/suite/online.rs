//! Windows that play each other through a server on loopback.

use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};

use arcade::helpers::Tab;
use arcade::net::LocalServer;
use egui::{Key, Vec2, vec2};

use crate::layouts::assert_fit_for_fingers;
use crate::sandbox::Sandbox;
use crate::time;
use crate::window::Window;

/// A server on loopback. Port 0 is any.
pub fn server_at(sandbox: &Sandbox, port: u16) -> LocalServer {
    let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).unwrap();
    arcade::server::start_in_background(socket, &sandbox.path("server"), None).unwrap()
}

pub fn open_lobby(sandbox: &Sandbox, tab: Tab, size: Vec2) -> Window {
    let mut window = Window::open_sized(sandbox, tab, None, size);
    let menu = if tab == Tab::Pong { "Game of Pong" } else { "Mode of Checkers" };
    window.choose(menu, "Play a friend");
    window.fill("Name", "Ada");
    window
}

/// Ada's window, with the link on its clipboard.
pub fn host(sandbox: &Sandbox, tab: Tab) -> Window {
    host_with(sandbox, tab, &[])
}

/// With these entries chosen in these menus.
pub fn host_with(sandbox: &Sandbox, tab: Tab, choices: &[(&str, &str)]) -> Window {
    let mut window = open_lobby(sandbox, tab, arcade::ui::WINDOW);
    for (menu, entry) in choices {
        window.choose(menu, entry);
    }
    window.click("Make a link");
    assert!(window.shows("It will listen on your local network"));
    window.click("Host it here");
    window.wait_for("The link is for another desktop");
    window.click("Copy the link");
    window
}

pub fn follow(sandbox: &Sandbox, link: &str) -> Window {
    let mut window = Window::open(sandbox, Tab::Pegs);
    window.paste(link);
    window
}

pub fn join(sandbox: &Sandbox, link: &str) -> Window {
    let mut window = follow(sandbox, link);
    window.wait_for("Type your name");
    window.fill("Name", "Bo");
    window.click("Take the seat");
    window
}

/// Runs the frames of both, as Pong needs, until both show `text`.
fn both_show(mut windows: [&mut Window; 2], text: &str) {
    let has_come = |_| {
        windows.iter_mut().for_each(|window| window.settle());
        time::sleep();
        windows.iter().all(|window| window.shows(text))
    };
    assert!((0..6000).any(has_come), "{text} never showed in both");
}

pub fn play(window: &mut Window, from: u8, to: u8) {
    window.wait_for("to move: pick a piece");
    window.drag(&format!("Square {from},"), &format!("Square {to},"));
}

#[test]
fn a_friend_plays_by_the_rules_that_were_chosen_before_the_room() {
    let [at_ada, at_bo] = [(); 2].map(|()| Sandbox::new());
    let mut ada = Window::open(&at_ada, Tab::Checkers);
    ada.choose("Rules", "International");
    ada.choose("Mode of Checkers", "Play a friend");
    ada.fill("Name", "Ada");
    ada.click("Make a link");
    ada.click("Host it here");
    ada.wait_for("The link is for another desktop");
    ada.click("Copy the link");
    let mut bo = follow(&at_bo, &ada.clipboard);
    bo.wait_for("International draughts");
    bo.fill("Name", "Bo");
    bo.click("Take the seat");
    play(&mut ada, 32, 28);
    play(&mut bo, 17, 21);
    ada.wait_for("Bo played 17-21");
    bo.shortcut(Key::E);
    bo.click("Resign now");
    ada.wait_for("Ada wins. Bo resigned.");
    ada.settle();
    assert_eq!(at_ada.table("checkers-international-online"), "Ada 1");
    let games = at_ada.read("data/arcade/my-games.pdn");
    for part in ["[White \"Ada\"]", "[GameType \"20\"]", "[Result \"2-0\"]", "1. 32-28 17-21"] {
        assert!(games.contains(part), "{games}");
    }
}

#[test]
fn checkers_is_played_watched_resumed_and_counted_once_on_each_side() {
    let [at_ada, at_bo, at_cy] = [(); 3].map(|()| Sandbox::new());
    let mut ada = host(&at_ada, Tab::Checkers);
    let link = ada.clipboard.clone();
    let mut bo = join(&at_bo, &link);
    play(&mut ada, 11, 15);
    play(&mut bo, 24, 20);
    assert!(!bo.shows("Hint"));
    bo.click("Ask to undo");
    ada.wait_for("Bo asks to take back");
    ada.click("Accept");
    play(&mut bo, 23, 19);

    let mut cy = follow(&at_cy, &link);
    cy.wait_for("Bo played 23-19");
    cy.drag("Square 8,", "Square 11,");
    assert!(cy.shows("It is Ada’s move") && !cy.is_enabled("Resign"));

    drop(bo);
    ada.wait_for("Bo is away");
    let mut bo = follow(&at_bo, &link);
    play(&mut ada, 9, 14);
    ada.click("Offer a draw");
    bo.wait_for("Ada offers a draw");
    bo.click("Decline");
    ada.wait_for("declined");
    bo.shortcut(Key::E);
    bo.click("Resign now");
    for window in [&mut ada, &mut bo, &mut cy] {
        window.wait_for("Ada wins. Bo resigned.");
    }
    drop(bo);
    let mut bo = follow(&at_bo, &link);
    bo.wait_for("Ada wins.");
    assert_eq!(
        [&at_ada, &at_bo, &at_cy].map(|it| it.table("checkers-online")),
        ["Ada 1", "Ada 1", ""]
    );
    for sandbox in [&at_ada, &at_bo] {
        let games = sandbox.read("data/arcade/my-games.pdn");
        assert!(
            games.contains("1. 11-15 23-19 2. 9-14") && games.contains("[Result \"1-0\"]"),
            "{games}"
        );
        assert_eq!(games.matches("[Event").count(), 1);
    }

    cy.click("Leave, and study this game");
    cy.wait_for("23-19");
    ada.wait_for("Bo resigned.");
    bo.click("Play again");
    ada.wait_for("Bo wants a rematch");
    ada.click("Play again");
    play(&mut bo, 9, 13);
    ada.wait_for("Bo played 9-13");
    drop(ada);
    bo.wait_for("The connection has broken");
    assert!(!at_bo.read("data/arcade/my-games.pdn").contains("1. 9-13"));

    // The desktop that hosted the room takes it up again.
    let mut ada = Window::open(&at_ada, Tab::Pong);
    bo.wait_for("Ada is away");
    ada.press(Key::F3);
    ada.click("Open");
    play(&mut ada, 22, 18);
    bo.wait_for("Ada played 22-18");
}

#[test]
fn pong_gives_its_points_to_both_and_goes_on_from_the_agreed_score() {
    time::run();
    let [at_ada, at_bo, at_cy] = [(); 3].map(|()| Sandbox::new());
    let mut ada = host(&at_ada, Tab::Pong);
    let link = ada.clipboard.clone();
    let mut bo = join(&at_bo, &link);
    both_show([&mut ada, &mut bo], "Ada 0, Bo 0");
    let score =
        |window: &Window| ["Ada 1, Bo 0", "Ada 0, Bo 1"].into_iter().find(|it| window.shows(it));
    // Both paddles go to the top, where they soon miss.
    while score(&ada).is_none() {
        for window in [&mut ada, &mut bo] {
            window.harness.key_down(Key::ArrowUp);
            window.press(Key::Space);
            time::sleep();
        }
    }
    let score = score(&ada).unwrap();
    both_show([&mut ada, &mut bo], score);

    follow(&at_cy, &link).wait_for("The room is full");
    drop(bo);
    ada.wait_for("Bo is away");
    let mut bo = follow(&at_bo, &link);
    both_show([&mut ada, &mut bo], "You have the");
    both_show([&mut ada, &mut bo], score);
    ada.shortcut(Key::E);
    ada.click("Resign now");
    both_show([&mut ada, &mut bo], "Bo wins. Ada resigned.");
    assert_eq!([&at_ada, &at_bo].map(|sandbox| sandbox.table("pong-online")), ["Bo 1"; 2]);
}

#[test]
fn a_named_server_is_used_and_each_failure_has_its_message() {
    let sandbox = Sandbox::new();
    let server = server_at(&sandbox, 0);
    let url = server.url.to_string();
    let mut window = open_lobby(&sandbox, Tab::Pong, arcade::ui::WINDOW);
    window.press(Key::F2);
    window.click("Friends");
    window.fill("Server", &url);
    window.click("Close");
    for (text, message) in [
        ("hello".into(), "not a link to a room"),
        (format!("{url}/#pong/abc"), "its code is cut short"),
        (format!("{url}/#pong/abcdefgh1234"), "The server has no such room"),
    ] {
        window.press(Key::Escape);
        window.click("Paste a link");
        window.paste(&text);
        window.wait_for(message);
        window.click("OK");
    }
    window.click("Make a link");
    window.wait_for("This server has no browser version");
    drop(server);
    window.wait_for("The connection has broken");
    window.click("Leave");
    window.choose("Game of Pong", "Play a friend");
    window.fill("Name", "Ada");
    window.click("Make a link");
    window.wait_for(&format!("No Arcade server answers at {url}"));
    window.click("OK");
    window.click("Back");
    assert!(window.is_enabled("Start match"));
}

#[test]
fn a_room_fits_a_phone() {
    for screen in [vec2(390.0, 720.0), vec2(720.0, 390.0)] {
        let [at_ada, at_bo] = [(); 2].map(|()| Sandbox::new());
        let ada = host(&at_ada, Tab::Checkers);
        let mut bo = Window::open_sized(&at_bo, Tab::Pong, None, screen);
        bo.paste(&ada.clipboard);
        bo.wait_for("Type your name");
        assert_fit_for_fingers(&bo, screen, "naming");
        bo.fill("Name", "Bo");
        bo.click("Take the seat");
        bo.wait_for("It is Ada’s move");
        assert_fit_for_fingers(&bo, screen, "playing");
    }
}

#[test]
fn a_move_is_typed_and_a_mistyped_one_comes_back_for_mending() {
    let [at_ada, at_bo] = [(); 2].map(|()| Sandbox::new());
    let mut ada = host(&at_ada, Tab::Checkers);
    let mut bo = join(&at_bo, &ada.clipboard);
    ada.wait_for("to move: pick a piece");
    ada.type_text("11-155");
    ada.press(Key::Enter);
    ada.click("OK");
    ada.press(Key::Backspace);
    ada.press(Key::Enter);
    bo.wait_for("Ada played 11-15");
    assert!(at_bo.read("data/arcade/rooms.json").contains("600+5"));
}

/// Passes one connection after another on to `server`, and can break the present ones.
fn relay(server: String) -> (String, impl Fn()) {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let (opened, open) = std::sync::mpsc::channel();
    let pass_on = move || {
        for near in listener.incoming().flatten() {
            let Ok(far) = TcpStream::connect(&server) else { return };
            let _ = opened.send(near.try_clone().unwrap());
            for (mut from, mut to) in
                [(near.try_clone().unwrap(), far.try_clone().unwrap()), (far, near)]
            {
                let copy = move || (std::io::copy(&mut from, &mut to), to.shutdown(Shutdown::Both));
                std::thread::Builder::new().spawn(copy).unwrap();
            }
        }
    };
    std::thread::Builder::new().spawn(pass_on).unwrap();
    (address, move || open.try_iter().for_each(|stream| _ = stream.shutdown(Shutdown::Both)))
}

#[test]
fn a_room_reconnects_behind_another_tab_and_in_a_minimised_window() {
    let [at_ada, at_bo] = [(); 2].map(|()| Sandbox::new());
    let mut ada = host(&at_ada, Tab::Checkers);
    let server = ada.clipboard.split('/').nth(2).unwrap().to_owned();
    let (address, break_connection) = relay(server.clone());
    let mut bo = join(&at_bo, &ada.clipboard.replace(&server, &address));
    bo.wait_for("It is Ada’s move");
    for is_minimised in [false, true] {
        bo.shortcut(if is_minimised { Key::Num3 } else { Key::Num4 });
        break_connection();
        ada.wait_for("Bo is away");
        bo.viewport().minimized = Some(is_minimised);
        let is_back = |_| {
            // A minimised window paints no frame.
            let ctx = bo.harness.ctx.clone();
            if is_minimised {
                let input = bo.harness.input().clone();
                let mut frame = eframe::Frame::_new_kittest();
                let _ = ctx.run_logic(&input, |ctx| {
                    eframe::App::logic(bo.harness.state_mut(), ctx, &mut frame)
                });
            } else {
                bo.step();
            }
            time::sleep();
            ada.settle();
            !ada.shows("Bo is away")
        };
        assert!((0..3000).any(is_back), "minimised: {is_minimised}");
    }
}
