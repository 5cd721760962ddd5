//! Long runs of numbers.

use glam::{Vec2, vec2};

use crate::limits::MAX_DISTANCE;

/// Whole numbers between commas or spaces, or the first word that is not one.
pub(crate) fn parse_wholes(text: &str) -> Result<Vec<u32>, String> {
    let words = text.split(|c: char| c == ',' || c.is_ascii_whitespace()).filter(|word| !word.is_empty());
    words.map(|word| parse_whole(word).ok_or_else(|| word.chars().take(20).collect())).collect()
}

/// Other programs write `3.0` for 3, and a flipped tile as a signed number.
fn parse_whole(word: &str) -> Option<u32> {
    word.parse().ok().or_else(|| {
        let number = word.parse::<f64>().ok().filter(|number| number.fract() == 0.0)?;
        (f64::from(i32::MIN)..=f64::from(u32::MAX)).contains(&number).then_some(number as i64 as u32)
    })
}

/// Points written as `0,0 16,0 8,12`.
pub(crate) fn parse_points(text: &str) -> Option<Vec<Vec2>> {
    let number = |text: &str| text.parse().ok().filter(|number: &f32| number.abs() <= MAX_DISTANCE as f32);
    let point = |pair: &str| pair.split_once(',').and_then(|(x, y)| Some(vec2(number(x)?, number(y)?)));
    text.split_ascii_whitespace().map(point).collect()
}
