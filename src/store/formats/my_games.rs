//! `my-games.pdn`: every game of Checkers that the player has finished or added.

use crate::games::checkers::pdn::{self, Oversize, PdnError};
use crate::games::checkers::{GameTree, ID_TAG, Rules, Tags};
use crate::platform::Mebibytes;
use crate::scores::Name;
use crate::store::error::FileRefusal;
use crate::store::imports::LARGEST_PDN;
use crate::store::stored::{Decoded, Stored, UnknownKeys};
use crate::store::{Folder, SaveRequest};

/// A game as it stands in the file. Only one that changes is written anew.
struct FiledGame {
    text: String,
    tags: Tags,
}

impl FiledGame {
    fn of(game: &GameTree) -> Result<Self, Oversize> {
        Ok(Self { text: game.to_pdn()?, tags: game.tags.clone() })
    }

    /// None if writing it anew could lose something.
    fn tree(&self) -> Option<GameTree> {
        pdn::saved_game(&self.text).ok().filter(|game| game.is_understood).map(|game| game.tree)
    }
}

#[derive(Default)]
pub struct MyGames(Vec<FiledGame>);

impl MyGames {
    /// The request that keeps `game`. `base` is what it was before its last change.
    pub fn keeping(base: Option<&GameTree>, game: &GameTree) -> Result<SaveRequest, Oversize> {
        let FiledGame { text, tags } = FiledGame::of(game)?;
        let id = game.tags.get(ID_TAG).unwrap_or_default();
        let base = base.filter(|base| base.tags.get(ID_TAG) == Some(id)).map(GameTree::to_string);
        let keep = move |games: &mut Self| {
            games.keep(base.as_deref(), FiledGame { text: text.clone(), tags: tags.clone() });
        };
        Ok(SaveRequest::new(keep).about(id))
    }

    /// In the games that were played here, from which the records and the ratings come.
    pub fn rename(&mut self, old: &Name, new: &Name) {
        for entry in self.0.iter_mut().filter(|entry| entry.tags.get(ID_TAG).is_some()) {
            let is_old =
                |side: &&str| entry.tags.get(side).is_some_and(|it| it.parse().as_ref() == Ok(old));
            let Some(side) = ["Black", "White"].into_iter().find(is_old) else { continue };
            let Some(mut game) = entry.tree() else { continue };
            game.tags.set(side, new.as_str());
            if let Ok(renamed) = FiledGame::of(&game) {
                *entry = renamed;
            }
        }
    }

    pub fn delete(&mut self, text: &str) {
        if let Some(index) = self.0.iter().position(|entry| entry.text.trim() == text.trim()) {
            self.0.remove(index);
        }
    }

    /// Puts a game that was deleted back in its place.
    pub fn restore(&mut self, index: usize, text: &str) {
        let Ok(Decoded { value: Self(games), .. }) = Self::decode(text) else { return };
        for game in games {
            if self.0.iter().all(|entry| entry.text != game.text) {
                self.0.insert(index.min(self.0.len()), game);
            }
        }
    }

    pub fn tags(&self) -> impl Iterator<Item = &Tags> {
        self.0.iter().map(|entry| &entry.tags)
    }

    pub fn to_pdn(&self) -> String {
        let texts: Vec<&str> = self.0.iter().map(|entry| entry.text.as_str()).collect();
        texts.join("\n")
    }

    /// Nothing that the file has is lost, unless the change from `base` has deleted it.
    ///
    /// ```text
    /// a copy that is just as the base was is replaced
    /// else the game is merged into a copy with its id, first trying one that went as the base did
    /// if it went another way than all of them, or the merged game would be too large, both stay
    /// ```
    fn keep(&mut self, base: Option<&str>, game: FiledGame) {
        if let Some(unchanged) = self.0.iter_mut().find(|entry| Some(&*entry.text) == base) {
            *unchanged = game;
        } else if self.0.iter().all(|entry| entry.text != game.text) && !self.merge_in(base, &game)
        {
            self.0.push(game);
        }
    }

    fn merge_in(&mut self, base: Option<&str>, game: &FiledGame) -> bool {
        let Some((id, changed)) = game.tags.get(ID_TAG).zip(game.tree()) else { return false };
        let base = base.and_then(|base| pdn::saved_game(base).ok()).map(|base| base.tree);
        let copies = self.0.iter_mut().filter(|entry| entry.tags.get(ID_TAG) == Some(id));
        let mut copies: Vec<_> = copies.filter_map(|entry| Some((entry.tree()?, entry))).collect();
        copies.sort_by_key(|(copy, _)| !copy.went_as(base.as_ref().unwrap_or(&changed)));
        for (copy, entry) in copies {
            if let Some(Ok(merged)) =
                copy.merged(base.as_ref(), &changed).map(|it| FiledGame::of(&it))
            {
                *entry = merged;
                return true;
            }
        }
        false
    }
}

impl Stored for MyGames {
    const NAME: &str = "my-games.pdn";
    const FOLDER: Folder = Folder::Data;
    const LARGEST: Mebibytes = LARGEST_PDN;

    /// Words with no game, as someone may leave after deleting all the games, are kept too.
    fn decode(text: &str) -> Result<Decoded<Self>, FileRefusal> {
        let entry = |text: &str, tags| FiledGame { text: format!("{}\n", text.trim()), tags };
        let mut entries = Vec::new();
        for game in pdn::games_by(text, Some(Rules::English)) {
            match game {
                Ok(game) => entries.push(entry(&text[game.span], game.tree.tags)),
                Err(PdnError::NoGames) if text.trim().is_empty() => {}
                Err(PdnError::NoGames) => entries.push(entry(text, Tags::default())),
                Err(error) => return Err(error.into()),
            }
        }
        Ok(Decoded::whole(Self(entries)))
    }

    fn encode(&self, _: UnknownKeys) -> Result<Option<String>, FileRefusal> {
        Ok((!self.0.is_empty()).then(|| self.to_pdn()))
    }

    fn merge(&mut self, imported: Self) {
        for game in imported.0 {
            self.keep(None, game);
        }
    }

    fn blank() -> Self {
        Self::default()
    }
}
