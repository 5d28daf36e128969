//! The layout, and the parts that panels and dialogs are made of. A widget shows what it is given,
//! and tells what the player asked for.

pub mod dialog;
pub mod file_dialog;
pub mod fit;
pub mod help;
pub mod layout;
pub mod panel;
pub mod score_table;
pub mod seat_form;
