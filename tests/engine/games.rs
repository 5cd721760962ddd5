//! The games that come with Playfield. Each has its tests in its own `tests` folder.

use crate::support::{playfield, sample_games};

#[test]
fn each_game_passes_its_own_tests() {
    let games = sample_games();
    assert!(games.len() >= 3);
    std::thread::scope(|scope| {
        for game in &games {
            scope.spawn(move || {
                let output = playfield(game, &["test", "--deny-warnings"]);
                assert!(output.status == 0, "{}\n{}{}", game.display(), output.stdout, output.stderr);
            });
        }
    });
}
