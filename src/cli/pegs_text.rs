//! `arcade pegs --text`: the terminal's view of Pegs.

use std::io::{self, BufRead, Write};

use anyhow::{Result, bail};

use super::progress::Progress;
use crate::games::pegs::{
    Advice, Adviser, Board, Content, Game, Goal, Hole, NextPick, Starts, View, WayBack,
};
use crate::helpers::text::{self, capitalised, counted};
use crate::words;

const HELP: &str = "\
Jump a peg over its neighbour into an empty hole, until one peg is left.
A peg shows as (5), and an empty hole as 5.
  5        remove the first peg
  14 5     jump from 14 to 5; also 14-5, 14,5 or 14 to 5
  undo, redo, restart
  hint     show a jump that still wins
  search   the same, but search longer on a large board
  back     return to the last position that could be won
  moves    list the jumps so far; one peg's run of jumps is one move
  help, quit";

struct Terminal {
    board: Board,
    holes: Vec<Content>,
    needs_drawing: bool,
}

impl View for Terminal {
    fn hole_changed(&mut self, hole: Hole, content: Content) {
        self.holes[hole.index()] = content;
        self.needs_drawing = true;
    }
}

impl Terminal {
    fn picture(&self) -> String {
        let mut lines = Vec::new();
        for hole in self.board.holes() {
            let (column, row) = self.board.place(hole);
            let row = row as usize;
            if lines.len() <= row {
                lines.resize(row + 1, String::new());
            }
            let cell = match self.holes[hole.index()] {
                Content::Empty => format!(" {hole} "),
                Content::Peg => format!("({hole})"),
                Content::Chosen => format!("<{hole}>"),
            };
            let indent = 2 + 3 * column as usize;
            lines[row] = format!("{:<indent$}{cell:>4}", lines[row]);
        }
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }
}

pub fn play(mut game: Game, goal: Goal) -> Result<()> {
    let mut input = io::stdin().lock();
    let mut out = io::stdout().lock();
    let board = game.board().clone();
    let holes = vec![Content::Peg; board.holes().len()];
    let mut view = Terminal { board, holes, needs_drawing: true };
    game.introduce(&mut view);
    let finish = goal.finish(&game).map(|hole| format!(", in hole {hole}")).unwrap_or_default();
    writeln!(out, "Pegs: jump until one peg is left{finish}. Type help for the commands.")?;
    if let Some(hole) = game.board().suggested_start() {
        writeln!(out, "A start that can be won is hole {hole}.")?;
    }
    loop {
        if view.needs_drawing {
            writeln!(out, "\n{}", view.picture())?;
            view.needs_drawing = false;
        }
        if let Some(reason) = goal.obstacle(&game).filter(|_| game.step() == game.opening_step()) {
            writeln!(out, "This start cannot be won: {reason}.")?;
        }
        write!(out, "{}", prompt(&game, goal))?;
        out.flush()?;
        let mut line = Vec::new();
        let has_ended = input.read_until(b'\n', &mut line)? == 0;
        let line = text::decode(&line).trim().to_lowercase();
        if has_ended || matches!(line.as_str(), "quit" | "q" | "exit") {
            writeln!(out, "\n{}", words::pegs_left(&game))?;
            return Ok(());
        }
        match run_command(&line, &mut game, goal, &mut view) {
            Ok(None) => {}
            Ok(Some(reply)) => writeln!(out, "{reply}")?,
            Err(reason) => writeln!(out, "{}.", capitalised(&reason.to_string()))?,
        }
    }
}

fn prompt(game: &Game, goal: Goal) -> String {
    if game.pegs_left() == 1 && game.is_over() && !goal.is_met(game) {
        return "The last peg is in the wrong hole. Undo, restart or quit> ".into();
    }
    if game.is_over() {
        return format!("No jump is left. {} Undo, restart or quit> ", words::praise(game));
    }
    match game.next_pick() {
        NextPick::Remove => "Peg to remove> ".to_owned(),
        NextPick::From => "Jump, from and to> ".to_owned(),
        NextPick::To(from) => format!("Jump from {from} to> "),
    }
}

/// Carries out one line of input, and gives the reply, if there is one.
fn run_command(
    line: &str,
    game: &mut Game,
    goal: Goal,
    view: &mut Terminal,
) -> Result<Option<String>> {
    let step = game.step();
    match line {
        "" => {}
        "help" | "?" => return Ok(Some(HELP.into())),
        "undo" if step == 0 => bail!("there is nothing to undo"),
        "redo" if step == game.last_step() => bail!("there is nothing to redo"),
        "undo" => game.go_to(step - 1, view),
        "redo" => game.go_to(step + 1, view),
        "restart" => game.go_to(0, view),
        "hint" => {
            let advice = Adviser::new(game, goal).map(Adviser::brief).map(decide);
            let offer =
                if advice == Some(Advice::Undecided) { " Type search to go on." } else { "" };
            return Ok(Some(hint(game, advice) + offer));
        }
        "search" => return Ok(Some(hint(game, Adviser::new(game, goal).map(decide)))),
        "back" => {
            let advice = Adviser::new(game, goal).map(decide);
            match advice.as_ref().and_then(Advice::way_back) {
                Some(step) => game.go_to(step, view),
                None => return Ok(Some(hint(game, advice))),
            }
        }
        "moves" => return Ok(Some(moves(game))),
        _ => pick_or_jump(line, game, view)?,
    }
    Ok(None)
}

/// Such as `2 moves: 14-5 2-9-7`.
fn moves(game: &Game) -> String {
    let mut played = game.clone();
    played.forget_undone();
    let list: String = played.moves().iter().map(|run| format!(" {run}")).collect();
    let colon = if list.is_empty() { "" } else { ":" };
    format!("{}{colon}{list}", counted(played.moves_made(), "move"))
}

fn pick_or_jump(line: &str, game: &mut Game, view: &mut Terminal) -> Result<()> {
    let board = game.board().clone();
    match hole_numbers(line).as_deref() {
        Some(&[hole]) => {
            game.pick(board.hole(hole)?, view)?;
        }
        Some(&[from, to]) => {
            game.jump(board.hole(from)?, board.hole(to)?, view)?;
        }
        _ => bail!("“{line:.30}” is not a hole, a jump such as 14 5, or a command; type help"),
    }
    Ok(())
}

/// The numbers in a line such as `14 to 5`; none if the line holds anything else.
fn hole_numbers(line: &str) -> Option<Vec<u32>> {
    // A dash separates numbers, but `-5` must not be read as hole 5.
    if line.starts_with('-') {
        return None;
    }
    let spaced = line.replace("to", " ");
    let words = spaced.split([' ', '\t', ',', '-', '–', '>']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

fn hint(game: &Game, advice: Option<Advice>) -> String {
    let Some(advice) = advice else {
        return match game.board().starts {
            Starts::All => "Remove any peg: every start can be won.".into(),
            Starts::Suggested(hole) => format!("Remove peg {hole}: that start can be won."),
            Starts::Unknown => "Remove a peg first.".into(),
        };
    };
    match advice {
        Advice::Winnable(jumps) => match jumps.first() {
            Some(jump) => format!("This can be won: try {} to {}.", jump.from, jump.to),
            None => "You have won already.".into(),
        },
        Advice::Lost(WayBack::Last(_)) => {
            "This can no longer be won. Type back for the last position that could.".into()
        }
        Advice::Lost(WayBack::Earlier(_)) => {
            "This can no longer be won. Type back for a position that could.".into()
        }
        Advice::Lost(WayBack::NotFound) => "This cannot be won. Type restart.".into(),
        Advice::Hopeless => "No game from this start can be won.".into(),
        Advice::Undecided => {
            "Not known: the search found no win, and no proof that there is none.".into()
        }
    }
}

fn decide(adviser: Adviser) -> Advice {
    let progress = Progress::new();
    progress.show("Still thinking…");
    adviser.decide()
}
