//! The settings, and their file.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::{Value, json};

use crate::helpers::Percent;
use crate::helpers::action::Action;
use crate::helpers::changes::{apply, apply_to_map};
use crate::helpers::tastes::{BoardLook, Steering};
use crate::language::{Language, tr};
use crate::scores::Name;
use crate::store::json::{Entry, Object};
use crate::store::{Folder, JsonFile, Stored};

/// Who last sat in a seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct LastPlayer {
    pub name: String,
    /// The computer's level, by its name.
    pub computer: Option<String>,
}

/// Keys that have been rebound, by their names on a US keyboard.
pub type Keys = BTreeMap<Action, String>;

/// Each field is in the file under its name, and may be left out.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Settings {
    pub volume: Percent,
    pub muted: bool,
    pub size: Percent,
    pub speed: Percent,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    /// How far Breakout's paddle goes for a move of the mouse.
    #[serde(skip_serializing_if = "Percent::is_full")]
    pub mouse: Percent,
    #[serde(skip_serializing_if = "is_default")]
    pub steering: Steering,
    #[serde(skip_serializing_if = "is_default")]
    pub board: BoardLook,
    /// None follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    pub keys: Keys,
    /// The server for games with a friend, as it was typed. It is empty if none is named.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub server: String,
    /// By game and seat, such as `pong-left`.
    pub players: BTreeMap<String, LastPlayer>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Settings {
    pub const FILE: &str = "settings.json";
    pub const VERSION: u64 = 1;
    pub const SIZES: [Percent; 4] = [Percent(100), Percent(125), Percent(150), Percent(200)];
    pub const SPEEDS: RangeInclusive<u8> = 50..=100;
    pub const MOUSE: RangeInclusive<u8> = 100..=250;
    const USUAL_VOLUME: u8 = 60;

    /// A name that has been typed. Of several, the one that sits in the most seats.
    pub fn last_name(&self) -> Option<Name> {
        let people = self.players.values().filter(|player| player.computer.is_none());
        let names: Vec<Name> = people
            .filter_map(|it| it.name.parse().ok())
            .filter(|it: &Name| !it.is_guest())
            .collect();
        names
            .iter()
            .rev()
            .max_by_key(|&name| names.iter().filter(|&it| it == name).count())
            .cloned()
    }

    /// With what belongs to the machine, and not to a player, taken from `other`.
    pub fn on_machine_of(self, other: &Self) -> Self {
        let &Self { volume, muted, size, .. } = other;
        Self { volume, muted, size, server: other.server.clone(), ..self }
    }

    /// Gives `name` the games for one, and the seats that `former` had.
    pub fn seat(&mut self, name: &Name, former: &Name) {
        for (seat, player) in &mut self.players {
            if seat.ends_with("-name") || player.name.parse().as_ref() == Ok(former) {
                player.name = name.to_string();
            }
        }
    }

    /// Takes a backup's settings, but for those in which the player has left the default.
    pub fn merge(&mut self, imported: Self) {
        let own = std::mem::replace(self, imported);
        self.apply_changes(&<PlainSettings as Stored>::blank().0, &own);
        // Two sets of keys, mixed, could clash.
        if !own.keys.is_empty() {
            self.keys = own.keys;
        }
    }

    /// Only the window knows the keys. `find_bad_key` gives an action that cannot have its key,
    /// and the reason.
    pub fn read(file: &mut Object, find_bad_key: fn(&Keys) -> Option<(Action, String)>) -> Self {
        let volume = file.optional("volume").and_then(|entry| entry.number(0..=100));
        let speed = file.optional("speed").and_then(|entry| entry.number(Self::SPEEDS));
        let size = file.optional("size").and_then(|entry| {
            let size = Percent(entry.number(100..=200)?);
            let known = Self::SIZES.into_iter().find(|&known| known == size);
            entry.accept(known.ok_or(tr!("it must be 100, 125, 150 or 200")))
        });
        let mouse = file.optional("mouse").and_then(|entry| entry.number(Self::MOUSE));
        let steering =
            file.optional("steering").and_then(|it| it.parse(tr!("turning, arrows or clicks")));
        let board =
            file.optional("board").and_then(|it| it.parse(tr!("wood, tournament, slate or cafe")));
        Self {
            mouse: mouse.map_or(Percent::FULL, Percent),
            steering: steering.unwrap_or_default(),
            board: board.unwrap_or_default(),
            language: file.optional("language").and_then(|it| it.accept(it.text()?.parse())),
            volume: Percent(volume.unwrap_or(Self::USUAL_VOLUME)),
            muted: file.flag("muted"),
            size: size.unwrap_or(Percent::FULL),
            speed: speed.map_or(Percent::FULL, Percent),
            reduced_motion: file.flag("reduced_motion"),
            high_contrast: file.flag("high_contrast"),
            keys: read_keys(file.map("keys"), find_bad_key),
            server: file.optional("server").and_then(|entry| entry.text()).unwrap_or_default(),
            players: file.map("players").iter().filter_map(read_player).collect(),
        }
    }

    /// Changes what differs between `before` and `after`, and leaves the rest.
    pub fn apply_changes(&mut self, before: &Self, after: &Self) {
        let Self {
            volume,
            muted,
            size,
            speed,
            reduced_motion,
            high_contrast,
            mouse,
            steering,
            board,
            language,
            keys,
            server,
            players,
        } = self;
        apply(volume, before.volume, after.volume);
        apply(muted, before.muted, after.muted);
        apply(size, before.size, after.size);
        apply(speed, before.speed, after.speed);
        apply(reduced_motion, before.reduced_motion, after.reduced_motion);
        apply(high_contrast, before.high_contrast, after.high_contrast);
        apply(mouse, before.mouse, after.mouse);
        apply(steering, before.steering, after.steering);
        apply(board, before.board, after.board);
        apply(language, before.language, after.language);
        apply(server, before.server.clone(), after.server.clone());
        apply_to_map(keys, &before.keys, &after.keys);
        apply_to_map(players, &before.players, &after.players);
    }
}

/// The settings as a file, for those who do not know which keys would clash.
pub struct PlainSettings(pub Settings);

impl JsonFile for PlainSettings {
    const NAME: &str = Settings::FILE;
    const FOLDER: Folder = Folder::Config;
    const VERSION: u64 = Settings::VERSION;

    fn read(file: &mut Object) -> Self {
        Self(Settings::read(file, |_| None))
    }

    fn to_json(&self) -> Option<Value> {
        Some(json!(self.0))
    }

    fn merge(&mut self, imported: Self) {
        self.0.merge(imported.0);
    }
}

/// Two actions may have swapped their keys, so all are taken before any is judged.
fn read_keys(entries: Vec<Entry>, find_bad_key: fn(&Keys) -> Option<(Action, String)>) -> Keys {
    let mut keys = Keys::new();
    let mut entry_of = BTreeMap::new();
    for entry in entries {
        let action = entry.name.parse::<Action>().map_err(|_| tr!("there is no such action"));
        if let Some(action) = entry.accept(action)
            && let Some(key) = entry.text()
        {
            keys.insert(action, key);
            entry_of.insert(action, entry);
        }
    }
    while let Some((action, reason)) = find_bad_key(&keys)
        && let Some(entry) = entry_of.remove(&action)
    {
        entry.reject(reason);
        keys.remove(&action);
    }
    keys
}

fn read_player(entry: &Entry) -> Option<(String, LastPlayer)> {
    let mut player = entry.object()?;
    let name = player.optional("name").and_then(|name| name.text()).unwrap_or_default();
    let computer = player.optional("computer").and_then(|level| level.text());
    Some((entry.name.clone(), LastPlayer { name, computer }))
}
