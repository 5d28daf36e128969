//! Who is playing, and what adding, changing or removing a player comes to in the files.

use crate::scores::{Change, Ladder, Player, PlayerId, Roster};
use crate::store::replay::ReplayIndex;
use crate::store::{MyGames, SaveRequest, SaveStore, StoreError};

pub struct Household {
    pub roster: Roster,
    pub current: PlayerId,
}

impl Household {
    /// Turns `saves` to whoever played last.
    pub fn open(saves: &mut SaveStore) -> (Self, Option<StoreError>) {
        let (roster, error): (Roster, _) = saves.load();
        let current = roster.opening_player();
        saves.turn_to(current);
        (Self { roster, current }, error)
    }

    /// None while there are no players.
    pub fn player(&self) -> Option<&Player> {
        self.roster.get(self.current)
    }

    /// Picks up what other windows, or an import, have changed.
    pub fn reload(&mut self, saves: &SaveStore) {
        if let (roster, None) = saves.load() {
            self.roster = roster;
        }
    }

    fn change_roster(
        &mut self,
        saves: &mut SaveStore,
        change: impl Fn(&mut Roster) + Send + Sync + 'static,
    ) {
        change(&mut self.roster);
        saves.save(SaveRequest::new(change));
    }

    pub fn turn_to(&mut self, saves: &mut SaveStore, player: PlayerId) {
        self.current = player;
        saves.turn_to(player);
        self.change_roster(saves, move |roster| roster.last = player);
    }

    /// Gives the id that the player has got. Another window may have given the one that it came with.
    pub fn add(&mut self, saves: &mut SaveStore, player: Player) -> PlayerId {
        self.reload(saves);
        let name = player.name.clone();
        self.change_roster(saves, move |roster| roster.add(&player));
        self.roster.named(&name).map_or(self.current, |player| player.id)
    }

    /// All that goes by the name follows it.
    pub fn change(&mut self, saves: &mut SaveStore, player: Player) {
        let old = self.roster.get(player.id).map(|it| it.name.clone());
        if let Some(old) = old.filter(|old| old.as_str() != player.name.as_str()) {
            let names = || (old.clone(), player.name.clone());
            saves.change_scores(Change::Rename(old.clone(), player.name.clone()));
            let (old, new) = names();
            saves.save(SaveRequest::new(move |it: &mut Ladder| it.rename(&old, &new)));
            let (old, new) = names();
            saves.save(SaveRequest::new(move |it: &mut MyGames| it.rename(&old, &new)));
            let (old, new) = names();
            saves.save(
                SaveRequest::new(move |it: &mut ReplayIndex| it.rename(&old, &new))
                    .about("players"),
            );
        }
        self.change_roster(saves, move |roster| roster.change(&player));
    }

    /// The player's rows in the tables stay, and so do the games in My games.
    pub fn remove(&mut self, saves: &mut SaveStore, player: PlayerId) -> Option<StoreError> {
        self.change_roster(saves, move |roster| roster.players.retain(|it| it.id != player));
        saves.save(
            SaveRequest::new(move |it: &mut ReplayIndex| it.release(player)).about("players"),
        );
        saves.remove_files_of(player)
    }
}
