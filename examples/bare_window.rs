//! The yardstick for `make bench`: the least that an eframe window which moves something can be.

use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_micros(16_583);

struct Circle {
    next_frame: Instant,
}

impl eframe::App for Circle {
    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        let now = Instant::now();
        if self.next_frame <= now {
            self.next_frame = (self.next_frame + FRAME).max(now);
        }
        let x = ui.input(|input| input.time * 240.0 % 600.0) as f32;
        ui.label("A bare window");
        ui.painter().circle_filled(egui::pos2(x, 200.0), 7.0, egui::Color32::WHITE);
        let wait = self.next_frame.saturating_duration_since(Instant::now());
        ui.ctx().request_repaint_after(wait.max(Duration::from_micros(1)));
    }
}

fn main() -> eframe::Result {
    let viewport =
        egui::ViewportBuilder::default().with_inner_size(arcade::ui::WINDOW).with_resizable(false);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native(
        "Bare window",
        options,
        Box::new(|_| Ok(Box::new(Circle { next_frame: Instant::now() }))),
    )
}
