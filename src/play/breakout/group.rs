//! A game of several people: in turns, each on a wall of their own, or with two paddles at once.
//!
//! It is not saved. If the window closes, it ends, and every score counts.

use std::collections::VecDeque;

use super::{BreakoutPlay, Command};
use crate::games::breakout::{Breakout, Company, Course};
use crate::helpers::Tab;
use crate::language::{Words, tr};
use crate::play::session::Parked;
use crate::play::{
    Context, Effect, Ending, Entry, FormCommand, SeatForm, SeatTitle, Setup, Summary,
};
use crate::scores::{Change, Name, Score};
use crate::store::Choices;

const SEATS: [SeatTitle; 4] =
    [SeatTitle::First, SeatTitle::Second, SeatTitle::Third, SeatTitle::Fourth];

pub struct Group {
    /// Whose game is on the field.
    pub playing: Vec<Name>,
    /// In the order of their turns.
    waiting: VecDeque<(Name, Parked<Breakout>)>,
    finished: Vec<(Name, u32)>,
}

impl Group {
    /// Everybody's points so far, the most first. `on_field` are those of whoever is playing.
    pub fn standings(&self, on_field: u32) -> Vec<(&Name, u32)> {
        let playing = self.playing.iter().map(|name| (name, on_field));
        let waiting = self.waiting.iter().map(|(name, parked)| (name, parked.game.score()));
        let mut all: Vec<_> = playing
            .chain(waiting)
            .chain(self.finished.iter().map(|(name, points)| (name, *points)))
            .collect();
        all.sort_by_key(|&(_, points)| std::cmp::Reverse(points));
        all
    }
}

pub(super) fn form_for(company: Company, setup: &Setup) -> SeatForm {
    let mut form = SeatForm::new(Tab::Breakout, &SEATS, setup.last_players);
    form.use_seats(company.count());
    form
}

impl BreakoutPlay {
    pub(super) fn set_company(&mut self, company: Company, context: &Context) {
        self.company = company;
        self.group_form.use_seats(company.count());
        self.group_form.offer(context.names);
        self.effects.push(Effect::save(move |it: &mut Choices| it.breakout = company));
    }

    pub(super) fn fill_in_group(&mut self, command: FormCommand) {
        let Some(seats) = self.group_form.handle(command, Command::Form, &mut self.effects) else {
            return;
        };
        let mut names: Vec<Name> = seats.iter().filter_map(|seat| seat.person().cloned()).collect();
        // All get the same luck.
        let mut start = self.start_at(self.set.levels.clone(), 0, Course::ToTheEnd);
        start.has_partner = self.company == Company::TwoPaddles;
        let mut waiting = VecDeque::new();
        for name in names.split_off(if start.has_partner { 2 } else { 1 }) {
            self.session.begin(&start, vec![name.to_string()]);
            waiting.push_back((name, self.session.park()));
        }
        self.session.begin(&start, names.iter().map(Name::to_string).collect());
        self.group = Some(Group { playing: names, waiting, finished: Vec::new() });
        self.announce_beginning();
    }

    /// After a life has been lost, if somebody waits.
    pub(super) fn pass_turn(&mut self) {
        let Some(group) = &mut self.group else { return };
        let Some((next, parked)) = group.waiting.pop_front() else { return };
        if let Some(name) = group.playing.pop() {
            group.waiting.push_back((name, self.session.park()));
        }
        group.playing.push(next);
        self.session.unpark(parked);
        self.announce_beginning();
    }

    /// Enters the score of the game on the field. Then the next player goes on, or the result is shown.
    pub(super) fn finish_turn(&mut self, context: &Context) {
        let table = self.table(context.scores).name;
        let Some(group) = &mut self.group else { return };
        self.session.finish();
        let points = self.session.game().score();
        let mut entry = Entry::Unranked;
        for name in group.playing.drain(..) {
            let change =
                |score| match self.set.id.clone().filter(|_| self.company != Company::TwoPaddles) {
                    Some(set) => Change::RecordForSet(set, self.journeys.difficulty, score),
                    None => Change::Record(table.clone(), score),
                };
            entry = self.session.enter_score(
                &table,
                Score::new(name.clone(), points),
                change,
                context,
                &mut self.effects,
            );
            group.finished.push((name, points));
        }
        self.effects.extend(self.session.keep_replay(entry.reason()));
        if group.waiting.is_empty() {
            return self.show_result();
        }
        self.pass_turn();
    }

    pub(super) fn end_group(&mut self, context: &Context) {
        while self.group.is_some() {
            self.finish_turn(context);
        }
    }

    fn show_result(&mut self) {
        let Some(group) = self.group.take() else { return };
        let standings = group.standings(0);
        let [(first, most), (second, next), ..] = standings[..] else { return };
        let points = most;
        let (ending, headline, result) = match self.company {
            Company::TwoPaddles => (
                Ending::Stopped,
                tr!("Game over"),
                tr!(
                    "{first} and {second} made {n} point together."
                        | "{first} and {second} made {n} points together." % points,
                    first,
                    second
                ),
            ),
            _ if most == next => (
                Ending::Stopped,
                tr!("A tie"),
                tr!(
                    "{first} and {second} have {n} point each."
                        | "{first} and {second} have {n} points each." % points,
                    first,
                    second
                ),
            ),
            _ => (
                Ending::Won,
                tr!("Winner!"),
                tr!(
                    "{first} wins, with {n} point." | "{first} wins, with {n} points." % points,
                    first
                ),
            ),
        };
        let mut summary = Summary::new(ending, headline, result, Entry::Unranked);
        if self.company != Company::TwoPaddles {
            let lines: Vec<_> = standings
                .iter()
                .map(|(name, points)| format!("{} {points}", name.words()))
                .collect();
            summary.detail = lines.join(" · ");
        }
        self.show_summary(summary);
    }
}
