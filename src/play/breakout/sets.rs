//! Finding, opening and choosing level sets.

use std::sync::Arc;

use rand::seq::{IteratorRandom, SliceRandom};

use super::{BreakoutPlay, Command, SingleLevel};
use crate::games::breakout::{Level, LevelSet, Set};
use crate::language::tr;
use crate::platform::{Job, Source, chooser};
use crate::play::{Context, Effect, Question};
use crate::store::LastSet;
use crate::store::imports::{self, ImportError, Levels};

/// How many levels a shuffle has.
const SHUFFLED: usize = 20;
/// What such a set is stored as.
const SHUFFLE: &str = "Shuffle";

/// A file's name, and what it holds.
pub(super) type Opened = Result<(String, Levels), ImportError>;

/// What the chooser shows of a set.
pub struct Listing {
    pub set: Set,
    pub name: String,
    pub author: String,
    pub picture: Level,
}

impl Listing {
    fn new(set: Set) -> Option<Self> {
        let author = set.levels.levels().map(Level::author).find(|author| !author.is_empty());
        Some(Self {
            name: set_name(&set).into(),
            author: author.unwrap_or_default().into(),
            picture: set.levels.level(0)?.clone(),
            set,
        })
    }

    /// Whether each word of `query` is in its name or its author.
    pub fn fits(&self, query: &str) -> bool {
        let text = format!("{} {}", self.name, self.author).to_lowercase();
        query.to_lowercase().split_whitespace().all(|word| text.contains(word))
    }
}

/// Arcade's own set, those that the player has `opened`, and those of LBreakout's that can be read.
fn list(opened: Vec<Set>) -> Vec<Listing> {
    let read =
        |source: Source| Some(Set::from_file(source.name(), imports::level_set(&source).ok()?));
    let mut installed: Vec<Set> =
        chooser::installed_level_sets().into_iter().filter_map(read).collect();
    installed.retain(|set| opened.iter().all(|known| known.id != set.id));
    [Set::built_in()].into_iter().chain(opened).chain(installed).filter_map(Listing::new).collect()
}

pub(super) fn cannot_open<C, E>(error: ImportError) -> Effect<C, E> {
    Effect::report(tr!("The levels could not be opened"), format!("{error}."))
}

impl BreakoutPlay {
    pub(super) fn list_sets(&mut self, context: &Context) {
        let read = context.saves.reader::<LastSet>();
        let list = move || {
            let Ok(mut sets) = read() else { return list(Vec::new()) };
            if sets.chosen.id.is_some() {
                sets.remember(&sets.chosen.clone());
            }
            list(sets.opened)
        };
        self.listing = Some(Job::once(&self.wake, list));
    }

    pub(super) fn open_set(&mut self, source: Source) {
        self.reading =
            Some(Job::once(&self.wake, move || Ok((source.name(), imports::levels(&source)?))));
    }

    pub(super) fn collect_sets(&mut self, context: &Context) {
        if let Some(Ok(installed)) = Job::finish(&mut self.listing) {
            self.installed = installed;
        }
        let Some(result) = Job::try_finish(&mut self.reading) else { return };
        match result {
            Ok((name, Levels::Set(levels))) => {
                let set = Set::from_file(name, levels);
                self.choose(set.clone(), context);
                let remember = move |sets: &mut LastSet| sets.remember(&set);
                self.effects.push(Effect::save(remember));
            }
            // A page that is loaded again has the link of the level that it has saved.
            Ok((_, Levels::Shared(level))) if self.is_playing_shared(&level) => {}
            Ok((_, Levels::Shared(level))) => self.begin_single(
                SingleLevel::Shared(Arc::new(LevelSet::from(*level))),
                None,
                context,
            ),
            Err(error) => self.effects.push(cannot_open(error)),
        }
    }

    pub(super) fn shuffle(&mut self, context: &Context) {
        let levels = self.installed.iter().flat_map(|listing| &listing.set.levels.0);
        let mut drawn =
            levels.filter(|level| level.has_targets()).cloned().sample(&mut self.seeds, SHUFFLED);
        drawn.shuffle(&mut self.seeds);
        if !drawn.is_empty() {
            self.choose(Set::from_file(SHUFFLE.into(), LevelSet(drawn)), context);
        }
    }

    pub(super) fn choose(&mut self, set: Set, context: &Context) {
        while self.single.is_some() || self.is_editing {
            self.come_back(context);
        }
        if !self.session.is_under_way() {
            self.set = set.clone();
            self.wait();
            self.effects.push(Effect::save(move |last: &mut LastSet| last.chosen = set.clone()));
        } else if set.id != self.set.id {
            let text = tr!(
                "To play “{set}”, this game must end. Your score so far will count.",
                set = set_title(&set)
            );
            let question = Question::new(tr!("A game is under way"), text, tr!("Keep playing"));
            self.effects
                .push(Effect::Ask(question.choice(tr!("End this game"), Command::EndFor(set))));
        }
    }
}

fn set_name(set: &Set) -> &str {
    match set.id.as_ref().map_or("Arcade", |id| &id.name) {
        SHUFFLE => tr!("Shuffle"),
        name => name,
    }
}

/// Such as "Maze, 12 levels".
pub fn set_title(set: &Set) -> String {
    format!("{}, {}", set_name(set), tr!("{n} level" | "{n} levels" % set.levels.count()))
}
