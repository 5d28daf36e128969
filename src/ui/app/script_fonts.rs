//! In a browser, fetches the font of a script when a text first needs it.
//!
//! Until it has come, or if the site has none, the browser draws each letter by itself.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::epaint::text::{FallbackRequest, FontInsert, FontPriority, InsertFontFamily};
use egui::mutex::Mutex;
use egui::{Context, FontData, FontFamily};

use crate::platform::{self, Fetched};

/// A line for each: its first and last code point in hexadecimal, and its file.
const FONTS: &str = include_str!("../../../resources/web/fonts.txt");

pub struct ScriptFonts {
    wanted: Arc<Mutex<BTreeSet<&'static str>>>,
    /// Those that have come, or have failed to.
    settled: BTreeSet<&'static str>,
}

fn file_for(letter: char) -> Option<&'static str> {
    FONTS.lines().find_map(|line| {
        let mut fields = line.split(' ');
        let mut number = || u32::from_str_radix(fields.next()?, 16).ok();
        let range = number()?..=number()?;
        fields.next().filter(|_| range.contains(&letter.into()))
    })
}

impl ScriptFonts {
    pub fn new(ctx: &Context) -> Self {
        let wanted = Arc::new(Mutex::new(BTreeSet::new()));
        let noted = wanted.clone();
        ctx.add_font_provider(Arc::new(move |request: &FallbackRequest| {
            noted.lock().extend(request.cluster.chars().find_map(file_for));
            None
        }));
        Self { wanted, settled: BTreeSet::new() }
    }

    /// Asks for the fonts that this frame has lacked, and installs those that have come.
    pub fn follow(&mut self, ctx: &Context) {
        let awaited: Vec<&str> = self.wanted.lock().difference(&self.settled).copied().collect();
        for file in awaited {
            match platform::site_file(file) {
                Fetched::Coming => continue,
                Fetched::Here(bytes) => install(ctx, file, bytes),
                Fetched::Failed => {}
            }
            self.settled.insert(file);
        }
    }
}

fn install(ctx: &Context, name: &str, bytes: Vec<u8>) {
    // A server may answer for a missing file with a page, and egui would panic on that.
    if skrifa::FontRef::new(&bytes).is_ok() {
        let family =
            InsertFontFamily { family: FontFamily::Proportional, priority: FontPriority::Lowest };
        ctx.add_font(FontInsert::new(name, FontData::from_owned(bytes), vec![family]));
        ctx.request_repaint();
    }
}
