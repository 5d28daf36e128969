use rand::{RngExt, SeedableRng};

use super::Kind::*;
use super::world::shortest_path;
use super::*;
use crate::games::GameRng;
use crate::physics::{HEIGHT, Vector, WIDTH, steps};

const GO: Input = Input { turn: Turn::Straight, go: true };

impl Adventure {
    /// Takes everything out of the garden, and puts her in its middle, facing right.
    fn emptied(mut self) -> Self {
        self.world.things.clear();
        self.hero.body.jump_to(CENTRE);
        self.hero.body.turn_to(0.0);
        self
    }

    fn meets(&mut self, kinds: &[Kind]) -> Vec<Event> {
        self.world
            .things
            .extend(kinds.iter().map(|&kind| Thing { kind, position: self.hero.position() }));
        self.step(GO)
    }

    fn counts(&self) -> [usize; 5] {
        [Mushroom, Flower, GoldBall, TeddyBear, Skull].map(|kind| self.world.count(kind))
    }

    fn lives(&self) -> u8 {
        self.quest.as_ref().unwrap().lives
    }
}

fn bare() -> Adventure {
    Adventure::wander(1).emptied()
}

#[test]
fn a_garden_starts_with_the_girl_six_mushrooms_four_flowers_a_ball_and_a_bear() {
    for game in [Adventure::wander(1), Adventure::quest(2)] {
        assert_eq!((game.counts(), game.hero.form), ([6, 4, 1, 1, 0], Form::Girl));
    }
    assert_ne!(Adventure::wander(1).world.things, Adventure::wander(2).world.things);
}

#[test]
fn she_walks_forward_turns_and_wraps_at_all_four_edges() {
    for (from, to) in [
        ((599.9, 9.0), (0.275, 9.0)),
        ((9.0, 399.9), (9.0, 0.275)),
        ((0.1, 9.0), (599.725, 9.0)),
        ((9.0, 0.1), (9.0, 399.725)),
    ] {
        let (mut game, from, to) = (bare(), Vector::new(from.0, from.1), Vector::new(to.0, to.1));
        game.hero.body.jump_to(from);
        game.hero.body.turn_to(shortest_path(from, to).direction());
        game.step(GO);
        assert!((game.hero.position() - to).length() < 0.01, "{from:?}");
    }
    for (turn, sign) in [(Turn::Left, -1.0), (Turn::Right, 1.0)] {
        let mut game = bare();
        game.step(Input { turn, go: false });
        assert!(game.hero.body.direction() * sign > 0.0);
    }
}

#[test]
fn a_flower_that_she_meets_leaves_the_world_and_is_counted() {
    let mut game = bare();
    game.world.things.push(Thing { kind: Flower, position: CENTRE + Vector::new(0.0, 24.0) });
    game.meets(&[Flower]);
    assert_eq!((game.hero.flowers, game.world.count(Flower)), (1, 1));
}

#[test]
fn the_gold_ball_is_replaced_elsewhere_and_turns_her_back() {
    for form in [Form::Girl, Form::Animal] {
        let mut game = bare();
        game.hero.form = form;
        game.meets(&[GoldBall]);
        assert_eq!((game.counts(), game.hero.form), ([0, 0, 1, 0, 0], Form::Girl));
        assert!(!game.hero.is_near(game.world.things[0].position, 60.0));
    }
}

#[test]
fn the_first_mushroom_vanishes_is_counted_and_does_nothing_else() {
    let mut game = bare();
    game.hero.flowers = 2;
    game.meets(&[Mushroom]);
    assert_eq!(
        (game.hero.mushrooms, game.hero.flowers, game.hero.form, game.counts()),
        (1, 2, Form::Girl, [0; 5])
    );
}

#[test]
fn the_second_mushroom_makes_her_an_animal_and_puts_her_flowers_back() {
    let mut game = bare();
    (game.hero.flowers, game.hero.mushrooms) = (3, 1);
    game.meets(&[Mushroom]);
    assert_eq!(
        (game.hero.flowers, game.hero.form, game.counts()),
        (0, Form::Animal, [0, 3, 0, 0, 0])
    );
}

#[test]
fn the_third_mushroom_adds_three_skulls() {
    let mut game = bare();
    (game.hero.flowers, game.hero.mushrooms) = (1, 2);
    game.meets(&[Mushroom]);
    assert_eq!(
        (game.hero.flowers, game.hero.form, game.counts()),
        (1, Form::Girl, [0, 0, 0, 0, 3])
    );
}

#[test]
fn later_mushrooms_repeat_the_first_three() {
    let mut game = bare();
    for count in 1..=9 {
        game.hero.form = Form::Girl;
        game.meets(&[Mushroom]);
        assert_eq!(
            (game.hero.mushrooms, game.hero.form == Form::Animal, game.world.count(Skull)),
            (count, count % 3 == 2, count / 3 * 3)
        );
    }
}

#[test]
fn the_bear_sends_all_skulls_away_and_returns_only_for_more_than_one_flower() {
    for (flowers, bears) in [(0, 0), (1, 0), (2, 1)] {
        let mut game = bare();
        game.meets(&[Mushroom; 6]);
        game.hero.flowers = flowers;
        assert_eq!(game.world.count(Skull), 6);
        game.meets(&[TeddyBear]);
        assert_eq!(game.counts(), [0, 0, 0, bears, 0]);
    }
}

#[test]
fn two_things_met_in_one_step_act_in_the_order_of_the_rules() {
    for (met, flowers, form, counts) in [
        ([Flower, Flower], 3, Form::Girl, [0, 0, 0, 0, 0]),
        ([TeddyBear, Flower], 2, Form::Girl, [0, 0, 0, 1, 0]),
        ([Mushroom, Flower], 0, Form::Animal, [0, 2, 0, 0, 0]),
        ([Mushroom, GoldBall], 0, Form::Animal, [0, 1, 1, 0, 0]),
        ([Mushroom, Mushroom], 0, Form::Animal, [0, 1, 0, 0, 3]),
    ] {
        let mut game = bare();
        (game.hero.flowers, game.hero.mushrooms) = (1, 1);
        game.meets(&met);
        assert_eq!(
            (game.hero.flowers, game.hero.form, game.counts()),
            (flowers, form, counts),
            "{met:?}"
        );
    }
}

#[test]
fn wandering_has_no_clock_no_gate_and_no_danger() {
    let mut game = bare();
    game.meets(&[Skull]);
    assert!((0..steps(120.0)).all(|_| game.step(GO).is_empty()));
    assert_eq!(
        (game.world.things[0].position, game.phase, game.gate_is_open(), game.score()),
        (CENTRE, Phase::Walking, false, None)
    );
}

#[test]
fn the_gate_lets_only_the_girl_with_every_flower_through_to_a_fuller_quicker_garden() {
    let mut game = Adventure::quest(1).emptied();
    game.world.add(Flower, CENTRE);
    game.meets(&[Gate, GoldBall, Skull]);
    game.world.take(Flower, CENTRE, f32::INFINITY);
    game.hero.form = Form::Animal;
    assert_eq!(game.meets(&[Flower, Mushroom]).len(), 2);
    game.hero.form = Form::Girl;
    assert_eq!(game.step(GO), [Event::Passed(44 * 20)]);
    assert_eq!((game.score(), game.lives(), game.phase), (Some(250 + 100 + 880), 2, Phase::Ready));
    assert_eq!((game.counts(), game.hero.flowers, game.hero.mushrooms), ([9, 5, 1, 1, 0], 0, 0));
    assert!(game.hero.body.speed() > Adventure::quest(1).hero.body.speed());
}

#[test]
fn a_skull_drifts_after_her_and_costs_a_life_at_each_touch_after_the_grace() {
    let mut game = Adventure::quest(1).emptied();
    game.world.things.push(Thing { kind: Skull, position: Vector::new(300.0, 100.0) });
    game.step(GO);
    assert!(game.world.things[0].position.y > 100.0);
    let hurt_at = (0..steps(6.0)).filter(|_| {
        game.world.things[0].position = game.hero.position();
        game.step(GO).contains(&Event::Hurt)
    });
    assert_eq!((hurt_at.collect::<Vec<_>>(), game.phase), (vec![0, 600, 1200], Phase::Lost));
}

#[test]
fn dusk_costs_a_life_and_restarts_the_same_garden() {
    let mut game = Adventure::quest(1).emptied();
    assert_eq!((0..steps(45.0)).flat_map(|_| game.step(GO)).collect::<Vec<_>>(), [Event::Dusk]);
    assert_eq!(
        (game.lives(), game.phase, game.world),
        (2, Phase::Ready, Adventure::quest(1).world)
    );
}

#[test]
fn over_long_random_walks_flowers_are_conserved_and_nothing_appears_on_anything() {
    let mut appeared = 0;
    for seed in 0..40 {
        let start = Checkpoint { seed, garden: 1 + seed as u8 / 4, score: 0, lives: LIVES };
        let mut game =
            if seed % 2 == 0 { Adventure::garden(start) } else { Adventure::resume(start) };
        let (mut rng, mut turn, mut fresh) =
            (GameRng::seed_from_u64(seed), Turn::Straight, game.world.things.clone());
        for _ in 0..30_000 {
            for thing in &fresh {
                let is_on = |other: &&Thing| (other.position - thing.position).length() < 41.0;
                assert!(
                    game.world.things.iter().filter(is_on).count() == 1
                        && !game.hero.is_near(thing.position, 60.0)
                );
            }
            let is_inside = |at: Vector, rim: f32| {
                (rim..=WIDTH - rim).contains(&at.x) && (rim..=HEIGHT - rim).contains(&at.y)
            };
            assert!(
                is_inside(game.hero.position(), 0.0)
                    && game.world.things.iter().all(|thing| is_inside(thing.position, 17.0))
            );
            let flowers = game.quest.as_ref().map_or(start, |quest| quest.start).flowers();
            assert_eq!(
                (game.hero.flowers + game.world.count(Flower), game.world.count(GoldBall)),
                (flowers, 1)
            );
            if rng.random_bool(0.02) {
                turn = [Turn::Left, Turn::Straight, Turn::Straight, Turn::Right]
                    [rng.random_range(0..4)];
            }
            let new = |event| {
                if let Event::Appeared(thing) | Event::Dropped(thing) = event {
                    Some(thing)
                } else {
                    None
                }
            };
            fresh = game.step(Input { turn, go: true }).into_iter().filter_map(new).collect();
            fresh.retain(|_| game.phase == Phase::Walking);
            appeared += fresh.len();
        }
    }
    assert!(appeared > 500, "{appeared}");
}

#[derive(Clone, Copy, PartialEq)]
enum Bot {
    Careful,
    IgnoresMushrooms,
    IgnoresTheBear,
}

impl Bot {
    /// Heads for the nearest thing that it wants, and veers from what lies in its way.
    fn turn(self, game: &Adventure) -> Turn {
        let paths = |kind| {
            game.world
                .things
                .iter()
                .filter(move |thing| thing.kind == kind)
                .map(|thing| shortest_path(game.hero.position(), thing.position))
        };
        let nearest = |kind| paths(kind).min_by(|a: &Vector, b| a.length().total_cmp(&b.length()));
        let bear = nearest(TeddyBear)
            .filter(|_| self != Self::IgnoresTheBear && game.world.count(Skull) > 0);
        let wanted = if game.hero.form == Form::Animal { GoldBall } else { Gate };
        let goal = bear.or(nearest(Flower)).or(nearest(wanted)).unwrap();
        let ahead = Vector::unit(game.hero.body.direction());
        let dangers =
            paths(Skull).chain(paths(Mushroom).filter(|_| self != Self::IgnoresMushrooms));
        let in_the_way = |path: &Vector| {
            (0.0..42.0).contains(&path.dot(ahead))
                && (*path - ahead * path.dot(ahead)).length() < 25.0
        };
        match dangers.filter(in_the_way).min_by(|a, b| a.length().total_cmp(&b.length())) {
            Some(danger) if game.hero.turn_along(danger) == Turn::Left => Turn::Right,
            Some(_) => Turn::Left,
            None => game.hero.turn_along(goal),
        }
    }

    /// How many gates it passes.
    fn play(self, seed: u64) -> usize {
        let (mut game, mut gates) = (Adventure::quest(seed), 0);
        while !game.is_still(GO) {
            // Like a person, it decides only ten times a second.
            let input = Input { turn: self.turn(&game), go: true };
            gates += (0..24)
                .flat_map(|_| game.step(input))
                .filter(|event| matches!(event, Event::Passed(_)))
                .count();
        }
        assert_eq!(game.phase == Phase::Won, gates == 10);
        gates
    }
}

#[test]
fn a_simple_bot_passes_the_first_garden_and_sometimes_all_but_needs_its_care() {
    let [careful, reckless, bearless] = [Bot::Careful, Bot::IgnoresMushrooms, Bot::IgnoresTheBear]
        .map(|bot| {
            let gates: Vec<usize> = (0..100).map(|seed| bot.play(seed)).collect();
            let reached = |least| gates.iter().filter(|&&gates| gates >= least).count();
            (reached(1), reached(10), gates.iter().sum::<usize>())
        });
    println!(
        "first gate, ending, all gates: {careful:?}; ignoring mushrooms {reckless:?}; ignoring the bear {bearless:?}"
    );
    assert!(careful.0 >= 95 && (1..90).contains(&careful.1));
    assert!(reckless.1 < careful.1 / 4 && bearless.1 < careful.1 / 2);
}
