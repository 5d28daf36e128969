//! `arcade pegs`: which game is meant, and `solve` and `generate`.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use serde_json::json;

use super::output::{Output, print, wrong_call};
use super::pegs_text;
use super::progress::Progress;
use crate::games::pegs::{
    Advice, Adviser, Board, Census, Drawing, Game, Generator, Goal, Hole, Jump, NextPick, Problem,
};
use crate::helpers::text::all_of;
use crate::platform::{self, Source};
use crate::store::imports;

#[derive(clap::Args)]
pub struct Options {
    /// Play in the terminal
    #[arg(long)]
    text: bool,
    /// A classic board: triangle, english, triangle21, french, asymmetric, diamond or wiegleb
    #[arg(long, global = true, value_name = "NAME", value_parser = board)]
    board: Option<&'static Board>,
    /// A figure, such as pyramid, or a puzzle of the course, by its number or title
    #[arg(long, global = true, value_name = "NAME", value_parser = problem)]
    puzzle: Option<&'static Problem>,
    /// A board in a file: o is a peg, . an empty hole, and a space no hole
    #[arg(long, global = true, value_name = "FILE")]
    pub file: Option<PathBuf>,
    /// A random board with this many pegs, from 2 to 60 [default for generate: 20]
    #[arg(long, global = true, value_name = "N", value_parser = peg_count)]
    pegs: Option<usize>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print jumps that leave one peg
    Solve(Solve),
    /// Print a random board that can be solved
    Generate,
}

#[derive(clap::Args)]
struct Solve {
    /// The hole that starts empty, on a board that is full
    #[arg(long, value_name = "HOLE")]
    empty: Option<u32>,
    /// The hole in which the last peg must end
    #[arg(long, value_name = "HOLE")]
    finish: Option<u32>,
    #[command(flatten)]
    output: Output,
}

fn board(name: &str) -> Result<&'static Board, String> {
    let names: Vec<&str> = Board::all().iter().map(Board::name).collect();
    Board::named(&name.to_lowercase()).ok_or_else(|| format!("the boards are {}", all_of(&names)))
}

fn problem(name: &str) -> Result<&'static Problem, String> {
    let (figures, course) = (Problem::figures(), Problem::course());
    let by_number = name.parse().ok().and_then(|number: usize| course.get(number.checked_sub(1)?));
    let by_title = || figures.iter().chain(course).find(|it| it.title.eq_ignore_ascii_case(name));
    by_number.or_else(by_title).ok_or_else(|| {
        let titles: Vec<String> = figures.iter().map(|it| it.title.to_lowercase()).collect();
        format!("the figures are {}, and the course is 1 to {}", all_of(&titles), course.len())
    })
}

fn peg_count(typed: &str) -> Result<usize, String> {
    let (least, most) = Generator::PEGS.into_inner();
    let count = typed.parse().ok().filter(|count| Generator::PEGS.contains(count));
    count.ok_or_else(|| format!("a random board has from {least} to {most} pegs"))
}

impl Options {
    pub fn is_for_window(&self) -> bool {
        let chooses_game = self.board.is_some() || self.puzzle.is_some() || self.pegs.is_some();
        !self.text && self.command.is_none() && !chooses_game
    }

    pub fn run(self, seed: Option<u64>) -> Result<()> {
        let is_given =
            [self.board.is_some(), self.puzzle.is_some(), self.file.is_some(), self.pegs.is_some()];
        let choices = is_given.into_iter().filter(|&is_given| is_given).count();
        if choices > 1 {
            wrong_call("use only one of --board, --puzzle, --file and --pegs");
        }
        let goal = self.puzzle.map_or(Goal::OnePeg, |problem| Goal::In(problem.finish));
        match (self.text, &self.command) {
            (true, None) => pegs_text::play(self.game(seed)?, goal),
            (false, Some(Command::Solve(solve))) => {
                solve.run(solve.output.refused(self.game(seed))?, goal)
            }
            (false, Some(Command::Generate)) if choices == 0 || self.pegs.is_some() => {
                let pegs = self.pegs.unwrap_or(Generator::USUAL_PEGS);
                Ok(print(&generate(seed, pegs).to_string())?)
            }
            (false, Some(Command::Generate)) => wrong_call("generate takes only --pegs and --seed"),
            _ => {
                wrong_call("use either --text or solve; in the window, the panel chooses the board")
            }
        }
    }

    fn game(&self, seed: Option<u64>) -> Result<Game> {
        Ok(if let Some(problem) = self.puzzle {
            problem.game.clone()
        } else if let Some(path) = &self.file {
            imports::peg_board(&Source::Argument(path.clone()))?.game()?
        } else if let Some(pegs) = self.pegs {
            generate(seed, pegs).game()?
        } else {
            Game::new(self.board.unwrap_or(Board::triangle()))
        })
    }
}

fn generate(seed: Option<u64>, pegs: usize) -> Drawing {
    let mut generator = Generator::new(seed.unwrap_or_else(platform::entropy), pegs);
    loop {
        if let Some(drawing) = generator.think() {
            return drawing;
        }
    }
}

impl Solve {
    fn run(&self, mut game: Game, goal: Goal) -> Result<()> {
        let hole = |number| game.board().hole(number).unwrap_or_else(|why| wrong_call(why));
        let goal = self.finish.map(hole).map_or(goal, Goal::In);
        match (game.next_pick(), self.empty.map(hole)) {
            (NextPick::Remove, Some(empty)) => _ = game.pick(empty, &mut ())?,
            (NextPick::From, Some(_)) => {
                wrong_call("this board has empty holes; leave out --empty")
            }
            _ => {}
        }
        let Some(adviser) = Adviser::new(&game, goal) else {
            wrong_call("every hole has a peg; say with --empty HOLE which one is removed")
        };
        let progress = Progress::new();
        progress.show("Searching…");
        let advice = adviser.decide();
        drop(progress);
        let census = Census::new(game.board(), goal.finish(&game));
        self.print(&advice, census.map(|census| census.solutions_of(&game)))?;
        match advice {
            Advice::Winnable(_) => Ok(()),
            Advice::Undecided => bail!(
                "undecided: the search reached its limit with no solution, and no proof that there is none"
            ),
            Advice::Lost(_) | Advice::Hopeless => Err(anyhow!(why_not(&game, goal))),
        }
    }

    fn print(&self, advice: &Advice, solutions: Option<u64>) -> Result<()> {
        let jumps: &[Jump] = if let Advice::Winnable(jumps) = advice { jumps } else { &[] };
        if self.output.json {
            let pairs = jumps.iter().map(|jump| [jump.from, jump.to].map(Hole::number));
            let mut result = json!({ "jumps": pairs.collect::<Vec<_>>() });
            if let Some(count) = solutions {
                result["solutions"] = count.into();
            }
            if *advice == Advice::Undecided {
                result["undecided"] = true.into();
            }
            return Ok(print(&format!("{result}\n"))?);
        }
        for jump in jumps {
            print(&format!("{} to {}\n", jump.from, jump.to))?;
        }
        match solutions {
            None | Some(0) => {}
            Some(1) => print("This is the only solution.\n")?,
            Some(count) => print(&format!("This is one of {count} solutions.\n"))?,
        }
        Ok(())
    }
}

fn why_not(game: &Game, goal: Goal) -> String {
    let start = match game.start() {
        Some(empty) => format!("that starts with hole {empty} empty"),
        None => "on this board".into(),
    };
    let end = goal.finish(game).map(|finish| format!(" in hole {finish}")).unwrap_or_default();
    let reason = goal.obstacle(game).map(|reason| format!(": {reason}")).unwrap_or_default();
    let suggestion = match game.board().suggested_start() {
        Some(hole) if goal == Goal::OnePeg => format!("; try --empty {hole}"),
        _ => String::new(),
    };
    format!("no game {start} ends with one peg{end}{reason}{suggestion}")
}
