//! The page of Settings for playing a friend elsewhere.

use egui::{TextEdit, Ui};

use crate::language::tr;
use crate::net::ServerUrl;
use crate::platform::IS_BROWSER;
use crate::ui::paint::theme;
use crate::ui::widgets::panel;

pub fn show(ui: &mut Ui, address: &mut String) {
    ui.label(if IS_BROWSER {
        tr!("Play a friend makes a room on this page’s own server, unless you name another here.")
    } else {
        tr!("Play a friend makes a room on this computer, which friends on your network can reach. To play over the internet, name a server here.")
    });
    ui.horizontal(|ui| {
        panel::label_of_width(ui, 92.0, tr!("Server").into());
        let field = TextEdit::singleline(address).char_limit(300);
        ui.add(panel::text_field(ui, field, ui.available_width())).accessible_name(tr!("Server"));
    });
    if let Err(fault) = address.parse::<ServerUrl>()
        && !address.trim().is_empty()
    {
        ui.colored_label(theme::palette(ui).gold, tr!("This cannot be used: {fault}.", fault));
    }
}
