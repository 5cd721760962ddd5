use glam::vec2;
use playfield_document::{Code, Diagnostic, Report, Source, did_you_mean};
use playfield_schema::{Field, Type};
use playfield_world::{Control, InputEvent};

use crate::Game;

const FORMS: [&str; 13] = [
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
];

/// What a player did, step by step: lines of `STEP EVENT`, with steps counted from 0.
#[derive(Clone, Debug)]
pub struct Recording {
    source: Source,
    /// By step, then in file order.
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    step: u64,
    line: usize,
    event: InputEvent,
}

impl Recording {
    /// Reads a recording. The report has every line that is wrong.
    pub fn parse(source: Source) -> Result<Self, Report> {
        source.merge_conflict(Code::InvalidFile).map_or(Ok(()), Err)?;
        let (mut entries, mut report) = (Vec::new(), Report::default());
        for line in 1..=source.line_of(source.text().len()) {
            let span = source.line_text_span(line);
            match parse_line(&source.text()[span.clone()]) {
                Ok(parsed) => entries.extend(parsed.map(|(step, event)| Entry { step, line, event })),
                Err(why) => report.add_with(|| Diagnostic::new(Code::InvalidFile, why).at(&source, span)),
            }
        }
        entries.sort_by_key(|entry| entry.step);
        if report.has_errors() { Err(report) } else { Ok(Self { source, entries }) }
    }

    /// How many steps it takes for every event to be seen.
    pub fn steps(&self) -> u64 {
        self.entries.last().map_or(0, |entry| entry.step.saturating_add(1))
    }

    /// Gives a game the events of the step that it takes next.
    pub fn feed(&self, game: &mut Game) {
        let world = &mut *game.world_mut();
        let first = self.entries.partition_point(|entry| entry.step < world.steps);
        for entry in self.entries[first..].iter().take_while(|entry| entry.step == world.steps) {
            if let InputEvent::Down(Control::Action(name)) = &entry.event
                && let Err(problem) = world.input.expect_action(name)
            {
                world.report.add(problem.at(&self.source, self.source.line_text_span(entry.line)));
            }
            world.input.push(entry.event.clone());
        }
    }
}

fn parse_line(line: &str) -> Result<Option<(u64, InputEvent)>, String> {
    let words: Vec<_> = line.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
    let [step, event @ ..] = &words[..] else { return Ok(None) };
    let step = step
        .parse()
        .map_err(|_| format!("a line must start with its step, a whole number from 0, not {step:?}"))?;
    let event = match *event {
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
        ["edit", command] => InputEvent::Edit(field("editing command", command)?),
        _ => return Err(explain_form(event.first().unwrap_or(&""))),
    };
    Ok(Some((step, event)))
}

/// Everything after the one space is text, a # included.
fn words_after<'a>(verb: &str, line: &'a str) -> &'a str {
    line.split_once(verb).and_then(|(_, rest)| rest.get(1..)).unwrap_or_default()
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
