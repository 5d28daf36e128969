//! The Share menu, and the dialog that makes a diagram.

use egui::{Context, TextEdit, Ui, Vec2};

use super::diagram;
use crate::games::checkers::ModeChoice;
use crate::games::checkers::diagram::{Arrow, Diagram};
use crate::helpers::text::capitalised;
use crate::language::tr;
use crate::play::checkers::{CheckersPlay, FileCommand, PictureFormat};
use crate::ui::paint::theme;
use crate::ui::widgets::dialog::{self, Answer, Dialog};
use crate::ui::widgets::panel;

const PREVIEW: f32 = 220.0;
const FORMATS: [PictureFormat; 2] = [PictureFormat::Svg, PictureFormat::Png];

#[derive(Default)]
pub struct Share {
    /// The diagram that is being made, and its arrows as they are typed.
    draft: Option<(Diagram, String)>,
}

impl Share {
    pub fn menu(&mut self, ui: &mut Ui, play: &CheckersPlay) -> Option<FileCommand> {
        let board = play.board()?;
        let mut entries = vec![
            (tr!("Copy game"), FileCommand::CopyGame),
            (tr!("Copy position"), FileCommand::CopyPosition),
            (tr!("Print the game…"), FileCommand::PrintGame),
        ];
        if play.common.preferences.mode == ModeChoice::Problems {
            entries.push((tr!("Print these problems…"), FileCommand::PrintProblems));
        }
        let mut chosen = None;
        for (label, command) in entries {
            if ui.button(label).clicked() {
                chosen = Some(command);
                ui.close();
            }
        }
        if ui.button(tr!("Save a diagram…")).clicked() {
            let diagram = Diagram { near: play.near(), ..Diagram::of(*board.line().position()) };
            let arrow = board.suggestion().or(board.line().next_move());
            self.draft = Some((diagram, arrow.map(|mv| mv.to_string()).unwrap_or_default()));
            ui.close();
        }
        chosen
    }

    pub fn dialog(&mut self, ctx: &Context) -> Option<FileCommand> {
        let (draft, typed) = self.draft.as_mut()?;
        let rules = draft.position.rules();
        let arrows = Arrow::read_all(rules, typed);
        // A diagram is not saved with fewer arrows than were meant.
        let choices: &[&str] =
            if arrows.is_ok() { &[tr!("Save as SVG…"), tr!("Save as PNG…")] } else { &[] };
        let answer =
            Dialog { title: tr!("Save a diagram"), width: 400.0, choices, cancel: tr!("Cancel") }
                .show(ctx, |ui| {
                let hint = tr!("Arrows, such as {example}", example = rules.example_move());
                let field = TextEdit::singleline(typed).hint_text(hint).char_limit(400);
                dialog::start_in(
                    &ui.add(panel::text_field(ui, field, f32::INFINITY))
                        .accessible_name(tr!("Arrows")),
                );
                match arrows {
                    Ok(arrows) => draft.arrows = arrows,
                    Err(cause) => {
                        ui.colored_label(
                            theme::palette(ui).gold,
                            format!("{}.", capitalised(&cause.to_string())),
                        );
                    }
                }
                ui.vertical_centered(|ui| {
                    let (_, rect) = ui.allocate_space(Vec2::splat(PREVIEW));
                    diagram::paint(ui.painter(), rect, draft);
                });
            })?;
        let (diagram, _) = self.draft.take()?;
        match answer {
            Answer::Choice(index) => Some(FileCommand::SaveDiagram(diagram, FORMATS[index])),
            Answer::Cancel => None,
        }
    }
}
