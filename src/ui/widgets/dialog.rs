//! Modal dialogs, all with one look and one set of keys.

use egui::Popup;
use egui::{Color32, Context, Frame, Id, Key, Modal, Modifiers, RichText, Ui, vec2};

use super::layout;
use crate::play::Question;
use crate::ui::paint::theme;

const MARGIN: f32 = 18.0;
const FIRST_FIELD: &str = "first field of the dialog";
/// No message needs more, whatever a file has put into it.
const LONGEST_MESSAGE: usize = 2000;

/// The button that closed a dialog.
#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    /// The choice with this index.
    Choice(usize),
    Cancel,
}

pub struct Dialog<'a> {
    pub title: &'a str,
    pub width: f32,
    pub choices: &'a [&'a str],
    /// The button that does nothing. Esc presses it.
    pub cancel: &'a str,
}

impl<'a> Dialog<'a> {
    /// A dialog that can only be closed.
    pub fn plain(title: &'a str, width: f32, cancel: &'a str) -> Self {
        Self { title, width, choices: &[], cancel }
    }

    pub fn show_text(&self, ctx: &Context, text: &str) -> Option<Answer> {
        self.tell(ctx, text, Answer::Cancel)
    }

    fn tell(&self, ctx: &Context, text: &str, usual: Answer) -> Option<Answer> {
        let text = format!("{text:.LONGEST_MESSAGE$}");
        crate::platform::announce(&format!("{}. {text}", self.title));
        self.show_modal(ctx, usual, |ui| {
            ui.label(text);
        })
    }

    /// Gives the answer once the dialog is closed.
    pub fn show(&self, ctx: &Context, contents: impl FnOnce(&mut Ui)) -> Option<Answer> {
        self.show_modal(ctx, Answer::Cancel, contents)
    }

    /// The button of the `usual` answer has the keyboard at first.
    fn show_modal(
        &self,
        ctx: &Context,
        usual: Answer,
        contents: impl FnOnce(&mut Ui),
    ) -> Option<Answer> {
        let frame =
            Frame::popup(&ctx.global_style()).inner_margin(MARGIN).corner_radius(theme::CORNER);
        let id = Id::unique(self.title);
        let area = Modal::default_area(id).accessible_name(self.title);
        let modal = Modal::new(id).area(area).frame(frame);
        let had_menu = Popup::is_any_open(ctx);
        let shown = modal.backdrop_color(Color32::from_black_alpha(150)).show(ctx, |ui| {
            ui.set_width(self.width.min(ctx.content_rect().width() - 2.0 * MARGIN - 12.0));
            ui.heading(RichText::new(self.title).color(theme::palette(ui).accent));
            ui.add_space(4.0);
            let height = room(ui);
            layout::scroll_area(ui)
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, contents);
            ui.add_space(10.0);
            let foot = ui.horizontal_wrapped(|ui| self.buttons(ui, usual));
            ui.data_mut(|data| data.insert_temp(foot_id(ui), foot.response.rect.height()));
            foot.inner
        });
        let is_escaped = shown.is_top_modal
            && !had_menu
            && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        let answer = if is_escaped { Some(Answer::Cancel) } else { shown.inner };
        if answer.is_some() {
            ctx.request_repaint();
        }
        answer
    }

    fn buttons(&self, ui: &mut Ui, usual: Answer) -> Option<Answer> {
        let height = layout::row_height(ui).max(30.0);
        let button = |label: &str| egui::Button::new(label).min_size(vec2(72.0, height));
        let mut answer = None;
        let field = ui.data_mut(|data| data.remove_temp::<Option<Id>>(Id::unique(FIRST_FIELD)));
        let mut first_focus = field.flatten();
        let choices = (0..).map(Answer::Choice).zip(self.choices.iter().copied());
        for (its_answer, label) in [(Answer::Cancel, self.cancel)].into_iter().chain(choices) {
            let response = ui.add(button(label));
            if response.clicked() {
                answer = Some(its_answer);
            }
            if its_answer == usual {
                first_focus.get_or_insert(response.id);
            }
        }
        if let Some(widget) = first_focus.filter(|_| needs_focus(ui)) {
            ui.memory_mut(|memory| memory.request_focus(widget));
        }
        answer
    }
}

/// Shows the question in `slot` until it is answered. Gives the command of the choice, if any was made.
pub fn ask<C>(ctx: &Context, slot: &mut Option<Question<C>>) -> Option<C> {
    let question = slot.as_ref()?;
    let choices: Vec<&str> = question.choices.iter().map(|choice| choice.label).collect();
    let width = if choices.len() > 2 { 540.0 } else { 400.0 };
    let dialog =
        Dialog { title: &question.title, width, choices: &choices, cancel: question.cancel };
    let usual = question.usual.map_or(Answer::Cancel, Answer::Choice);
    let answer = dialog.tell(ctx, &question.text, usual)?;
    let mut choices = slot.take()?.choices;
    match answer {
        Answer::Choice(index) => Some(choices.swap_remove(index).command),
        Answer::Cancel => None,
    }
}

/// The height that the title and the buttons leave. Contents that need more will scroll.
pub fn room(ui: &Ui) -> f32 {
    let foot = ui.data(|data| data.get_temp(foot_id(ui))).unwrap_or(layout::row_height(ui));
    (ui.ctx().content_rect().height() - 108.0 - foot).clamp(60.0, 520.0)
}

/// Under it lies the height that the dialog's buttons took in the last frame. They may wrap.
fn foot_id(ui: &Ui) -> Id {
    ui.layer_id().id.with("foot")
}

/// Whether this is the top dialog, and none of its widgets has the keyboard or is about to.
fn needs_focus(ui: &Ui) -> bool {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    focused.is_none_or(|widget| widget.layer_id != ui.layer_id())
        && ui.memory(|memory| memory.top_modal_layer()) == Some(ui.layer_id())
        && !Popup::is_any_open(ui.ctx())
        && !ui.input(|input| input.key_pressed(Key::Tab))
}

/// As [`start_in`], but a finger first sees what can be searched, with no keyboard over it.
pub fn start_in_search(ui: &Ui, field: &egui::Response) {
    if !theme::is_for_fingers(ui) {
        start_in(field);
    }
}

/// Makes the keyboard start in the first `field` that asks for it, and not on a button.
pub fn start_in(field: &egui::Response) {
    field.ctx.data_mut(|data| {
        data.get_temp_mut_or_default::<Option<Id>>(Id::unique(FIRST_FIELD)).get_or_insert(field.id);
    });
}
