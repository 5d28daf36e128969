//! `arcade serve`, `host` and `join`, as programs and over real sockets on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStderr, Command, Stdio};

use arcade::games::checkers::{Captures, Game, Move, Position};
use arcade::net::VERSION;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::sandbox::Sandbox;

type Socket = WebSocket<TcpStream>;

struct Server {
    child: Child,
    address: String,
    log: BufReader<ChildStderr>,
}

impl Server {
    fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::run(sandbox.command(&format!("serve --port 0 {arguments}")))
    }

    /// Under the limits that this line of the shell sets.
    #[cfg(unix)]
    fn limited(sandbox: &Sandbox, limits: &str) -> Self {
        let script =
            format!("{limits} && exec \"$0\" serve --port 0 --per-address 500 --data \"$1\"");
        let mut command = Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_arcade")]).arg(sandbox.path("server"));
        Self::run(command)
    }

    fn run(mut command: Command) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut log = BufReader::new(child.stderr.take().unwrap());
        let mut line = String::new();
        log.read_line(&mut line).unwrap();
        let address = line.split_once("http://").unwrap().1.trim().to_owned();
        assert!(address.starts_with("127.0.0.1:"));
        Self { child, address, log }
    }

    fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn connect(&self, room: &str) -> Option<Socket> {
        let stream = TcpStream::connect(&self.address).unwrap();
        let url = format!("ws://{}/rooms/{room}", self.address);
        tungstenite::client(url, stream).ok().map(|(socket, _)| socket)
    }

    fn enter(&self, code: &str, game: &str, name: &str) -> Socket {
        self.enter_on(json!({}), code, game, name)
    }

    fn enter_on(&self, terms: Value, code: &str, game: &str, name: &str) -> Socket {
        let mut socket = self.connect(&format!("{code}?new")).unwrap();
        let hello = json!({ "version": VERSION, "game": game, "secrets": [name], "name": name, "create": terms });
        socket.send(Message::text(hello.to_string())).unwrap();
        next(&mut socket, "welcome");
        socket
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The next reply of this kind.
fn next(socket: &mut Socket, kind: &str) -> Value {
    loop {
        if let Message::Text(text) = socket.read().unwrap()
            && let Some(reply) = serde_json::from_str::<Value>(&text).unwrap().get(kind)
        {
            return reply.clone();
        }
    }
}

/// Why the server has hung up. It reads the bare stream, since a socket would first answer a ping,
/// and fail on the closed connection.
fn last_refusal(mut socket: Socket) -> Value {
    let mut bytes = Vec::new();
    // A reset ends the reading too, and keeps what came before it.
    let _ = socket.get_mut().read_to_end(&mut bytes);
    let text = String::from_utf8_lossy(&bytes);
    let start = text.find(r#"{"refused""#).expect("no refusal came");
    let mut replies = serde_json::Deserializer::from_str(&text[start..]).into_iter::<Value>();
    replies.next().unwrap().unwrap()["refused"].clone()
}

#[test]
#[cfg(unix)]
fn nothing_outside_the_site_is_served() {
    let sandbox = Sandbox::new();
    sandbox.write("site/index.html", "the page");
    sandbox.write("site/a.wasm", "the program");
    sandbox.write("site/.hidden", "private");
    sandbox.write("outside", "private");
    std::os::unix::fs::symlink(sandbox.path("outside"), sandbox.path("site/link")).unwrap();
    let server = Server::start(&sandbox, "--site site");
    assert!(server.get("/health").starts_with("HTTP/1.1 200"));
    assert!(server.get("/").ends_with("the page"));
    assert!(server.get("/a.wasm").contains("application/wasm"));
    let absolute = format!("/{}", sandbox.path("outside").display());
    for path in
        ["/../outside", "/%2e%2e%2foutside", "/link", "/.hidden", &absolute, "/rooms", "/%00"]
    {
        assert!(server.get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
    let run = sandbox.run("serve --port 0 --site nowhere");
    assert!(run.status == 1 && run.err.contains("nowhere has no index.html"));
}

#[test]
#[cfg(unix)]
fn sigterm_tells_the_players_and_the_log_has_no_code() {
    let sandbox = Sandbox::new();
    let mut server = Server::start(&sandbox, "");
    let mut socket = server.enter("abcdefgh1234", "checkers", "Ada");
    std::process::Command::new("kill").arg(server.child.id().to_string()).status().unwrap();
    assert_eq!(next(&mut socket, "refused"), "stopped");
    assert!(server.child.wait().unwrap().success());
    let mut log = String::new();
    server.log.read_to_string(&mut log).unwrap();
    assert!(log.contains("opened") && !log.contains("abcdefgh1234"), "{log}");
}

#[test]
fn each_limit_turns_away_only_the_one_who_passes_it() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--per-address 3");
    let mut ada = server.enter("abcdefgh1234", "pong", "Ada");
    let mut flooder = server.enter("abcdefgh5678", "pong", "Bo");
    let mut bloater = server.enter("abcdefgh5678", "pong", "Cy");
    assert!(server.connect("abcdefgh1234").is_none());
    for _ in 0..400 {
        let _ = flooder.send(Message::text("\"alive\""));
    }
    assert_eq!(last_refusal(flooder), "too-fast");
    let _ = bloater.send(Message::binary(vec![0; 9000]));
    assert_eq!(last_refusal(bloater), "too-large");
    ada.send(Message::text(r#"{"name":"Eve"}"#)).unwrap();
    while next(&mut ada, "state")["players"][0]["name"] != "Eve" {}
    ada.send(Message::text(r#"{"name":"<b>Eve</b>"}"#)).unwrap();
    assert_eq!(next(&mut ada, "refused"), "malformed");
}

#[test]
fn random_and_malformed_messages_leave_other_rooms_alone() {
    let sandbox = Sandbox::new();
    let mut server = Server::start(&sandbox, "--per-address 500");
    let mut players = ["Ada", "Bo"].map(|name| server.enter("abcdefgh1234", "checkers", name));
    let requests = [
        r#"{"move":{"ply":0,"route":"11-15"}}"#,
        r#"{"move":{"ply":18446744073709551615,"route":"0x0"}}"#,
        r#"{"point":{"leg":0,"seat":"first"}}"#,
        r#"{"offer":"take-back"}"#,
        r#"{"accept":"take-back"}"#,
        r#"{"name":"Eve"}"#,
        r#""claim""#,
        r#""resign""#,
        r#""rematch""#,
    ];
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    // Closing a socket would throw away what the server has not read yet.
    let mut kept_open = Vec::new();
    for room in 0..40 {
        let (code, game) = (format!("randomroom{room:04}"), ["pong", "checkers"][room % 2]);
        let mut sockets = ["Cy", "Di"].map(|name| server.enter(&code, game, name));
        for _ in 0..60 {
            let socket = &mut sockets[rng.random_range(0..2)];
            let mut bytes = requests[rng.random_range(0..requests.len())].as_bytes().to_vec();
            if rng.random_ratio(1, 15) {
                let index = rng.random_range(0..bytes.len());
                bytes[index] = rng.random();
            }
            let _ = match rng.random_range(0..40) {
                0 => socket.get_mut().write_all(&bytes).map_err(Into::into),
                1..5 => socket.send(Message::binary(bytes)),
                _ => socket.send(Message::text(String::from_utf8_lossy(&bytes).as_ref())),
            };
        }
        kept_open.push(sockets);
        // However slow the disk is, the server must not take the two for gone.
        for player in &mut players {
            player.send(Message::Pong(Default::default())).unwrap();
        }
    }
    players[0].send(Message::text(requests[0])).unwrap();
    let moves = |state: Value| state["round"]["progress"]["checkers"]["moves"].clone();
    while moves(next(&mut players[1], "state")) != json!(["11-15"]) {}
    server.child.kill().unwrap();
    let mut log = String::new();
    server.log.read_to_string(&mut log).unwrap();
    assert!(log.contains("could not understand") && !log.contains("panicked"), "{log}");
}

#[test]
fn host_prints_a_link_and_join_names_what_is_wrong() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let url = format!("http://{}", server.address);
    let [link, other] =
        [(); 2].map(|()| sandbox.run(&format!("--seed 1 host pong --server {url}")).out);
    assert!(
        link.starts_with(&format!("{url}/#pong/")) && link.lines().count() == 1 && link != other
    );
    assert!(sandbox.run(&format!("join {link}")).err.contains("there is no display"));
    assert_eq!(next(&mut server.connect("abcdefgh1234").unwrap(), "refused"), "unknown-room");
    let mut newer = server.connect("abcdefgh1234?new").unwrap();
    newer.send(Message::text(r#"{"version":99,"anything":"else"}"#)).unwrap();
    let refusal = json!({ "refused": next(&mut newer, "refused") });
    assert_eq!(refusal, json!({ "refused": { "version": VERSION } }));

    let fails = |link: &str, message: &str| {
        let run = sandbox.run(&format!("join {link}"));
        assert!(run.status == 1 && run.err.contains(message), "{link}: {}", run.err);
    };
    fails(&format!("{url}/#pong/abcdefgh1234"), "the server has no such room");
    fails(&format!("{url}/#pong"), "that is not a link to a room: its code");
    drop(server);
    fails(&link, "no Arcade server answers at");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
            socket.send(Message::text(r#"{"refused":{"version":99}}"#)).unwrap();
            while socket.read().is_ok() {}
        });
        let link = format!("http://{}/#pong/abcdefgh1234", listener.local_addr().unwrap());
        fails(&link, "another version of Arcade (its protocol is 99");
    });
}

#[cfg(unix)]
#[test]
fn with_few_open_files_the_next_room_is_refused_and_the_others_are_served() {
    let sandbox = Sandbox::new();
    let server = Server::limited(&sandbox, "ulimit -n 160");
    let room = |number| {
        ["Ada", "Bo"].map(|name| server.enter(&format!("abcdefgh{number:04}"), "checkers", name))
    };
    let mut rooms: Vec<_> = (0..14).map(room).collect();
    for _ in 0..200 {
        let mut late = server.connect("onemoreroom1?new").unwrap();
        let hello = json!({ "version": VERSION, "game": "pong", "secrets": ["Cy"], "create": {} });
        late.send(Message::text(hello.to_string())).unwrap();
        assert_eq!(next(&mut late, "refused"), "server-full");
    }
    rooms[0][0].send(Message::text(r#"{"move":{"ply":0,"route":"11-15"}}"#)).unwrap();
    while next(&mut rooms[0][1], "state")["round"]["progress"]["checkers"]["moves"]
        != json!(["11-15"])
    {}
    assert!(server.get("/health").ends_with("ok\n"));
}

/// The state in which the game has begun.
fn board_state(socket: &mut Socket) -> Value {
    std::iter::repeat_with(|| next(socket, "state"))
        .find(|state| !state["round"].is_null())
        .unwrap()
}

fn moves_in(state: &Value) -> Vec<String> {
    serde_json::from_value(state["round"]["progress"]["checkers"]["moves"].clone()).unwrap()
}

/// Ada and Bo in a room with no clock, who play legal moves.
struct Pair {
    sockets: [Socket; 2],
    /// What the server has shown them.
    moves: Vec<String>,
}

impl Pair {
    fn enter(server: &Server, code: &str) -> Self {
        let mut sockets = ["Ada", "Bo"]
            .map(|name| server.enter_on(json!({ "pace": "no-clock" }), code, "checkers", name));
        let moves = moves_in(&board_state(&mut sockets[1]));
        Self { sockets, moves }
    }

    fn game(&self) -> Game {
        let mut game = Game::new(Position::START, Captures::Forced);
        for route in &self.moves {
            game.play(game.moves().into_iter().find(|mv| mv.to_string() == *route).unwrap())
                .unwrap();
        }
        game
    }

    /// Sends a move, and waits until the server shows it. Gives the reply that came in place of that.
    fn advance(&mut self, mv: Move) -> Result<(), String> {
        let ply = self.moves.len();
        let socket = &mut self.sockets[ply % 2];
        let request = json!({ "move": { "ply": ply, "route": mv.to_string() } });
        socket.send(Message::text(request.to_string())).map_err(|error| error.to_string())?;
        while self.moves.len() == ply {
            let Message::Text(text) = socket.read().map_err(|error| error.to_string())? else {
                continue;
            };
            match serde_json::from_str::<Value>(&text).unwrap() {
                reply if reply == "not-stored" => return Err("not-stored".into()),
                reply
                    if reply["state"]["round"].is_object()
                        && moves_in(&reply["state"]).len() > ply =>
                {
                    self.moves = moves_in(&reply["state"]);
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// `tests/stress/server-kills.sh` runs this with more kills.
#[test]
fn no_move_that_was_shown_is_lost_when_the_server_is_killed() {
    let kills = std::env::var("KILLS").map_or(3, |kills| kills.parse().unwrap());
    let sandbox = Sandbox::new();
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let mut shown: Vec<(String, Vec<String>)> = Vec::new();
    let mut unanswered = 0;
    for kill in 0..=kills {
        let mut server = Server::start(&sandbox, "--data server --per-address 500");
        for (code, moves) in &shown[shown.len().saturating_sub(8)..] {
            let found = Pair::enter(&server, code).moves;
            assert!(
                found.starts_with(moves) && found.len() <= moves.len() + 1,
                "{moves:?}, and then {found:?}"
            );
            unanswered += found.len() - moves.len();
        }
        let codes: Vec<String> = (0..8).map(|room| format!("killed{kill:04}room{room}")).collect();
        let pairs: Vec<Pair> = codes.iter().map(|code| Pair::enter(&server, code)).collect();
        let (played, moves_played) = std::sync::mpsc::channel();
        let play = |mut pair: Pair| {
            while let Some(&mv) = pair.game().moves().first()
                && pair.advance(mv).is_ok()
            {
                let _ = played.send(());
            }
            pair.moves
        };
        std::thread::scope(|scope| {
            let games: Vec<_> = pairs.into_iter().map(|pair| scope.spawn(|| play(pair))).collect();
            moves_played.iter().take(rng.random_range(1..200)).count();
            server.child.kill().unwrap();
            shown.extend(codes.into_iter().zip(games.into_iter().map(|game| game.join().unwrap())));
        });
    }
    let moves: usize = shown[..shown.len() - 8].iter().map(|(_, moves)| moves.len()).sum();
    println!(
        "{kills} kills: all {moves} moves that had been shown were there, and {unanswered} more that had not yet been"
    );
}

#[test]
#[cfg(unix)]
fn a_full_disk_refuses_the_move_and_spoils_nothing() {
    let sandbox = Sandbox::new();
    // Writing past this size fails as on a full disk, if the signal for it is ignored.
    let server = Server::limited(&sandbox, "trap '' XFSZ; ulimit -f 400");
    let mut pair = Pair::enter(&server, "abcdefgh1234");
    let refusal =
        std::iter::repeat_with(|| pair.advance(pair.game().moves()[0])).find_map(Result::err);
    assert_eq!((refusal.as_deref(), pair.moves.is_empty()), (Some("not-stored"), false));
    let mut late = server.connect("onemoreroom1?new").unwrap();
    let hello = json!({ "version": VERSION, "game": "pong", "secrets": ["Cy"], "create": {} });
    late.send(Message::text(hello.to_string())).unwrap();
    assert_eq!(next(&mut late, "refused"), "storage");
    drop(server);
    let server = Server::start(&sandbox, "--data server");
    let mut again = Pair::enter(&server, "abcdefgh1234");
    assert_eq!(again.moves, pair.moves);
    assert_eq!(again.advance(again.game().moves()[0]), Ok(()));
}

#[test]
fn two_servers_keep_their_rooms_apart_and_never_share_a_named_folder() {
    let sandbox = Sandbox::new();
    let [_first, second] = [(); 2].map(|()| Server::start(&sandbox, ""));
    let port = second.address.rsplit(':').next().unwrap();
    for path in ["data/arcade/rooms.sqlite".into(), format!("data/arcade/port-{port}/rooms.sqlite")]
    {
        assert!(sandbox.path(&path).is_file(), "{path}");
    }
    let run = sandbox.run("serve --port 0 --data data/arcade");
    assert!(
        run.status == 1 && run.err.contains("another server keeps its rooms in"),
        "{}",
        run.err
    );
}

#[test]
fn host_makes_a_slow_game_from_a_ballot_and_refuses_what_cannot_be() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let link =
        sandbox.run(&format!("host checkers --days 3 --ballot 7 --server {}", server.address)).out;
    let mut guest = server.enter(link.trim().rsplit('/').next().unwrap(), "checkers", "Bo");
    let terms = next(&mut guest, "state")["terms"].clone();
    assert_eq!((&terms["pace"], &terms["ballot"]), (&json!({ "days": 3 }), &json!(7)));
    for call in [
        "checkers --days 2",
        "checkers --ballot 0",
        "checkers --ballot 7 --rules pool",
        "pong --days 1",
    ] {
        assert_eq!(
            sandbox.run(&format!("host {call} --server {}", server.address)).status,
            2,
            "{call}"
        );
    }
}
