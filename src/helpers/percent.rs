//! A share, in hundredths.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Percent(pub u8);

impl Percent {
    pub const FULL: Self = Self(100);

    pub fn is_full(&self) -> bool {
        *self == Self::FULL
    }

    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}
