use super::bot::{self, Aim};
use super::*;
use crate::games::adventure::{Adventure, Event, Form, Input, Kind, Phase};
use crate::physics::{STEPS_PER_SECOND, steps};

const GO: Input = Input { turn: crate::games::adventure::Turn::Straight, go: true };

/// A garden that is one corridor, with what every garden needs shut away under it.
fn corridor_text(row: &str) -> String {
    let hedge = "###############\n";
    let fields = "title: Test\nplace: Old Castle\nseconds: 9\nlesson: None at all.\n";
    format!("{fields}{hedge}{row:#<15}\n{hedge}#G*oobbx#######\n{}", hedge.repeat(6))
}

/// She walks along `row` for ten seconds.
fn after_walking(row: &str) -> (Adventure, Vec<Event>) {
    let mut game = Adventure::designed(Arc::new(corridor_text(row).parse().unwrap()));
    let events = (0..steps(10.0)).flat_map(|_| game.step(GO)).collect();
    (game, events)
}

fn column_reached(row: &str) -> usize {
    (after_walking(row).0.hero().position().x / CELL) as usize
}

fn garden(title: &str) -> Adventure {
    Adventure::designed(gardens().iter().find(|plan| plan.title == title).unwrap().clone())
}

#[test]
fn every_garden_is_read_and_has_a_title_of_its_own() {
    for text in texts() {
        assert_eq!(text.parse::<Plan>().err(), None, "{text}");
    }
    let titles: std::collections::HashSet<_> = gardens().iter().map(|plan| &plan.title).collect();
    assert!(titles.len() == gardens().len() && titles.len() >= 20);
}

#[test]
fn the_bot_finishes_every_garden_in_time_and_again_with_the_butterfly() {
    let mut faults = Vec::new();
    for plan in gardens() {
        for aim in [Aim::Gate, Aim::ButterflyAndGate] {
            let inputs = match bot::solve(plan, aim) {
                Ok(inputs) => inputs,
                Err(cause) => {
                    faults.push(format!("{}, to {aim:?}: {cause}", plan.title));
                    continue;
                }
            };
            let mut game = Adventure::designed(plan.clone());
            for &input in &inputs {
                game.step(input);
            }
            let attempt = game.attempt.as_ref().unwrap();
            assert!(game.phase() == Phase::Won && (aim == Aim::Gate || attempt.has_butterfly));
            let seconds = attempt.steps.div_ceil(STEPS_PER_SECOND);
            if aim == Aim::Gate && seconds > plan.par {
                faults.push(format!("{}: the bot needs {seconds} seconds", plan.title));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_gardens_that_teach_a_rule_cannot_be_finished_without_it() {
    let as_girl = |game: &Adventure| game.hero().form() == Form::Girl;
    for title in ["The Fox’s Gap", "Fox Island", "Paws and Keys", "The Keep"] {
        assert_eq!(bot::find_route(garden(title), Aim::Gate, as_girl), None, "{title}");
    }
    let mut spendthrift = garden("The Third Mushroom");
    spendthrift.world.things.retain(|thing| thing.kind != Kind::TeddyBear);
    assert_eq!(bot::find_route(spendthrift, Aim::Gate, |_| true), None);
}

#[test]
fn each_tile_stops_her_or_lets_her_by() {
    for (row, column) in [
        ("#A..#", 3),
        ("#A.T.", 2),
        ("#A.~.", 2),
        ("#A=-.~", 4),
        ("#A.:..", 2),
        ("#AMM:..", 6),
        ("#A.D..", 2),
        ("#AKD.D.", 4),
        ("#AKMMD.", 4),
        ("#A.[.", 2),
        ("#A]/[.].", 5),
        ("#A>>.<<.", 4),
        ("#A1###1..", 8),
    ] {
        // At the mouth of a stream she is thrown back and forth over the edge of its cell.
        let slack = usize::from(row.contains('<'));
        assert!((column..=column + slack).contains(&column_reached(row)), "{row}");
    }
}

#[test]
fn a_plank_sinks_behind_her_and_a_bridge_does_not() {
    let (game, events) = after_walking("#A=-..");
    let ground = &game.attempt.as_ref().unwrap().ground;
    assert_eq!([2, 3].map(|column| ground.tile(Cell::new(column, 1))), [Tile::Bridge, Tile::Water]);
    assert_eq!(events, [Event::Sank(Cell::new(3, 1).centre())]);
}

#[test]
fn lost_flowers_go_back_to_their_beds_and_skulls_come_to_their_spot() {
    let (game, _) = after_walking("#AF.F.M.M.M.");
    let cells = |kind| -> Vec<Cell> {
        let things = game.world().things().iter().filter(|thing| thing.kind == kind);
        things.map(|thing| Cell::at(thing.position)).collect()
    };
    assert_eq!(cells(Kind::Flower), [Cell::new(2, 1), Cell::new(4, 1)]);
    assert_eq!(cells(Kind::Skull), [Cell::new(7, 3); 3]);
}

#[test]
fn a_skull_ends_the_try_unless_the_bear_comes_first() {
    assert_eq!(after_walking("#A.X.B").0.phase(), Phase::Lost);
    assert_eq!(after_walking("#A.B.X").0.phase(), Phase::Walking);
}

#[test]
fn she_never_gets_into_what_blocks_her_however_she_turns() {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;

    use crate::games::adventure::Turn;
    let mut rng = crate::games::GameRng::seed_from_u64(5);
    for plan in gardens() {
        let mut game = Adventure::designed(plan.clone());
        for _ in 0..200 {
            let turn = *[Turn::Left, Turn::Straight, Turn::Right].choose(&mut rng).unwrap();
            for _ in 0..70 {
                game.step(Input { turn, go: true });
                let tile = plan.ground.tile(Cell::at(game.hero().position()));
                assert!(!matches!(tile, Tile::Hedge | Tile::Tree | Tile::Water), "{}", plan.title);
            }
        }
    }
}

#[test]
fn a_faulty_garden_says_what_is_wrong() {
    let fault = |text: String| text.parse::<Plan>().unwrap_err().to_string();
    assert_eq!(fault(corridor_text("#A?")), "“?” stands for nothing in a garden");
    assert_eq!(fault(corridor_text("#..")), "the garden needs one start, “A”");
    assert!(fault(corridor_text("#A1")).contains("two rings"));
    assert!(fault(corridor_text("#A..............")).contains("10 rows of 15"));
    assert_eq!(fault(corridor_text("#A").replace("9", "nine")), "“seconds:” cannot be “nine”");
}

#[test]
fn stars_add_up_over_several_tries() {
    let plan: Plan = corridor_text("#A").parse().unwrap();
    let quick = Record { steps: Some(steps(9.0)), has_butterfly: false, slowed_steps: None };
    let thorough = Record {
        steps: Some(steps(9.0) + STEPS_PER_SECOND / 10),
        has_butterfly: true,
        slowed_steps: None,
    };
    let stars =
        [Record::default(), quick, thorough, quick.best_of(thorough)].map(|it| it.stars(&plan));
    assert_eq!(stars, [1, 2, 2, 3]);
}
