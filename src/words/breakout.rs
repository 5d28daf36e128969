//! The words of Breakout.

use super::display_by;
use crate::games::breakout::bonus::{Bonus, Effect, Gift};
use crate::games::breakout::drawing::Tool;
use crate::games::breakout::share::{self, ShareError};
use crate::games::breakout::wall::{COLUMNS, ROWS};
use crate::games::breakout::{Difficulty, LevelError, LevelFault};
use crate::language::{Words, tr};

display_by!(LevelError => level_error, LevelFault => level_fault, ShareError => share_error);

impl Words for Difficulty {
    fn words(&self) -> String {
        let name = match self {
            Self::Easy => tr!("level" => "easy"),
            Self::Normal => tr!("level" => "normal"),
            Self::Hard => tr!("level" => "hard"),
        };
        name.into()
    }
}

impl Words for Tool {
    fn words(&self) -> String {
        let name = match self {
            Self::Pencil => tr!("tool" => "Pencil"),
            Self::Line => tr!("tool" => "Line"),
            Self::Rectangle => tr!("tool" => "Rectangle"),
            Self::Fill => tr!("tool" => "Fill"),
            Self::Pick => tr!("tool" => "Pick"),
            Self::Move => tr!("tool" => "Move"),
        };
        name.into()
    }
}

/// What it does.
pub fn bonus(bonus: Bonus) -> String {
    let words = match bonus.rule().gift {
        Gift::Points(points) => return tr!("{n} point" | "{n} points" % points),
        Gift::Extend(seconds) => {
            return tr!("All effects last {seconds} s longer", seconds = seconds as u32);
        }
        Gift::Length(0.0..) => tr!("A longer paddle"),
        Gift::Length(_) => tr!("A shorter paddle"),
        Gift::Life => tr!("An extra life"),
        Gift::Ball => tr!("An extra ball"),
        Gift::Joker => tr!("Doubles the good, drops the bad"),
        Gift::EndAll => tr!("Ends all timed effects"),
        Gift::Random => tr!("Any of the others"),
        Gift::Timed(timed, _) => effect(timed),
    };
    words.into()
}

fn effect(effect: Effect) -> &'static str {
    match effect {
        Effect::Gold => tr!("Every brick drops points"),
        Effect::Slow => tr!("A slower ball"),
        Effect::Big => tr!("A bigger ball"),
        Effect::Sticky => tr!("The paddle holds the ball"),
        Effect::Energy => tr!("The ball cuts through bricks"),
        Effect::Explosive => tr!("The ball blows bricks up"),
        Effect::Floor => tr!("A floor saves the ball"),
        Effect::Gun => tr!("The paddle can fire"),
        Effect::GoodMagnet => tr!("Attracts good bonuses"),
        Effect::Fast => tr!("A faster ball"),
        Effect::Frozen => tr!("The paddle freezes"),
        Effect::Dark => tr!("The bricks go dark"),
        Effect::Wild => tr!("Random bounces"),
        Effect::Ghost => tr!("A still paddle vanishes"),
        Effect::Weak => tr!("40% of hits do nothing"),
        Effect::BadMagnet => tr!("Attracts bad bonuses"),
    }
}

fn level_error(LevelError { line, cause }: &LevelError) -> String {
    tr!("line {line}: {cause}", line, cause)
}

fn level_fault(fault: &LevelFault) -> String {
    match fault {
        LevelFault::NoSet => {
            tr!("this is no level set, which has the lines “Level:”, “Bricks:” and “Bonus:”").into()
        }
        LevelFault::Keyword(keyword, found) => {
            tr!("expected “{keyword}”, but found {found}", keyword, found = format!("{found:?}"))
        }
        LevelFault::End(keyword) => tr!("expected “{keyword}”, but the file ends", keyword),
        LevelFault::MissingRow(keyword, count) => tr!(
            "a row is missing: “{keyword}” needs {rows} rows, and has {count}",
            keyword,
            rows = ROWS,
            count
        ),
        LevelFault::ShortRow(count) => tr!(
            "this row has {n} cell, and needs {columns}"
                | "this row has {n} cells, and needs {columns}" % *count,
            columns = COLUMNS
        ),
        LevelFault::Symbol(symbol, column, keyword) => tr!(
            "{symbol} in column {column} is unknown under “{keyword}”",
            symbol = format!("{symbol:?}"),
            column,
            keyword
        ),
    }
}

fn share_error(error: &ShareError) -> String {
    match error {
        ShareError::Damaged => {
            tr!("this shared level is damaged or cut short; copy all of it again").into()
        }
        ShareError::Unknown => {
            tr!("this shared level is damaged, or comes from a newer Arcade").into()
        }
        ShareError::TooLarge => tr!(
            "this shared level is too large: a level has at most {most} KiB",
            most = share::LONGEST >> 10
        ),
        ShareError::Empty => tr!("this shared level has no brick to break").into(),
    }
}
