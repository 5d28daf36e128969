//! Today: a day's four challenges, how the household has done in them, and the calendar.

mod calendar;

use egui::{Button, Context, Frame, RichText, Ui};

use super::games;
use super::players::badge;
use super::services::Services;
use crate::helpers::Day;
use crate::language::Words;
use crate::language::{labelled, tr};
use crate::platform::{self, Job};
use crate::play::daily::{self, Challenge};
use crate::play::{Errand, Notice};
use crate::scores::{DailyFeats, Player};
use crate::store::replay::ReplayId;
use crate::ui::paint::theme;
use crate::ui::widgets::dialog::{Answer, Dialog};
use crate::ui::widgets::{layout, panel};
use crate::words;

/// In a narrower dialog the calendar goes under the challenges.
const WIDE: f32 = 640.0;
const CALENDAR: f32 = 290.0;

pub struct Today {
    day: Day,
    challenges: Vec<Challenge>,
    making: Option<Job<Vec<Challenge>>>,
    own: DailyFeats,
    household: Vec<(Player, DailyFeats)>,
    is_copied: bool,
}

/// A challenge, by its index, and any ghost to race in it.
type Choice = (usize, Option<ReplayId>);

impl Today {
    pub fn open(day: Day, services: &Services) -> Self {
        let with_feats = |player: &Player| (player.clone(), services.saves.load_of(player.id).0);
        Self {
            day,
            challenges: Vec::new(),
            making: Some(Job::sliced(&services.wake, daily::making(day))),
            own: services.saves.load().0,
            household: services.household.roster.players.iter().map(with_feats).collect(),
            is_copied: false,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.making.is_some()
    }

    /// Shows the dialog in `slot` until it is closed. Gives the errand for the chosen challenge.
    pub fn show(slot: &mut Option<Self>, ctx: &Context, services: &mut Services) -> Option<Errand> {
        let view = slot.as_mut()?;
        match Job::finish(&mut view.making) {
            Some(Ok(challenges)) => view.challenges = challenges,
            Some(Err(failure)) => services
                .notices
                .push_back(Notice::new(tr!("No challenge could be made"), format!("{failure}."))),
            None => {}
        }
        let today = platform::this_day();
        let can_boast = view.own.of_day(view.day).next().is_some() && !view.is_copied;
        let choices: &[&str] = if can_boast { &[tr!("Copy my results")] } else { &[] };
        let mut choice = None;
        let mut turned_to = None;
        let answer = Dialog { title: tr!("Today"), width: 820.0, choices, cancel: tr!("Close") }
            .show(ctx, |ui| {
                let width = ui.available_width();
                let is_wide = width >= WIDE;
                let direction = if is_wide {
                    egui::Layout::left_to_right(egui::Align::Min)
                } else {
                    *ui.layout()
                };
                ui.with_layout(direction, |ui| {
                    ui.vertical(|ui| {
                        ui.set_width(if is_wide { width - CALENDAR - 10.0 } else { width });
                        choice = view.challenges(ui, services);
                    });
                    ui.vertical(|ui| {
                        turned_to =
                            ui.scope(|ui| calendar::show(ui, view.day, today, &view.own)).inner;
                        ui.label(view.streak(today));
                    });
                });
            });
        if let Some(Answer::Choice(_)) = answer {
            services.copied = Some(daily::boast(&view.own, view.day, today));
            view.is_copied = true;
        }
        let errand = choice.and_then(|choice| view.errand(choice, services));
        if let Some(day) = turned_to.filter(|&day| day != view.day) {
            *view = Self::open(day, services);
        }
        slot.take_if(|_| errand.is_some() || answer == Some(Answer::Cancel));
        errand
    }

    fn streak(&self, today: Day) -> String {
        match self.own.streak(today) {
            _ if self.is_copied => tr!("Your results are on the clipboard.").into(),
            0 => tr!("Meet one each day for a streak.").into(),
            days => tr!("Your streak: {n} day." | "Your streak: {n} days." % days),
        }
    }

    fn errand(&self, (index, ghost): Choice, services: &mut Services) -> Option<Errand> {
        let challenge = Box::new(self.challenges.get(index)?.clone());
        match ghost.map(|id| services.saves.replays().load(id)).transpose() {
            Ok(ghost) => Some(Errand::Daily(challenge, ghost.map(Box::new))),
            Err(cause) => {
                services.notices.push_back(Notice::no_ghost(cause));
                None
            }
        }
    }

    fn challenges(&self, ui: &mut Ui, services: &Services) -> Option<Choice> {
        let hardness: [_; Day::HARDEST + 1] = [
            tr!("easy"),
            tr!("fairly easy"),
            tr!("middling"),
            tr!("fairly hard"),
            tr!("hard"),
            tr!("the hardest of the week"),
        ];
        ui.weak(labelled(self.day, hardness[self.day.hardness()]) + ".");
        let mut choice = None;
        for (index, game) in daily::GAMES.into_iter().enumerate() {
            let challenge = self.challenges.get(index);
            Frame::new().fill(theme::palette(ui).window).inner_margin(6.0).show(ui, |ui| {
                ui.horizontal(|ui| {
                    layout::at_right(ui, |ui| {
                        let play = panel::primary(ui, tr!("Play"))
                            .min_size(egui::vec2(64.0, layout::row_height(ui)));
                        let play = ui.add_enabled(challenge.is_some(), play);
                        if play.accessible_name(tr!("Play the challenge of {game}", game)).clicked()
                        {
                            choice = Some((index, None));
                        }
                        let title =
                            challenge.map_or("…", |challenge| words::resource(&challenge.title));
                        let title = RichText::new(labelled(game, title)).color(games::accent(game));
                        layout::at_left(ui, |ui| ui.add(egui::Label::new(title).wrap()));
                    });
                });
                let raced = ui.horizontal_wrapped(|ui| self.standings(ui, index, services)).inner;
                choice = choice.or(raced.map(|ghost| (index, Some(ghost))));
            });
        }
        choice
    }

    /// How each player has done in one challenge, the best first. Gives the ghost that was pressed.
    fn standings(&self, ui: &mut Ui, index: usize, services: &Services) -> Option<ReplayId> {
        let game = daily::GAMES[index];
        let course = self.challenges.get(index).and_then(Challenge::course);
        let alone = self.own.get(self.day, game).filter(|_| self.household.is_empty());
        let met = self
            .household
            .iter()
            .filter_map(|(player, feats)| Some((Some(player), feats.get(self.day, game)?)));
        let mut met: Vec<_> = met.chain(alone.map(|feat| (None, feat))).collect();
        met.sort_by_key(|(_, feat)| feat.rank());
        if met.is_empty() {
            ui.label(RichText::new(tr!("Nobody has done it yet.")).small().weak());
        }
        let mut raced = None;
        for (player, feat) in met {
            let name = player.map_or(tr!("You").into(), |player| player.name.words());
            let ink =
                player.map_or(theme::palette(ui).text, |player| badge::colour(player.colour).0);
            let text =
                RichText::new(labelled(name, daily::describe(game, feat))).size(14.0).color(ink);
            let id = player.map_or(services.household.current, |player| player.id);
            match course.and_then(|course| services.saves.replays().index().best_of(id, course)) {
                Some(ghost) => {
                    let button = Button::new(text).right_text(RichText::new(tr!("Race")).small());
                    raced = raced.or(ui.add(button).clicked().then_some(ghost));
                }
                None => {
                    ui.label(text);
                }
            }
        }
        raced
    }
}
