//! `arcade pegs --text`: the terminal's view of Pegs.

use std::io::{self, BufRead, Write};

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
        (self.holes[hole.index()], self.needs_drawing) = (content, true);
    }
}

impl Terminal {
    fn picture(&self) -> String {
        let (mut lines, mut line_number) = (vec![String::new()], 0);
        for hole in self.board.holes() {
            let (column, line) = self.board.place(hole);
            lines.extend((std::mem::replace(&mut line_number, line) != line).then(String::new));
            let cell = match self.holes[hole.index()] {
                Content::Empty => format!(" {hole} "),
                Content::Peg => format!("({hole})"),
                Content::Chosen => format!("<{hole}>"),
            };
            let Some(text) = lines.last_mut() else { continue };
            *text = format!("{text:<width$}{cell:>4}", width = 2 + 3 * column as usize);
        }
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }
}

pub fn play(board: &'static Board) -> anyhow::Result<()> {
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    let mut game = Game::new(board);
    let mut view =
        Terminal { board, holes: vec![Content::Peg; board.holes().len()], needs_drawing: true };
    writeln!(out, "Pegs: jump until one peg is left. Type help for the commands.")?;
    loop {
        if std::mem::take(&mut view.needs_drawing) {
            writeln!(out, "\n{}", view.picture())?;
        }
        match game.stage() {
            _ if game.is_over() => {
                write!(out, "No jump is left. {} Undo, restart or quit> ", game.rating())
            }
            Stage::Remove => write!(out, "Peg to remove> "),
            Stage::From => write!(out, "Jump, from and to> "),
            Stage::To(from) => write!(out, "Jump from {from} to> "),
        }?;
        out.flush()?;
        let mut line = Vec::new();
        let has_ended = input.read_until(b'\n', &mut line)? == 0;
        let line = text::decode(&line).trim().to_lowercase();
        if has_ended || matches!(line.as_str(), "quit" | "q" | "exit") {
            return Ok(writeln!(out, "\n{}", game.tally())?);
        }
        match obey(&line, &mut game, &mut view) {
            Ok(None) => {}
            Ok(Some(reply)) => writeln!(out, "{reply}")?,
            Err(reason) => writeln!(out, "{}.", capitalised(&reason.to_string()))?,
        }
    }
}

fn obey(line: &str, game: &mut Game, view: &mut Terminal) -> anyhow::Result<Option<String>> {
    let step = game.step();
    match line {
        "" => {}
        "help" | "?" => return Ok(Some(HELP.into())),
        "undo" if step == 0 => anyhow::bail!("there is nothing to undo"),
        "redo" if step == game.last_step() => anyhow::bail!("there is nothing to redo"),
        "undo" => game.go_to(step - 1, view),
        "redo" => game.go_to(step + 1, view),
        "restart" => game.go_to(0, view),
        "hint" | "back" => match verdict(game) {
            None => return Ok(Some("Remove any peg: every start can be won.".into())),
            Some(Verdict::Lost(step)) if line == "back" => game.go_to(step, view),
            Some(Verdict::Lost(_)) => {
                return Ok(Some(
                    "This can no longer be won. Type back for the last position that could.".into(),
                ));
            }
            Some(Verdict::Winnable(jumps)) => {
                let hint = jumps
                    .first()
                    .map(|jump| format!("This can be won: try {} to {}.", jump.from, jump.to));
                return Ok(hint.or(Some("You have won already.".into())));
            }
        },
        _ => {
            let spaced = line.replace("to", " ");
            let words =
                spaced.split([' ', '\t', ',', '-', '–', '>']).filter(|word| !word.is_empty());
            let numbers = words
                .map(str::parse)
                .collect::<Result<Vec<u32>, _>>()
                .ok()
                .filter(|_| !line.starts_with('-'));
            let hole = |number| view.board.hole(number);
            match numbers.as_deref() {
                Some(&[pick]) => drop(game.pick(hole(pick)?, view)?),
                Some(&[from, to]) => drop(game.jump(hole(from)?, hole(to)?, view)?),
                _ => anyhow::bail!(
                    "“{line:.30}” is not a hole, a jump such as 14 5, or a command; type help"
                ),
            }
        }
    }
    Ok(None)
}

fn verdict(game: &Game) -> Option<Verdict> {
    let (mut adviser, progress) = (Adviser::new(game, Goal::OnePeg)?, Progress);
    progress.show("Still thinking…");
    std::iter::repeat_with(|| adviser.think()).flatten().next()
}
