//! Text of any length. It is broken into rows once, and only the rows in view are laid out.

use std::ops::Range;

use egui::{Label, ScrollArea, TextStyle, Ui};

use super::layout;

/// What the scroll bar takes of the width.
const BAR: f32 = 14.0;

pub struct LongText {
    text: String,
    rows: Vec<Range<usize>>,
    /// The width that the rows were made for.
    width: f32,
}

impl LongText {
    pub fn new(paragraphs: &[String]) -> Self {
        let single_spaced = |text: &String| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let paragraphs: Vec<String> = paragraphs.iter().map(single_spaced).collect();
        Self { text: paragraphs.join("\n"), rows: Vec::new(), width: 0.0 }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Fills the rest of `ui`.
    pub fn show(&mut self, ui: &mut Ui) {
        let width = ui.available_width() - BAR;
        if width != self.width {
            let font = TextStyle::Body.resolve(ui.style());
            self.width = width;
            self.rows =
                ui.fonts_mut(|fonts| wrap(&self.text, width, |c| fonts.glyph_width(&font, c)));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = ui.text_style_height(&TextStyle::Body);
        let area = ScrollArea::vertical()
            .id_salt("long text")
            .min_scrolled_height(layout::rest_height(ui));
        area.auto_shrink(false).show_rows(ui, height, self.rows.len(), |ui, visible| {
            for row in &self.rows[visible] {
                ui.add(Label::new(self.text[row.clone()].trim_end()).extend());
            }
        });
    }
}

/// Breaks `text` at its line ends, and after the last space that fits. A word that is wider than a
/// row is broken where the row is full.
fn wrap(text: &str, width: f32, mut width_of: impl FnMut(char) -> f32) -> Vec<Range<usize>> {
    let mut rows = Vec::new();
    let mut row_start = 0;
    let mut row_width = 0.0;
    let mut word_start = 0;
    let mut word_width = 0.0;
    for (offset, character) in text.char_indices() {
        let advance = if character == '\n' { 0.0 } else { width_of(character) };
        if row_width + advance > width && !character.is_whitespace() {
            if word_start <= row_start {
                word_start = offset;
                word_width = 0.0;
            }
            rows.push(row_start..word_start);
            row_start = word_start;
            row_width = word_width;
        }
        row_width += advance;
        word_width += advance;
        if character.is_whitespace() {
            word_start = offset + character.len_utf8();
            word_width = 0.0;
        }
        if character == '\n' {
            rows.push(row_start..offset);
            row_start = offset + 1;
            row_width = 0.0;
        }
    }
    rows.push(row_start..text.len());
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_break_at_spaces_and_line_ends_and_inside_a_long_word() {
        let text = "a bb ccc\nd éééééééé";
        let rows: Vec<&str> = wrap(text, 5.0, |_| 1.0).into_iter().map(|row| &text[row]).collect();
        assert_eq!(rows, ["a bb ", "ccc", "d ", "ééééé", "ééé"]);
    }
}
