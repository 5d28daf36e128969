//! `arcade checkers hub`, as another program speaks to it.

use std::time::Duration;

use arcade::games::checkers::hub::{Message, read_move};
use arcade::games::checkers::{Captures, Game, Position, Rules};
use arcade::platform::Program;
use arcade::play::checkers::{HubEngine, Patience};
use strum::VariantArray;

use crate::sandbox::Sandbox;

const LONG: Duration = Duration::from_secs(120);

struct Engine(Program, #[expect(dead_code, reason = "it keeps the folders")] Sandbox);

impl Engine {
    fn start(arguments: &str) -> Self {
        let sandbox = Sandbox::new();
        Self(
            Program::start(&mut sandbox.command(&format!("checkers hub {arguments}"))).unwrap(),
            sandbox,
        )
    }

    /// Says these lines, and gives the answers up to the first with the command `last`.
    fn until(&self, lines: &str, last: &str) -> Vec<Message> {
        lines.lines().for_each(|line| self.0.tell(line));
        let mut answers: Vec<Message> = Vec::new();
        while answers.last().is_none_or(|answer| answer.command != last) {
            answers.push(Message::read(&self.0.listen(LONG).unwrap().unwrap()));
        }
        answers
    }
}

#[test]
fn it_plays_international_to_a_depth_and_tells_its_line_and_the_move_to_ponder() {
    let engine = Engine::start("");
    let greeting = engine.until("hub", "wait");
    assert_eq!(
        (greeting[0].get("name"), greeting[1].get("value")),
        (Some("Arcade"), Some("normal"))
    );
    let start = format!("W{}{}{}", "b".repeat(20), "e".repeat(10), "w".repeat(20));
    let answers = engine.until(
        &format!(
            "init\nunknown a=b\npos pos={start} moves=\"32-28 19-23\"\nlevel depth=4\ngo think"
        ),
        "done",
    );
    let [.., info, done] = &answers[..] else { panic!("{answers:?}") };
    assert_eq!((info.get("depth"), done.get("move")), (Some("4"), Some("28x19x23")));
    assert!(
        info.get("pv").unwrap().starts_with(&format!("28x19x23 {}", done.get("ponder").unwrap()))
    );
}

#[test]
fn an_analysis_answers_ping_and_a_pondering_waits_for_its_hit() {
    let engine = Engine::start("--rules russian");
    let has_no_move = |answers: Vec<Message>| answers.iter().all(|it| it.command != "done");
    assert!(has_no_move(engine.until("pos start\nlevel infinite\ngo analyze", "info")));
    assert!(has_no_move(engine.until("ping", "pong")));
    let done = engine.until("stop", "done").pop().unwrap();
    read_move(&Position::start(Rules::Russian), done.get("move").unwrap()).unwrap();

    assert!(has_no_move(engine.until("level move-time=0\ngo ponder", "info")));
    assert!(has_no_move(engine.until("", "info")));
    assert!(engine.until("ponder-hit", "done").pop().unwrap().get("move").is_some());
}

#[test]
fn what_cannot_be_followed_gets_an_error_and_never_a_move_for_another_position() {
    let engine = Engine::start("--rules english");
    for (line, error) in [
        ("set-param name=variant value=killer", "variant cannot be killer"),
        ("level move-time=soon", "move-time cannot be soon"),
        ("pos start moves=\"1-2\"", "1-2 is not a legal move"),
        ("go think", "there is no position to search"),
        (&format!("pos pos=Wb{}\ngo think", "e".repeat(31)), "there is no legal move"),
    ] {
        assert_eq!(engine.until(line, "error")[0].get("message"), Some(error));
    }
}

#[test]
fn arcades_own_client_gets_a_move_by_every_set_of_rules() {
    let sandbox = Sandbox::new();
    for &rules in Rules::VARIANTS {
        let patience = Patience { at_start: LONG, later: LONG };
        let mut engine =
            HubEngine::start(sandbox.command("checkers hub"), rules, patience).unwrap();
        let game = Game::new(Position::start(rules), Captures::Forced);
        engine.search(&game, Some(Duration::ZERO)).unwrap();
        let mut reports = std::iter::repeat_with(|| engine.listen(LONG).unwrap()).flatten();
        let best = reports.find(|report| report.is_final).unwrap().analysis.best;
        assert!(game.moves().contains(&best.unwrap()), "{rules}");
    }
}

#[test]
fn the_five_numbers_mean_the_named_levels_and_the_rungs_have_names_of_their_own() {
    let level = |name: &str| {
        let greeting = Engine::start(&format!("--level {name}")).until("hub", "wait");
        greeting[2].get("value").unwrap().to_owned()
    };
    assert_eq!(
        ["2", "Hard", "rung-2", "RUNG-4", "5"].map(level),
        ["easy", "hard", "rung-2", "easy", "master"]
    );
    assert_eq!(Sandbox::new().run("checkers engine --level rung-14").status, 2);
}
