//! The yardstick for `make bench`: the least that an eframe window which moves something can be.

use std::time::{Duration, Instant};

struct Circle;

impl eframe::App for Circle {
    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        let start = Instant::now();
        let x = ui.input(|input| input.time * 240.0 % 600.0) as f32;
        ui.label("A bare window");
        ui.painter().circle_filled(egui::pos2(x, 200.0), 7.0, egui::Color32::WHITE);
        ui.ctx()
            .request_repaint_after(Duration::from_micros(16_367).saturating_sub(start.elapsed()));
    }
}

fn main() -> eframe::Result {
    let viewport =
        egui::ViewportBuilder::default().with_inner_size(arcade::ui::WINDOW).with_resizable(false);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native("Bare window", options, Box::new(|_| Ok(Box::new(Circle))))
}
