//! The life of one player's run: it is saved while it lasts, resumed, and entered in a table.

use super::replay::{Recording, Replayable};
use super::save_slot::SaveSlot;
use super::{Context, Effect, Entry, Session, Setup};
use crate::scores::{Change, GameId, Name, Score, TableName};
use crate::store;
use crate::store::replay::{KeepReason, KeptReplays};
use crate::store::{Places, RunState, SavedGames, SavedRun};

/// The runs of one kind. `S` is what is saved of their game.
pub struct Runs<S> {
    /// A run waits here while the field has another game.
    pub slot: SaveSlot<SavedRun<S>>,
    /// The id and the player of the run that is on the field, if one is.
    on_field: Option<(Option<GameId>, Name)>,
}

impl<S: RunState> Runs<S> {
    pub fn new(setup: &mut Setup) -> Self {
        Self { slot: SaveSlot::new(setup.load()), on_field: None }
    }

    pub fn has_unfinished_save(places: &Places) -> bool {
        store::peek::<SavedGames<SavedRun<S>>>(places).has_unfinished()
    }

    pub fn has_unfinished(&self) -> bool {
        self.slot.saved().is_some() || self.slot.has_other()
    }

    /// Who plays the run that is on the field.
    pub fn player(&self) -> Option<&Name> {
        self.on_field.as_ref().map(|(_, player)| player)
    }

    pub fn begin(&mut self, player: Name) {
        self.on_field = Some((Some(GameId::fresh()), player));
    }

    /// Puts the saved run on the field, where it waits for its player, and gives it. `rebuild` makes
    /// its game.
    pub fn resume<G: Replayable>(
        &mut self,
        session: &mut Session<G>,
        replays: &KeptReplays,
        rebuild: impl FnOnce(&S) -> G,
    ) -> Option<SavedRun<S>> {
        let saved = self.slot.saved()?.clone();
        let recording = saved.replay.and_then(|bookmark| Recording::resume::<G>(bookmark, replays));
        session.restore(rebuild(&saved.state), saved.was_slowed, recording);
        self.on_field = Some((saved.id.clone(), saved.player.clone()));
        Some(saved)
    }

    /// The field is about to have another game. The run stays as it was last saved.
    pub fn put_aside(&mut self) {
        self.on_field = None;
    }

    /// Saves the run on the field and its replay so far, if anything has happened in it.
    pub fn save<G: Replayable, C, E>(
        &mut self,
        state: S,
        session: &mut Session<G>,
    ) -> Vec<Effect<C, E>> {
        let Some((id, player)) = self.on_field.clone() else { return Vec::new() };
        let was_slowed = session.was_slowed();
        let run = SavedRun { id, player, was_slowed, replay: session.bookmark(), state };
        let Some(save) = self.slot.save_progress(run) else { return Vec::new() };
        session.keep_replay(KeepReason::Unfinished).into_iter().chain([save]).collect()
    }

    /// Ends the run on the field, and removes its save.
    pub fn discard<C, E>(&mut self) -> Option<Effect<C, E>> {
        self.on_field.take().map(|_| self.slot.save(None))
    }

    /// Ends the run on the field, enters its score in `table`, and keeps its replay. `change` makes
    /// the change that enters a score.
    pub fn finish<G: Replayable, C, E>(
        &mut self,
        session: &mut Session<G>,
        table: &TableName,
        change: impl FnOnce(Score) -> Change,
        context: &Context,
        effects: &mut Vec<Effect<C, E>>,
    ) -> Option<(Name, Entry)> {
        let player = self.player()?.clone();
        session.finish();
        let score = Score::new(player.clone(), session.game().final_score());
        let entry = session.enter_score(table, score, change, context, effects);
        effects.extend(session.keep_replay(entry.reason()));
        effects.extend(self.discard());
        Some((player, entry))
    }
}
