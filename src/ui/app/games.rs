//! What the app knows of each game without opening it.

use std::collections::BTreeSet;

use egui::Color32;
use strum::IntoEnumIterator;

use crate::helpers::Tab;
use crate::helpers::action::Action;
use crate::play::{Play, Progress};
use crate::scores::Name;
use crate::store::{Places, SaveStore};
use crate::ui::screens::{self, Screen, WithGame};

struct Description {
    accent: Color32,
    actions: &'static [Action],
    has_unfinished_save: fn(&Places) -> bool,
    progress: fn(&SaveStore, Option<&Name>) -> Progress,
}

struct Describe;

impl WithGame for Describe {
    type Output = Description;

    fn with<S: Screen>(self) -> Description {
        Description {
            accent: S::ACCENT,
            actions: S::ACTIONS,
            has_unfinished_save: S::Play::has_unfinished_save,
            progress: S::Play::progress,
        }
    }
}

pub fn accent(tab: Tab) -> Color32 {
    screens::game(tab, Describe).accent
}

pub fn progress(tab: Tab, saves: &SaveStore, name: Option<&Name>) -> Progress {
    (screens::game(tab, Describe).progress)(saves, name)
}

pub fn actions_by_game() -> Vec<&'static [Action]> {
    Tab::iter().map(|tab| screens::game(tab, Describe).actions).collect()
}

/// The games whose files hold an unfinished one.
pub fn unfinished_saves(places: &Places) -> BTreeSet<Tab> {
    Tab::iter().filter(|&tab| (screens::game(tab, Describe).has_unfinished_save)(places)).collect()
}

#[cfg(test)]
mod tests {
    use egui::Context;

    use super::*;
    use crate::ui::paint::theme::{self, Contrast, Palette};

    /// The contrast ratio of WCAG 2.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |c: egui::Rgba| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05;
        let [a, b] = [a, b].map(egui::Rgba::from).map(luminance);
        a.max(b) / a.min(b)
    }

    #[test]
    fn all_text_has_a_contrast_of_at_least_4_5_and_of_7_in_high_contrast() {
        for tab in Tab::iter() {
            for (level, least) in [(Contrast::Usual, 4.5), (Contrast::High, 7.0)] {
                let ctx = Context::default();
                let p = Palette::new(accent(tab), level);
                theme::apply(&ctx, p);
                let selection = ctx.global_style().visuals.selection.bg_fill;
                for ink in [p.text, p.muted, p.accent, p.gold] {
                    for paper in [p.window, p.card, p.deep, p.button, selection] {
                        assert!(contrast(ink, paper) >= least, "{tab:?}: {ink:?} on {paper:?}");
                    }
                }
                assert!(contrast(p.text, p.line) >= 4.5);
            }
        }
    }
}
