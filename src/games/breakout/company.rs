//! Who plays together, and the second paddle.

use serde::{Deserialize, Serialize};

use super::{Breakout, PADDLE_SPEED};
use crate::physics::{Paddle, Steer, WIDTH};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Company {
    #[default]
    Alone,
    TwoInTurns,
    ThreeInTurns,
    FourInTurns,
    TwoPaddles,
}

impl Company {
    pub fn count(self) -> usize {
        match self {
            Self::Alone => 1,
            Self::TwoInTurns | Self::TwoPaddles => 2,
            Self::ThreeInTurns => 3,
            Self::FourInTurns => 4,
        }
    }
}

impl Breakout {
    /// Adds a second paddle. It returns balls and catches bonuses, but holds no ball and has no gun.
    pub(crate) fn add_partner(&mut self) {
        let mut partner = self.paddle;
        partner.slide_to(WIDTH / 4.0);
        partner.body.begin_step();
        self.partner = Some(partner);
    }

    pub(crate) fn paddles(&self) -> impl Iterator<Item = &Paddle> {
        [&self.paddle].into_iter().chain(&self.partner)
    }

    /// It is always as long as the first.
    pub(super) fn move_partner(&mut self, steer: Steer) {
        if let Some(partner) = &mut self.partner {
            partner.body.resize(self.paddle.body.width(), self.paddle.body.height());
            partner.step(steer, PADDLE_SPEED);
        }
    }
}
