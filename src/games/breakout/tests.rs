//! Scenarios with explicit places and velocities. Most use the brick in column 7 and row 6,
//! which covers x 300 to 342.9 and y 90 to 105. A spare brick in the corner keeps the level going.

use super::bonus::Gift;
use super::brick::Brick;
use super::flight::FLATTEST;
use super::wall::Block;
use super::*;

const MIDDLE: f32 = 321.4;
const FIRE: Input = Input { steer: Steer::Still, fire: true, skip_level: false };

fn cell(column: usize, row: usize) -> Cell {
    Cell::new(column, row).unwrap()
}

fn with_bricks(bricks: &[(usize, usize, char)]) -> Breakout {
    let mut game = Breakout::new(1, Arc::new(LevelSet::built_in()));
    game.progress.wall = Wall::EMPTY;
    for &(column, row, symbol) in bricks.iter().chain(&[(0, 0, 'd')]) {
        game.progress.wall[cell(column, row)] =
            Some(Block { brick: Brick::from_symbol(symbol).unwrap(), bonus: None });
    }
    game
}

impl Breakout {
    fn throw(&mut self, from: (f32, f32), heading: (f32, f32)) -> &mut Self {
        self.balls[0].held_at = None;
        self.balls[0].ball.body.jump_to(Vector::new(from.0, from.1));
        self.balls[0].ball.set_velocity(Vector::new(heading.0, heading.1));
        self
    }

    /// Throws the ball at the underside of the usual brick, and gives what happens.
    fn strike(&mut self) -> Vec<Event> {
        self.throw((MIDDLE, 120.0), (0.0, -1.0)).until_event()
    }

    fn until_event(&mut self) -> Vec<Event> {
        (0..5000).map(|_| self.step(Input::default())).find(|events| !events.is_empty()).unwrap()
    }

    /// Lets time pass with the ball hanging in the open.
    fn wait(&mut self, seconds: f32) -> Vec<Event> {
        let step = |_| {
            self.balls[0].idle_steps = 0;
            self.throw((100.0, 320.0), (0.0, -1.0)).step(Input::default())
        };
        (0..steps(seconds)).flat_map(step).collect()
    }

    fn give(&mut self, symbol: char) -> &mut Self {
        self.receive(Bonus::from_symbol(symbol).unwrap(), &mut Vec::new());
        self
    }

    fn heads(&self, x: f32, y: f32) -> bool {
        (Vector::unit(self.balls[0].ball.body.direction())
            - Vector::unit(Vector::new(x, y).direction()))
        .length()
            < 0.01
    }

    fn hits_left(&self) -> Option<u8> {
        self.progress.wall[cell(7, 6)].map(|block| block.brick.hits_left)
    }

    fn count(&self) -> usize {
        self.progress.wall.blocks().count() - 1
    }
}

/// Each side mirrors only the part of the velocity that points into it.
#[test]
fn the_ball_leaves_from_the_side_that_it_hit() {
    for (from, heading, leaves) in [
        ((310.0, 120.0), (1.0, -2.0), (1.0, 2.0)),
        ((330.0, 75.0), (-1.0, 2.0), (-1.0, -2.0)),
        ((285.0, 92.0), (2.0, 1.0), (-2.0, 1.0)),
        ((358.0, 103.0), (-2.0, -1.0), (2.0, -1.0)),
    ] {
        let mut game = with_bricks(&[(7, 6, 'd')]);
        assert!(matches!(game.throw(from, heading).until_event()[..], [Event::Broke(_, 'd')]));
        assert!(game.heads(leaves.0, leaves.1) && game.count() == 0, "from {from:?}");
    }
}

/// A ball that flies straight at a corner comes straight back.
#[test]
fn the_ball_leaves_from_the_corner_that_it_hit() {
    for (x, y, out_x, out_y) in [
        (300.0, 90.0, -1.0, -1.0),
        (342.857, 90.0, 1.0, -1.0),
        (300.0, 105.0, -1.0, 1.0),
        (342.857, 105.0, 1.0, 1.0),
    ] {
        let mut game = with_bricks(&[(7, 6, 'd')]);
        game.throw((x + out_x * 12.0, y + out_y * 12.0), (-out_x, -out_y)).until_event();
        assert!(game.heads(out_x, out_y), "corner {x}, {y}");
    }
}

/// Two bricks side by side are one flat wall, wherever near their seam the ball lands.
#[test]
fn a_seam_turns_the_ball_once() {
    for tenths in -30..=30 {
        let mut game = with_bricks(&[(6, 6, 'c'), (7, 6, 'c')]);
        let events = game.throw((295.0 + tenths as f32 / 10.0, 120.0), (1.0, -2.0)).until_event();
        assert!(game.heads(1.0, 2.0) && (tenths != 0 || events.len() == 2), "{tenths}");
    }
}

/// In an inside corner both bricks are hit at once, and the ball comes back the way it came.
#[test]
fn two_bricks_met_at_once_turn_the_ball_once() {
    let mut game = with_bricks(&[(7, 6, 'd'), (6, 7, 'd')]);
    assert_eq!(game.throw((309.0, 118.0), (-1.0, -2.0)).until_event().len(), 2);
    assert!(game.heads(1.0, 2.0));
}

/// A strong brick counts down, scores when it breaks, and is then no longer there to hit.
#[test]
fn strong_bricks_take_their_hits_and_then_let_the_ball_through() {
    for (symbol, hits, points) in
        [('a', 1, 100), ('b', 2, 200), ('c', 3, 300), ('v', 4, 400), ('z', 3, 600)]
    {
        let mut game = with_bricks(&[(7, 6, symbol)]);
        for left in (0..hits).rev() {
            assert_eq!(game.score(), 0);
            game.strike();
            assert_eq!(game.hits_left().unwrap_or(0), left);
        }
        assert_eq!(game.score(), points);
        assert!(matches!(game.strike()[..], [Event::Wall(at)] if at.y < 6.0));
    }
}

/// Left alone, it regains a hit every four seconds, up to three.
#[test]
fn a_regrowing_brick_heals() {
    let mut game = with_bricks(&[(7, 6, 'x')]);
    for (seconds, hits) in [(3.9, 1), (0.2, 2), (4.0, 3), (5.0, 3)] {
        game.wait(seconds);
        assert_eq!(game.hits_left(), Some(hits));
    }
}

/// The blast comes 150 ms later, takes strong bricks whole, spares steel, and sets off the next bomb.
#[test]
fn bombs_go_off_in_a_chain() {
    let mut game = with_bricks(&[
        (7, 6, '*'),
        (6, 5, 'c'),
        (7, 5, '#'),
        (8, 6, '*'),
        (9, 6, 'd'),
        (11, 6, 'd'),
    ]);
    game.strike();
    for (seconds, left) in [(0.14, 5), (0.02, 3), (0.15, 2)] {
        game.wait(seconds);
        assert_eq!(game.count(), left);
    }
}

/// Seven of its eight neighbours fill; the ball is in the eighth.
#[test]
fn a_seed_grows_bricks_but_not_on_the_ball() {
    let mut game = with_bricks(&[(7, 6, '!')]);
    game.strike();
    assert!(game.count() == 7 && game.progress.wall[cell(7, 7)].is_none() && !game.has_fault());
}

/// An energy ball goes straight through all but stone.
#[test]
fn only_energy_breaks_steel_and_nothing_breaks_stone() {
    for (symbol, yields) in [('#', true), ('@', true), ('E', false)] {
        let mut game = with_bricks(&[(7, 6, symbol)]);
        assert!(matches!(game.strike()[..], [Event::Wall(_)]));
        assert_eq!(game.heads(0.0, 1.0), symbol != '@');
        game.give('m').strike();
        assert_eq!((game.count() == 0, game.heads(0.0, -1.0)), (yields, yields));
    }
}

/// The ball lands on the middle of a paddle that moves at four speeds; the last two are over the cap.
#[test]
fn a_faster_paddle_turns_the_ball_more_and_leaves_its_speed() {
    let leans = [0.0, 4.0, 8.0, 40.0, 80.0].map(|swing| {
        let mut game = with_bricks(&[]);
        game.paddle_speed = swing;
        game.throw((299.9, 353.9), (1.0, 4.0)).until_event();
        assert_eq!(game.balls[0].ball.body.speed(), game.ball_speed());
        game.balls[0].ball.body.velocity().x
    });
    assert!(
        leans[0] < leans[1] && leans[1] < leans[2] && leans[2] < leans[3] && leans[3] == leans[4],
        "{leans:?}"
    );
}

/// A ball that falls straight down goes to the side of the paddle on which it lands.
#[test]
fn the_place_of_contact_aims_the_ball() {
    let leans = [265.0, 285.0, 315.0, 335.0].map(|x| {
        let mut game = with_bricks(&[]);
        game.throw((x, 340.0), (0.0, 1.0)).until_event();
        game.balls[0].ball.body.velocity().x
    });
    assert!(leans.is_sorted() && leans[1] < 0.0 && leans[2] > 0.0, "{leans:?}");
}

/// A mouse can put the paddle on top of the ball; the ball comes out upward.
#[test]
fn a_paddle_that_jumps_onto_the_ball_returns_it() {
    let mut game = with_bricks(&[]);
    let events = game.throw((100.0, 364.0), (1.0, 2.0)).step(Input {
        steer: Steer::To(100.0),
        fire: false,
        skip_level: false,
    });
    assert!(
        matches!(events[..], [Event::Returned(at)] if at.y == 354.0)
            && game.paddle.place() == 100.0
    );
}

/// Three misses end the game, and each takes the effects with it.
#[test]
fn each_miss_costs_a_life() {
    let mut game = with_bricks(&[]);
    for lives in [2, 1, 0] {
        assert!(matches!(
            game.give('+').give('<').throw((50.0, 380.0), (0.0, 1.0)).until_event()[..],
            [Event::LostLife(_)]
        ));
        assert_eq!((game.lives(), game.phase() == Phase::Lost), (lives, lives == 0));
        assert!(
            lives == 0
                || (game.holds_ball() && !game.is_under_way() && game.paddle.body.width() == 76.0)
        );
    }
}

/// The same bonus is dropped over the paddle and far from it.
#[test]
fn a_bonus_counts_only_if_it_is_caught() {
    for (paddle, score) in [(MIDDLE, 600), (100.0, 100)] {
        let mut game = with_bricks(&[(7, 6, 'd')]);
        game.progress.wall[cell(7, 6)].as_mut().unwrap().bonus = Bonus::from_symbol('1');
        game.paddle.slide_to(paddle);
        game.strike();
        game.wait(4.0);
        assert_eq!((game.score(), game.drops.len()), (score, 0));
    }
}

/// Those that act at once.
#[test]
fn bonuses_give_points_lives_balls_and_length() {
    for (symbol, points) in ('0'..='5').zip([200, 500, 1000, 2000, 5000, 10_000]) {
        assert_eq!(with_bricks(&[]).give(symbol).score(), points);
    }
    assert_eq!(with_bricks(&[]).give('l').lives(), 4);
    assert_eq!(with_bricks(&[]).give('b').balls().count(), 2);
    assert_eq!(
        ['+', '-'].map(|symbol| with_bricks(&[]).give(symbol).paddle.body.width()),
        [94.0, 58.0]
    );
}

/// Each lasts as long as the format says; `&` adds seven seconds and `!` ends it.
#[test]
fn timed_bonuses_run_out() {
    for (symbols, seconds) in [("g<>sd~}{O", 20.0), ("wc*W", 10.0), ("mp", 5.0), ("f", 1.0)] {
        for symbol in symbols.chars() {
            let mut game = with_bricks(&[]);
            let left =
                |game: &Breakout| game.effects.active().map(|(_, left)| left).collect::<Vec<_>>();
            game.give(symbol).wait(0.5);
            assert_eq!(left(&game), [seconds - 0.5]);
            assert_eq!(left(game.give('&')), [seconds + 6.5]);
            assert_eq!(left(game.give('!')), [0.0; 0]);
        }
    }
}

#[test]
fn bonuses_combine_as_in_lbreakout() {
    for (caught, expected) in [
        ("mm", &[('m', 10.0)][..]),
        ("m*", &[('*', 10.0)]),
        ("*W", &[('W', 10.0)]),
        ("Wm", &[('m', 5.0)]),
    ] {
        let mut game = with_bricks(&[]);
        caught.chars().for_each(|symbol| _ = game.give(symbol));
        let active = game.effects.active().map(|(bonus, left)| (bonus.rule().symbol, left));
        assert_eq!(active.collect::<Vec<_>>(), expected, "{caught}");
    }
    assert_eq!(with_bricks(&[]).give('+').give('!').paddle.body.width(), 94.0);
}

#[test]
fn the_joker_takes_more_time_and_removes_the_reset_and_the_random_bonus() {
    let mut game = with_bricks(&[]);
    for symbol in "&!?".chars() {
        game.drop_bonus(Vector::new(100.0, 100.0), Bonus::from_symbol(symbol).unwrap());
    }
    game.give('w').give('j');
    let left: Vec<f32> = game.effects.active().map(|(_, left)| left).collect();
    assert_eq!((left, game.drops.len()), (vec![24.0], 0));
}

#[test]
fn a_grown_brick_holds_the_bonus_of_its_cell() {
    let mut level = Level::new("", "");
    level.set(7, 6, Some('!'), None).unwrap();
    level.set(7, 5, None, Some('l')).unwrap();
    let mut game = Breakout::new(1, Arc::new(level.into()));
    game.strike();
    let holders = game.bricks().filter_map(|it| Some((it.column, it.row, it.bonus?)));
    assert_eq!(holders.collect::<Vec<_>>(), [(7, 5, 'l')]);
}

#[test]
fn our_first_three_levels_take_about_a_minute_and_none_drags() {
    let levels = Arc::new(LevelSet::built_in());
    for level in 0..levels.count() {
        let mut times: Vec<_> =
            (200..215).map(|seed| try_level(seed, &levels, level).cleared_in.unwrap()).collect();
        times.sort();
        let limits = if level < 3 { 40..=80 } else { 30..=150 };
        assert!(limits.contains(&times[7]), "level {}: {times:?}", level + 1);
    }
}

/// Slow and fast replace each other.
#[test]
fn slow_and_fast_change_the_balls_speed() {
    let mut game = with_bricks(&[]);
    let speeds = ['0', '>', '<'].map(|symbol| {
        game.give(symbol).wait(0.1);
        game.balls[0].ball.body.speed()
    });
    assert_eq!(speeds, [3.5, 3.5 * 1.4, 3.5 * 0.65]);
}

/// Next to a brick it stays small, so that it never ends up inside one.
#[test]
fn a_ball_grows_as_soon_as_it_has_room() {
    let mut game = with_bricks(&[(7, 6, 'E')]);
    let radii = [111.0, 120.0].map(|y| {
        game.give('O').throw((MIDDLE, y), (0.0, 1.0)).step(Input::default());
        game.balls[0].ball.radius()
    });
    assert_eq!(radii, [5.0, 9.0]);
}

/// The ball rides along until it is fired.
#[test]
fn a_sticky_paddle_holds_the_ball() {
    let mut game = with_bricks(&[]);
    game.give('s').throw((310.0, 340.0), (0.0, 1.0)).until_event();
    game.step(Input { steer: Steer::To(200.0), fire: false, skip_level: false });
    assert!((game.balls[0].ball.position() - Vector::new(210.0, 354.0)).length() < 0.01);
    assert!(game.step(FIRE) == [Event::Launched] && !game.holds_ball());
}

/// A ball that misses the paddle comes back up.
#[test]
fn the_floor_saves_the_ball() {
    let mut game = with_bricks(&[]);
    game.give('w').throw((50.0, 340.0), (1.0, 2.0)).until_event();
    assert!(game.heads(1.0, -2.0));
}

/// A shot takes one hit off the brick above the paddle.
#[test]
fn the_gun_hits_bricks() {
    let mut game = with_bricks(&[(7, 6, 'b')]);
    game.paddle.slide_to(MIDDLE);
    game.give('p').throw((50.0, 300.0), (0.0, -1.0)).step(FIRE);
    game.wait(1.0);
    assert_eq!((game.hits_left(), game.shots.len()), (Some(1), 0));
}

/// A frozen paddle ignores even the mouse; a ghostly one lets the ball through unless it moves.
#[test]
fn ice_and_ghost_hinder_the_paddle() {
    let mut game = with_bricks(&[]);
    game.give('f').step(Input { steer: Steer::To(100.0), fire: false, skip_level: false });
    assert_eq!(game.paddle.place(), 300.0);
    game.give('~').wait(1.1);
    let mut moved = game.clone();
    moved.step(Input { steer: Steer::Back, fire: false, skip_level: false });
    assert!(matches!(
        moved.throw((300.0, 340.0), (0.0, 1.0)).until_event()[..],
        [Event::Returned(_)]
    ));
    assert!(matches!(
        game.throw((300.0, 340.0), (0.0, 1.0)).until_event()[..],
        [Event::LostLife(_)]
    ));
}

/// Explosive: the neighbour goes too. Gold: a bare brick drops 1,000. Wild: no mirror bounce.
#[test]
fn explosive_gold_and_wild_change_what_a_hit_does() {
    let mut game = with_bricks(&[(7, 6, 'c'), (8, 5, 'c')]);
    game.give('*').give('g').give('c').strike();
    assert!(!game.heads(0.0, 1.0) && game.drops[0].1.rule().gift == Gift::Points(1000));
    game.wait(0.2);
    assert_eq!(game.count(), 0);
}

/// Of 500 hits, about 200 do nothing.
#[test]
fn a_weak_ball_fails_four_hits_in_ten() {
    let fails = |&seed: &u64| {
        let mut game =
            Breakout { rng: GameRng::seed_from_u64(seed), ..with_bricks(&[(7, 6, 'd')]) };
        game.give('W').strike();
        game.count() == 1
    };
    assert!((170..230).contains(&(0..500).filter(fails).count()));
}

/// A good and a bad bonus fall far from the paddle; each magnet, and the joker, brings in one.
#[test]
fn magnets_and_the_joker_tell_good_from_bad() {
    for (symbol, score, length) in
        [('0', 200, 76.0), ('}', 500, 76.0), ('{', 0, 58.0), ('j', 1000, 76.0)]
    {
        let mut game = with_bricks(&[]);
        "1-".chars().for_each(|drop| {
            game.drop_bonus(Vector::new(100.0, 100.0), Bonus::from_symbol(drop).unwrap())
        });
        game.give(symbol).wait(4.0);
        assert_eq!((game.score(), game.paddle.body.width()), (score, length), "{symbol}");
    }
}

/// In 500 draws every other bonus comes up.
#[test]
fn the_random_bonus_is_any_other() {
    let (mut game, mut events) = (with_bricks(&[]), Vec::new());
    (0..500).for_each(|_| game.receive(Bonus::from_symbol('?').unwrap(), &mut events));
    assert!(
        Bonus::all()
            .map(|bonus| bonus.rule().symbol)
            .all(|symbol| events.contains(&Event::Caught(symbol)) == (symbol != '?'))
    );
}

/// The same two bricks, broken at once and with a wait between.
#[test]
fn quicker_play_scores_more() {
    let scores = [0.0, 5.0].map(|wait| {
        let mut game = with_bricks(&[(7, 6, 'd'), (7, 5, 'd')]);
        game.progress.wall[cell(0, 0)] = None;
        game.strike();
        game.wait(wait);
        game.strike();
        let Phase::Cleared(bonus) = game.phase() else { panic!() };
        (game.score() - bonus, bonus)
    });
    assert_eq!((scores[0].0, scores[1].0, scores[0].1 - scores[1].1), (210, 200, 100));
}

/// Steel may remain. Firing goes on after a moment, and the last level wins the game.
#[test]
fn breaking_the_last_brick_clears_the_level_and_at_last_wins() {
    for (level, phase, next) in [(0, Phase::Playing, 2), (19, Phase::Won, 20)] {
        let mut game = with_bricks(&[(7, 6, 'd'), (3, 3, '#')]);
        (game.progress.wall[cell(0, 0)], game.progress.level) = (None, level);
        assert!(game.strike().contains(&Event::Cleared));
        game.step(FIRE);
        assert_ne!(game.phase(), Phase::Playing);
        (0..CLEARED_PAUSE).for_each(|_| drop(game.step(FIRE)));
        assert_eq!((game.phase(), game.level_number()), (phase, next));
    }
}

/// A ball that is all but level leaves the side wall at a useful slope.
#[test]
fn the_ball_does_not_stay_near_the_horizontal() {
    let mut game = with_bricks(&[]);
    game.throw((580.0, 300.0), (1.0, 0.01)).until_event();
    assert!(game.heads(-1.0, libm::tanf(FLATTEST)));
}

/// Straight up and down between the ceiling and a stone would repeat for ever.
#[test]
fn the_ball_is_nudged_out_of_a_loop() {
    let mut game = with_bricks(&[(7, 6, 'E')]);
    game.throw((MIDDLE, 50.0), (0.0, 1.0));
    let has_left = |_| {
        game.step(Input::default());
        (game.balls[0].ball.position().x - MIDDLE).abs() > 22.0
    };
    assert!((0..steps(10.0)).any(has_left));
}

/// A ball that is shut in by stone would keep the player waiting for ever.
#[test]
fn a_ball_that_is_shut_in_comes_back_to_the_paddle() {
    let stones: Vec<_> =
        cell(7, 6).neighbours().map(|cell| (cell.column(), cell.row(), 'E')).collect();
    let mut game = with_bricks(&stones);
    game.throw((MIDDLE, 97.0), (1.0, 1.0));
    (0..steps(12.1)).for_each(|_| drop(game.step(Input::default())));
    assert!(game.holds_ball() && game.lives() == 3);
}

/// Behind steel, help comes quickly; behind stone the next level is offered with it.
#[test]
fn walled_in_bricks_bring_help_or_a_way_on() {
    for (symbol, first_help, skip) in [('#', 3.1, false), ('E', 3.1, true), ('d', 18.1, false)] {
        let mut game = with_bricks(&[(1, 0, symbol), (0, 1, symbol)]);
        assert_eq!(game.wait(first_help - 0.2), []);
        assert_eq!((game.wait(0.2), game.offers_skip()), (vec![Event::Helped], skip));
        game.wait(18.0);
        game.skip_level();
        assert_eq!(game.level_number(), 2);
    }
}

/// The check that `--play` relies on can fail.
#[test]
fn a_ball_in_a_brick_or_outside_the_field_is_a_fault() {
    for (at, is_fault) in [((MIDDLE, 110.0), false), ((MIDDLE, 109.0), true), ((2.0, 200.0), true)]
    {
        assert_eq!(with_bricks(&[(7, 6, 'E')]).throw(at, (0.0, 1.0)).has_fault(), is_fault);
    }
}

/// Every level has a faster ball and needs more hits than the one before.
#[test]
fn each_level_is_harder_than_the_last() {
    let levels = Arc::new(LevelSet::built_in());
    let games =
        (0..20).map(|level| Breakout::at_level(1, levels.clone(), level, Difficulty::Normal));
    let measures: Vec<_> =
        games.map(|game| (game.ball_speed(), game.progress.wall.hits_needed())).collect();
    assert!(measures.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1), "{measures:?}");
}

#[test]
fn only_a_warp_leaves_a_level_of_which_little_is_left() {
    let mut game = with_bricks(&[]);
    let skip = FullInput::from(Input { skip_level: true, ..Input::default() });
    game.full_step(skip);
    assert_eq!(game.level_number(), 1);
    game.full_step(FullInput { warp: true, ..skip });
    assert_eq!(game.level_number(), 2);
}
