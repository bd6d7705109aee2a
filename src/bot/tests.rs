use super::{
    arena::{Player, Tally},
    belief::{Belief, Persona},
    *,
};
use crate::engine::cards::{Colour, builtin};
use crate::engine::play::Level;
use crate::engine::rules::tests::{any_game, any_move, game, redealt, tokens};
use crate::engine::rules::{Hand, Side, Variant, View};

use crate::engine::rng::Rng;
use crate::engine::rules::Choice;
use strum::VariantArray;

const QUICK: Search = Search {
    playouts: 400,
    ..Search::FULL
};

pub fn tally(first: Player, second: Player, variant: Variant, deals: u32) -> Tally {
    let (set, mut tally, rng) = (builtin::set(), Tally::default(), &mut Rng::new(1));
    let odds = Odds::of(&set, &variant.ruleset());
    (0..deals).for_each(|_| tally.play_deal([first, second], &set, variant.ruleset(), &odds, rng));
    tally
}

/// Day's land has met Night's red in the very last lane, with the scores level. `held` is what Day
/// has left, and its cards are numbered from 0.
pub fn last_pair(held: &str) -> View {
    let (day, night) = (format!("{held} C R R R R R"), "R R R R R R U G B W");
    let reds = |side, count| format!("{side} row{}", " R".repeat(count));
    let mut moves = Vec::new();
    for lanes in [3, 3] {
        moves.extend([reds("day", lanes), reds("night", lanes)]);
    }
    moves.extend([reds("day", 5) + " C", reds("night", 6)]);
    let moves: Vec<&str> = moves.iter().map(String::as_str).collect();
    game(Variant::Classic, &day, night, &moves).view(Side::Day)
}

#[test]
fn the_search_is_legal_on_any_cards_and_blind_to_the_hidden_ones() {
    let odds = Odds::of(&builtin::set(), &Variant::FullMoon.ruleset());
    for seed in 0..120 {
        let rng = &mut Rng::new(seed);
        let (mut game, mut moves) = (any_game(rng), Vec::new());
        while let Some(side) = game.to_move() {
            let ask = game.ask(side).unwrap();
            let [choice, again] = [&game, &redealt(&game, &moves, side.other(), rng)]
                .map(|game| QUICK.choose(&game.view(side), ask, &odds, &mut Rng::new(seed)));
            assert_eq!(choice, again);
            assert_eq!(game.clone().choose(side, choice), Ok(()));
            moves.extend(any_move(&mut game, rng));
        }
    }
}

#[test]
fn a_guessed_deal_agrees_with_the_table() {
    let odds = Odds::of(&builtin::set(), &Variant::Classic.ruleset());
    for seed in 0..300 {
        let rng = &mut Rng::new(seed);
        let mut game = any_game(rng);
        while let Some(side) = game.to_move() {
            let view = game.view(side);
            let deal = Belief::new(&view, &odds, 4, rng).deal(rng.pick(&Persona::ALL), rng);
            let (guess, real) = (
                deal.position.hands[side.other()],
                game.private(side.other()).hand,
            );
            let sizes = |hand: Hand| {
                (
                    hand.held.len(),
                    hand.returning.len(),
                    hand.row.cards().len(),
                )
            };
            assert_eq!(sizes(guess), sizes(real), "seed {seed}");
            any_move(&mut game, rng);
        }
    }
}

#[test]
fn regret_matching_finds_known_equilibria() {
    let lopsided_rock_paper_scissors = [
        vec![0.0, -1.0, 2.0],
        vec![1.0, 0.0, -1.0],
        vec![-2.0, 1.0, 0.0],
    ];
    let solution = regret::solve(&lopsided_rock_paper_scissors, 2000);
    for (found, exact) in solution.rows.iter().zip([0.25, 0.5, 0.25]) {
        assert!((found - exact).abs() < 0.01, "{:?}", solution.rows);
    }
    assert!(regret::solve(&[vec![1.0, 2.0], vec![0.0, 3.0]], 200).rows[0] > 0.99);
}

/// Day's mix and the game's value, against an opponent who is given no benefit of the doubt.
fn solve_ending(day: &str, night: &str, moves: &[&str]) -> (Vec<(Choice, f64)>, f64) {
    let view = game(Variant::Classic, day, night, moves).view(Side::Day);
    let search = Search {
        trust: 0.0,
        ..Search::FULL
    };
    let rated = search.rate(
        &view,
        view.ask().unwrap(),
        &Odds::new(vec![tokens(night)], &Variant::Classic.ruleset()),
        &mut Rng::new(1),
    );
    (
        rated.iter().map(|r| (r.choice, r.share)).collect(),
        rated.iter().map(|r| r.share * r.chance).sum(),
    )
}

/// Two rounds in which a lone pair ties, so that the same pair in round 3 decides the game.
fn after_two_ties<'a>(rows: [&'a str; 2], ties: &[&'a str]) -> Vec<&'a str> {
    [&rows[..], ties, &rows, ties, &rows].concat()
}

#[test]
fn the_search_mixes_a_double_declaration_as_theory_says() {
    // Red beats green and loses to blue; green ties with green and beats blue. Night is kept
    // guessing only by red one time in three, and the game is then worth 2/3.
    let moves = after_two_ties(
        ["day row RG", "night row UG"],
        &["day declare G", "night declare G"],
    );
    let (mix, value) = solve_ending("RG", "UG", &moves);
    let red = mix
        .iter()
        .find(|(choice, _)| *choice == Choice::Declare(Colour::Red))
        .unwrap()
        .1;
    assert!(
        (red - 1.0 / 3.0).abs() < 0.02 && (value - 2.0 / 3.0).abs() < 0.01,
        "{mix:?} {value}"
    );
}

#[test]
fn the_search_plays_the_whole_wheel_evenly() {
    let moves = after_two_ties(
        ["day row URG", "night row URG"],
        &["day declare R", "night declare R"],
    );
    let (mix, value) = solve_ending("URG", "URG", &moves);
    assert!(
        mix.iter()
            .all(|(_, share)| (share - 1.0 / 3.0).abs() < 0.02)
            && (value - 0.5).abs() < 0.01
    );
}

#[test]
fn the_search_finds_the_only_winning_card() {
    // Night's red is known. Of Day's cards only blue beats it, and the last round is one pair.
    let ties = ["day row R", "night row R"];
    let (mix, value) = solve_ending("R G B U", "R", &[ties, ties].concat());
    let blue = Choice::Row([3].into_iter().collect());
    assert!(
        value > 0.99
            && mix
                .iter()
                .any(|&(choice, share)| choice == blue && share > 0.99),
        "{mix:?}"
    );
}

#[test]
fn normal_is_a_step_above_easy_and_no_worse_than_greedy() {
    for variant in Variant::VARIANTS.iter().copied() {
        let normal = Player::Level(Level::Normal);
        assert!(tally(normal, Player::Level(Level::Easy), variant, 300).score() > 70.0);
        assert!(tally(normal, Player::Habit(Habit::GREEDY), variant, 3000).score() > 51.0);
    }
}

#[test]
fn the_search_is_a_step_above_normal() {
    let found = tally(
        Player::Search,
        Player::Level(Level::Normal),
        Variant::Classic,
        60,
    );
    assert!(found.score() > 54.0, "{}", found.score());
}

#[test]
fn the_built_in_set_favours_neither_side_and_transforms_often() {
    for variant in Variant::VARIANTS.iter().copied() {
        let found = tally(
            Player::Level(Level::Normal),
            Player::Level(Level::Normal),
            variant,
            20_000,
        );
        assert!((found.share(Side::Day) - found.share(Side::Night)).abs() < 2.0);
        assert_eq!(
            found.per_game(found.transformations) >= 3.0,
            variant == Variant::FullMoon
        );
    }
}
