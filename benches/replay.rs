//! What repeatable runs cost: `cargo bench --bench replay`.

mod support;

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use playfield::Recording;
use playfield::document::Source;
use playfield::prelude::*;
use support::median_ms;

const TEN_MINUTES: u64 = 36_000;
const TURNS: u32 = 10_000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut options = Options::default();
    options.develop = true;
    let mut game = Game::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/foxfire"), options)?;
    let input =
        Recording::parse(Source::new("demo.input", include_str!("../tests/released/foxfire/demo.input")))?;
    for _ in 0..TEN_MINUTES {
        input.feed(&mut game);
        game.step();
    }
    println!("| A small platformer | Time |\n|---|---|");
    println!("| The hash of a step | {:.3} ms |", median_ms(|_| _ = black_box(game.state_hash())));
    let started = Instant::now();
    game.rewind_to(TEN_MINUTES - 300)?;
    println!("| Ten minutes again from the start | {:.2} s |", started.elapsed().as_secs_f64());

    println!("\n| In Luau | Time |\n|---|---|");
    for (name, code) in [
        ("`math.sin`", "sum += math.sin(turn)"),
        ("`^`", "sum += turn ^ 1.7"),
        ("A new table", "self.last = { turn }"),
        ("`for` over a list of 8", "for _, n in list do sum += n end"),
        ("The same with `ipairs`, which needs no ordering", "for _, n in ipairs(list) do sum += n end"),
        ("`for` over 8 names", "for _, n in names do sum += n end"),
        ("`for` over 8 tables as keys", "for _, n in set do sum += n end"),
        ("`for` over a new table of 3 names", "for _, n in { a = turn, b = 2, c = 3 } do sum += n end"),
        ("`next` through 8 names", "local key = next(names) while key do key = next(names, key) end"),
        ("`next(names) == nil`", "if next(names) == nil then sum += 1 end"),
    ] {
        let script = format!(
            "local list, names, set = {{}}, {{}}, {{}}
            for n = 1, 8 do list[n], names[`n{{n}}`], set[{{}}] = n, n, n end
            return {{ update = function(self) local sum = 0 for turn = 1, {TURNS} do {code} end end }}"
        );
        let scene = r#"<scene formatVersion="14"><node><script name="Work"/></node></scene>"#;
        let files = MemoryFiles::default().with("Main.scene.xml", scene).with("scripts/Work.luau", script);
        let mut game = Game::new(Location::new(files, "Main.scene.xml")?, Options::default())?;
        println!("| {name} | {:.0} ns |", median_ms(|_| game.step()) * 1e6 / f64::from(TURNS));
        assert!(!game.has_errors());
    }
    Ok(())
}
