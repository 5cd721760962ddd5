//! One line of a recording, read and written.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use glam::vec2;
use playfield_document::did_you_mean;
use playfield_schema::{Field, Text, Type, Value};
use playfield_world::{Control, Date, InputEvent};
use serde_json::Value as Json;

use super::hash::LETTERS_PER_STEP;

const FORMS: [&str; 25] = [
    "press ACTION",
    "release ACTION",
    "key KEY down|up",
    "button MOUSE_BUTTON down|up",
    "mouse X Y",
    "text WORDS",
    "preedit LETTERS",
    "edit SelectAll|Copy|Cut",
    "gamepad NUMBER BUTTON down|up",
    "axis NUMBER AXIS VALUE",
    "connect GAMEPAD_NUMBER",
    "disconnect GAMEPAD_NUMBER",
    "touch FINGER X Y, or STEP touch FINGER up",
    "blur",
    "quoted text|preedit \"WORDS\"",
    "format NUMBER",
    "seed NUMBER",
    "scene NAME",
    "locale NAME",
    "date SECONDS_SINCE_1970 SECONDS_AHEAD_OF_UTC",
    "save \"FILE\" \"TEXT\"",
    "binary \"FILE\" \"BASE64\"",
    "file \"PATH\" CHECKSUM",
    "hash VERSION HASH TRAIL",
    "end",
];

/// What follows a line's step.
#[derive(Clone, Debug)]
pub(crate) enum Line {
    Event(InputEvent),
    Format(u32),
    Seed(u64),
    Scene(String),
    Locale(String),
    Date(Date),
    /// One of the player's files, as the run found it.
    Save(String, Vec<u8>),
    /// One of the project's files, and its checksum.
    File(String, u32),
    /// The state after this step, and a few letters of it for each of the steps up to this one.
    Hash {
        version: u32,
        state: u64,
        trail: String,
    },
    /// The run stops before this step.
    End,
}

/// `None` for a line that is empty, or a comment.
pub(super) fn parse(line: &str) -> Result<Option<(u64, Line)>, String> {
    let words: Vec<_> = line.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
    let [step, words @ ..] = &words[..] else { return Ok(None) };
    let step = step
        .parse()
        .map_err(|_| format!("a line must start with its step, a whole number from 0, not {step:?}"))?;
    let line = match words.first() {
        Some(verb @ (&"format" | &"seed" | &"scene" | &"locale" | &"date")) if step != 0 => {
            return Err(format!("a run's {verb} belongs at step 0"));
        }
        Some(verb) if let Some(fact) = parse_fact(words, words_after(verb, line)) => fact,
        _ => Line::Event(parse_event(words, line)?),
    };
    Ok(Some((step, line)))
}

/// Any line but an event. `rest` is what follows the first word.
fn parse_fact(words: &[&str], rest: &str) -> Option<Line> {
    let name = || {
        if rest.trim_start().starts_with('"') {
            quoted(rest).map(|[name]| name)
        } else {
            Some(words[1..].join(" "))
        }
    };
    Some(match *words {
        ["format", version] => Line::Format(version.parse().ok()?),
        ["seed", seed] => Line::Seed(seed.parse().or_else(|_| seed.parse().map(i64::cast_unsigned)).ok()?),
        ["scene", _, ..] => Line::Scene(name()?),
        ["locale", _, ..] => Line::Locale(name()?),
        ["date", seconds, zone] => {
            Line::Date(Date { seconds: seconds.parse().ok()?, zone: zone.parse().ok()? })
        }
        ["save", ..] => quoted(rest).map(|[name, text]| Line::Save(name, text.into()))?,
        ["binary", ..] => {
            quoted(rest).and_then(|[name, text]| Some(Line::Save(name, BASE64.decode(text).ok()?)))?
        }
        ["file", ..] => {
            let checksum = rest.rsplit('"').next()?.split_whitespace().next()?;
            Line::File(name()?, u32::from_str_radix(checksum, 16).ok()?)
        }
        ["hash", version, state, ref trail @ ..] => {
            let (version, trail) = (version.parse().ok()?, trail.concat());
            if version == super::hash::VERSION
                && !(trail.is_ascii() && trail.len().is_multiple_of(LETTERS_PER_STEP))
            {
                return None;
            }
            Line::Hash { version, state: u64::from_str_radix(state, 16).ok()?, trail }
        }
        ["end"] => Line::End,
        _ => return None,
    })
}

fn parse_event(event: &[&str], line: &str) -> Result<InputEvent, String> {
    let exact = |verb| {
        quoted(words_after(verb, line)).map(|[text]| Text::from(text)).ok_or_else(|| explain_form("quoted"))
    };
    Ok(match *event {
        ["press", _, ..] => InputEvent::Down(Control::Action(event[1..].join(" ").into())),
        ["release", _, ..] => InputEvent::Up(Control::Action(event[1..].join(" ").into())),
        ["key", key, way] => change(Control::Key(field("key", key)?), way)?,
        ["button", button, way] => change(Control::Mouse(field("mouse button", button)?), way)?,
        ["gamepad", pad, button, way] => {
            change(Control::Gamepad(field("gamepad number", pad)?, field("gamepad button", button)?), way)?
        }
        ["axis", pad, axis, value] => {
            InputEvent::Axis(field("gamepad number", pad)?, field("axis", axis)?, field("axis value", value)?)
        }
        ["connect", pad] => InputEvent::Plugged(field("gamepad number", pad)?),
        ["disconnect", pad] => InputEvent::Unplugged(field("gamepad number", pad)?),
        ["touch", finger, "up"] => InputEvent::Lift(field("finger number", finger)?),
        ["touch", finger, x, y] => {
            InputEvent::Touch(field("finger number", finger)?, vec2(field("x", x)?, field("y", y)?))
        }
        ["mouse", x, y] => InputEvent::Pointer(vec2(field("x", x)?, field("y", y)?)),
        ["text", ..] => InputEvent::Text(words_after("text", line).into()),
        ["preedit", ..] => InputEvent::Preedit(words_after("preedit", line).into()),
        ["quoted", "text", ..] => InputEvent::Text(exact("text")?),
        ["quoted", "preedit", ..] => InputEvent::Preedit(exact("preedit")?),
        ["edit", command] => InputEvent::Edit(field("editing command", command)?),
        ["blur"] => InputEvent::FocusLost,
        _ => return Err(explain_form(event.first().unwrap_or(&""))),
    })
}

/// Everything after the one space is text, a # included.
fn words_after<'a>(verb: &str, line: &'a str) -> &'a str {
    line.split_once(verb).and_then(|(_, rest)| rest.get(1..)).unwrap_or_default()
}

/// The strings that a text starts with, in JSON's quotes.
fn quoted<const N: usize>(text: &str) -> Option<[String; N]> {
    let strings = serde_json::Deserializer::from_str(text).into_iter().take(N);
    strings.collect::<Result<Vec<String>, _>>().ok()?.try_into().ok()
}

fn explain_form(verb: &str) -> String {
    let verbs = FORMS.map(|form| form.split(' ').next().unwrap_or(form));
    match verbs.iter().position(|known| *known == verb) {
        Some(index) => format!("write this event as STEP {}", FORMS[index]),
        None => format!(
            "the event must be one of {}, not {verb:?}{}",
            verbs.join(", "),
            did_you_mean(verb, verbs)
        ),
    }
}

fn change(control: Control, way: &str) -> Result<InputEvent, String> {
    match way {
        "down" => Ok(InputEvent::Down(control)),
        "up" => Ok(InputEvent::Up(control)),
        _ => Err(format!("the last word must be down or up, not {way:?}")),
    }
}

fn field<T: Field>(what: &str, word: &str) -> Result<T, String> {
    T::ty().parse(word).and_then(T::from_value).ok_or_else(|| match T::ty() {
        Type::Choice(names) => format!("there is no {what} {word:?}{}", did_you_mean(word, names.iter())),
        other => format!("the {what} must be {}, not {word:?}", other.expects()),
    })
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quote = |text: &str| Json::from(text);
        match self {
            Self::Event(event) => write_event(event, f),
            Self::Format(version) => write!(f, "format {version}"),
            Self::Seed(seed) => write!(f, "seed {seed}"),
            Self::Scene(name) => write!(f, "scene {}", quote(name)),
            Self::Locale(name) => write!(f, "locale {}", quote(name)),
            Self::Date(Date { seconds, zone }) => write!(f, "date {seconds} {zone}"),
            Self::Save(name, bytes) => match str::from_utf8(bytes) {
                Ok(text) => write!(f, "save {} {}", quote(name), quote(text)),
                Err(_) => write!(f, "binary {} {}", quote(name), quote(&BASE64.encode(bytes))),
            },
            Self::File(path, checksum) => write!(f, "file {} {checksum:08x}", quote(path)),
            Self::Hash { version, state, trail } => write!(f, "hash {version} {state:016x} {trail}"),
            Self::End => f.write_str("end"),
        }
    }
}

fn write_event(event: &InputEvent, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match event {
        InputEvent::Down(control) => write_change(control, ["press", "down"], f),
        InputEvent::Up(control) => write_change(control, ["release", "up"], f),
        InputEvent::Pointer(place) => write!(f, "mouse {} {}", place.x, place.y),
        InputEvent::Text(text) => write_words("text", text, f),
        InputEvent::Preedit(text) => write_words("preedit", text, f),
        InputEvent::Edit(command) => write!(f, "edit {}", Value::from(*command)),
        InputEvent::Axis(pad, axis, value) => write!(f, "axis {pad} {} {value}", Value::from(*axis)),
        InputEvent::Plugged(pad) => write!(f, "connect {pad}"),
        InputEvent::Unplugged(pad) => write!(f, "disconnect {pad}"),
        InputEvent::Touch(finger, place) => write!(f, "touch {finger} {} {}", place.x, place.y),
        InputEvent::Lift(finger) => write!(f, "touch {finger} up"),
        InputEvent::FocusLost => f.write_str("blur"),
        unknown => write!(f, "{unknown:?}"),
    }
}

fn write_change(control: &Control, [verb, way]: [&str; 2], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match control {
        Control::Action(name) => write!(f, "{verb} {name}"),
        Control::Key(key) => write!(f, "key {} {way}", Value::from(*key)),
        Control::Mouse(button) => write!(f, "button {} {way}", Value::from(*button)),
        Control::Gamepad(pad, button) => write!(f, "gamepad {pad} {} {way}", Value::from(*button)),
        unknown => write!(f, "{unknown:?}"),
    }
}

/// In quotes where a line would not keep it, or a text editor might trim it.
fn write_words(verb: &str, text: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if text.is_empty() || text.trim() != text || text.contains(char::is_control) {
        write!(f, "quoted {verb} {}", Json::from(text))
    } else {
        write!(f, "{verb} {text}")
    }
}
