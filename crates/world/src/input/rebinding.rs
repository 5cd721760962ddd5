//! Letting the player choose the controls, and keeping that choice.

use playfield_document::{Code, Diagnostic, Source};
use playfield_schema::{Text, Value};

use super::{Binding, Bound, Control, GamepadAxis, Input, Key};
use crate::{Emitter, World};

/// Kept beside the saves.
const FILE: &str = "bindings.txt";
/// How far a stick or a trigger must go to be captured.
const CAPTURE_TRAVEL: f32 = 0.5;

/// A wait for the control that an action is to have.
pub(super) struct Capture {
    action: usize,
    /// Which of its bindings to replace.
    place: Option<usize>,
    /// The axes that were already pushed. They count only once they have come back.
    pushed: Vec<(u8, GamepadAxis)>,
}

impl Input {
    /// An action's bindings; none for an unknown one.
    pub fn bindings(&self, action: &str) -> &[Binding] {
        self.index_of(action).map_or(&[], |index| &self.actions[index].bindings)
    }

    /// Replaces an action's bindings. The problem has no place.
    pub fn set_bindings(&mut self, action: &str, bindings: &[Binding]) -> Result<(), Diagnostic> {
        let index = self.find(action)?;
        self.rebind(index, bindings);
        Ok(())
    }

    fn rebind(&mut self, index: usize, bindings: &[Binding]) {
        let action = &mut self.actions[index];
        action.bindings.clear();
        for binding in bindings {
            if !action.bindings.contains(binding) {
                action.bindings.push(*binding);
            }
        }
        // Once Escape has had a use, it never starts to quit the game.
        let escape = Binding::Key(Key::Escape);
        self.escape_is_bound |= bindings.contains(&escape) && !action.defaults.contains(&escape);
    }

    /// Gives one action, or all, the project's bindings again. The problem has no place.
    pub fn reset_bindings(&mut self, action: Option<&str>) -> Result<(), Diagnostic> {
        let range = match action {
            Some(name) => self.find(name).map(|index| index..index + 1)?,
            None => 0..self.actions.len(),
        };
        self.actions[range].iter_mut().for_each(|action| action.bindings.clone_from(&action.defaults));
        Ok(())
    }

    /// The actions that a control presses.
    pub fn actions_bound_to(&self, binding: Binding) -> impl Iterator<Item = &Text> {
        let uses = move |bound: &Binding| bound.overlaps(binding);
        self.actions.iter().filter(move |action| action.bindings.iter().any(uses)).map(|action| &action.name)
    }

    /// Binds the next control that the player presses to an action, then sends `onCaptured`. It
    /// replaces the binding at `place`, or else the first on the same sort of device. Escape and
    /// a finger cancel. The problem has no place.
    pub fn capture_binding(&mut self, action: &str, place: Option<usize>) -> Result<(), Diagnostic> {
        let action = self.find(action)?;
        self.cancel_capture();
        let pushed = self.devices.axes.iter().filter(|(.., value)| value.abs() > CAPTURE_TRAVEL);
        self.capture =
            Some(Capture { action, place, pushed: pushed.map(|&(pad, axis, _)| (pad, axis)).collect() });
        Ok(())
    }

    /// The action that waits for a binding.
    pub fn capturing(&self) -> Option<&Text> {
        self.capture.as_ref().map(|capture| &self.actions[capture.action].name)
    }

    /// Stops waiting for a binding, and sends `onCaptured` without one.
    pub fn cancel_capture(&mut self) {
        self.end_capture(None);
    }

    pub(super) fn listen_for_binding(&mut self) {
        let Self { capture: Some(capture), devices, .. } = self else { return };
        if devices.fingers.claim_newcomers() {
            return self.cancel_capture();
        }
        let pushed = || devices.axes.iter().filter(|(.., value)| value.abs() > CAPTURE_TRAVEL);
        capture.pushed.retain(|&held| pushed().any(|&(pad, axis, _)| (pad, axis) == held));
        let axis = pushed().find(|&&(pad, axis, _)| !capture.pushed.contains(&(pad, axis)));
        let axis = axis.map(|&(pad, axis, value)| Binding::Axis(axis, value.signum() as i8, Some(pad)));

        let is_new = |control: &&Control| devices.held.contains(control) && Binding::of(control).is_some();
        let pressed = devices.changed.iter().find(is_new).cloned();
        let Some(binding) = pressed.as_ref().and_then(Binding::of).or(axis) else { return };
        // The game never sees this press, so it neither clicks nor quits, and has no release.
        devices.held.retain(|control| Some(control) != pressed.as_ref());
        devices.changed.retain(|control| Some(control) != pressed.as_ref());
        devices.typed.clear();
        let cancels = binding == Binding::Key(Key::Escape) || devices.fingers.work_the_mouse();
        self.end_capture((!cancels).then_some(binding));
    }

    fn end_capture(&mut self, pressed: Option<Binding>) {
        let Some(Capture { action, place, .. }) = self.capture.take() else { return };
        let captured = pressed.map(|pressed| {
            let Bound { bindings, defaults, .. } = &self.actions[action];
            let is_alike = |old: &Binding| old.is_on_gamepad() == pressed.is_on_gamepad();
            let is_same_pad =
                |old: &Binding| is_alike(old) && pressed.pad().is_some_and(|pad| old.takes_pad(pad));
            let place =
                place.or(bindings.iter().position(is_same_pad)).or(bindings.iter().position(is_alike));
            // An action that belongs to one gamepad stays with it.
            let replaced = place.and_then(|place| bindings.get(place));
            let model = replaced.into_iter().chain(bindings).chain(defaults).find(|old| old.is_on_gamepad());
            let (new, mut bindings) = (pressed.on_pad(model.and_then(|old| old.pad())), bindings.clone());
            match place.and_then(|place| bindings.get_mut(place)) {
                Some(old) => *old = new,
                None => bindings.push(new),
            }
            self.rebind(action, &bindings);
            new
        });
        let (action, binding) =
            (self.actions[action].name.clone(), captured.map(|binding| binding.to_string()));
        let data = Value::map([("action", action.into()), ("binding", binding.into())]);
        self.news.push((Emitter::Input, "onCaptured", data));
    }
}

impl World {
    /// Keeps the bindings that differ from the project's, so that the rest follow a new version of the game.
    pub fn save_bindings(&mut self) -> Result<(), Diagnostic> {
        let changed = self.input.actions.iter().filter(|action| action.bindings != action.defaults);
        let lines = changed.map(|action| {
            let bindings: Vec<_> = action.bindings.iter().map(|binding| binding.as_element()).collect();
            format!("{} = {}\n", action.name, bindings.join(" | "))
        });
        self.saves.write_file(FILE, lines.collect::<String>().as_bytes())
    }

    /// Takes the bindings that were kept; false if none were. A line that cannot be read is reported.
    pub fn load_bindings(&mut self) -> Result<bool, Diagnostic> {
        let Some(source) = self.saves.read_text(FILE)? else { return Ok(false) };
        self.input.reset_bindings(None)?;
        for line in 1..=source.line_of(source.text().len()) {
            match read_line(&source, line) {
                // An action that the game no longer has is no mistake of the player's.
                Ok(Some((action, bindings))) => _ = self.input.set_bindings(action, &bindings),
                Ok(None) => {}
                Err(problem) => self.report.add_with(|| problem.at(&source, source.line_text_span(line))),
            }
        }
        Ok(true)
    }
}

fn read_line(source: &Source, line: usize) -> Result<Option<(&str, Vec<Binding>)>, Diagnostic> {
    let text = source.text()[source.line_text_span(line)].trim();
    if text.is_empty() || text.starts_with('#') {
        return Ok(None);
    }
    let (action, bindings) = text.split_once('=').ok_or_else(|| {
        Diagnostic::new(Code::BadValue, "a line must be ACTION = BINDING | BINDING; ignoring it")
    })?;
    let bindings = bindings.split('|').filter(|binding| !binding.trim().is_empty()).map(Binding::parse);
    Ok(Some((action.trim(), bindings.collect::<Result<_, _>>()?)))
}
