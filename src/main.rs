//! The desktop program. In a browser, the page starts `ui::page` instead.

use std::process::ExitCode;

use arcade::cli::{self, Request};
use arcade::field::{Field, SharedField};
use arcade::platform::{self, Instant};
use arcade::{server, ui};

/// glibc's allocator hands memory back after every frame, and then has to ask for it again.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    cli::exit_status(match cli::parse(server::start_for_local_network) {
        Request::Task(task) => task.run(),
        Request::Serve(options) => server::run(&options),
        Request::Window(launch) => open_window(launch),
    })
}

fn open_window(launch: arcade::play::Launch) -> anyhow::Result<()> {
    platform::leave_console();
    let options = eframe::NativeOptions {
        viewport: egui::ViewportBuilder::default()
            .with_app_id("arcade")
            .with_icon(ui::icon())
            .with_inner_size(ui::WINDOW)
            .with_resizable(false)
            .with_maximize_button(false),
        ..Default::default()
    };
    let field = SharedField::new(Field::new(Instant::now()));
    field.animate()?;
    Ok(ui::run(options, field, launch).inspect_err(|error| platform::alert(&error.to_string()))?)
}
