//! The dialog Your games, and the ways in which the window tells of a move.

use egui::{
    Button, Checkbox, Context, Label, RichText, Sense, Ui, UserAttentionType, Vec2, ViewportCommand,
};

use super::services::Services;
use crate::games::checkers::Position;
use crate::helpers::Tab;
use crate::helpers::text::time_left;
use crate::language::{Words, labelled, tr};
use crate::net::{Invitation, Link, RoomGame, Secret};
use crate::platform::{self, IS_BROWSER};
use crate::play::checkers::sounds;
use crate::play::online::{Trouble, YourGames};
use crate::play::shown_player;
use crate::store::{RememberedSeat, Standing};
use crate::ui::paint::{block_letters, theme};
use crate::ui::screens::{QrPicture, small_board};
use crate::ui::widgets::dialog::{Answer, Dialog};
use crate::ui::widgets::panel;

const PICTURE: f32 = 80.0;
const QR_SIDE: f32 = 200.0;

#[derive(Default)]
enum Page {
    #[default]
    Closed,
    List,
    /// With the seat's link, and whether that has been copied.
    OtherDevice(String, bool),
    /// With the seat's secret.
    Removal(String),
}

#[derive(Default)]
pub struct YourGamesView {
    page: Page,
    qr: QrPicture,
    /// The games in which the player is wanted, and is not looking.
    pub calling: Vec<Tab>,
    has_call_in_title: bool,
}

impl YourGamesView {
    pub fn open(&mut self, services: &mut Services) {
        self.page = Page::List;
        services.your_games.refresh(services.now());
    }

    /// `in_sight` is the seat whose room the window shows.
    pub fn tell_of_moves(
        &mut self,
        ctx: &Context,
        in_sight: Option<&Secret>,
        services: &mut Services,
    ) {
        let has_focus = ctx.input(|input| input.viewport().focused) != Some(false);
        let is_unseen =
            |seat: &RememberedSeat| !has_focus || in_sight.is_none_or(|it| it.0 != seat.secret);
        let games = &mut services.your_games;
        let wanting = games.seats().filter(|seat| games.wants_player(seat) && is_unseen(seat));
        self.calling = wanting.filter_map(game_of).map(RoomGame::tab).collect();
        let has_call = !self.calling.is_empty();
        if std::mem::replace(&mut self.has_call_in_title, has_call) != has_call {
            show_in_title(ctx, has_call.then_some(tr!("Your move")));
        }
        let Some(call) = std::mem::take(&mut games.calls).into_iter().rfind(is_unseen) else {
            return;
        };
        if !has_focus && !IS_BROWSER {
            ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(
                UserAttentionType::Informational,
            ));
        } else if !has_focus && games.rooms.notifies {
            platform::notify(&labelled(heading(&call), standing(&call)));
        }
        services.play(sounds::of_call());
    }

    /// Gives the room that the player has chosen.
    pub fn show(
        &mut self,
        ctx: &Context,
        in_sight: Option<&Secret>,
        services: &mut Services,
    ) -> Option<Invitation> {
        match std::mem::take(&mut self.page) {
            Page::Closed => {}
            Page::List => return self.list(ctx, in_sight, &mut services.your_games),
            Page::OtherDevice(link, is_copied) => {
                let mut copies = false;
                let answer = Dialog::plain(tr!("Your seat, on another device"), 400.0, tr!("Back")).show(ctx, |ui| {
                    ui.label(tr!("Open this link there. Whoever has it plays as you, so send it to nobody else."));
                    ui.vertical_centered(|ui| self.qr.show(ui, QR_SIDE, &link));
                    copies = panel::wide_button(ui, if is_copied { tr!("Copied") } else { tr!("Copy the seat’s link") });
                });
                if copies {
                    services.copied = Some(link.clone());
                }
                self.page = if answer.is_some() {
                    Page::List
                } else {
                    Page::OtherDevice(link, is_copied || copies)
                };
            }
            Page::Removal(secret) => {
                let text = tr!(
                    "You will lose your seat in this room, and your friend will wait in vain. Any moves go to My games."
                );
                let dialog = Dialog {
                    title: tr!("Remove an unfinished game?"),
                    width: 400.0,
                    choices: &[tr!("Remove it")],
                    cancel: tr!("Keep it"),
                };
                let answer = dialog.show_text(ctx, text);
                if answer == Some(Answer::Choice(0)) {
                    services.your_games.remove(&secret);
                }
                self.page = if answer.is_some() { Page::List } else { Page::Removal(secret) };
            }
        }
        None
    }

    fn list(
        &mut self,
        ctx: &Context,
        in_sight: Option<&Secret>,
        games: &mut YourGames,
    ) -> Option<Invitation> {
        let mut chosen = None;
        let mut notifies = games.rooms.notifies && platform::can_notify();
        let answer = Dialog::plain(tr!("Your games"), 520.0, tr!("Close")).show(ctx, |ui| {
            for seat in games.in_order() {
                let is_open = in_sight.is_some_and(|it| it.0 == seat.secret);
                let choice = ui
                    .push_id(&seat.secret, |ui| row(ui, seat, games.trouble(seat), is_open))
                    .inner;
                chosen = choice.map(|choice| (choice, seat.clone())).or(chosen.take());
                ui.separator();
            }
            if games.seats().next().is_none() {
                ui.label(tr!(
                    "You sit in no room. Play a friend, in Pong or in Checkers, makes one."
                ));
            }
            if IS_BROWSER {
                let checkbox =
                    Checkbox::new(&mut notifies, tr!("Notify me while this page is open"));
                let checkbox = ui.add_enabled(platform::can_notify(), checkbox);
                if checkbox
                    .on_disabled_hover_text(tr!("This browser allows this page no notifications"))
                    .changed()
                {
                    platform::ask_to_notify();
                }
            }
        });
        if platform::can_notify() && notifies != games.rooms.notifies {
            games.set_notifying(notifies);
        }
        self.page = if answer.is_some() { Page::Closed } else { Page::List };
        let (choice, seat) = chosen?;
        let seat_link = format!("{}/{}", seat.link, seat.secret);
        match choice {
            Choice::Open => {
                self.page = Page::Closed;
                let link = seat.link.parse::<Link>().ok()?;
                return Some(Invitation { secret: Some(Secret(seat.secret)), ..link.into() });
            }
            Choice::OtherDevice => self.page = Page::OtherDevice(seat_link, false),
            Choice::Remove if seat.standing.is_over() => games.remove(&seat.secret),
            Choice::Remove => self.page = Page::Removal(seat.secret),
        }
        None
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Open,
    OtherDevice,
    Remove,
}

fn row(
    ui: &mut Ui,
    seat: &RememberedSeat,
    trouble: Option<Trouble>,
    is_open: bool,
) -> Option<Choice> {
    let palette = theme::palette(ui);
    let heading = heading(seat);
    // A game that goes on is left by resigning.
    let can_remove = trouble.is_some()
        || seat.opponent.is_none()
        || seat.board.as_ref().is_none_or(|it| it.pdn.is_none());
    let buttons = |ui: &mut Ui| {
        let open = (Choice::Open, Button::new(tr!("Open")).selected(is_open));
        let other_device = (Choice::OtherDevice, Button::new(tr!("Other device")));
        if can_remove {
            choose(ui, [open, other_device, (Choice::Remove, Button::new(tr!("Remove")))])
        } else {
            choose(ui, [open, other_device])
        }
    };
    let is_narrow = ui.available_width() < 420.0;
    let beside = ui.horizontal(|ui| {
        picture(ui, seat);
        let words = ui.vertical(|ui| {
            ui.add(Label::new(RichText::new(&heading).strong()).wrap());
            let colour = if seat.standing.wants_player() { palette.gold } else { palette.muted };
            ui.add(Label::new(RichText::new(state_in_words(seat, trouble)).color(colour)).wrap());
            (!is_narrow).then(|| buttons(ui))?
        });
        words.inner
    });
    if is_narrow { buttons(ui) } else { beside.inner }
}

fn choose<const N: usize>(ui: &mut Ui, buttons: [(Choice, Button<'static>); N]) -> Option<Choice> {
    let choices = buttons.each_ref().map(|(choice, _)| *choice);
    let shown = panel::buttons(ui, buttons.map(|(_, button)| (button, true)));
    Some(choices[shown.iter().position(|button| button.clicked())?])
}

fn picture(ui: &mut Ui, seat: &RememberedSeat) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(PICTURE), Sense::hover());
    let board =
        seat.board.as_ref().and_then(|it| Some((Position::from_fen(it.rules, &it.fen).ok()?, it)));
    if let Some((position, board)) = board {
        return small_board(
            ui,
            rect,
            &position,
            board.rules.sides()[usize::from(board.is_flipped)],
        );
    }
    let palette = theme::palette(ui);
    let corner = (rect.center() - Vec2::splat(2.0 * block_letters::ICON)).round();
    ui.painter().rect_filled(rect, 0, palette.deep);
    ui.painter().add(block_letters::icon(
        if seat.opponent.is_some() { "ball" } else { "rooms" },
        corner,
        4.0,
        palette.muted,
    ));
}

fn game_of(seat: &RememberedSeat) -> Option<RoomGame> {
    seat.link.parse::<Link>().ok().map(|link| link.game)
}

fn heading(seat: &RememberedSeat) -> String {
    let game = match (&seat.board, game_of(seat)) {
        (Some(board), _) => board.rules.words(),
        (None, game) => game.map_or(String::new(), |game| game.tab().words()),
    };
    seat.opponent.as_ref().map_or(game.clone(), |name| {
        tr!("{game} with {name}", game, name = shown_player(&format!("{name:.20}")))
    })
}

fn standing(seat: &RememberedSeat) -> &'static str {
    match seat.standing {
        Standing::Unanswered => tr!("Your link has no answer yet"),
        Standing::FriendWaits => tr!("Your friend is there, and waits for you"),
        Standing::Paused => tr!("Paused until you are both there"),
        Standing::Playing => tr!("Under way"),
        Standing::YourMove => tr!("Your move"),
        Standing::TheirMove => tr!("Your friend’s move"),
        Standing::OfferWaits => tr!("An offer waits for your answer"),
        Standing::RematchWaits => tr!("Your friend wants another game"),
        Standing::RematchAsked => tr!("You have asked for another game"),
        Standing::Won => tr!("You won"),
        Standing::Lost => tr!("You lost"),
        Standing::Drawn => tr!("A draw"),
    }
}

fn state_in_words(seat: &RememberedSeat, trouble: Option<Trouble>) -> String {
    let left = |date: i64| {
        std::time::Duration::from_secs(
            date.saturating_sub(platform::unix_time()).max(0).unsigned_abs(),
        )
    };
    let end = if seat.standing == Standing::Unanswered { Some(seat.expires) } else { seat.due };
    let state = match end.map(left) {
        Some(left) if left.is_zero() => tr!("{state}; the time is up.", state = standing(seat)),
        Some(left) => tr!("{state}; {time} left.", state = standing(seat), time = time_left(left)),
        None => format!("{}.", standing(seat)),
    };
    match trouble {
        None => state,
        Some(Trouble::NoAnswer) => format!("{state} {}", tr!("Its server does not answer now.")),
        Some(Trouble::OtherVersion) => {
            format!("{state} {}", tr!("Its server runs another version of Arcade."))
        }
        Some(Trouble::Gone) => {
            tr!("Its server no longer has this room. Any moves are in My games.").into()
        }
    }
}

fn show_in_title(ctx: &Context, call: Option<&str>) {
    if IS_BROWSER {
        platform::show_call(call.unwrap_or_default());
    } else {
        let title = call.map_or("Arcade".into(), |call| format!("{call} – Arcade"));
        ctx.send_viewport_cmd(ViewportCommand::Title(title));
    }
}
