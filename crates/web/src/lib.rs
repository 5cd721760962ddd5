//! The player for browsers. The `build` script beside this crate builds it, and `page/page.js` runs it.
#![cfg(target_family = "wasm")]

mod libc;

use playfield_document::{Report, Source};
use playfield_player::pack::Pack;
use playfield_player::{Game, Location, Options, Playthrough, Recording, Storage, play_in_page};
use playfield_schema::{Field, Value};
use playfield_world::{PROJECT_FILE, RendererChoice};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    fn fail(text: &str);
}

/// What the page's address asks for, named after the flags of `playfield run`.
#[wasm_bindgen]
extern "C" {
    /// A JavaScript object with these fields.
    pub type Flags;
    #[wasm_bindgen(method, getter)]
    fn renderer(this: &Flags) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn frames(this: &Flags) -> Option<u32>;
    /// The recording's file name.
    #[wasm_bindgen(method, getter)]
    fn input(this: &Flags) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn recording(this: &Flags) -> Option<Vec<u8>>;
}

/// Starts the game in a pack. `seed` is used unless the flags ask for a run that repeats.
#[wasm_bindgen]
pub fn play(pack: Vec<u8>, seed: u64, flags: &Flags) {
    libc::start();
    std::panic::set_hook(Box::new(|panic| fail(&format!("Playfield has a bug: it {panic}"))));
    if let Err(report) = start(pack, seed, flags) {
        fail(&report.to_string());
    }
}

fn start(pack: Vec<u8>, seed: u64, flags: &Flags) -> Result<(), Report> {
    let mut playthrough = Playthrough::default();
    playthrough.frames = flags.frames().map(u64::from);
    playthrough.renderer =
        flags.renderer().and_then(|name| RendererChoice::from_value(Value::Text(name.into())));
    if let Some((name, bytes)) = flags.input().zip(flags.recording()) {
        playthrough.input = Some(Recording::parse(Source::decode(name, bytes)?)?);
    }

    let mut options = Options::default();
    match &playthrough.input {
        Some(recording) => recording.prepare(&mut options),
        None if playthrough.frames.is_some() => {}
        None => {
            (options.seed, options.storage) = (seed, Storage::Player);
            (options.system_locale, options.system_date) = (true, true);
        }
    }
    let pack = Pack::from_bytes(pack).map_err(|problem| problem.in_file("game.pack"))?;
    Ok(play_in_page(Game::new(Location::new(pack, PROJECT_FILE)?, options)?, playthrough)?)
}
