//! `bind MODULE FOLDER` writes `player.js` and `player_bg.wasm`.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { return Err("usage: bind MODULE FOLDER".into()) };
    // A plain script can import nothing, so a system call that the player lacks is an error here.
    Ok(Bindgen::new().input_path(module).out_name("player").no_modules(true)?.generate(folder)?)
}
