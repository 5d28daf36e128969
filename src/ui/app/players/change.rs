//! The changes of who is playing. All games have been put away when one is carried out.

use crate::scores::{Name, Player, PlayerId};
use crate::store::Settings;
use crate::ui::app::services::Services;

pub enum HouseholdChange {
    TurnTo(PlayerId),
    /// The player whose all that has been played so far is.
    AddFirst(Player),
    Add(Player),
    Edit(Player),
    Remove(PlayerId),
    /// Another window has renamed or removed the player.
    CatchUp,
}

impl HouseholdChange {
    pub fn carry_out(self, services: &mut Services) {
        match self {
            Self::TurnTo(player) => services.turn_to(player),
            Self::AddFirst(player) => {
                let was_guest = services.last_name().is_none_or(Name::is_guest);
                add(services, player);
                if was_guest {
                    follow_name(services, &Name::guest());
                }
            }
            Self::Add(player) => add(services, player),
            Self::Edit(player) => {
                services.household.change(&mut services.saves, player);
                Self::CatchUp.carry_out(services);
            }
            Self::Remove(player) => {
                let error = services.household.remove(&mut services.saves, player);
                turn_from(services, player);
                error.iter().for_each(|error| services.report(error));
            }
            Self::CatchUp if services.household.player().is_none() => {
                turn_from(services, services.household.current);
            }
            Self::CatchUp => {
                if let Some(former) = services.household.former_name().cloned() {
                    follow_name(services, &former);
                }
            }
        }
    }
}

/// A new player begins in the language of whoever adds them.
fn add(services: &mut Services, player: Player) {
    let language = services.settings().language;
    let id = services.household.add(&mut services.saves, player);
    services.turn_to(id);
    services.change_settings(Settings { language, ..services.settings().clone() });
}

fn turn_from(services: &mut Services, removed: PlayerId) {
    services.turn_to(services.household.roster.opening_player());
    services.your_games.take_over_from(removed);
}

fn follow_name(services: &mut Services, former: &Name) {
    services.household.follow_name(&mut services.saves, former);
    services.seat_player(Some(former));
}
