//! Which scripts are where, in any language. The code of Luau scripts lives elsewhere.

mod attach;
mod fields;
mod lookup;
mod native;
mod offer;
mod renew;

use std::cell::Cell;
use std::rc::Rc;

use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_schema::{NodeId, Prop, Text, Value};
use slotmap::SlotMap;

pub use fields::ScriptFields;
pub use lookup::{Found, pascal_case, snake_case};
pub(crate) use native::NativeClass;
pub use native::{Script, ScriptContext, ScriptDeclaration, ScriptResult};
pub use offer::Offer;

use crate::Origin;

slotmap::new_key_type! {
    /// Names one script on one node, or one global.
    pub struct ScriptId;
}

/// What a script's code declares.
#[derive(Clone, Debug, Default)]
pub struct ScriptClass {
    /// The fields that files can set.
    pub props: Vec<Prop>,
    /// The functions that a `<listener>` can name.
    pub handlers: Vec<Text>,
    /// The events that it sends, if it lists them.
    pub events: Option<Vec<Text>>,
    /// The kind that it is made for, when it is used as a custom kind.
    pub base_kind: Option<Text>,
    /// Whether it has anything to do in each step.
    pub updates: bool,
    /// Whether it draws after each step.
    pub draws: bool,
}

/// How far along a script is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A file asked for it, and its code has not been looked for.
    Attached,
    /// It has its code and its props, and has not started.
    Loaded,
    /// Its `ready` has been called.
    Running,
    /// It failed, or could not be loaded, and is not called again unless files are reloaded.
    Stopped,
}

/// A moment at which a script is called.
#[derive(Clone, Copy, Debug)]
pub enum Call<'a> {
    /// Once, when its node has joined and before it first updates.
    Ready,
    /// In each step, with the step's length in seconds.
    Update(f64),
    /// After each step.
    Draw,
    /// For a global: this scene has become the one that is playing.
    SceneChanged(&'a str),
    /// For a global: a save has given it its fields.
    Loaded,
    /// Once, as its node leaves or the game ends.
    Destroy,
    /// An event has come.
    Event(&'a crate::Delivery),
    /// A node wants a yes or a no from the function of this name, in this cell.
    Ask(&'a str, &'a Cell<bool>),
}

/// One script on one node, or one global.
pub struct Attached {
    /// The script's name.
    pub name: Text,
    /// Its node; `None` for a global.
    pub node: Option<NodeId>,
    /// How far along it is.
    pub stage: Stage,
    class: Option<Rc<ScriptClass>>,
    /// The element whose `<prop>`s it starts with, and the attribute that names it.
    origin: Option<(Origin, &'static str)>,
    /// Elements with more `<prop>`s, each of which wins over those before.
    overrides: Vec<Origin>,
    /// Props from the code that attached it.
    given: Vec<(Text, Value)>,
    /// Values for whichever of its props they suit.
    offers: Vec<Offer>,
    /// A Rust script, except while it is being called.
    native: Option<Box<dyn native::AnyScript>>,
    is_native: bool,
    /// Its `ready` ran without an error.
    is_ready: bool,
    /// Kept only in a world that can be reloaded.
    written: Vec<renew::Written>,
}

impl Attached {
    fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            node: None,
            stage: Stage::Attached,
            class: None,
            origin: None,
            overrides: Vec::new(),
            given: Vec::new(),
            offers: Vec::new(),
            native: None,
            is_native: false,
            is_ready: false,
            written: Vec::new(),
        }
    }

    /// Whether it is written in Rust.
    #[inline]
    pub fn is_native(&self) -> bool {
        self.is_native
    }
}

/// Every script in the world.
#[derive(Default)]
pub struct Scripts {
    attached: SlotMap<ScriptId, Attached>,
    globals: Vec<ScriptId>,
    /// Added by code to nodes that had already joined.
    latecomers: Vec<ScriptId>,
    index: Option<lookup::Index>,
    /// The way to the fields of the scripts that are not in Rust.
    fields: Option<Box<dyn ScriptFields>>,
    /// The world can be reloaded, so a script that has stopped may run again.
    can_resume: bool,
    /// Taken out of their files by an edit, and yet to be ended.
    dropped: Vec<ScriptId>,
}

impl Scripts {
    pub(crate) fn new(can_resume: bool) -> Self {
        Self { can_resume, ..Self::default() }
    }

    /// A script, unless it has ended with its node.
    #[inline]
    pub fn get(&self, script: ScriptId) -> Option<&Attached> {
        self.attached.get(script)
    }

    /// How far along a script is. One that has ended counts as stopped.
    #[inline]
    pub fn stage(&self, script: ScriptId) -> Stage {
        self.get(script).map_or(Stage::Stopped, |attached| attached.stage)
    }

    /// Moves a script on, unless it has stopped.
    pub fn set_stage(&mut self, script: ScriptId, stage: Stage) {
        if let Some(attached) =
            self.attached.get_mut(script).filter(|attached| attached.stage != Stage::Stopped)
        {
            attached.stage = stage;
        }
    }

    /// Whether a script has neither stopped nor ended.
    pub fn is_active(&self, script: ScriptId) -> bool {
        self.stage(script) != Stage::Stopped
    }

    /// What a loaded script declares.
    pub fn class(&self, script: ScriptId) -> Option<&ScriptClass> {
        self.get(script)?.class.as_deref()
    }

    /// Whether a loaded script has a function of this name for the engine to call.
    pub fn has_handler(&self, script: ScriptId, name: &str) -> bool {
        self.class(script).is_some_and(|class| class.handlers.iter().any(|handler| handler == name))
    }

    /// The globals, in the project's order.
    pub fn globals(&self) -> &[ScriptId] {
        &self.globals
    }

    /// The global of this name.
    pub fn global(&self, name: &str) -> Option<ScriptId> {
        self.named(&self.globals, name)
    }

    /// [`Scripts::global`], or a problem with no place.
    pub fn expect_global(&self, name: &str) -> Result<ScriptId, Diagnostic> {
        self.global(name).ok_or_else(|| {
            let hint =
                did_you_mean(name, self.globals.iter().filter_map(|&script| Some(&self.get(script)?.name)));
            Diagnostic::new(Code::UnknownName, format!("the project has no global {name:?}{hint}"))
        })
    }

    /// The script of this name among some.
    pub fn named(&self, among: &[ScriptId], name: &str) -> Option<ScriptId> {
        among.iter().copied().find(|&script| self.get(script).is_some_and(|attached| attached.name == name))
    }

    /// The scripts that code has added, since this was last called, to nodes that had already joined.
    pub fn take_latecomers(&mut self) -> Vec<ScriptId> {
        std::mem::take(&mut self.latecomers)
    }

    pub(crate) fn has_latecomers(&self) -> bool {
        !self.latecomers.is_empty()
    }

    /// A running script that is on no node and is no global, so that only its own listeners and
    /// timers call it. A test is one.
    #[doc(hidden)]
    pub fn add_onlooker(&mut self, name: &str) -> ScriptId {
        self.attached.insert(Attached { stage: Stage::Running, ..Attached::named(name) })
    }

    pub(crate) fn end(&mut self, script: ScriptId) {
        self.attached.remove(script);
    }
}
