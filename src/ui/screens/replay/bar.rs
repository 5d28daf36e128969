//! The row under a replay: pause, the bar to drag, and the time.

use egui::{Rect, RichText, Slider, Ui, lerp, pos2, vec2};

use crate::helpers::text::minutes_and_seconds;
use crate::language::tr;
use crate::physics::STEPS_PER_SECOND;
use crate::play::replay::Mark;
use crate::play::replay::viewer::{Command, Showing};
use crate::ui::paint::theme::{self, rgb};
use crate::ui::screens::pong::court;
use crate::ui::widgets::{layout, panel};

/// The room for the time.
const TIME: f32 = 100.0;

pub fn show<G>(ui: &mut Ui, showing: &Showing<G>) -> Option<Command> {
    let (icon, name) = if showing.is_running() {
        ("pause", tr!("Pause"))
    } else {
        ("play", tr!("a replay" => "Play"))
    };
    let width = ui.available_size_before_wrap().x;
    let is_toggled =
        panel::icon_button(ui, icon, name).on_hover_text(tr!("key" => "Space")).clicked();
    let mut step = showing.playback.step;
    let gaps = 2.0 * ui.spacing().item_spacing.x;
    ui.spacing_mut().slider_width = width - layout::row_height(ui) - TIME - gaps;
    let slider = Slider::new(&mut step, 0..=showing.steps().max(1));
    let slider = ui.add(slider.show_value(false).smart_aim(false).trailing_fill(true));
    draw_marks(ui, slider.rect, showing);
    let [now, all] = [step, showing.steps()].map(|it| minutes_and_seconds(it / STEPS_PER_SECOND));
    ui.label(RichText::new(format!("{now} / {all}")).size(14.0));
    if slider.accessible_name(tr!("Moment")).changed() {
        return Some(Command::Seek(step));
    }
    is_toggled.then_some(Command::TogglePause)
}

fn draw_marks<G>(ui: &Ui, slider: Rect, showing: &Showing<G>) {
    let palette = theme::palette(ui);
    // The handle's middle stays this far from the slider's ends.
    let rail = slider.x_range().shrink(slider.height() / 2.5);
    for &(step, mark) in &showing.timeline.marks {
        let colour = match mark {
            Mark::Point(side) => court::colour(&palette, side),
            Mark::LostLife => rgb(0xff5d7a),
            Mark::Passed => palette.gold,
        };
        let centre =
            pos2(lerp(rail, step as f32 / showing.steps() as f32), slider.center().y - 10.0);
        ui.painter().rect_filled(Rect::from_center_size(centre, vec2(3.0, 9.0)), 0, colour);
    }
}
