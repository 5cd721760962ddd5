//! The gallery's Conversation scene, played to its end by a recording.

use playfield::{Game, Options};

use crate::support::Run;

const GALLERY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/games/gallery");
/// Long enough for any line to be typed.
const STEPS_PER_PRESS: u64 = 130;

/// Has the lantern lit, fails the riddle, solves it, and pays. Gives each line, after its speaker.
fn cross_the_river(first_key: &str) -> Vec<String> {
    let keys = "Space Down Space Space Space Down Space Space Space Space Space Space Down Space Space Space Space Space Space";
    let presses = std::iter::once(first_key).chain(keys.split(' ')).zip(0..);
    let tap = |(key, turn): (&str, u64)| {
        let step = turn * STEPS_PER_PRESS + 5;
        format!("{step} key {key} down\n{} key {key} up\n", step + 1)
    };
    let mut run = Run::open(GALLERY, &presses.map(tap).collect::<String>());
    let mut options = Options::default();
    options.scene = Some("Conversation".into());
    run.game = Game::open(GALLERY, options).unwrap();
    let mut lines = Vec::new();
    run.step(10);
    for _ in keys.split(' ') {
        lines.push(format!("{}> {}", run.get("Talk", "speaker"), run.get("Talk", "text")));
        run.step(STEPS_PER_PRESS);
    }
    lines.dedup();
    lines.retain(|line| line != "> ");
    lines.push(run.get("Purse", "text"));

    assert_eq!([run.get("Glow", "visible"), run.get("Talk", "held")], ["true", "true"]);
    assert!(run.step(150).position("Fox").x > 800.0);
    assert_eq!(run.step(300).get("Talk", "currentNode"), "Start");
    assert_eq!(run.problems(), [""; 0]);
    lines
}

#[test]
fn the_fox_earns_the_fare_in_english() {
    assert_eq!(
        cross_the_river("K"),
        [
            "Bram the ferryman> Evening, traveller! This is the last ferry tonight, and the fare is 3 coins.",
            "Bram the ferryman> Because I forgot the lantern again. Mind your whiskers.",
            "Bram the ferryman> There. Now I can see who is not paying me.",
            "Old Oda> Short of a coin, little fox? I have one for whoever answers my riddle.",
            "Old Oda> What lies in the river all night and never gets wet?",
            "Old Oda> Hoo! No. Look at the water and think again.",
            "Old Oda> What lies in the river all night and never gets wet?",
            "Old Oda> Just so. Here is your coin: that makes 3.",
            "Wren> Thank you! I will wave to it as we go by.",
            "Bram the ferryman> I heard that clink from here. Shall we?",
            "Bram the ferryman> All aboard, and keep your tail out of the water.",
            "Coins: 0",
        ]
    );
}

#[test]
fn the_fox_earns_the_fare_in_french_after_a_switch_in_the_first_line() {
    let lines = cross_the_river("L");
    assert_eq!(
        [&lines[0], &lines[7], &lines[10], &lines[11]],
        [
            "Bram le passeur> Bonsoir, voyageur ! C’est le dernier bac de la nuit, et la traversée coûte 3 pièces.",
            "La vieille Oda> Tout juste. Voici ta pièce : cela t’en fait 3.",
            "Bram le passeur> Embarque, et garde ta queue hors de l’eau.",
            "Pièces : 0",
        ]
    );
}
