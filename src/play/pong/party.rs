//! Pong for four: its controls, its replay, its beginning and its end.

use rand::Rng;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Command, Mode, PongPlay, paddle_actions, sounds};
use crate::field::{Checksum, Controls, RealTime};
use crate::games::pong::party::{Edge, Event, Input, Party};
use crate::games::pong::{Level, Side};
use crate::helpers::action::Action;
use crate::helpers::tape::{Packed, Step};
use crate::language::tr;
use crate::physics::Steer;
use crate::play::replay::{Mark, Replayable};
use crate::play::{
    Context, Effect, Ending, Entry, Focus, FormCommand, Seat, SeatTitle, Sound, Summary,
};
use crate::store::replay::{ReplayGame, Subject};

/// The seats, in the order of the edges.
pub(super) const SEATS: [SeatTitle; 4] =
    [SeatTitle::Left, SeatTitle::Right, SeatTitle::Top, SeatTitle::Bottom];

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PartyStart {
    seed: u64,
    computers: [Option<Level>; 4],
}

impl RealTime for Party {
    type Input = Input;
    type Event = Event;

    /// The people take the pads in the order of their seats. A finger leads the nearest paddle.
    fn read_controls(&self, controls: &Controls) -> Input {
        let mut tilts = controls.tilts.iter();
        let people = || self.living().filter(|guard| guard.computer.is_none());
        let steers = self.guards.map(|guard| {
            if guard.computer.is_some() {
                return Steer::Still;
            }
            let [back, forward] = match guard.edge {
                Edge::Left => paddle_actions(Side::Left),
                Edge::Right => paddle_actions(Side::Right),
                Edge::Top => [Action::Up, Action::Down],
                Edge::Bottom => [Action::Left, Action::Right],
            };
            let by_pad = tilts.next().and_then(|tilt| controls.lean(tilt.dot(guard.edge.along())));
            let nearest =
                |at| people().map(|it| it.edge).min_by_key(|edge| edge.depth_of(at) as i32);
            let finger = controls.touches.iter().find(|&&at| nearest(at) == Some(guard.edge));
            let by_finger = finger.map(|&at| guard.toward(guard.edge.place_of(at)));
            controls.steer(back, forward).or(by_pad).or(by_finger).unwrap_or_default()
        });
        Input { steers, serve: controls.went_down(Action::Fire) }
    }

    fn pack(Input { steers: [left, right, top, bottom], serve }: Input) -> Step {
        [Packed::of_two([left, right], serve), Packed::of_two([top, bottom], false)]
    }

    fn unpack([first, second]: Step) -> Input {
        let [[left, right], [top, bottom]] = [first, second].map(Packed::two_steers);
        Input { steers: [left, right, top, bottom], serve: first.button() }
    }

    fn autopilot(&self) -> Input {
        Input { serve: true, ..Input::default() }
    }

    fn advance(&mut self, input: Input) -> Vec<Event> {
        self.step(input)
    }

    fn rests(&self, input: Input) -> bool {
        self.flights.is_empty() && input == Input::default()
    }

    fn is_over(&self) -> bool {
        Party::is_over(self)
    }

    fn add_to(&self, checksum: &mut Checksum) {
        for guard in &self.guards {
            checksum.add(guard.lives.into());
            checksum.add(guard.place.to_bits());
        }
        for flight in &self.flights {
            checksum.add_body(flight.ball.body());
        }
    }
}

impl Replayable for Party {
    const GAME: ReplayGame = ReplayGame::Party;

    type Start = PartyStart;

    fn begin(start: &PartyStart) -> Self {
        Self::new(start.seed, start.computers)
    }

    fn final_score(&self) -> u32 {
        self.leader().map_or(0, |guard| guard.lives.into())
    }

    fn subject(&self) -> Subject {
        Subject::Party
    }

    fn mark(event: Event) -> Option<Mark> {
        matches!(event, Event::Missed(..)).then_some(Mark::LostLife)
    }

    fn sound(&self, event: Event) -> Option<Sound> {
        Some(sounds::of_party(event))
    }
}

/// What plays behind the title.
pub(super) fn demonstration() -> Party {
    Party::new(4, [Some(Level::Hard); Edge::VARIANTS.len()])
}

impl PongPlay {
    pub(super) fn fill_in_party(&mut self, command: FormCommand<Level>) {
        let Some(seats) = self.party_form.handle(command, Command::Form, &mut self.effects) else {
            return;
        };
        let computers = std::array::from_fn(|index| seats.get(index).and_then(Seat::level));
        let start = PartyStart { seed: self.seeds.next_u64(), computers };
        self.party.begin(&start, seats.iter().map(Seat::to_string).collect());
        self.party_seats = seats;
        self.summary = None;
        self.effects.push(Effect::Focus(Focus::Canvas));
    }

    /// Only a party that is played out counts as a win.
    pub(super) fn end_party(&mut self, context: &Context) {
        if !self.party.finish() {
            return;
        }
        let game = self.party.game();
        let leader =
            game.leader().and_then(|guard| self.party_seats.get(guard.edge as usize)).cloned();
        let summary = match leader {
            Some(Seat::Person(winner)) if game.is_over() => {
                let entry = self.count_win(
                    Mode::Party.table(None).name,
                    &winner,
                    self.party.was_slowed(),
                    context,
                );
                Summary::new(
                    Ending::Won,
                    tr!("Winner!"),
                    tr!("{winner} is the last one left.", winner),
                    entry,
                )
            }
            _ if game.is_over() => Summary::new(
                Ending::Lost,
                tr!("Beaten"),
                tr!("Only computers are left.").into(),
                Entry::Computer,
            ),
            Some(leader) => Summary::new(
                Ending::Stopped,
                tr!("Party over"),
                tr!("{leader} had the most lives.", leader),
                Entry::Unranked,
            ),
            None => Summary::new(
                Ending::Stopped,
                tr!("Party over"),
                tr!("Nobody was ahead.").into(),
                Entry::Unranked,
            ),
        };
        self.effects.extend([
            Effect::Sound(sounds::of_ending(summary.ending)),
            Effect::Focus(Focus::Canvas),
        ]);
        self.effects.extend(self.party.keep_replay(summary.entry.reason()));
        self.summary = Some(summary);
    }
}
