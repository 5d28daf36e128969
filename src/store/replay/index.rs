//! The list of the replays that are kept, and which of them give way.
//!
//! `replays` has, newest first, each one's `id`, `title`, `date`, `steps` and `bytes`. Its `merit`
//! is `"none"`, `"unfinished"`, the `row` that it made in the score file `scores`, or a `run`: a
//! checksum of its level or garden, and its time. The optional `caption` has the facts of its
//! title.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Caption;
use super::file::Replay;
use crate::games::adventure::journey::Plan;
use crate::games::breakout::{Difficulty, LevelSet};
use crate::language::tr;
use crate::platform::{self, Mebibytes, files};
use crate::scores::{Name, PlayerId, Score, Scores, TableName};
use crate::store::json::Object;
use crate::store::{Folder, JsonFile, Places};

/// How many of the last games are kept, and how many of those that wait to be resumed.
const RECENT: usize = 20;
const UNFINISHED: usize = 8;
/// All replays together are never larger.
const CAP: Mebibytes = Mebibytes(100);

/// A number, so that no stored text can lead to a file elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReplayId(u64);

impl ReplayId {
    pub fn fresh() -> Self {
        // JavaScript reads no more bits than this in a number.
        Self(platform::entropy() >> 11)
    }

    pub fn path(self, places: &Places) -> PathBuf {
        places.replays().join(format!("{:014x}{}", self.0, Replay::EXTENSION))
    }
}

/// Where a saved game stands in its replay.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bookmark {
    pub id: ReplayId,
    pub steps: u32,
}

/// Tells a level or a garden, as it is played, from all others.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CourseId(u32);

impl CourseId {
    /// The index counts, because the ball is faster on later levels.
    pub fn of_level(levels: &LevelSet, index: usize, difficulty: Difficulty) -> Option<Self> {
        let text = format!("{index} {difficulty} {}", levels.level(index)?);
        Some(Self(crc32fast::hash(text.as_bytes())))
    }

    pub fn of_garden(plan: &Plan) -> Self {
        Self(crc32fast::hash(plan.text.as_bytes()))
    }
}

/// A row of a table, as a game has left it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    table: String,
    name: String,
    points: u32,
}

impl Row {
    pub fn new(table: &TableName, name: &Name, points: u32) -> Self {
        Self { table: table.to_string(), name: name.to_string(), points }
    }

    fn is(&self, table: &TableName, score: &Score) -> bool {
        self.points == score.points()
            && self.table == table.as_str()
            && self.name.parse().as_ref() == Ok(score.name())
    }

    fn stands_in(&self, scores: &Scores) -> bool {
        let table = TableName::new(&self.table);
        scores.rows(&table).iter().any(|score| self.is(&table, score))
    }
}

/// What a replay may be kept for, besides being one of the last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeepReason {
    None,
    /// Its game is saved, and will go on.
    Unfinished,
    Row(Row),
    /// It has finished this course in this many steps.
    Run(CourseId, u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listing {
    pub id: ReplayId,
    /// In English. A listing without a caption is shown by this.
    pub title: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub caption: Option<Caption>,
    pub date: String,
    pub steps: u32,
    pub(super) bytes: usize,
    #[serde(rename = "merit")]
    pub(super) reason: KeepReason,
    /// The score file that its row is in.
    pub(super) scores: String,
    #[serde(default, skip_serializing_if = "PlayerId::is_first")]
    pub(super) player: PlayerId,
}

#[derive(Clone, Debug, Default)]
pub struct ReplayIndex {
    /// The newest comes first.
    pub(super) listings: Vec<Listing>,
    /// Why the last replay could not be kept. The file does not have it.
    pub failure: Option<String>,
    /// Who is playing. The file does not have that either.
    pub(super) player: PlayerId,
}

impl ReplayIndex {
    pub fn finished(&self) -> impl Iterator<Item = &Listing> {
        self.listings.iter().filter(|listing| listing.reason != KeepReason::Unfinished)
    }

    pub fn ids(&self) -> impl Iterator<Item = ReplayId> {
        self.listings.iter().map(|listing| listing.id)
    }

    fn has(&self, id: ReplayId) -> bool {
        self.ids().any(|listed| listed == id)
    }

    /// Writes the replays of a backup's list that `own` lacks, and leaves in the list only those.
    /// `own_id` gives the id here of the backup's player, and `text_of` a replay's file. What there is no room for is left out.
    pub fn unpack<'a>(
        &mut self,
        own: &Self,
        places: &Places,
        own_id: impl Fn(PlayerId) -> PlayerId,
        text_of: impl Fn(&Path) -> Option<&'a String>,
    ) {
        let mut room = CAP.bytes().saturating_sub(own.listings.iter().map(|it| it.bytes).sum());
        self.listings.retain_mut(|listing| {
            let path = listing.id.path(places);
            let Some(text) = text_of(&path).filter(|text| text.len() <= room) else { return false };
            if own.has(listing.id) || files::write_unlocked(&path, text.as_bytes()).is_err() {
                return false;
            }
            room -= text.len();
            listing.bytes = text.len();
            listing.player = own_id(listing.player);
            listing.scores = places.scores.display().to_string();
            true
        });
    }

    pub fn has_rows_of(&self, table: &TableName) -> bool {
        self.listings
            .iter()
            .any(|it| matches!(&it.reason, KeepReason::Row(row) if row.table == table.as_str()))
    }

    /// The game that made this row.
    pub fn behind(&self, table: &TableName, score: &Score) -> Option<ReplayId> {
        let is_behind =
            |it: &&Listing| matches!(&it.reason, KeepReason::Row(row) if row.is(table, score));
        Some(self.listings.iter().find(is_behind)?.id)
    }

    /// Follows [`crate::scores::Change::Rename`].
    pub fn rename(&mut self, old: &Name, new: &Name) {
        for listing in &mut self.listings {
            if let KeepReason::Row(row) = &mut listing.reason
                && row.name.parse().as_ref() == Ok(old)
            {
                row.name = new.to_string();
            }
        }
    }

    /// Lets the ghosts and the unfinished games of a player who has been removed give way.
    pub fn release(&mut self, player: PlayerId) {
        for listing in self.listings.iter_mut().filter(|listing| listing.player == player) {
            if !matches!(listing.reason, KeepReason::Row(_)) {
                listing.reason = KeepReason::None;
            }
        }
    }

    /// The quickest run of this course by whoever is playing.
    pub fn best_on(&self, course: CourseId) -> Option<ReplayId> {
        self.best_of(self.player, course)
    }

    /// Its steps.
    pub fn best_time_on(&self, course: CourseId) -> Option<u32> {
        Some(self.quickest(self.player, course)?.0)
    }

    pub fn best_of(&self, player: PlayerId, course: CourseId) -> Option<ReplayId> {
        Some(self.quickest(player, course)?.1)
    }

    fn quickest(&self, player: PlayerId, course: CourseId) -> Option<(u32, ReplayId)> {
        let own = self.listings.iter().filter(|listing| listing.player == player);
        let runs = own.filter_map(|listing| match listing.reason {
            KeepReason::Run(its_course, steps) if its_course == course => Some((steps, listing.id)),
            _ => None,
        });
        runs.min_by_key(|&(steps, _)| steps)
    }

    /// Takes out the replays that are no longer kept, and gives them. `scores` are those in the file
    /// of this name; any other row is taken to stand.
    ///
    /// ```text
    /// keep the last games, the games that wait, those behind rows that stand, and the best runs
    /// while they are larger than the cap, take out the oldest of the least priority
    /// ```
    pub(super) fn prune(&mut self, scores: Option<(&str, &Scores)>) -> Vec<ReplayId> {
        let mut ranked: Vec<(Priority, &Listing)> = Vec::new();
        for (place, listing) in self.listings.iter().enumerate() {
            ranked.push((self.priority(listing, &self.listings[..place], scores), listing));
        }
        // The sort is stable, so within one priority the newest stays first.
        ranked.sort_by_key(|&(priority, _)| std::cmp::Reverse(priority));
        let mut room = CAP.bytes();
        let mut gone = Vec::new();
        for (priority, listing) in ranked {
            if priority == Priority::Nothing || listing.bytes > room {
                gone.push(listing.id);
            } else {
                room -= listing.bytes;
            }
        }
        self.listings.retain(|listing| !gone.contains(&listing.id));
        gone
    }

    fn priority(
        &self,
        listing: &Listing,
        newer: &[Listing],
        scores: Option<(&str, &Scores)>,
    ) -> Priority {
        let stands = |row: &Row| {
            let is_repeated = newer
                .iter()
                .any(|it| (&it.reason, &it.scores) == (&listing.reason, &listing.scores));
            let is_gone = scores
                .is_some_and(|(file, scores)| file == listing.scores && !row.stands_in(scores));
            !is_repeated && !is_gone
        };
        let unfinished = || newer.iter().filter(|it| it.reason == KeepReason::Unfinished);
        let own_unfinished = unfinished().filter(|it| it.player == listing.player).count();
        match &listing.reason {
            KeepReason::Unfinished if own_unfinished < UNFINISHED => Priority::Unfinished,
            KeepReason::Unfinished => Priority::Nothing,
            KeepReason::Row(row) if stands(row) => Priority::Row,
            KeepReason::Run(course, _)
                if self.best_of(listing.player, *course) == Some(listing.id) =>
            {
                Priority::BestRun
            }
            _ if newer.len() - unfinished().count() < RECENT => Priority::Recent,
            _ => Priority::Nothing,
        }
    }
}

/// From the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Nothing,
    Recent,
    BestRun,
    Row,
    Unfinished,
}

impl JsonFile for ReplayIndex {
    const NAME: &str = "replays.json";
    const FOLDER: Folder = Folder::Data;
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        let entries = file.list("replays");
        let listings =
            entries.iter().filter_map(|it| it.parse(tr!("as Arcade wrote it"))).collect();
        Self { listings, ..Self::default() }
    }

    fn to_json(&self) -> Option<Value> {
        (!self.listings.is_empty()).then(|| json!({ "replays": self.listings }))
    }

    /// The imported ones count as older.
    fn merge(&mut self, mut imported: Self) {
        imported.listings.retain(|listing| !self.has(listing.id));
        self.listings.extend(imported.listings);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scores::Change;

    /// The first is the newest, and each has its place as its id.
    fn index_of(merits: impl IntoIterator<Item = (KeepReason, usize)>) -> ReplayIndex {
        let listing = |(id, (reason, bytes))| Listing {
            id: ReplayId(id),
            title: String::new(),
            caption: None,
            date: String::new(),
            steps: 1,
            bytes,
            reason,
            scores: "scores".into(),
            player: PlayerId::FIRST,
        };
        ReplayIndex { listings: (0..).zip(merits).map(listing).collect(), ..ReplayIndex::default() }
    }

    fn row(points: u32) -> KeepReason {
        KeepReason::Row(Row::new(&TableName::new("pong"), &"ada".parse().unwrap(), points))
    }

    #[test]
    fn past_the_last_twenty_only_standing_rows_best_runs_and_waiting_games_stay() {
        let runs = [9, 7].map(|steps| KeepReason::Run(CourseId(1), steps));
        let old =
            [KeepReason::None, row(5), row(3), KeepReason::Unfinished].into_iter().chain(runs);
        let index = index_of(vec![KeepReason::None; 20].into_iter().chain(old).map(|it| (it, 1)));
        let mut scores = Scores::default();
        scores
            .apply(&Change::Record(TableName::new("pong"), Score::new("Ada".parse().unwrap(), 5)));
        assert_eq!(index.clone().prune(Some(("scores", &scores))), [20, 22, 24].map(ReplayId));
        assert_eq!(index.clone().prune(Some(("other scores", &scores))), [20, 24].map(ReplayId));
    }

    #[test]
    fn at_the_cap_a_row_outlasts_a_newer_game() {
        let third = CAP.bytes() / 3;
        let mut index =
            index_of([KeepReason::None, KeepReason::None, row(5), row(3)].map(|it| (it, third)));
        assert_eq!(index.prune(None), [ReplayId(1)]);
    }
}
