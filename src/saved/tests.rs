use super::*;
use crate::engine::play::{Move, tests::played};

#[test]
fn a_streak_counts_finished_days_back_from_today_or_yesterday() {
    let day = |day, moves| SavedGame::new(played(1, moves), Occasion::Daily(day));
    let games = [day(6, 99), day(7, 2), day(8, 99), day(9, 99)];
    let results: Vec<_> = games.iter().filter_map(GameResult::of).collect();
    assert_eq!(
        [9, 10, 11].map(|today| daily::streak(&results, today)),
        [2, 2, 0]
    );
}

#[test]
fn a_best_of_three_ends_at_two_wins_or_three_games() {
    let after_a_loss = |won, lost, played| {
        let mut local = self::played(1, 0);
        local.play(Move::Concede(local.first_seat)).unwrap();
        let before = Occasion::Series(Series { won, lost, played });
        let result = GameResult::of(&SavedGame::new(local, before)).unwrap();
        let series = result.series().unwrap();
        (series.won, series.lost, series.is_over())
    };
    assert_eq!(
        [
            after_a_loss(0, 0, 0),
            after_a_loss(0, 1, 1),
            after_a_loss(1, 0, 1),
            after_a_loss(1, 0, 2)
        ],
        [(0, 1, false), (0, 2, true), (1, 1, false), (1, 1, true)]
    );
}
