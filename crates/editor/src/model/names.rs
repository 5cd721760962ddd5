pub use playfield_world::paths::{folder_of, join, name_of};

/// A file's name, without its folder and its endings.
pub fn stem_of(path: &str) -> &str {
    let name = name_of(path);
    name.split('.').find(|part| !part.is_empty()).unwrap_or(name)
}

/// `stem`, or else the first of `stem2`, `stem3` and so on that is not taken.
pub fn free_name(stem: &str, mut is_taken: impl FnMut(&str) -> bool) -> String {
    let mut names = std::iter::once(stem.to_owned()).chain((2..).map(|number| format!("{stem}{number}")));
    names.find(|name| !is_taken(name)).unwrap_or_default()
}
