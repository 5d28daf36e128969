//! Opens the desktop window, or says in one line why it cannot.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::Ordering;

use super::App;
use crate::field::SharedField;
use crate::platform;
use crate::play::Launch;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("cannot open a window: there is no display (check DISPLAY or WAYLAND_DISPLAY)")]
    NoDisplay,
    #[error("cannot open a window: OpenGL is not available; install a graphics driver ({0})")]
    NoOpenGl(String),
    #[error("cannot open a window: {0}")]
    Other(String),
}

pub fn run(
    options: eframe::NativeOptions,
    field: SharedField,
    launch: Launch,
) -> Result<(), WindowError> {
    let mut has_opened = false;
    let create = |creation: &eframe::CreationContext| {
        has_opened = true;
        let app = App::new(&creation.egui_ctx, field, launch);
        platform::pads::watch(app.pad_inlet());
        let terminated = app.closing.terminated.clone();
        let ctx = creation.egui_ctx.clone();
        platform::on_termination(move || {
            terminated.store(true, Ordering::Relaxed);
            ctx.request_repaint();
        });
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    let open = AssertUnwindSafe(|| eframe::run_native("Arcade", options, Box::new(create)));
    let one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    // winit panics where a system library is missing.
    match panic::catch_unwind(open) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(eframe::Error::WinitEventLoop(_))) if !has_opened => Err(WindowError::NoDisplay),
        Ok(Err(eframe::Error::NoGlutinConfigs(_, cause))) => {
            Err(WindowError::NoOpenGl(one_line(&cause.to_string())))
        }
        Ok(Err(error @ (eframe::Error::Glutin(_) | eframe::Error::OpenGL(_)))) => {
            Err(WindowError::NoOpenGl(one_line(&error.to_string())))
        }
        Ok(Err(error)) => Err(WindowError::Other(one_line(&error.to_string()))),
        Err(cause) if has_opened => panic::resume_unwind(cause),
        Err(_) => Err(WindowError::Other("the window system failed, as it says above".into())),
    }
}
