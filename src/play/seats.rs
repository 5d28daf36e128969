//! Who plays, and the form in which that is chosen before a game.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use strum::VariantArray;

use super::SeatTitle;
use super::effect::{Effect, Focus, Question};
use crate::helpers::Tab;
use crate::language::{Words, tr};
use crate::scores::{Name, ScoreError};
use crate::store::LastPlayer;

const GUEST: &str = "Guest";

/// A game's computer levels.
pub trait ComputerLevel: Copy + PartialEq + Display + Words + VariantArray {}
impl<L: Copy + PartialEq + Display + Words + VariantArray> ComputerLevel for L {}

/// The levels of a game that the computer does not play.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::VariantArray)]
pub enum NoComputer {}

impl Words for NoComputer {
    fn words(&self) -> String {
        match *self {}
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Seat<L = NoComputer> {
    Person(Name),
    Computer(L),
}

impl<L: Copy> Seat<L> {
    pub fn person(&self) -> Option<&Name> {
        match self {
            Self::Person(name) => Some(name),
            Self::Computer(_) => None,
        }
    }

    pub fn level(&self) -> Option<L> {
        match self {
            Self::Person(_) => None,
            Self::Computer(level) => Some(*level),
        }
    }
}

impl<L: Display> Display for Seat<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(name) => name.fmt(f),
            Self::Computer(level) => write!(f, "Computer ({level})"),
        }
    }
}

impl<L: Words> Words for Seat<L> {
    fn words(&self) -> String {
        match self {
            Self::Person(name) => name.words(),
            Self::Computer(level) => tr!("Computer ({level})", level),
        }
    }
}

/// One row of the form, as it has been filled in.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatEntry<L = NoComputer> {
    pub title: SeatTitle,
    pub name: String,
    pub computer: Option<L>,
}

impl<L: Copy> SeatEntry<L> {
    pub fn seat(&self) -> Result<Seat<L>, ScoreError> {
        match self.computer {
            Some(level) => Ok(Seat::Computer(level)),
            None => Name::new(&self.name).map(Seat::Person),
        }
    }

    /// What its name field is called.
    pub fn label(&self) -> String {
        crate::helpers::text::capitalised(self.title.in_sentence())
    }
}

pub enum FormCommand<L = NoComputer> {
    /// The row with this index now reads so.
    Edit(usize, SeatEntry<L>),
    Start,
    /// Fills the empty names, and starts.
    StartAsGuests,
    /// Starts without asking: a guest takes the first free seat, and the computer the other.
    PlayNow,
}

/// The seats of the next game. A game under way has its own copy, which this never changes.
pub struct SeatForm<L = NoComputer> {
    tab: Tab,
    entries: Vec<SeatEntry<L>>,
    /// The seats after those, which this game does not use.
    spare: Vec<SeatEntry<L>>,
}

impl<L: ComputerLevel> SeatForm<L> {
    /// Offers whoever last sat in each seat.
    pub fn new(tab: Tab, titles: &[SeatTitle], last: &BTreeMap<String, LastPlayer>) -> Self {
        let entry = |&title: &SeatTitle| {
            let last = last.get(&seat_key(tab, title)).cloned().unwrap_or_default();
            let is_last = |level: &L| Some(level.to_string()) == last.computer;
            let computer = L::VARIANTS.iter().copied().find(is_last);
            SeatEntry { title, name: format!("{:.100}", last.name), computer }
        };
        Self { tab, entries: titles.iter().map(entry).collect(), spare: Vec::new() }
    }

    /// Uses only the first `count` of its seats. The others keep their names.
    pub fn use_seats(&mut self, count: usize) {
        self.entries.append(&mut self.spare);
        self.spare = self.entries.split_off(count.min(self.entries.len()));
    }

    pub fn entries(&self) -> &[SeatEntry<L>] {
        &self.entries
    }

    /// Gives the seats other titles. Whoever sits in them stays.
    pub fn retitle(&mut self, titles: &[SeatTitle]) {
        for (entry, title) in self.entries.iter_mut().zip(titles) {
            entry.title = *title;
        }
    }

    /// The level of the first seat that the computer has.
    pub fn opponent(&self) -> Option<L> {
        self.entries.iter().find_map(|entry| entry.computer)
    }

    /// How many names must still be typed or mended.
    pub fn missing_names(&self) -> usize {
        self.entries.iter().filter(|entry| entry.seat().is_err()).count()
    }

    /// The first name field that can be typed in.
    pub fn focus(&self) -> Focus {
        let person = self.entries.iter().position(|entry| entry.computer.is_none());
        person.map_or(Focus::Canvas, Focus::Seat)
    }

    /// Makes a row show who sits there in a game under way.
    pub fn show(&mut self, index: usize, name: &str, computer: Option<L>) {
        let entry = &mut self.entries[index];
        entry.computer = computer;
        if computer.is_none() {
            entry.name = name.into();
        }
    }

    /// Gives the seats when a game is to start. `wrap` makes the game's command of the form's.
    pub fn handle<C, E>(
        &mut self,
        command: FormCommand<L>,
        wrap: fn(FormCommand<L>) -> C,
        effects: &mut Vec<Effect<C, E>>,
    ) -> Option<Vec<Seat<L>>> {
        match command {
            FormCommand::Edit(index, entry) => {
                *self.entries.get_mut(index)? = entry;
                effects.push(Effect::OfferNames(self.typed_names()));
                return None;
            }
            FormCommand::Start => {}
            FormCommand::StartAsGuests => self.fill_with_guests(),
            FormCommand::PlayNow if L::VARIANTS.is_empty() => self.fill_with_guests(),
            FormCommand::PlayNow => self.fill_at_once(),
        }
        if let Some((index, question)) = self.bad_names(wrap).or_else(|| self.shared_name()) {
            effects.push(Effect::Ask(question));
            effects.push(Effect::Focus(Focus::BadName(index)));
            return None;
        }
        for entry in &self.entries {
            let computer = entry.computer.map(|level| level.to_string());
            let player = LastPlayer { name: entry.name.trim().into(), computer };
            effects.push(Effect::Remember(seat_key(self.tab, entry.title), player));
        }
        self.entries.iter().map(|entry| entry.seat().ok()).collect()
    }

    /// Puts names that were typed in another game into the seats that have none of their own.
    pub fn offer(&mut self, names: &[Name]) {
        let seated = self.typed_names();
        let mut unseated = names.iter().filter(|name| !seated.contains(name));
        for entry in &mut self.entries {
            let is_free = entry.name.trim().is_empty() || is_guest(&entry.name);
            if entry.computer.is_none()
                && is_free
                && let Some(name) = unseated.next()
            {
                entry.name = name.to_string();
            }
        }
    }

    /// The valid names that are typed in, for a game that asks for none.
    pub fn names(&self) -> Vec<String> {
        self.typed_names().iter().map(Name::to_string).collect()
    }

    fn typed_names(&self) -> Vec<Name> {
        let typed = self.entries.iter().filter(|entry| !is_guest(&entry.name));
        typed.filter_map(|entry| entry.seat().ok()?.person().cloned()).collect()
    }

    fn fill_at_once(&mut self) {
        let mut has_person =
            self.entries.iter().any(|entry| matches!(entry.seat(), Ok(Seat::Person(_))));
        for entry in self.entries.iter_mut().filter(|entry| entry.seat().is_err()) {
            if has_person {
                entry.computer = L::VARIANTS.first().copied();
            } else {
                entry.name = GUEST.into();
                has_person = true;
            }
        }
    }

    fn fill_with_guests(&mut self) {
        let people = self.entries.iter().filter(|entry| entry.computer.is_none()).count();
        let numbered = ["Guest One", "Guest Two", "Guest Three", "Guest Four"];
        let guests = if people == 1 { [GUEST; 4] } else { numbered };
        for (entry, guest) in self.entries.iter_mut().zip(guests) {
            if entry.seat().is_err() {
                entry.name = guest.into();
            }
        }
    }

    /// The first seat whose name is not valid, and a dialog that says which and why.
    fn bad_names<C>(&self, wrap: fn(FormCommand<L>) -> C) -> Option<(usize, Question<C>)> {
        let first = self.entries.iter().position(|entry| entry.seat().is_err())?;
        let mut text = String::new();
        let mut are_all_empty = true;
        for entry in &self.entries {
            let Err(fault) = entry.seat() else { continue };
            text += &fault.sentence(entry.title.in_sentence());
            text += "\n";
            are_all_empty &= fault == ScoreError::Empty;
        }
        text += "\n";
        text += tr!("A name is 1 to 20 letters, with single spaces between words.");
        let title = match self.missing_names() {
            1 => tr!("Check the {field}", field = self.entries[first].title.in_sentence()),
            2 => tr!("Check both names").into(),
            _ => tr!("Check the names").into(),
        };
        let mut question = Question::new(title, text, tr!("OK"));
        // A player who has only a mouse cannot type a name.
        if are_all_empty {
            question = question.choice(tr!("Play as a guest"), wrap(FormCommand::StartAsGuests));
        }
        Some((first, question))
    }

    /// A table has one row a name, so two people cannot share one.
    fn shared_name<C>(&self) -> Option<(usize, Question<C>)> {
        let people: Vec<_> =
            self.entries.iter().map(|it| it.seat().ok()?.person().cloned()).collect();
        let index = (0..people.len())
            .find(|&it| people[it].is_some() && people[..it].contains(&people[it]))?;
        let name = people.iter().find(|&it| *it == people[index])?.as_ref()?;
        let title = tr!("Check the {field}", field = self.entries[index].title.in_sentence());
        let text = tr!("Both players are called {name}. Each needs a name of their own.", name);
        Some((index, Question::new(title, text, tr!("OK"))))
    }
}

fn is_guest(name: &str) -> bool {
    name.split(' ').next() == Some(GUEST)
}

fn seat_key(tab: Tab, title: SeatTitle) -> String {
    format!("{tab}-{title}").to_lowercase()
}
