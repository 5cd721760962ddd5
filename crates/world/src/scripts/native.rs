//! Scripts written in Rust.

use std::any::Any;
use std::rc::Rc;

use playfield_document::{Code, Diagnostic};
use playfield_schema::{NodeId, Props, Text, Value};

use super::{Call, Found, ScriptClass, ScriptId, Stage};
use crate::{Emitter, Handler, Result, Transform, World};

/// What a Rust script's hook gives. An error is reported once and stops that script.
pub type ScriptResult = Result<(), Box<dyn std::error::Error>>;

/// A script written in Rust. Files name it as its type is named, and set its fields with `<prop>`.
///
/// Register it with [`Registry::script`](crate::Registry::script).
#[allow(unused_variables)]
pub trait Script: Props + Default {
    /// Declares its handlers and events.
    fn declare(script: &mut ScriptDeclaration<Self>) {}

    /// Called once, when its node has joined and before it first updates.
    fn ready(&mut self, context: &mut ScriptContext<'_>) -> ScriptResult {
        Ok(())
    }

    /// Called in each step, with the step's length in seconds.
    fn update(&mut self, context: &mut ScriptContext<'_>, dt: f32) -> ScriptResult {
        Ok(())
    }

    /// Called for a global when another scene becomes the one that is playing.
    fn scene_changed(&mut self, context: &mut ScriptContext<'_>, scene: &str) -> ScriptResult {
        Ok(())
    }

    /// Called for a global when a save has given it its fields.
    fn loaded(&mut self, context: &mut ScriptContext<'_>) -> ScriptResult {
        Ok(())
    }

    /// Called once, as its node leaves or the game ends.
    fn destroy(&mut self, context: &mut ScriptContext<'_>) -> ScriptResult {
        Ok(())
    }
}

/// What a Rust script works with.
pub struct ScriptContext<'a> {
    /// The whole world.
    pub world: &'a mut World,
    /// The script's node. A global is given the current scene's root.
    pub node: NodeId,
    script: ScriptId,
}

impl ScriptContext<'_> {
    /// Where the script's node is, to change it.
    pub fn transform(&mut self) -> &mut Transform {
        self.world.tree.transform_mut(self.node)
    }

    /// The node at a path from the script's node.
    pub fn find(&self, path: &str) -> Result<NodeId> {
        Ok(self.world.tree.find_or_explain(self.node, path)?)
    }

    /// Sends one of the script's own events, which files call `script.NAME`.
    pub fn emit(&mut self, event: &str, data: impl Into<Value>) {
        self.world.emit_from_script(self.script, event, data.into(), None);
    }

    /// Has one of the script's declared handlers hear a node's event from now on.
    pub fn listen(&mut self, node: NodeId, event: &str, handler: &str) -> Result<()> {
        self.listen_to(Emitter::Node(node), event, handler)
    }

    /// [`ScriptContext::listen`], for whatever sends events.
    pub fn listen_to(&mut self, emitter: Emitter, event: &str, handler: &str) -> Result<()> {
        if let Emitter::Node(node) = emitter {
            self.world.expect_alive(node)?;
        }
        if !self.world.scripts.has_handler(self.script, handler) {
            return Err(format!("the script declares no handler {handler:?}").into());
        }
        Ok(self.world.listen(emitter, event, self.script, Handler::Named(handler.into()))?)
    }
}

type HandlerFn<S> = fn(&mut S, &mut ScriptContext<'_>, Option<NodeId>, &Value) -> ScriptResult;

/// A function of a Rust script that files can name.
enum Function<S> {
    Handler(HandlerFn<S>),
    Question(fn(&mut S, &mut ScriptContext<'_>) -> bool),
}

/// What a Rust script says about itself in [`Script::declare`].
pub struct ScriptDeclaration<S> {
    class: ScriptClass,
    /// One for each of the class's handlers.
    handlers: Vec<Function<S>>,
}

impl<S> ScriptDeclaration<S> {
    /// A function that a `<listener>` can name. It is given the event's source node and data.
    pub fn handler(&mut self, name: &'static str, handler: HandlerFn<S>) {
        self.class.handlers.push(Text::new_static(name));
        self.handlers.push(Function::Handler(handler));
    }

    /// A function that a StateMachine's condition can call, as `name()`.
    pub fn question(&mut self, name: &'static str, answer: fn(&mut S, &mut ScriptContext<'_>) -> bool) {
        self.class.handlers.push(Text::new_static(name));
        self.handlers.push(Function::Question(answer));
    }

    fn function(&self, name: &str) -> Option<&Function<S>> {
        self.handlers.get(self.class.handlers.iter().position(|known| known == name)?)
    }

    /// An event that it sends with [`ScriptContext::emit`].
    pub fn event(&mut self, name: &'static str) {
        self.class.events.get_or_insert_default().push(Text::new_static(name));
    }

    /// The kind that it is made for, when a file uses it as a custom kind.
    pub fn base_kind(&mut self, kind: &'static str) {
        self.class.base_kind = Some(Text::new_static(kind));
    }
}

/// A registered Rust script.
pub(crate) struct NativeClass {
    pub name: &'static str,
    class: Rc<ScriptClass>,
    create: Box<dyn Fn() -> Box<dyn AnyScript>>,
}

impl NativeClass {
    pub fn of<S: Script>() -> Self {
        let class = ScriptClass { props: S::schema().props.clone(), updates: true, ..ScriptClass::default() };
        let mut declaration = ScriptDeclaration { class, handlers: Vec::new() };
        S::declare(&mut declaration);
        let class = Rc::new(declaration.class.clone());
        let declaration = Rc::new(declaration);
        let create =
            move || Box::new(Instance { script: S::default(), declaration: declaration.clone() }) as _;
        Self { name: S::schema().name, class, create: Box::new(create) }
    }
}

struct Instance<S> {
    script: S,
    declaration: Rc<ScriptDeclaration<S>>,
}

pub(super) trait AnyScript {
    fn props(&mut self) -> &mut dyn Props;
    fn call(&mut self, context: &mut ScriptContext<'_>, call: Call<'_>) -> ScriptResult;
}

impl<S: Script> AnyScript for Instance<S> {
    fn props(&mut self) -> &mut dyn Props {
        &mut self.script
    }

    fn call(&mut self, context: &mut ScriptContext<'_>, call: Call<'_>) -> ScriptResult {
        let Self { script, declaration } = self;
        match call {
            Call::Ready => script.ready(context),
            Call::Update(dt) => script.update(context, dt as f32),
            Call::Draw => Ok(()),
            Call::SceneChanged(scene) => script.scene_changed(context, scene),
            Call::Loaded => script.loaded(context),
            Call::Destroy => script.destroy(context),
            Call::Event(event) => {
                let Handler::Named(wanted) = &event.handler else { return Ok(()) };
                let Some(Function::Handler(handler)) = declaration.function(wanted) else { return Ok(()) };
                handler(script, context, event.source, &event.data)
            }
            Call::Ask(name, answer) => {
                let Some(Function::Question(question)) = declaration.function(name) else {
                    return Err(format!("{name} is a handler, and a condition needs a question").into());
                };
                answer.set(question(script, context));
                Ok(())
            }
        }
    }
}

impl World {
    /// Loads an attached script if it is written in Rust. If it is in Luau, gives its file instead.
    /// One that is nowhere is reported and stopped.
    pub fn load_script(&mut self, script: ScriptId) -> Option<Text> {
        let name =
            self.scripts.get(script).filter(|attached| attached.stage == Stage::Attached)?.name.clone();
        match self.find_script(&name) {
            Ok(Found::Luau(path)) => return Some(path),
            Ok(Found::Rust) => self.load_native(script, &name),
            Err(problem) => self.stop_script(script, problem),
        }
        None
    }

    fn load_native(&mut self, script: ScriptId, name: &str) {
        let registry = self.registry.clone();
        let Some(native) = registry.scripts.iter().rfind(|class| class.name == name) else { return };
        let Some(values) = self.adopt_class(script, &native.class) else { return };
        let mut instance = (native.create)();
        values.into_iter().enumerate().for_each(|(index, value)| instance.props().set(index, value));
        let attached = &mut self.scripts.attached[script];
        (attached.native, attached.is_native) = (Some(instance), true);
    }

    /// Calls a Rust script. One that fails is reported and stopped.
    pub fn call_native(&mut self, script: ScriptId, call: Call<'_>) {
        let Some(attached) = self.scripts.attached.get_mut(script) else { return };
        let (Some(mut instance), node) = (attached.native.take(), attached.node) else { return };
        let node = node.unwrap_or(self.scene().root);
        let outcome = instance.call(&mut ScriptContext { world: self, node, script }, call);
        if let Some(attached) = self.scripts.attached.get_mut(script) {
            attached.native = Some(instance);
        }
        if let Err(error) = outcome {
            let message = format!("{error} ({})", self.describe_script(script));
            self.stop_script(script, Diagnostic::new(Code::ScriptError, message));
        }
        self.place_problems_at_script(script);
    }

    /// `script Mover on node "World/Ship"`, for messages.
    pub fn describe_script(&self, script: ScriptId) -> String {
        match self.scripts.get(script).map(|attached| (&attached.name, attached.node)) {
            Some((name, Some(node))) => format!("script {name} on node {:?}", self.tree.path(node)),
            Some((name, None)) => format!("global script {name}"),
            None => "a script that has ended".into(),
        }
    }

    /// A Rust script's fields by name. `None` for a Luau script, or one that is being called.
    pub fn native_props(&mut self, script: ScriptId) -> Option<&mut dyn Props> {
        self.load_script(script);
        Some(self.scripts.attached.get_mut(script)?.native.as_mut()?.props())
    }

    /// The Rust script of type `S` on a node. `None` if it has none, or that script is being called.
    pub fn script_mut<S: Script>(&mut self, node: NodeId) -> Option<&mut S> {
        let scripts = self.tree.is_alive(node).then(|| self.tree.scripts(node))?;
        let script = self.scripts.named(scripts, S::schema().name)?;
        (self.native_props(script)? as &mut dyn Any).downcast_mut()
    }

    /// The Rust global of type `S`. `None` if the project has none, or it is being called.
    pub fn global_mut<S: Script>(&mut self) -> Option<&mut S> {
        (self.native_props(self.scripts.global(S::schema().name)?)? as &mut dyn Any).downcast_mut()
    }
}
