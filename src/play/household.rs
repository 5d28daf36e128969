//! Who is playing, and what adding, changing or removing a player comes to in the files.

use crate::scores::{Change, Ladder, Name, Player, PlayerId, Roster};
use crate::store::replay::ReplayIndex;
use crate::store::{
    CheckersFile, MyGames, SaveRequest, SaveStore, SavedBreakout, SavedGames, SavedLevel,
    SavedQuest, SavedRun, StoreError, Stored,
};

pub struct Household {
    pub roster: Roster,
    pub current: PlayerId,
    /// The name under which this window's games are played.
    name_in_use: Option<Name>,
}

impl Household {
    /// Turns `saves` to whoever played last.
    pub fn open(saves: &mut SaveStore) -> (Self, Option<StoreError>) {
        let (roster, error): (Roster, _) = saves.load();
        let current = roster.opening_player();
        saves.turn_to(current);
        let name_in_use = roster.get(current).map(|player| player.name.clone());
        (Self { roster, current, name_in_use }, error)
    }

    /// None while there are no players.
    pub fn player(&self) -> Option<&Player> {
        self.roster.get(self.current)
    }

    /// The name that this window still uses, if the player has got another or has been removed.
    pub fn former_name(&self) -> Option<&Name> {
        let present = self.player().map(|player| player.name.as_str());
        self.name_in_use.as_ref().filter(|name| Some(name.as_str()) != present)
    }

    pub fn is_outdated(&self) -> bool {
        self.former_name().is_some()
    }

    /// Picks up what other windows, or an import, have changed.
    pub fn reload(&mut self, saves: &SaveStore) {
        if let (roster, None) = saves.load() {
            self.roster = roster;
            self.name_in_use = self.name_in_use.take().or(self.present_name());
        }
    }

    fn present_name(&self) -> Option<Name> {
        self.player().map(|player| player.name.clone())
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
        self.name_in_use = self.present_name();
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

    pub fn change(&mut self, saves: &mut SaveStore, player: Player) {
        self.change_roster(saves, move |roster| roster.change(&player));
    }

    /// Gives the player all that goes by their `former` name, unless somebody else has that by now.
    pub fn follow_name(&mut self, saves: &mut SaveStore, former: &Name) {
        self.name_in_use = self.present_name();
        let is_free = self.roster.named(former).is_none_or(|player| player.id == self.current);
        let Some(name) = self.name_in_use.as_ref().filter(|_| is_free) else { return };
        saves.change_scores(Change::Rename(former.clone(), name.clone()));
        for request in [
            renaming(Ladder::rename, former, name),
            renaming(MyGames::rename, former, name),
            renaming(ReplayIndex::rename, former, name).about("players"),
            renaming(CheckersFile::rename, former, name),
            renaming(SavedGames::<SavedRun<SavedBreakout>>::rename, former, name),
            renaming(SavedGames::<SavedRun<SavedLevel>>::rename, former, name),
            renaming(SavedGames::<SavedRun<SavedQuest>>::rename, former, name),
        ] {
            saves.save(request);
        }
    }

    /// The player's rows in the tables stay, and so do the games in My games.
    pub fn remove(&mut self, saves: &mut SaveStore, player: PlayerId) -> Option<StoreError> {
        if let Some(name) = self.roster.get(player).map(|it| it.name.clone()) {
            saves.save(SaveRequest::new(move |ladder: &mut Ladder| ladder.forget(&name)));
        }
        self.change_roster(saves, move |roster| roster.players.retain(|it| it.id != player));
        saves.save(
            SaveRequest::new(move |it: &mut ReplayIndex| it.release(player)).about("players"),
        );
        saves.remove_files_of(player)
    }
}

fn renaming<T: Stored>(rename: fn(&mut T, &Name, &Name), old: &Name, new: &Name) -> SaveRequest {
    let (old, new) = (old.clone(), new.clone());
    SaveRequest::new(move |file: &mut T| rename(file, &old, &new))
}
