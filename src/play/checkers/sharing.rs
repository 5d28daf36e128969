//! What is made for others to see: text on the clipboard, a diagram, and a page to print.

use super::{CheckersPlay, CurrentGame, PictureFormat};
use crate::games::checkers::diagram::Diagram;
use crate::language::{in_english, tr};
use crate::platform::Source;
use crate::play::{Contents, Destination, Effect, Export};
use crate::words::print::{self, MOST_PRINTED, PrintError};
use std::path::Path;

impl CheckersPlay {
    pub(super) fn copy(&mut self, news: &str, text: fn(&CurrentGame) -> String) {
        if let Some(board) = self.board() {
            self.common.effects.push(Effect::Copy(text(&board.game)));
            self.common.news = Some(news.into());
        }
    }

    pub(super) fn save_diagram(&mut self, diagram: &Diagram, format: PictureFormat) {
        self.common.effects.push(match format.encode(diagram) {
            Ok(bytes) => Effect::Export(Box::new(Export {
                title: tr!("Save the diagram"),
                name: format!("diagram.{format}"),
                contents: Contents::Other(bytes),
                destination: Destination::Ask(None),
            })),
            Err(cause) => Effect::refusal(tr!("Nothing was saved"), cause),
        });
    }

    pub(super) fn print_game(&mut self) {
        let Some(tree) = self.board().map(|board| board.game.tree()) else { return };
        self.save_page(
            "game.html",
            in_english(|| print::games(&tree.title(), std::slice::from_ref(tree))),
        );
    }

    pub(super) fn print_problems(&mut self) {
        let Some(set) = self.common.problem_set() else { return };
        let entries: Vec<_> =
            (0..set.count().min(MOST_PRINTED + 1)).filter_map(|index| set.game(index)).collect();
        self.save_page("problems.html", in_english(|| print::problems("Problems", &entries)));
    }

    /// Says where a diagram or a page has gone. The export may be any tab's.
    pub(super) fn note_shared(&mut self, export: &Export, path: &Path) {
        let name = Source::Path(path.into()).name();
        if export.title == tr!("Save the diagram") {
            self.common.news = Some(tr!("The diagram is in {name} now.", name));
        } else if export.title == tr!("Save a page to print") {
            self.common.news = Some(tr!("Open {name} in a browser, and print it there.", name));
        }
    }

    fn save_page(&mut self, name: &str, page: Result<String, PrintError>) {
        self.common.effects.push(match page {
            Ok(page) => Effect::Export(Box::new(Export::of_text(
                tr!("Save a page to print"),
                name.into(),
                page,
            ))),
            Err(cause) => Effect::refusal(tr!("This cannot be printed"), cause),
        });
    }
}
