//! Adventure: choosing Quest or Wander, keeping a quest, and entering its score.

mod input;
mod sounds;
#[cfg(test)]
mod tests;

use rand::{Rng, SeedableRng};

use super::save_slot::SaveSlot;
use super::{
    Context, Control, Effect, Effects, Ending, Entry, Focus, FormCommand, Play, Seat, SeatForm,
    Session, Setup, Stage, Summary, Table, TableCommand, WindowEvent,
};
use crate::Tab;
use crate::games::GameRng;
use crate::games::adventure::{Adventure, Event, Phase};
use crate::scores::{Name, Score, TableName};
use crate::store::{self, Change, GameId, Places, SavedGames, SavedQuest};
use crate::text::counted;

/// The seed of the garden that is shown before a game.
const PREVIEW: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumIter)]
pub enum Mode {
    Quest,
    Wander,
}

pub enum Command {
    Form(FormCommand),
    Control(Control),
    SetMode(Mode),
    NewGarden,
    AskToEnd,
    End,
    OfferOtherGame,
    SwitchGame,
    Table(TableCommand),
}

/// Who is on the quest under way, and which quest it is.
struct Run {
    id: Option<GameId>,
    player: Name,
}

pub struct AdventurePlay {
    pub form: SeatForm,
    pub session: Session<Adventure>,
    pub mode: Mode,
    pub summary: Option<Summary>,
    /// How the last garden ended: at the gate, or at dusk.
    pub last_garden: Option<Event>,
    pub slot: SaveSlot<SavedQuest>,
    run: Option<Run>,
    seeds: GameRng,
    effects: Effects<Self>,
}

pub fn table() -> Table {
    Table { name: TableName::new("adventure"), title: "Adventure".into(), unit: "Points" }
}

impl Play for AdventurePlay {
    type Command = Command;
    type Event = Event;

    fn new(setup: &mut Setup) -> Self {
        let mut play = Self {
            form: SeatForm::new(Tab::Adventure, &["Name"], setup.last_players),
            session: Session::new(setup.field.clone(), Adventure::quest(PREVIEW)),
            mode: Mode::Quest,
            summary: None,
            last_garden: None,
            slot: SaveSlot::new(setup.load()),
            run: None,
            seeds: GameRng::seed_from_u64(setup.seed),
            effects: Vec::new(),
        };
        if let Some(saved) = play.slot.saved().cloned() {
            play.restore(saved);
        }
        play
    }

    fn handle(&mut self, command: Command, context: &Context) -> Effects<Self> {
        match command {
            Command::Form(_) | Command::SetMode(_) if self.session.is_under_way() => {}
            Command::Form(FormCommand::Start | FormCommand::PlayNow) | Command::NewGarden
                if self.mode == Mode::Wander =>
            {
                self.session.begin(Adventure::wander(self.seeds.next_u64()));
                self.seat(None);
            }
            Command::NewGarden => {}
            Command::Form(command) => {
                let seats = self.form.handle(command, Command::Form, &mut self.effects);
                if let Some([Seat::Person(player)]) = seats.as_deref() {
                    self.session.begin(Adventure::quest(self.seeds.next_u64()));
                    self.seat(Some(Run { id: Some(GameId::fresh()), player: player.clone() }));
                }
            }
            Command::Control(control) => self.session.control(control, context.now),
            Command::SetMode(mode) => self.set_mode(mode),
            Command::AskToEnd if self.mode == Mode::Quest => {
                self.effects.push(Effect::ask_to_end(Command::End))
            }
            Command::AskToEnd | Command::End => self.end(context),
            Command::OfferOtherGame => {
                self.effects.extend(self.slot.offer_other(describe, Command::SwitchGame));
            }
            Command::SwitchGame => self.switch_game(context),
            Command::Table(command) => {
                self.effects.push(command.effect(context.scores, Command::Table))
            }
        }
        std::mem::take(&mut self.effects)
    }

    fn notify(&mut self, event: WindowEvent, context: &Context) -> Effects<Self> {
        match event {
            WindowEvent::Enter if self.session.is_under_way() => {}
            WindowEvent::Enter => self.form.offer(context.names),
            WindowEvent::Frame => {
                for event in self.session.advance(context) {
                    if matches!(event, Event::Dusk | Event::Passed(_)) {
                        self.last_garden = Some(event);
                    }
                    if self.session.is_under_way() {
                        self.effects.extend(
                            sounds::of_event(event, self.session.game()).map(Effect::Sound),
                        );
                    }
                    self.effects.push(Effect::Animate(event));
                }
            }
            WindowEvent::Leave | WindowEvent::Close => self.session.pause(),
            WindowEvent::File(_) | WindowEvent::Edit(_) => {
                self.effects.push(Effect::opens_no_files())
            }
        }
        self.end_or_save(context);
        std::mem::take(&mut self.effects)
    }

    fn is_unfinished(&self) -> bool {
        self.run.is_some() || self.slot.has_other()
    }

    fn has_unfinished_save(places: &Places) -> bool {
        store::peek::<SavedGames<SavedQuest>>(places).has_unfinished()
    }

    fn focus(&self) -> Focus {
        let needs_name = self.session.stage() == Stage::Waiting && self.mode == Mode::Quest;
        if needs_name { self.form.focus() } else { Focus::Canvas }
    }
}

impl AdventurePlay {
    fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.summary = None;
        self.session.preview(match mode {
            Mode::Quest => Adventure::quest(PREVIEW),
            Mode::Wander => Adventure::wander(PREVIEW),
        });
    }

    fn restore(&mut self, saved: SavedQuest) {
        self.mode = Mode::Quest;
        self.session.restore(saved.game(), saved.was_slowed);
        self.form.show(0, saved.player.as_str(), None);
        self.seat(Some(Run { id: saved.id, player: saved.player }));
    }

    /// Wandering has no run: it is neither kept nor scored.
    fn seat(&mut self, run: Option<Run>) {
        self.run = run;
        self.summary = None;
        self.last_garden = None;
        self.effects.push(Effect::Focus(Focus::Canvas));
    }

    fn switch_game(&mut self, context: &Context) {
        self.session.pause();
        self.end_or_save(context);
        if let Some(saved) = self.slot.switch() {
            self.restore(saved);
        }
    }

    fn end_or_save(&mut self, context: &Context) {
        if self.session.has_run_out() {
            self.end(context);
        } else if self.session.take_save_turn(context.now)
            && let Some(run) = &self.run
            && let Some(quest) = &self.session.game().quest
        {
            let saved = SavedQuest {
                id: run.id.clone(),
                player: run.player.clone(),
                start: quest.start,
                moment: self.session.game().moment(),
                was_slowed: self.session.was_slowed(),
            };
            self.effects.extend(self.slot.save_progress(saved));
        }
    }

    fn end(&mut self, context: &Context) {
        self.session.finish();
        self.effects.push(Effect::Focus(Focus::Canvas));
        let Some(Run { player, .. }) = self.run.take() else { return self.set_mode(self.mode) };
        let game = self.session.game();
        let Some(quest) = &game.quest else { return };
        let garden = format!("garden {}", quest.start.garden);
        let (ending, headline, feat) = match game.phase() {
            Phase::Won => (Ending::Won, "Home at last!", "came through all ten gardens".into()),
            Phase::Lost => (Ending::Lost, "Game over", format!("ran out of lives in {garden}")),
            _ => (Ending::Stopped, "Game ended", format!("reached {garden}")),
        };
        let result = format!("{player} {feat}, with {}.", counted(quest.score as usize, "point"));
        let score = Score::new(player, quest.score);
        let entry = Entry::judge(context.scores, &table().name, &score, self.session.was_slowed());
        if entry.is_sent() {
            self.effects.push(Effect::Score(Change::Record(table().name, score)));
        }
        let summary = Summary::new(ending, headline, result, entry);
        self.effects.push(Effect::Sound(sounds::of_ending(summary.ending)));
        self.summary = Some(summary);
        self.effects.push(self.slot.save(None));
    }
}

fn describe(saved: &SavedQuest) -> String {
    let points = counted(saved.game().score().unwrap_or(0) as usize, "point");
    format!("{}, in garden {} with {points}.", saved.player, saved.start.garden)
}
