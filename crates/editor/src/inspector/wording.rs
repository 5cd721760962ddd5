//! From the names in files to those that people read.

use playfield_world::snake_case;

const CAPITALS: [&str; 11] = ["dpi", "fps", "gpu", "id", "ik", "msdf", "ui", "a", "b", "x", "y"];

/// `collisionMask` is `Collision mask`, and `ikTip` is `IK tip`.
pub fn label_of(name: &str) -> String {
    let snake = snake_case(name);
    let words = snake.split('_').filter(|word| !word.is_empty());
    let words = words.map(|word| if CAPITALS.contains(&word) { word.to_uppercase() } else { word.into() });
    let text = Vec::from_iter(words).join(" ");
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The title of a list of elements.
pub fn plural_of(tag: &str) -> String {
    let label = label_of(tag);
    match label.strip_suffix('y').filter(|stem| !stem.ends_with('e')) {
        Some(stem) => format!("{stem}ies"),
        None if label.ends_with("us") || label.ends_with('h') => label + "es",
        None if label.ends_with('s') => label,
        None => label + "s",
    }
}

/// A doc comment without its marks for code and links.
pub fn plain(doc: &str) -> String {
    doc.replace("[`", "").replace("`]", "").replace('`', "")
}
