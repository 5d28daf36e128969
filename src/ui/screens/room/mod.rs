//! What the rooms of Pong and Checkers share: the invitation, breaks, the ending and the panel.

pub mod panel;
mod qr;
pub mod words;

use egui::{Align2, Key, Ui, pos2};
pub use qr::QrPicture;

use super::screen::FrameInfo;
use crate::helpers::text::minutes_and_seconds;
use crate::language::tr;
use crate::net::{Link, Request};
use crate::play::FormCommand;
use crate::play::online::{Command, OnlineGame, Room, RoomStage};
use crate::ui::input::{Input, clipboard};
use crate::ui::paint::finale::{Card, Finale};
use crate::ui::paint::{Canvas, title};
use crate::ui::widgets;

const QR_SIDE: f32 = 244.0;

#[derive(Default)]
pub struct RoomView {
    finale: Finale,
    qr: QrPicture,
    /// The player has put the ending aside, to see what lies under it.
    pub is_ending_hidden: bool,
}

impl RoomView {
    pub fn read_input<G: OnlineGame>(
        &mut self,
        ui: &Ui,
        input: &Input,
        room: &Room<G>,
    ) -> Option<Command<G::Command>> {
        self.is_ending_hidden &= room.summary.is_some();
        if room.is_under_way() && input.shortcut(Key::E) {
            return Some(Command::AskToResign);
        }
        // The app has taken any link before.
        if room.client.is_none() && clipboard::take_paste(ui, input, |_| false).is_some() {
            return Some(Command::PasteOther);
        }
        self.main_action(room).filter(|_| input.canvas_key(Key::Enter)).map(|(_, command)| command)
    }

    pub fn shows_ending(&self) -> bool {
        self.finale.is_ready
    }

    /// What the large button on the canvas says and does.
    fn main_action<G: OnlineGame>(
        &self,
        room: &Room<G>,
    ) -> Option<(&'static str, Command<G::Command>)> {
        match room.stage() {
            RoomStage::Lobby => Some((tr!("Make a link"), Command::Form(FormCommand::Start))),
            RoomStage::Naming => Some((tr!("Take the seat"), Command::Form(FormCommand::Start))),
            RoomStage::Inviting if room.is_link_copied => Some((tr!("Copied"), Command::CopyLink)),
            RoomStage::Inviting => Some((tr!("Copy the link"), Command::CopyLink)),
            RoomStage::Paused(..) if room.can_claim() => {
                Some((tr!("Claim the game"), Command::Send(Request::Claim)))
            }
            RoomStage::Over if self.finale.is_ready && room.can_ask_for_rematch() => {
                let label = if room.is_between_games() { tr!("Next game") } else { tr!("Rematch") };
                Some((label, Command::Send(Request::Rematch)))
            }
            _ => None,
        }
    }

    pub fn overlay<G: OnlineGame>(
        &self,
        ui: &mut Ui,
        frame: &FrameInfo,
        room: &Room<G>,
    ) -> Option<Command<G::Command>> {
        let (label, command) = self.main_action(room)?;
        let key = (room.stage() == RoomStage::Over).then_some(Key::Enter);
        widgets::panel::canvas_button(ui, frame.layout, frame.input, label, key).then_some(command)
    }

    /// Whatever lies over the game while it is not being played.
    pub fn paint_over<G: OnlineGame>(&mut self, canvas: &Canvas, room: &Room<G>, is_still: bool) {
        match (room.stage(), room.link()) {
            (RoomStage::Lobby, _) => {
                title::draw(canvas, tr!("A friend"), tr!("Send a link, and play from two places"))
            }
            (RoomStage::Inviting, Some(link)) => self.invitation(canvas, &link),
            (RoomStage::Entering, _) => banner(canvas, tr!("Connecting"), ""),
            (RoomStage::Naming, _) => banner(canvas, tr!("Welcome"), &words::status(room)),
            (RoomStage::Expecting(_), _) => banner(canvas, tr!("Get ready"), &words::status(room)),
            (RoomStage::Paused(_, left), _) if !left.is_zero() => {
                let left = minutes_and_seconds(left.as_secs_f32().ceil() as u32);
                banner(canvas, &tr!("Paused {time}", time = left), &words::status(room));
            }
            (RoomStage::Returning | RoomStage::Paused(..), _) => {
                banner(canvas, tr!("Paused"), &words::status(room));
            }
            (RoomStage::Inviting | RoomStage::Playing | RoomStage::Over, _) => {}
        }
        let summary = room.summary.as_ref().filter(|_| is_still && !self.is_ending_hidden);
        let aside = words::rematch(room).or(summary.map(|summary| summary.detail.clone()));
        let detail = summary.map(|it| format!("{}\n{}", it.entry, aside.unwrap_or_default()));
        let card = summary.zip(detail.as_deref()).map(|(it, detail)| Card {
            ending: it.ending,
            headline: &it.headline,
            result: &it.result,
            detail: detail.trim(),
            stars: None,
        });
        self.finale.draw(canvas, card);
    }

    fn invitation(&mut self, canvas: &Canvas, link: &Link) {
        let x = canvas.view.center().x;
        let text = link.to_string();
        canvas.fill(canvas.view, canvas.palette.deep.gamma_multiply(0.86));
        let heading = tr!("Send your friend this link");
        canvas.text(pos2(x, 26.0), Align2::CENTER_CENTER, 19.0, canvas.palette.accent, heading);
        self.qr.draw(canvas, pos2(x, 44.0 + QR_SIDE / 2.0), QR_SIDE, &text);
        let lines = format!("{:.60}/\n#{}", link.server.to_string(), link.fragment());
        canvas.text(pos2(x, 372.0), Align2::CENTER_CENTER, 14.0, canvas.palette.text, &lines);
    }
}

fn banner(canvas: &Canvas, headline: &str, text: &str) {
    let x = canvas.view.center().x;
    title::band(canvas, 110.0, 300.0, canvas.palette.deep.gamma_multiply(0.85));
    title::headline(canvas, pos2(x, 178.0), 5.0, canvas.palette.accent, headline);
    canvas.text(pos2(x, 212.0), Align2::CENTER_TOP, 16.0, canvas.palette.text, text);
}
