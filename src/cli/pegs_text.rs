//! `arcade pegs --text`: the terminal's view of Pegs.

use std::io::{self, BufRead, Write};

use anyhow::{Result, bail};

use super::progress::Progress;
use crate::games::pegs::{Adviser, Board, Content, Game, Goal, Hole, Stage, Verdict, View};
use crate::text::{self, capitalised};

const HELP: &str = "\
Jump a peg over its neighbour into an empty hole, until one peg is left.
A peg shows as (5), and an empty hole as 5.
  5        remove the first peg
  14 5     jump from 14 to 5; also 14-5, 14,5 or 14 to 5
  undo, redo, restart
  hint     show a jump that still wins
  back     return to the last position that could be won
  help, quit";

struct Terminal {
    board: &'static Board,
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

pub fn play(board: &'static Board) -> Result<()> {
    let mut input = io::stdin().lock();
    let mut out = io::stdout().lock();
    let mut game = Game::new(board);
    let mut view =
        Terminal { board, holes: vec![Content::Peg; board.holes().len()], needs_drawing: true };
    writeln!(out, "Pegs: jump until one peg is left. Type help for the commands.")?;
    loop {
        if view.needs_drawing {
            writeln!(out, "\n{}", view.picture())?;
            view.needs_drawing = false;
        }
        write!(out, "{}", prompt(&game))?;
        out.flush()?;
        let mut line = Vec::new();
        let has_ended = input.read_until(b'\n', &mut line)? == 0;
        let line = text::decode(&line).trim().to_lowercase();
        if has_ended || matches!(line.as_str(), "quit" | "q" | "exit") {
            writeln!(out, "\n{}", game.tally())?;
            return Ok(());
        }
        match run_command(&line, &mut game, &mut view) {
            Ok(None) => {}
            Ok(Some(reply)) => writeln!(out, "{reply}")?,
            Err(reason) => writeln!(out, "{}.", capitalised(&reason.to_string()))?,
        }
    }
}

fn prompt(game: &Game) -> String {
    if game.is_over() {
        return format!("No jump is left. {} Undo, restart or quit> ", game.rating());
    }
    match game.stage() {
        Stage::Remove => "Peg to remove> ".to_owned(),
        Stage::From => "Jump, from and to> ".to_owned(),
        Stage::To(from) => format!("Jump from {from} to> "),
    }
}

/// Carries out one line of input, and gives the reply, if there is one.
fn run_command(line: &str, game: &mut Game, view: &mut Terminal) -> Result<Option<String>> {
    let step = game.step();
    match line {
        "" => {}
        "help" | "?" => return Ok(Some(HELP.into())),
        "undo" if step == 0 => bail!("there is nothing to undo"),
        "redo" if step == game.last_step() => bail!("there is nothing to redo"),
        "undo" => game.go_to(step - 1, view),
        "redo" => game.go_to(step + 1, view),
        "restart" => game.go_to(0, view),
        "hint" => return Ok(Some(hint(verdict(game)))),
        "back" => match verdict(game) {
            Some(Verdict::Lost(step)) => game.go_to(step, view),
            not_lost => return Ok(Some(hint(not_lost))),
        },
        _ => pick_or_jump(line, game, view)?,
    }
    Ok(None)
}

fn pick_or_jump(line: &str, game: &mut Game, view: &mut Terminal) -> Result<()> {
    let board = game.board();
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

fn hint(verdict: Option<Verdict>) -> String {
    match verdict {
        None => "Remove any peg: every start can be won.".into(),
        Some(Verdict::Lost(_)) => {
            "This can no longer be won. Type back for the last position that could.".into()
        }
        Some(Verdict::Winnable(jumps)) => match jumps.first() {
            Some(jump) => format!("This can be won: try {} to {}.", jump.from, jump.to),
            None => "You have won already.".into(),
        },
    }
}

/// Gives nothing before the first peg is removed.
fn verdict(game: &Game) -> Option<Verdict> {
    let mut adviser = Adviser::new(game, Goal::OnePeg)?;
    let progress = Progress::new();
    progress.show("Still thinking…");
    loop {
        if let Some(verdict) = adviser.think() {
            return Some(verdict);
        }
    }
}
