//! Reviews the drawn games of a PDN file, and tries each move that is called losing by a search
//! a hundred times as long as the review's first look.
//!
//!     cargo run --release --example review_check -- FILE [MOST_GAMES]

use std::sync::Arc;

use anyhow::Context;
use arcade::games::checkers::engine::{
    CountedSearch, Endings, Knowledge, Line, Network, Review, Tables,
};
use arcade::games::checkers::{Captures, Game, Rules, pdn};

const LONGER: u32 = 100;

fn search(game: &Game, factor: u32, knowledge: &Knowledge) -> Option<Line> {
    CountedSearch::new(game, factor, &Network::learned(Rules::English), knowledge).finish()
}

fn review(game: &Game, knowledge: &Knowledge) -> Review {
    let mut review = Review::new(game);
    while let Some((game, effort)) = review.wanted()
        && let Some(best) = search(game, effort.factor(), knowledge)
    {
        review.record(best);
    }
    review
}

/// The scores before and after move `ply` by the long search, for the side that makes it.
fn long_scores(game: &Game, ply: usize, knowledge: &Knowledge) -> Option<[i32; 2]> {
    let score_at = |ply: usize| {
        let mut game = game.clone();
        game.go_to(ply);
        Some(search(&game, LONGER, knowledge)?.score)
    };
    Some([score_at(ply - 1)?, -score_at(ply)?])
}

fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let bytes = std::fs::read(arguments.next().context("name a PDN file")?)?;
    let most_games = arguments.next().map_or(Ok(usize::MAX), |most| most.parse())?;
    let endings = Some(Arc::new(Endings::new(Rules::English, Captures::Forced)));
    let knowledge = Knowledge { endings, tables: Tables::built_in() };
    let records = pdn::read(&String::from_utf8_lossy(&bytes))?;
    let drawn = (1..).zip(&records).filter(|(_, record)| record.tag("Result") == Some("1/2-1/2"));
    let (mut games, mut moves, mut marked, mut upheld) = (0, 0, 0, 0);
    for (number, record) in drawn.take(most_games) {
        let game = record.game();
        games += 1;
        moves += game.ply();
        for ply in review(&game, &knowledge).mistakes() {
            let [before, after] = long_scores(&game, ply, &knowledge).context("no move")?;
            println!("game {number}, ply {ply}: {before} before it, {after} after it");
            marked += 1;
            upheld += usize::from(Review::throws_away(before, after));
        }
    }
    println!("{games} drawn games, {moves} moves, {marked} marked, {upheld} upheld");
    Ok(())
}
