//! The window. Each folder imports only those that come after it here.
//!
//! | Folder | Its job |
//! |---|---|
//! | `app` | The eframe `App`: tabs, dialogs, and carrying out effects |
//! | `screens` | One folder a game: input becomes commands, and state is painted |
//! | `widgets` | The layout, and the parts that panels and dialogs are made of |
//! | `input` | Keys, pointer and touch become actions |
//! | `paint` | The canvas, the theme, shapes and particles |

mod app;
mod input;
mod paint;
mod screens;
mod widgets;

#[cfg(not(target_arch = "wasm32"))]
pub use app::run;
pub use app::{App, icon};
pub use widgets::layout::WINDOW;
