//! Every bonus and what it does, in one table.

use strum::EnumCount;

use crate::physics::steps;

/// Something that lasts for a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount)]
pub enum Effect {
    Slow,
    Fast,
    Big,
    Sticky,
    Energy,
    Explosive,
    Weak,
    Wild,
    Floor,
    Gun,
    Frozen,
    Ghost,
    Dark,
    Gold,
    GoodMagnet,
    BadMagnet,
}

impl Effect {
    /// The effects of which only one can be active, if this is among them.
    fn rivals(self) -> &'static [Self] {
        const GROUPS: [&[Effect]; 3] = [
            &[Effect::Slow, Effect::Fast],
            &[Effect::GoodMagnet, Effect::BadMagnet],
            &[Effect::Energy, Effect::Explosive, Effect::Weak],
        ];
        GROUPS.into_iter().find(|group| group.contains(&self)).unwrap_or_default()
    }
}

/// What happens when a bonus is caught.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gift {
    Points(u32),
    /// The paddle grows by this many pixels.
    Length(f32),
    Life,
    Ball,
    /// The effect lasts this many seconds.
    Timed(Effect, f32),
    Joker,
    EndAll,
    /// Every effect lasts this many seconds longer.
    Extend(f32),
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nature {
    Good,
    Bad,
    /// It depends on luck, or on what is active.
    Mixed,
}

#[derive(Debug, PartialEq)]
pub struct BonusRule {
    /// The character in a level file.
    pub symbol: char,
    pub nature: Nature,
    pub gift: Gift,
    /// The name of the picture on its capsule. Points show their number instead.
    pub icon: &'static str,
}

const fn rule(symbol: char, nature: Nature, gift: Gift, icon: &'static str) -> BonusRule {
    BonusRule { symbol, nature, gift, icon }
}

const BONUSES: [BonusRule; 30] = {
    use Effect::*;
    use Gift::*;
    use Nature::*;
    [
        rule('0', Good, Points(200), ""),
        rule('1', Good, Points(500), ""),
        rule('2', Good, Points(1000), ""),
        rule('3', Good, Points(2000), ""),
        rule('4', Good, Points(5000), ""),
        rule('5', Good, Points(10_000), ""),
        rule('g', Good, Timed(Gold, 20.0), "gold"),
        rule('l', Good, Life, "life"),
        rule('b', Good, Ball, "ball"),
        rule('+', Good, Length(18.0), "long"),
        rule('<', Good, Timed(Slow, 20.0), "slow"),
        rule('O', Good, Timed(Big, 20.0), "big"),
        rule('s', Good, Timed(Sticky, 20.0), "glue"),
        rule('m', Good, Timed(Energy, 5.0), "energy"),
        rule('*', Good, Timed(Explosive, 10.0), "boom"),
        rule('w', Good, Timed(Floor, 10.0), "floor"),
        rule('p', Good, Timed(Gun, 5.0), "gun"),
        rule('}', Good, Timed(GoodMagnet, 20.0), "pull"),
        rule('j', Good, Joker, "joker"),
        rule('-', Bad, Length(-18.0), "short"),
        rule('>', Bad, Timed(Fast, 20.0), "fast"),
        rule('f', Bad, Timed(Frozen, 1.0), "ice"),
        rule('d', Bad, Timed(Dark, 20.0), "dark"),
        rule('c', Bad, Timed(Wild, 10.0), "wild"),
        rule('~', Bad, Timed(Ghost, 20.0), "ghost"),
        rule('W', Bad, Timed(Weak, 10.0), "weak"),
        rule('{', Bad, Timed(BadMagnet, 20.0), "jinx"),
        rule('!', Mixed, EndAll, "reset"),
        rule('&', Mixed, Extend(7.0), "longer"),
        rule('?', Mixed, Random, "any"),
    ]
};

/// A row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus(u8);

impl Bonus {
    /// What a brick with no bonus of its own drops under [`Effect::Gold`].
    pub(super) const GOLD_DROP: Self = Self(2);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..BONUSES.len() as u8).map(Self)
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::all().find(|bonus| bonus.rule().symbol == symbol)
    }

    /// Its place in [`Bonus::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn rule(self) -> &'static BonusRule {
        &BONUSES[self.index()]
    }
}

/// The steps that each effect has left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effects([u32; Effect::COUNT]);

impl Effects {
    pub fn has(&self, effect: Effect) -> bool {
        self.0[effect as usize] > 0
    }

    /// The bonus behind each active effect, and its seconds left.
    pub fn active(&self) -> impl Iterator<Item = (Bonus, f32)> {
        Bonus::all().filter_map(|bonus| match bonus.rule().gift {
            Gift::Timed(effect, _) if self.has(effect) => {
                Some((bonus, self.0[effect as usize] as f32 / steps(1.0) as f32))
            }
            _ => None,
        })
    }

    /// Starts an effect or adds to its time, and ends its rivals.
    pub(super) fn start(&mut self, effect: Effect, seconds: f32) {
        self.set(effect, self.steps_left(effect).saturating_add(steps(seconds)));
    }

    pub(super) fn steps_left(&self, effect: Effect) -> u32 {
        self.0[effect as usize]
    }

    pub(super) fn set(&mut self, effect: Effect, steps_left: u32) {
        for &rival in effect.rivals() {
            self.0[rival as usize] = 0;
        }
        self.0[effect as usize] = steps_left;
    }

    pub(super) fn extend(&mut self, seconds: f32) {
        for left in &mut self.0 {
            if *left > 0 {
                *left = left.saturating_add(steps(seconds));
            }
        }
    }

    pub(super) fn step(&mut self) {
        self.0 = self.0.map(|left| left.saturating_sub(1));
    }
}
