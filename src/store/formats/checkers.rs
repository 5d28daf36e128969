//! The file of the Checkers game that is being played, and of the study board.
//!
//! - `pdn`: the whole game, with its variations.
//! - `line`, `ply`: the line that is followed, and how many of its plies lead to the position on
//!   the board. At each ply, 0 is the next move and N the Nth variation; `null` is the main line.
//! - `endings`: `["black-resigned", line]`, `"white-resigned"`, `"black-out-of-time"`,
//!   `"white-out-of-time"` or `"agreed"` for each line that the players or a clock ended.
//! - `explored`, `played_on`: whether an opened game has changes that no other file holds, and
//!   whether it was handed to players.
//! - `origin`: `{"started": ID}` until its win is counted, then `"counted"`; or `"opened"`.
//! - `computers`: what plays Black and White: a level such as `"easy"` or `"rung-5"`, `"external"`
//!   for another engine, or `null` for a person.
//! - `match`: in a match: its `terms`; the milliseconds left on Black's and White's `clocks`; and
//!   in the second game `first_game`, which is `"win"`, `"draw"` or `"loss"` for the player who has
//!   Black in the second.
//! - `filed`: the `file` that the game came from, its `index` there, and its `text` as it stood. An
//!   import leaves it out.
//! - `study`: the study board, with the same keys and its own `others`.
//!
//! An opened game that stands outside `study`, as in older files, is read into the study unless it
//! was handed to players.
//!
//! In a match's terms, `opening` is `"drawn"`, `"free"` or a ballot's number, `clock` may be
//! `null`, and `thinking` is in milliseconds:
//!
//! ```json
//! { "opening": { "ballot": 68 }, "clock": { "minutes": 3, "seconds_a_move": 2 }, "thinking": 1000 }
//! ```

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::saved_games::{SavedGame, SavedGames};
use crate::games::checkers::terms::MatchGame;
use crate::games::checkers::{Colour, Computer, GameTree, NodeId, Outcome, pdn};
use crate::helpers::text::one_of;
use crate::language::tr;
use crate::scores::GameId;
use crate::scores::Name;
use crate::store::JsonFile;
use crate::store::collections::Excerpt;
use crate::store::json::{Entry, Object};

/// Where a game came from, which decides whether its win counts.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// Started here, and no person's win has been counted yet.
    Started(GameId),
    /// Started here, and a win has been counted.
    Counted,
    /// Opened from a file or pasted, and only looked at.
    Opened,
    /// Opened, and changed in a way that no other file has.
    Explored,
    /// Opened, and then played on by players of its own.
    PlayedOn,
}

/// The file tells the three kinds of opened game apart by keys of their own.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum OriginFormat {
    Started(GameId),
    Counted,
    Opened,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum EndingFormat {
    BlackResigned,
    WhiteResigned,
    BlackOutOfTime,
    WhiteOutOfTime,
    Agreed,
}

#[derive(Clone)]
pub struct SavedCheckers {
    pub tree: GameTree,
    /// The end of the line that is being followed.
    pub line_end: NodeId,
    /// How many plies of that line lead to the position on the board.
    pub ply: usize,
    pub origin: Origin,
    /// The level that plays Black, and White.
    pub computers: [Option<Computer>; 2],
    /// If it belongs to a match.
    pub in_match: Option<MatchGame>,
    /// If it was opened from a file, or has been saved to one.
    pub filed: Option<Filed>,
}

/// A game, and the file that it stands in or stood in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Filed {
    /// Its path or, in a browser, its name.
    pub file: String,
    #[serde(flatten)]
    pub game: Excerpt,
}

pub struct CheckersFile {
    pub played: SavedGames<SavedCheckers>,
    pub studied: SavedGames<SavedCheckers>,
    /// Whether the game on the board was an opened one, in a file from before Study.
    pub is_to_move_to_study: bool,
}

impl CheckersFile {
    pub fn rename(&mut self, old: &Name, new: &Name) {
        for game in &mut self.played.0 {
            for side in ["Black", "White"] {
                if game.tree.tags.get(side).is_some_and(|name| name.parse().as_ref() == Ok(old)) {
                    game.tree.tags.set(side, new.as_str());
                }
            }
        }
    }
}

impl JsonFile for CheckersFile {
    const NAME: &str = "checkers.json";
    const VERSION: u64 = 1;

    /// A file from before Study has its opened games among the played ones.
    fn read(file: &mut Object) -> Self {
        let study = file.optional("study").and_then(|entry| entry.object());
        let mut studied =
            study.map(|mut study| SavedGames::read_from(&mut study)).unwrap_or_default();
        let mut played = SavedGames::<SavedCheckers>::read_from(file);
        let is_opened =
            |game: &mut SavedCheckers| matches!(game.origin, Origin::Opened | Origin::Explored);
        let is_to_move_to_study = played.0.first_mut().is_some_and(is_opened);
        studied.0.extend(played.0.extract_if(.., is_opened));
        Self { played, studied, is_to_move_to_study }
    }

    fn to_json(&self) -> Option<Value> {
        let Some(study) = self.studied.to_object() else { return self.played.to_object() };
        let mut file = self.played.to_object().unwrap_or_else(|| json!({}));
        file["study"] = study;
        Some(file)
    }

    fn merge(&mut self, mut imported: Self) {
        self.played.add(imported.played);
        // A backup may be anybody's, and must not choose a file for Save to write to.
        imported.studied.0.iter_mut().for_each(|game| game.filed = None);
        self.studied.add(imported.studied);
    }
}

impl SavedCheckers {
    /// Whether its players have not finished it.
    pub fn is_in_play(&self) -> bool {
        self.tree.line(self.line_end).result().is_none()
    }

    /// Whether it, or the match that it belongs to, is still to be played.
    pub fn has_play_left(&self) -> bool {
        self.is_in_play() || self.in_match.is_some_and(|it| it.first_game.is_none())
    }
}

impl SavedGame for SavedCheckers {
    fn read(object: &mut Object) -> Option<Self> {
        let computers = object.optional("computers").and_then(|entry| {
            entry.parse(tr!("two of null and the levels, such as \"easy\" or \"rung-5\""))
        });
        let computers = computers.unwrap_or([None; 2]);
        let origin = read_origin(object, computers);
        let endings = object.list("endings");
        let in_match = object
            .optional("match")
            .and_then(|entry| entry.parse(tr!("a match's terms and clocks")));
        let line = object.optional("line");
        let ply = object.optional("ply").and_then(|entry| entry.number(0..=usize::MAX));
        let mut tree = read_tree(&object.required("pdn")?, &origin)?;
        for entry in endings {
            read_ending(&entry, &mut tree);
        }
        let line_end = line.and_then(|entry| {
            let line: Vec<usize> = entry.parse(tr!("a list of numbers"))?;
            entry.accept(follow(&tree, &line))
        });
        let line_end = line_end.unwrap_or_else(|| tree.main_line_end());
        let last_ply = tree.path(line_end).len() - 1;
        Some(Self {
            tree,
            line_end,
            ply: ply.unwrap_or(last_ply).min(last_ply),
            origin,
            computers,
            in_match,
            filed: object
                .optional("filed")
                .and_then(|entry| entry.parse(tr!("a file, an index and a text"))),
        })
    }

    fn to_json(&self) -> Value {
        let origin = match &self.origin {
            Origin::Started(id) => OriginFormat::Started(id.clone()),
            Origin::Counted => OriginFormat::Counted,
            Origin::Opened | Origin::Explored | Origin::PlayedOn => OriginFormat::Opened,
        };
        let ending = |(node, outcome)| {
            let ending = match outcome {
                Outcome::Resigned(Colour::Black) => EndingFormat::BlackResigned,
                Outcome::Resigned(Colour::White) => EndingFormat::WhiteResigned,
                Outcome::OutOfTime(Colour::Black) => EndingFormat::BlackOutOfTime,
                Outcome::OutOfTime(Colour::White) => EndingFormat::WhiteOutOfTime,
                _ => EndingFormat::Agreed,
            };
            json!([ending, line_to(&self.tree, node)])
        };
        let is_main_line = self.line_end == self.tree.main_line_end();
        let mut object = json!({
            "origin": origin,
            "explored": self.origin == Origin::Explored,
            "played_on": self.origin == Origin::PlayedOn,
            "computers": self.computers,
            "match": self.in_match,
            "ply": self.ply,
            "line": (!is_main_line).then(|| line_to(&self.tree, self.line_end)),
            "endings": self.tree.declarations().map(ending).collect::<Value>(),
            "pdn": self.tree.to_string(),
        });
        if let Some(filed) = &self.filed {
            object["filed"] = json!(filed);
        }
        object
    }

    fn has_same_progress(&self, other: &Self) -> bool {
        self.origin == other.origin
            && self.computers == other.computers
            && self.tree.declarations().count() == other.tree.declarations().count()
            && self.tree.to_string() == other.tree.to_string()
    }

    fn is_unfinished(&self) -> bool {
        match self.origin {
            Origin::Opened => false,
            Origin::Explored => true,
            Origin::Started(_) | Origin::Counted | Origin::PlayedOn => self.has_play_left(),
        }
    }
}

fn read_origin(object: &mut Object, computers: [Option<Computer>; 2]) -> Origin {
    let is_explored = object.flag("explored");
    let is_played_on = object.flag("played_on") || computers != [None; 2];
    let expected = &one_of(&["\"opened\"", "\"counted\"", "{\"started\": ID}"]);
    match object.required("origin").and_then(|entry| entry.parse(expected)) {
        Some(OriginFormat::Started(id)) => Origin::Started(id),
        Some(OriginFormat::Counted) | None => Origin::Counted,
        Some(OriginFormat::Opened) if is_played_on => Origin::PlayedOn,
        Some(OriginFormat::Opened) if is_explored => Origin::Explored,
        Some(OriginFormat::Opened) => Origin::Opened,
    }
}

/// The moves before a fault are kept. An opened game may have come with one.
fn read_tree(entry: &Entry, origin: &Origin) -> Option<GameTree> {
    let mut game = entry.accept(pdn::saved_game(&entry.text()?))?;
    if let Some(fault) = &game.fault
        && matches!(origin, Origin::Started(_) | Origin::Counted)
    {
        entry.reject(tr!("at ply {number}, {fault}", number = game.plies + 1, fault));
        if fault.prevents_setup() {
            return None;
        }
        let legal_moves = game.tree.line(game.tree.main_line_end());
        game.tree = GameTree::of_line(&legal_moves, game.tree.tags);
    }
    Some(game.tree)
}

fn read_ending(entry: &Entry, tree: &mut GameTree) -> Option<()> {
    let (ending, line): (EndingFormat, Vec<usize>) = entry.parse(tr!("an ending and its line"))?;
    let outcome = match ending {
        EndingFormat::BlackResigned => Outcome::Resigned(Colour::Black),
        EndingFormat::WhiteResigned => Outcome::Resigned(Colour::White),
        EndingFormat::BlackOutOfTime => Outcome::OutOfTime(Colour::Black),
        EndingFormat::WhiteOutOfTime => Outcome::OutOfTime(Colour::White),
        EndingFormat::Agreed => Outcome::Agreed,
    };
    tree.declare(entry.accept(follow(tree, &line))?, outcome);
    Some(())
}

/// The way to `node`: at each ply, 0 for the next move of the line, or the number of a variation.
fn line_to(tree: &GameTree, node: NodeId) -> Vec<usize> {
    let choice = |pair: &[NodeId]| tree.children(pair[0]).position(|child| child == pair[1]);
    tree.path(node).windows(2).filter_map(choice).collect()
}

fn follow(tree: &GameTree, line: &[usize]) -> Result<NodeId, &'static str> {
    let mut node = NodeId::ROOT;
    for &choice in line {
        let child = tree.children(node).nth(choice).filter(|&child| tree.position(child).is_some());
        node = child.ok_or(tr!("the game has no such line"))?;
    }
    Ok(node)
}
