//! What a room says about itself.

use egui::Ui;

use crate::language::tr;
use crate::play::online::{OnlineGame, Room, RoomStage};
use crate::ui::widgets::help;

/// What is going on, and what to do next. While the game is played, that is the game's to say.
pub fn status<G: OnlineGame>(room: &Room<G>) -> String {
    match room.stage() {
        RoomStage::Lobby => {
            tr!("Make a link and send it to your friend, or paste a link that you were sent.")
                .into()
        }
        RoomStage::Entering => tr!("Asking the server for the room…").into(),
        RoomStage::Naming => tr!("Type your name, and take the seat.").into(),
        RoomStage::Inviting => invitation(room).into(),
        RoomStage::Expecting(_) if room.seat().is_none() => {
            tr!("Both seats are taken. You will watch.").into()
        }
        RoomStage::Expecting(seat) if room.is_here(seat) => {
            tr!("Your friend is typing a name.").into()
        }
        RoomStage::Expecting(seat) => tr!(
            "{name} has stepped away.\nThe game starts when you are both here.",
            name = room.name(seat)
        ),
        RoomStage::Playing => String::new(),
        RoomStage::Returning => tr!("The connection has broken.\nTrying to get it back…").into(),
        RoomStage::Paused(seat, _) if room.seat().is_none() => {
            tr!("{name} is away.", name = room.name(seat))
        }
        RoomStage::Paused(seat, left) if left.is_zero() => {
            tr!("{name} has not come back.\nClaim the game, or wait on.", name = room.name(seat))
        }
        RoomStage::Paused(seat, _) => {
            tr!("{name} is away.\nAfter a minute you may claim the game.", name = room.name(seat))
        }
        RoomStage::Over => {
            let result = room.summary.as_ref().map_or("", |summary| &summary.result);
            format!("{result} {}", rematch(room).unwrap_or_default())
        }
    }
}

fn invitation<G: OnlineGame>(room: &Room<G>) -> &'static str {
    let has_site = room.client.as_ref().is_some_and(|client| client.has_site);
    match (room.is_hosted_here(), has_site) {
        (true, true) => {
            tr!("The link works on your local network, in a browser or pasted into Arcade.")
        }
        (true, false) => {
            tr!(
                "The link is for another desktop on your local network: your friend pastes it into Arcade."
            )
        }
        (false, true) => tr!("Your friend opens the link in a browser, or pastes it into Arcade."),
        (false, false) => {
            tr!(
                "This server has no browser version, so the link is for another desktop: your friend pastes it into Arcade."
            )
        }
    }
}

/// How a rematch stands, if there is anything to say of it.
pub fn rematch<G: OnlineGame>(room: &Room<G>) -> Option<String> {
    let own = room.seat().filter(|_| room.summary.is_some())?;
    let friend = room.name(own.other());
    let (waiting, wanted) = if room.is_between_games() {
        (
            tr!("Waiting for {friend} to agree to the second game.", friend),
            tr!("{friend} wants the second game.", friend),
        )
    } else {
        (
            tr!("Waiting for {friend} to agree to a rematch.", friend),
            tr!("{friend} wants a rematch.", friend),
        )
    };
    if room.has_left(own.other()) {
        Some(tr!("{friend} has left.", friend))
    } else if room.wants_rematch(own) {
        Some(waiting)
    } else {
        room.wants_rematch(own.other()).then_some(wanted)
    }
}

/// The part of Help that is the same for both games.
pub fn help(ui: &mut Ui) {
    help::heading(ui, tr!("Playing a friend"));
    ui.label(
        tr!("Make a link and send it, or let a phone read its QR code. Your friend opens it in a \
         browser, or pastes it anywhere in Arcade. The game starts when you both have names.\n\n\
         With no server in Settings, a desktop hosts the room for its local network. Play over the \
         internet needs a server of your own: arcade serve.\n\n\
         A link waits a week for its answer, so you can leave. Your games, on F3, lists your rooms, \
         says whose move it is, and takes a seat to another device.\n\n\
         If a connection breaks, a live game pauses. After a minute, the one who stayed may claim it."),
    );
}
