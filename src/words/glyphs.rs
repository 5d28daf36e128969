//! The numeric annotations of PDN.

use strum::VariantArray;

use crate::games::checkers::Mark;
use crate::language::tr;

/// What a numeric annotation that is no mark says, in words.
pub fn meaning(number: u16) -> String {
    let meaning = match number {
        0 => "",
        1..=6 => return Mark::VARIANTS[usize::from(number) - 1].to_string(),
        7 | 8 => tr!("the only move"),
        9 => tr!("the worst move"),
        10..=12 => tr!("the game is level"),
        13 => tr!("unclear"),
        14 => tr!("White is slightly better"),
        15 => tr!("Black is slightly better"),
        16 => tr!("White is better"),
        17 => tr!("Black is better"),
        18 | 20 => tr!("White is winning"),
        19 | 21 => tr!("Black is winning"),
        22 => tr!("any move hurts White"),
        23 => tr!("any move hurts Black"),
        24 | 26 | 28 => tr!("White has more room"),
        25 | 27 | 29 => tr!("Black has more room"),
        30 | 32 | 34 => tr!("White is ahead in development"),
        31 | 33 | 35 => tr!("Black is ahead in development"),
        36 | 38 => tr!("White has the initiative"),
        37 | 39 => tr!("Black has the initiative"),
        40 => tr!("White has the attack"),
        41 => tr!("Black has the attack"),
        44 | 46 => tr!("White has compensation"),
        45 | 47 => tr!("Black has compensation"),
        130 | 132 | 134 => tr!("White has counterplay"),
        131 | 133 | 135 => tr!("Black has counterplay"),
        136 | 138 => tr!("White is short of time"),
        137 | 139 => tr!("Black is short of time"),
        140 => tr!("with the idea"),
        142 => tr!("better is"),
        146 => tr!("a new move"),
        _ => return tr!("annotation sign {number}", number),
    };
    meaning.into()
}
