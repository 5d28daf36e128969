//! `arcade checkers find`

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::{Context, Result};
use strum::VariantArray;

use super::checkers::start_or_fen;
use super::output::{Output, print, wrong_call};
use super::pdn_file::PdnFile;
use crate::games::checkers::{Captures, Findings, Game, Position, PositionIndex, Rules, pdn};
use crate::helpers::text::counted;

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Wanted {
    /// The position, such as B:W21-32:B1-12
    #[arg(long)]
    fen: Option<String>,
    /// The moves that lead to it from the start, such as "11-15 23-19"
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
}

impl Wanted {
    /// The position by each of `rules` that it fits, or else what is wrong with it by the first.
    fn positions(&self, rules: &[Rules]) -> Result<Vec<Position>> {
        let fitting: Vec<_> = rules.iter().filter_map(|&rules| self.position(rules).ok()).collect();
        if fitting.is_empty() {
            return Ok(vec![self.position(rules.first().copied().unwrap_or_default())?]);
        }
        Ok(fitting)
    }

    fn position(&self, rules: Rules) -> Result<Position> {
        let mut game = Game::new(start_or_fen(rules, self.fen.as_deref())?, Captures::Forced);
        pdn::push_moves(self.moves.as_deref().unwrap_or_default(), &mut game)
            .map_err(|(fault, _)| fault)
            .with_context(|| format!("--moves, ply {}", game.ply() + 1))?;
        Ok(*game.position())
    }
}

/// A game with a fault is searched as far as it is legal, and named on standard error.
/// The position has the rules that are `told`, or else those of the file.
pub fn run(path: PathBuf, told: Option<Rules>, wanted: Wanted, output: Output) -> Result<()> {
    let positions = |rules: &[Rules]| {
        wanted.positions(rules).unwrap_or_else(|error| wrong_call(format!("{error:#}")))
    };
    // A position that fits no rules at all is refused before the file is read.
    positions(if told.is_some() { told.as_slice() } else { Rules::VARIANTS });
    let file = output.refused(PdnFile::read(path, told))?;
    let mut index = PositionIndex::default();
    let mut titles = Vec::new();
    let report = output.refused(file.replay(|game| {
        index.add(game);
        if !output.json {
            titles.push(game.tree.title());
        }
    }))?;
    file.name_faults(&report);
    let rules = if told.is_some() { told.as_slice() } else { &report.rules };
    let mut findings = Findings::default();
    for found in positions(rules).iter().map(|position| index.find(position)) {
        findings.games.extend(found.games);
        findings.continuations.extend(found.continuations);
    }
    findings.games.sort_unstable();
    findings.continuations.sort_by_key(|next| Reverse(next.games));
    Ok(print(&if output.json { json(&findings) } else { listing(&findings, &titles) })?)
}

fn json(findings: &Findings) -> String {
    let games: Vec<u32> = findings.games.iter().map(|(game, _)| game + 1).collect();
    let moves = findings.continuations.iter().map(|next| {
        let [lost, drawn, won] = next.results;
        let name = next.mv.to_string();
        serde_json::json!({ "move": name, "games": next.games, "won": won, "drawn": drawn, "lost": lost })
    });
    format!("{}\n", serde_json::json!({ "games": games, "moves": moves.collect::<Vec<_>>() }))
}

fn listing(findings: &Findings, titles: &[String]) -> String {
    let mut text = String::new();
    for &(game, _) in &findings.games {
        // A file must not be able to send the terminal commands.
        let title = titles[game as usize].replace(char::is_control, " ");
        text += &format!("{}. {title}\n", game + 1);
    }
    text += &format!("{} of {}\n", findings.games.len(), counted(titles.len(), "game"));
    for next in &findings.continuations {
        let [lost, drawn, won] = next.results;
        let games = counted(next.games as usize, "game");
        text += &format!("then {}: {games}, {won} won, {drawn} drawn, {lost} lost\n", next.mv);
    }
    text
}
