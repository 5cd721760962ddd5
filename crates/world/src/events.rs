use std::any::Any;
use std::rc::Rc;

use playfield_schema::{NodeId, Text, Value};
use rustc_hash::FxHashMap;

use crate::ScriptId;

/// What sends an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emitter {
    /// A node, or one of its scripts.
    Node(NodeId),
    /// A global script.
    Global(ScriptId),
    /// The input. It sends `onCaptured`, with the `action` and its new `binding`, and
    /// `onDeviceChanged`.
    Input,
    /// The players. They send `onJoined`, `onLeft`, `onDisconnected` and `onReconnected`, with a number.
    Players,
}

/// The part of a script that hears an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Handler {
    /// The handler of this name.
    Named(Text),
    /// A function that the script's language keeps under this number.
    Callback(u64),
}

/// A script's interest in an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listener {
    /// The event's name.
    pub event: Text,
    /// Who hears it.
    pub script: ScriptId,
    /// With what.
    pub handler: Handler,
}

/// An event on its way to one listener.
#[derive(Clone, Debug)]
pub struct Delivery {
    /// Who hears it.
    pub script: ScriptId,
    /// With what.
    pub handler: Handler,
    /// The node that sent it; `None` for a global.
    pub source: Option<NodeId>,
    /// What it carries.
    pub data: Value,
    /// The data as the sender's language holds it, for listeners in the same language.
    pub original: Option<Rc<dyn Any>>,
}

/// Who listens to what, and the events that are not yet delivered.
#[derive(Default)]
pub struct Events {
    listeners: FxHashMap<Emitter, Vec<Listener>>,
    queue: Vec<Delivery>,
}

/// Far more than a game sends in a step; reached only by events that cause each other.
const MAX_QUEUED: usize = 1_000_000;

impl Events {
    /// Sends an event to those who listen now. They hear it when the current phase of the step ends.
    pub fn emit(&mut self, emitter: Emitter, event: &str, data: Value) {
        self.emit_original(emitter, event, data, None);
    }

    pub(crate) fn emit_original(
        &mut self,
        emitter: Emitter,
        event: &str,
        data: Value,
        original: Option<Rc<dyn Any>>,
    ) {
        let source = if let Emitter::Node(node) = emitter { Some(node) } else { None };
        let listeners =
            self.listeners.get(&emitter).into_iter().flatten().filter(|listener| listener.event == event);
        for Listener { script, handler, .. } in listeners.take(MAX_QUEUED - self.queue.len()) {
            let (handler, data, original) = (handler.clone(), data.clone(), original.clone());
            self.queue.push(Delivery { script: *script, handler, source, data, original });
        }
    }

    pub(crate) fn deliver(&mut self, delivery: Delivery) {
        self.queue.extend((self.queue.len() < MAX_QUEUED).then_some(delivery));
    }

    /// Whether anything listens to an event.
    pub fn is_heard(&self, emitter: Emitter, event: &str) -> bool {
        self.listeners
            .get(&emitter)
            .is_some_and(|listeners| listeners.iter().any(|listener| listener.event == event))
    }

    /// Adds a listener. Those of ended scripts are cleared out whenever the list would have to grow.
    pub(crate) fn listen(
        &mut self,
        emitter: Emitter,
        listener: Listener,
        is_alive: impl Fn(ScriptId) -> bool,
    ) {
        let listeners = self.listeners.entry(emitter).or_default();
        if listeners.len() == listeners.capacity() {
            listeners.retain(|listener| is_alive(listener.script));
            listeners.reserve(listeners.len());
        }
        listeners.push(listener);
    }

    /// Takes a listener away.
    pub fn stop_listening(&mut self, emitter: Emitter, script: ScriptId, handler: &Handler) {
        if let Some(listeners) = self.listeners.get_mut(&emitter) {
            listeners.retain(|listener| listener.script != script || listener.handler != *handler);
        }
    }

    /// Takes away one listener that is just like this one.
    pub(crate) fn drop_listener(&mut self, emitter: Emitter, listener: &Listener) {
        if let Some(listeners) = self.listeners.get_mut(&emitter)
            && let Some(index) = listeners.iter().position(|own| own == listener)
        {
            listeners.remove(index);
        }
    }

    pub(crate) fn forget(&mut self, emitter: Emitter) {
        self.listeners.remove(&emitter);
    }

    /// The events sent since this was last called, in order.
    pub fn take(&mut self) -> Vec<Delivery> {
        std::mem::take(&mut self.queue)
    }
}
