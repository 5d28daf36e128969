//! Texts with places for names and numbers.

/// A text in the language that is in use. `make texts` gathers them for the translators.
///
/// ```text
/// tr!("Start")                                     a &'static str
/// tr!("seat" => "Left")                            for a word that means several things
/// tr!("{name} has {points}.", name, points = 3)    a String
/// tr!("{n} move" | "{n} moves" % count)            in the form that goes with the count
/// ```
macro_rules! tr {
    ($text:literal $(,)?) => {
        $crate::language::Catalogue::in_use().text(None, $text)
    };
    ($context:literal => $text:literal $(,)?) => {
        $crate::language::Catalogue::in_use().text(Some($context), $text)
    };
    ($one:literal | $many:literal % $count:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let count = $count;
        let text = $crate::language::Catalogue::in_use().plural($one, $many, count);
        $crate::language::fill(text, &[("n", &count) $(, tr!(@place $name $($value)?))*])
    }};
    ($first:literal $(=> $second:literal)? $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::language::fill(tr!($first $(=> $second)?), &[$(tr!(@place $name $($value)?)),+])
    };
    (@place $name:ident) => { (stringify!($name), &$name) };
    (@place $name:ident $value:expr) => { (stringify!($name), &$value) };
}
pub(crate) use tr;

/// What can stand in a text. Unlike `Display`, which files use too, it is in the player's language.
pub trait Words {
    fn words(&self) -> String;
}

/// For types whose `Display` needs no translation, or has one.
macro_rules! as_displayed {
    ($($kind:ty),+ $(,)?) => {
        $(impl $crate::language::Words for $kind {
            fn words(&self) -> String {
                self.to_string()
            }
        })+
    };
}
pub(crate) use as_displayed;

as_displayed!(str, String, char, u8, u16, u32, u64, u128, usize, i32, i64);
as_displayed!(std::path::Display<'_>, std::ffi::os_str::Display<'_>, std::io::Error);

impl<T: Words + ?Sized> Words for &T {
    fn words(&self) -> String {
        T::words(self)
    }
}

/// Puts each value where `text` has its name in braces. Braces in a value stay as they are.
pub fn fill(text: &str, values: &[(&str, &dyn Words)]) -> String {
    let mut pieces = text.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or_default();
        match values.iter().find(|(known, _)| *known == name) {
            Some((_, value)) => filled.extend([&value.words(), rest]),
            None => filled.extend(["{", piece]),
        }
    }
    filled
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_value_stays_text_and_a_count_picks_its_form() {
        let name = "{points}";
        assert_eq!(tr!("{name} has {points} {", name, points = 3), "{points} has 3 {");
        assert_eq!([1, 2].map(|it| tr!("{n} move" | "{n} moves" % it)), ["1 move", "2 moves"]);
    }
}
