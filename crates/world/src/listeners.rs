//! Connecting events to scripts, from `<listener>` elements and from code.

use std::any::Any;
use std::rc::Rc;

use playfield_document::{Code, Diagnostic, Element, did_you_mean, nearest};
use playfield_schema::{NodeId, Text, Value};

use crate::{Delivery, Emitter, EventInfo, Handler, Listener, ScriptId, Stage, World};

/// What files put before the name of a script's own event.
const SCRIPT_PREFIX: &str = "script.";

const INPUT_EVENTS: &[EventInfo] = &[
    EventInfo::new("onCaptured", "The wait for a binding is over. Carries the action and the binding."),
    EventInfo::new("onDeviceChanged", "The player has taken up another sort of device. Carries its name."),
];
const PLAYER_EVENTS: &[EventInfo] = &[
    EventInfo::new("onJoined", "A player has joined. Carries their number."),
    EventInfo::new("onLeft", "A player has left. Carries the number that they had."),
    EventInfo::new("onDisconnected", "A player's gamepad was unplugged. Carries their number."),
    EventInfo::new("onReconnected", "A player has a gamepad again. Carries their number."),
];

impl World {
    /// Has a script hear an event from now on. The problem has no place.
    pub fn listen(
        &mut self,
        emitter: Emitter,
        event: &str,
        script: ScriptId,
        handler: Handler,
    ) -> Result<(), Diagnostic> {
        let (typed, event) = (event, self.full_event_name(emitter, event, true)?);
        if let (Emitter::Node(node), true) = (emitter, event.strip_prefix(SCRIPT_PREFIX) == Some(typed)) {
            let names = self.kind_of(node).events().iter().filter_map(|event| event.name.rsplit('.').next());
            if let Some(meant) =
                nearest(typed, names).filter(|_| self.full_event_name(emitter, typed, false).is_err())
            {
                let problem = Diagnostic::new(
                    Code::UnknownEvent,
                    format!("no script lists the event {typed:?}; did you mean {meant:?}?"),
                );
                self.report.add(problem.help(format!(
                    "if a script sends it, add it to that script's events, or write {event:?}"
                )));
            }
        }
        self.events
            .listen(emitter, Listener { event, script, handler }, |script| self.scripts.may_run(script));
        Ok(())
    }

    /// Sends one of a script's own events. See [`Delivery::original`](crate::Delivery::original).
    pub fn emit_from_script(
        &mut self,
        script: ScriptId,
        event: &str,
        data: Value,
        original: Option<Rc<dyn Any>>,
    ) {
        let Some(attached) = self.scripts.get(script) else { return };
        let listed = self.scripts.class(script).and_then(|class| class.events.as_ref());
        if let Some(listed) = listed.filter(|listed| !listed.iter().any(|name| name == event)) {
            let message =
                format!("{} does not list the event {event:?}{}", attached.name, did_you_mean(event, listed));
            self.report.add(Diagnostic::new(Code::UnknownEvent, message));
        }
        let emitter = attached.node.map_or(Emitter::Global(script), Emitter::Node);
        self.events.emit_original(emitter, &format!("{SCRIPT_PREFIX}{event}"), data, original);
    }

    /// Has each of a node's scripts that has a handler of this name hear an event, with no listener.
    pub fn call_hook(&mut self, node: NodeId, hook: &'static str, source: NodeId, data: &Value) {
        for &script in self.tree.scripts(node) {
            if self.scripts.has_handler(script, hook) {
                let (handler, data) = (Handler::Named(Text::new_static(hook)), data.clone());
                self.events.deliver(Delivery { script, handler, source: Some(source), data, original: None });
            }
        }
    }

    /// Has a script's [callback](Handler::Callback) called with `data` when the current phase of the
    /// step ends, on behalf of a node or of none.
    pub fn call_back(&mut self, script: ScriptId, key: u64, source: Option<NodeId>, data: Value) {
        let handler = Handler::Callback(key);
        self.events.deliver(Delivery { script, handler, source, data, original: None });
    }

    /// The name that an event is sent under. The part up to a dot may be left out, except that a
    /// file must write `script.` before an event that no script lists.
    fn full_event_name(&self, emitter: Emitter, name: &str, from_code: bool) -> Result<Text, Diagnostic> {
        let (built_in, scripts, owner) = match &emitter {
            Emitter::Node(node) => {
                (self.kind_of(*node).events(), self.tree.scripts(*node), self.kind_name(*node))
            }
            Emitter::Global(script) => (&[][..], std::slice::from_ref(script), "the global"),
            Emitter::Input => (INPUT_EVENTS, &[][..], "input"),
            Emitter::Players => (PLAYER_EVENTS, &[][..], "players"),
        };
        if let Some(event) =
            built_in.iter().find(|event| event.name == name || event.name.rsplit('.').next() == Some(name))
        {
            return Ok(Text::new_static(event.name));
        }
        let full = format!("{SCRIPT_PREFIX}{}", name.strip_prefix(SCRIPT_PREFIX).unwrap_or(name));
        // A script that lists no events may send any.
        let lists: Vec<_> =
            scripts.iter().map(|&script| self.scripts.class(script)?.events.as_ref()).collect();
        let own = lists.iter().flatten().copied().flatten().map(|event| format!("{SCRIPT_PREFIX}{event}"));
        let may_be_unlisted = lists.contains(&None) && (from_code || name == full || built_in.is_empty());
        if may_be_unlisted || own.clone().any(|event| event == full) {
            return Ok(full.into());
        }
        let hint = did_you_mean(name, built_in.iter().map(|event| event.name.to_owned()).chain(own));
        Err(Diagnostic::new(Code::UnknownEvent, format!("{owner} sends no event {name:?}{hint}")))
    }

    /// Connects a node's `<listener>` elements. The scripts of their targets must be loaded.
    pub fn bind_listeners(&mut self, node: NodeId) {
        if self.tree.extras(node).is_none() {
            return;
        }
        for origin in std::mem::take(&mut self.tree.extras_mut(node).listeners) {
            let bound = self.bind_listener(node, origin.element());
            self.note_listener(node, origin, bound);
        }
    }

    pub(crate) fn bind_listener(
        &mut self,
        node: NodeId,
        element: Element<'_>,
    ) -> Option<(Emitter, Listener)> {
        self.reader().allow_only(element, &["event", "target", "handler", "global"]);
        let (emitter, receiver) = (self.emitter_of(node, element), self.receiver_of(node, element));
        let emitter = self.report.ok(emitter).and_then(|emitter| {
            let event = self.full_event_name(emitter, element.get("event").unwrap_or_default().trim(), false);
            Some((emitter, self.report.ok(event.map_err(|problem| element.place("event", problem)))?))
        });
        let ((script, handler), (emitter, event)) = self.report.ok(receiver).flatten().zip(emitter)?;
        let listener = Listener { event, script, handler };
        self.events.listen(emitter, listener.clone(), |script| self.scripts.may_run(script));
        Some((emitter, listener))
    }

    fn emitter_of(&self, node: NodeId, listener: Element<'_>) -> Result<Emitter, Diagnostic> {
        let Some(name) = listener.get("global").filter(|name| !name.is_empty()) else {
            return Ok(Emitter::Node(node));
        };
        self.scripts
            .expect_global(name)
            .map(Emitter::Global)
            .map_err(|problem| listener.place("global", problem))
    }

    /// `None` where there is no telling: the target is out of sight, or a script of it failed to load.
    fn receiver_of(
        &self,
        node: NodeId,
        listener: Element<'_>,
    ) -> Result<Option<(ScriptId, Handler)>, Diagnostic> {
        let path = listener.get("target").map(str::trim).filter(|path| !path.is_empty()).unwrap_or(".");
        let target =
            self.follow_path(node, path).map_err(|why| listener.problem("target", Code::UnknownNode, why))?;
        let Some(target) = target else { return Ok(None) };
        let handler = listener.get("handler").unwrap_or_default().trim();
        let scripts = self.tree.scripts(target);
        let handlers_of =
            |script: &ScriptId| self.scripts.class(*script).into_iter().flat_map(|class| &class.handlers);
        if let Some(&script) = scripts.iter().find(|&&script| self.scripts.has_handler(script, handler)) {
            return Ok(Some((script, Handler::Named(handler.into()))));
        }
        if scripts.iter().any(|&script| self.scripts.stage(script) == Stage::Stopped) {
            return Ok(None);
        }
        let (target, hint) =
            (self.tree.path(target), did_you_mean(handler, scripts.iter().flat_map(handlers_of)));
        let message = match scripts {
            [] => format!("{target:?} has no script to hold the handler {handler:?}"),
            _ => format!("no script of {target:?} has a handler {handler:?}{hint}"),
        };
        Err(listener.problem("handler", Code::UnknownHandler, message))
    }
}
