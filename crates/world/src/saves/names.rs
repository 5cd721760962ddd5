//! From the names of games and slots to the names of files, and back.

use playfield_document::{Code, Diagnostic};
use playfield_schema::Text;

use super::Generation;

/// The slot that is used when none is named.
pub const DEFAULT_SLOT: &str = "save";
/// Holds the achievements and stats of a game that has no Steam client. No slot may have it.
pub const STEAM_FILE: &str = "steam-stub.json";

/// With the longest ending that is added, this is within every file system's limit.
const MAX_NAME_BYTES: usize = 200;

/// A name as one part of a path on any system. Whatever could mean something there is written `%XX`.
pub fn safe_file_name(name: &str) -> String {
    let is_device = is_windows_device(name);
    let mut safe = String::new();
    for (at, letter) in name.char_indices() {
        let is_at_an_end = at == 0 || at + 1 == name.len();
        if letter.is_ascii_control()
            || r#"/\:*?"<>|%"#.contains(letter)
            || is_at_an_end && matches!(letter, '.' | ' ')
            || at == 0 && is_device
        {
            safe += &format!("%{:02X}", u32::from(letter));
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// Windows opens a device for `NUL` or `COM1`, whatever the folder and the ending.
fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem.as_str())
        || port.is_some_and(|port| port.chars().count() == 1 && port.chars().all(char::is_numeric))
}

/// The problem has no place.
pub(super) fn file_of(slot: &str, generation: Generation) -> Result<String, Diagnostic> {
    let stem = safe_file_name(slot);
    let file = format!("{stem}.json");
    let why = match stem.len() {
        0 => "a slot's name cannot be empty".into(),
        length if length > MAX_NAME_BYTES => {
            format!("a slot's name may have {MAX_NAME_BYTES} bytes, not {length}")
        }
        _ if file.eq_ignore_ascii_case(STEAM_FILE) => format!("the slot {slot:?} is kept for achievements"),
        _ if generation == Generation::Previous => return Ok(file + ".bak"),
        _ => return Ok(file),
    };
    Err(Diagnostic::new(Code::BadValue, why))
}

/// The slot whose latest save this file is, if any.
pub(super) fn slot_of(file: &str) -> Option<Text> {
    let mut pieces = file.strip_suffix(".json")?.split('%');
    let mut slot = pieces.next()?.to_owned();
    for piece in pieces {
        let (digits, rest) = piece.split_at_checked(2)?;
        slot.push(u8::from_str_radix(digits, 16).ok()?.into());
        slot += rest;
    }
    (file_of(&slot, Generation::Latest).ok()? == file).then(|| slot.into())
}
