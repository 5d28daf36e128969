//! The words of Adventure.

use super::display_by;
use crate::games::adventure::journey::Region;
use crate::games::adventure::{Impossibility, Mode};
use crate::language::{Words, tr};

impl Words for Mode {
    fn words(&self) -> String {
        let name = match self {
            Self::Quest => tr!("Quest"),
            Self::Journey => tr!("Journey"),
            Self::Wander => tr!("Wander"),
        };
        name.into()
    }
}

impl Words for Region {
    fn words(&self) -> String {
        let name = match self {
            Self::Cottage => tr!("Cottage Garden"),
            Self::Meadows => tr!("Water Meadows"),
            Self::Castle => tr!("Old Castle"),
            Self::Wood => tr!("Dark Wood"),
            Self::Hill => tr!("Snowy Hill"),
        };
        name.into()
    }
}

display_by!(Impossibility => impossibility);

fn impossibility(fault: &Impossibility) -> &'static str {
    match fault {
        Impossibility::Place => tr!("something in it lies outside the garden"),
        Impossibility::Lives => tr!("she cannot have that many lives"),
        Impossibility::Times => tr!("its times are impossible"),
        Impossibility::Things => tr!("it has too many things"),
    }
}
