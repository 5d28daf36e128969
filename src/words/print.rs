//! Games or problems as one page of HTML that needs no other file, and prints on A4 and on Letter.

use super::outline::{Paragraph, Phrase, outline};
use crate::games::checkers::diagram::{Arrow, Diagram};
use crate::games::checkers::pdn::ParsedGame;
use crate::games::checkers::problem::Problem;
use crate::games::checkers::{GameTree, NodeId};
use crate::language::{Words, tr};

/// A page with more would be too large for a browser to print.
pub const MOST_PRINTED: usize = 1000;
const PROBLEMS_A_SHEET: usize = 9;
/// A game has a diagram at a comment only if the last was at least this many moves before.
const MOVES_BETWEEN_DIAGRAMS: usize = 8;

const STYLE: &str = "
@page { margin: 14mm }
body { font: 10.5pt/1.4 Georgia, serif; color: #1c1c24; max-width: 182mm; margin: 0 auto }
h1 { font-size: 15pt; margin: 0 0 3mm } h2 { font-size: 12.5pt; margin: 5mm 0 2mm; break-after: avoid }
h1, h2, p, li { overflow-wrap: anywhere }
p { margin: 0 0 1.5mm } b { white-space: nowrap } .variation b { font-weight: normal } i { color: #444 }
.game { columns: 2; column-gap: 8mm }
figure { margin: 0 0 2mm; text-align: center; break-inside: avoid } figcaption { font-size: 9.5pt }
svg { display: block; width: 58mm; height: auto; margin: 0 auto }
.sheet { display: grid; grid-template-columns: repeat(3, 1fr); gap: 5mm 3mm; break-after: page }
.answers p { font-size: 9.5pt; break-inside: avoid }
";

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum PrintError {
    #[error("{}", tr!("one page takes at most {most} games or problems", most = MOST_PRINTED))]
    TooMany,
    #[error("{}", tr!("none of its entries is a problem; a problem needs a FEN and a result"))]
    NoProblems,
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn page(title: &str, body: &str) -> String {
    let title = escaped(title);
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n<style>{STYLE}</style>\n{body}</html>\n"
    )
}

fn figure(diagram: &Diagram, caption: &str) -> String {
    format!("<figure>{}<figcaption>{}</figcaption></figure>\n", diagram.to_svg(), escaped(caption))
}

fn html(phrase: &Phrase) -> String {
    match phrase {
        Phrase::Move(Some(_), text) => format!("<b>{}</b> ", escaped(text)),
        Phrase::Move(None, text) => format!("<s>{}</s> ", escaped(text)),
        Phrase::Words(text) => format!("<i>{}</i> ", escaped(text)),
    }
}

/// Each game with its notes. `title` is that of the page.
pub fn games(title: &str, games: &[GameTree]) -> Result<String, PrintError> {
    if games.len() > MOST_PRINTED {
        return Err(PrintError::TooMany);
    }
    Ok(page(title, &games.iter().map(game).collect::<String>()))
}

/// ```text
/// a diagram of the start, unless that is the usual one
/// each paragraph; on the main line, a diagram after a comment if the last is some moves back
/// a diagram of the last position
/// ```
fn game(tree: &GameTree) -> String {
    let diagram_at = |node: NodeId, caption: &str| {
        let arrows = Vec::from_iter(tree.move_to(node).map(Arrow::from));
        tree.position(node)
            .map(|position| figure(&Diagram { arrows, ..Diagram::of(position) }, caption))
    };
    let mut body = format!("<h2>{}</h2>\n<div class=\"game\">\n", escaped(&tree.title()));
    let to_move = format!("{} to move", tree.start().turn());
    body.extend(diagram_at(NodeId::ROOT, &to_move).filter(|_| !tree.start().is_start()));
    let mut last_move = None;
    let mut moves_since_diagram = 0;
    let paragraphs = outline(tree);
    for Paragraph { depth, phrases } in &paragraphs {
        body += &match depth {
            0 => "<p>".into(),
            _ => format!("<p class=\"variation\" style=\"margin-left: {}mm\">", 4 * depth.min(&6)),
        };
        for phrase in phrases {
            body += &html(phrase);
            match (phrase, last_move) {
                _ if *depth > 0 => {}
                (Phrase::Move(Some(node), text), _) => {
                    last_move = Some((*node, text));
                    moves_since_diagram += 1;
                }
                (Phrase::Words(_), Some((node, text)))
                    if moves_since_diagram >= MOVES_BETWEEN_DIAGRAMS =>
                {
                    body += &format!(
                        "</p>\n{}<p>",
                        diagram_at(node, &format!("After {text}")).unwrap_or_default()
                    );
                    moves_since_diagram = 0;
                }
                _ => {}
            }
        }
        body += "</p>\n";
    }
    let end = last_move.filter(|_| moves_since_diagram > 0);
    body.extend(end.and_then(|(node, _)| diagram_at(node, "The last position")));
    body + "</div>\n"
}

/// Nine to a sheet, each with its solver at the bottom, and the answers on a page of their own. An
/// entry that is no problem is left out, and the others keep their numbers.
pub fn problems(title: &str, entries: &[ParsedGame]) -> Result<String, PrintError> {
    let numbered: Vec<_> = (1..)
        .zip(entries)
        .filter_map(|(number, entry)| Some((number, (Problem::of(entry).ok()?, &entry.tree))))
        .collect();
    match numbered.len() {
        0 => return Err(PrintError::NoProblems),
        1..=MOST_PRINTED => {}
        _ => return Err(PrintError::TooMany),
    }
    let mut body = format!("<h1>{}</h1>\n", escaped(&format!("{title:.60}")));
    for sheet in numbered.chunks(PROBLEMS_A_SHEET) {
        body += "<div class=\"sheet\">\n";
        for (number, (problem, _)) in sheet {
            let diagram = Diagram { near: problem.solver, ..Diagram::of(problem.start) };
            body += &figure(&diagram, &format!("{number}. {}", problem.words()));
        }
        body += "</div>\n";
    }
    body += "<div class=\"answers\">\n<h1>Answers</h1>\n";
    for (number, (_, tree)) in &numbered {
        body += &format!("<p><u>{number}</u>&ensp;{}</p>\n", answer(tree));
    }
    if numbered.len() < entries.len() {
        let left_out = entries.len() - numbered.len();
        body +=
            &format!("<p><i>Entries left out, since they are no problems: {left_out}.</i></p>\n");
    }
    Ok(page(title, &(body + "</div>\n")))
}

fn answer(tree: &GameTree) -> String {
    let paragraph = |Paragraph { depth, phrases }: &Paragraph| {
        let text: String = phrases.iter().map(html).collect();
        if *depth == 0 {
            text
        } else {
            format!("<span class=\"variation\">({})</span> ", text.trim_end())
        }
    };
    let text: String = outline(tree).iter().map(paragraph).collect();
    if text.is_empty() { "<i>The file gives none.</i>".into() } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::checkers::pdn::saved_game;

    #[test]
    fn names_and_comments_stay_text_in_a_game_and_in_an_answer() {
        let text = "[Event \"<script>a</script>\"] [FEN \"B:W15,30:B10\"] [Result \"1-0\"] {</i><img src=x> & so} 10x19 *";
        let entry = saved_game(text).unwrap();
        let pages = [
            games("</title><script>", std::slice::from_ref(&entry.tree)),
            problems("<script>", &[entry]),
        ];
        for page in pages.map(Result::unwrap) {
            assert!(!page.contains("<script") && !page.contains("<img"), "{page}");
            assert!(
                page.contains("&lt;img src=x&gt; &amp; so") && page.contains("<b>1. 10x19</b>")
            );
        }
    }

    #[test]
    fn problems_come_nine_to_a_sheet_with_every_answer_after_them_all() {
        let entries =
            vec![saved_game("[FEN \"B:W15,30:B10\"] [Result \"1-0\"] 10x19 *").unwrap(); 10];
        let page = problems("Shots", &entries).unwrap();
        let (sheets, answers) = page.split_once("<h1>Answers").unwrap();
        assert_eq!(
            (
                sheets.matches("class=\"sheet\"").count(),
                sheets.contains("10x19"),
                answers.matches("10x19").count()
            ),
            (2, false, 10)
        );
        assert_eq!(
            problems("Games", &[saved_game("11-15 1-0").unwrap()]),
            Err(PrintError::NoProblems)
        );
    }
}
