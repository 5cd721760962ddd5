//! The games that come with Playfield. Each has its tests in its own `tests` folder.

use crate::support::playfield;

#[test]
fn each_game_passes_its_own_tests() {
    let top = concat!(env!("CARGO_MANIFEST_DIR"), "/games");
    let entries = std::fs::read_dir(top).unwrap().map(Result::unwrap);
    let games: Vec<_> = entries.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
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
