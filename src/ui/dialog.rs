//! Modal dialogs, all with one look and one set of keys.

use egui::{Color32, Context, Frame, Id, Key, Modal, Modifiers, ScrollArea, Ui};

const FIRST: &str = "first widget of the dialog";

/// A message that waits for OK.
pub struct Notice {
    pub title: String,
    pub text: String,
    pub offer: Option<Offer>,
}

/// Another way out of a notice.
#[derive(Clone, Copy, PartialEq)]
pub enum Offer {
    /// Fill the empty name fields, and start.
    Guests,
}

impl Notice {
    /// Gives `Some` once it is closed, with the offer if that was taken.
    pub fn show(&self, ctx: &Context) -> Option<Option<Offer>> {
        let offer = self.offer.map(|offer @ Offer::Guests| (Some(offer), "Play as a guest"));
        let choices: Vec<_> = [(None, "OK")].into_iter().chain(offer).collect();
        modal(ctx, &self.title, 400.0, &choices, Some(None), |ui| {
            message(ui, &self.title, &self.text)
        })
    }
}

/// Asks a question. The first choice has the keyboard, and Esc picks the last.
pub fn ask<T: Copy>(ctx: &Context, title: &str, text: &str, choices: &[(T, &str)]) -> Option<T> {
    show(ctx, title, 400.0, choices, |ui| message(ui, title, text))
}

fn message(ui: &mut Ui, title: &str, text: &str) {
    crate::platform::announce(&format!("{title}. {text}"));
    ScrollArea::vertical()
        .max_height(300.0)
        .min_scrolled_height(300.0)
        .show(ui, |ui| ui.label(text));
}

/// A dialog with any contents above its choices.
pub fn show<T: Copy>(
    ctx: &Context,
    title: &str,
    width: f32,
    choices: &[(T, &str)],
    contents: impl FnOnce(&mut Ui),
) -> Option<T> {
    modal(ctx, title, width, choices, choices.last().map(|choice| choice.0), contents)
}

fn modal<T: Copy>(
    ctx: &Context,
    title: &str,
    width: f32,
    choices: &[(T, &str)],
    on_escape: Option<T>,
    contents: impl FnOnce(&mut Ui),
) -> Option<T> {
    let frame =
        Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(super::theme::CORNER);
    let modal =
        Modal::new(Id::unique(title)).frame(frame).backdrop_color(Color32::from_black_alpha(150));
    let had_menu = ctx.any_popup_open();
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width);
        ui.heading(egui::RichText::new(title).color(ui.visuals().selection.stroke.color));
        ui.add_space(4.0);
        contents(ui);
        ui.add_space(10.0);
        ui.horizontal(|ui| buttons(ui, choices)).inner
    });
    let escaped = shown.is_top_modal
        && !had_menu
        && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    let answer = shown.inner.or(on_escape.filter(|_| escaped));
    if answer.is_some() {
        ctx.request_repaint();
    }
    answer
}

fn buttons<T: Copy>(ui: &mut Ui, choices: &[(T, &str)]) -> Option<T> {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    let mut needs_focus = focused.is_none_or(|widget| widget.layer_id != ui.layer_id())
        && ui.memory(|memory| memory.top_modal_layer()) == Some(ui.layer_id())
        && !ui.ctx().any_popup_open()
        && !ui.input(|input| input.key_pressed(Key::Tab));
    // A dialog that has a text field starts there.
    if let Some(field) =
        ui.data_mut(|data| data.remove_temp::<Option<Id>>(Id::unique(FIRST)).flatten())
        && std::mem::take(&mut needs_focus)
    {
        ui.memory_mut(|memory| memory.request_focus(field));
    }
    let mut answer = None;
    for &(choice, label) in choices {
        let button = ui.add(egui::Button::new(label).min_size(egui::vec2(72.0, 30.0)));
        if button.clicked() {
            answer = Some(choice);
        }
        if std::mem::take(&mut needs_focus) {
            button.request_focus();
        }
    }
    answer
}

/// Makes the keyboard start in `field`, and not on the first choice.
pub fn start_in(field: &egui::Response) {
    field.ctx.data_mut(|data| data.insert_temp(Id::unique(FIRST), Some(field.id)));
}
