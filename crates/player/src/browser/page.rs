//! The functions of `crates/web/page/page.js`.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    pub fn print(line: &str);
    #[wasm_bindgen(js_name = showProblem)]
    pub fn show_problem(text: &str, is_error: bool);
    pub fn playing(renderer: &str);
    pub fn ended(steps: f64, state_hash: &str);
    pub fn fail(text: &str);

    /// It takes the place of the last.
    #[wasm_bindgen(js_name = newCanvas)]
    pub fn new_canvas() -> HtmlCanvasElement;
    #[wasm_bindgen(js_name = isCanvasLost)]
    pub fn is_canvas_lost() -> bool;

    #[wasm_bindgen(js_name = timeZone)]
    pub fn time_zone() -> i32;
    pub fn copy(text: &str);
    #[wasm_bindgen(js_name = takePaste)]
    pub fn take_paste() -> Option<String>;
}

#[wasm_bindgen(js_namespace = ["page", "gamepads"])]
extern "C" {
    /// The browser's number for each one that is connected.
    pub fn connected() -> Vec<u32>;
    /// How far each is pressed, in the standard layout.
    pub fn buttons(gamepad: u32) -> Vec<f32>;
    pub fn axes(gamepad: u32) -> Vec<f32>;
    pub fn rumble(gamepad: u32, strong: f32, weak: f32, seconds: f32);
}

#[wasm_bindgen(js_namespace = ["page", "sound"])]
extern "C" {
    /// `None` until the browser allows sound.
    #[wasm_bindgen(js_name = sampleRate)]
    pub fn sample_rate() -> Option<u32>;
    /// How many more it takes to last until the next call.
    #[wasm_bindgen(js_name = framesWanted)]
    pub fn frames_wanted() -> usize;
    pub fn enqueue(interleaved: &[f32], channels: u16);
}

#[wasm_bindgen(js_namespace = ["page", "storage"])]
extern "C" {
    pub fn keys() -> Vec<String>;
    pub fn get(key: &str) -> Option<String>;
    /// Gives the reason if the browser refuses.
    pub fn set(key: &str, value: &str) -> Option<String>;
    pub fn remove(key: &str);
}
