use std::mem::take;

use playfield_schema::{Field, NodeId, Prop, Returned, Type, Value};

use super::rows::Rows;
use super::table::StepFn;
use super::{Access, Category, EventInfo, KindInfo, Method, SettingsElement, Signature};
use crate::{Authored, Coverage, IdleSetting, Kind, NodeMut, Result, World};

/// The most that a method takes.
#[doc(hidden)]
pub const MAX_ARGUMENTS: usize = 5;

/// The arguments of a method: a tuple of up to five [`Field`]s. An `Option` may be left out.
pub trait Arguments: Sized + 'static {
    /// One name for each argument.
    type Names;

    #[doc(hidden)]
    fn parameters(names: Self::Names) -> Vec<Prop>;
    #[doc(hidden)]
    fn from_values(values: &mut [Value]) -> Option<Self>;
}

macro_rules! arguments {
    ($count:literal: $($ty:ident $name:ident),*) => {
        impl<$($ty: Field + 'static),*> Arguments for ($($ty,)*) {
            type Names = [&'static str; $count];

            fn parameters([$($name),*]: Self::Names) -> Vec<Prop> {
                vec![$(Prop::for_code::<$ty>($name, "")),*]
            }

            fn from_values(values: &mut [Value]) -> Option<Self> {
                let [$($name),*] = values else { return None };
                Some(($($ty::from_value(take($name))?,)*))
            }
        }
    };
}

arguments!(0:);
arguments!(1: A a);
arguments!(2: A a, B b);
arguments!(3: A a, B b, C c);
arguments!(4: A a, B b, C c, D d);
arguments!(5: A a, B b, C c, D d, E e);

/// Converts the values that code passed to `function`, or says which one does not fit.
pub fn accept_arguments<A: Arguments>(
    function: &str,
    parameters: &[Prop],
    mut values: Vec<Value>,
) -> Result<A> {
    take_arguments(function, parameters, &mut values)
}

/// [`accept_arguments`], which takes no memory.
#[doc(hidden)]
pub fn take_arguments<A: Arguments>(function: &str, parameters: &[Prop], values: &mut [Value]) -> Result<A> {
    let mut accepted: [Value; MAX_ARGUMENTS] = Default::default();
    for (index, (place, parameter)) in accepted.iter_mut().zip(parameters).enumerate() {
        let value = values.get_mut(index).map(take).unwrap_or_default();
        *place = parameter.accept(value).map_err(|why| format!("{function}: {why}"))?;
    }
    let arguments = accepted.get_mut(..parameters.len()).and_then(A::from_values);
    Ok(arguments.ok_or_else(|| format!("{function} was given the wrong arguments"))?)
}

/// What a kind says about itself in [`Kind::declare`], beyond its props.
pub struct Declaration<'a, K: Kind> {
    pub(super) info: &'a mut KindInfo,
    pub(super) each_step: Option<StepFn<K>>,
    pub(super) new_rows: Box<dyn Fn() -> Rows<K>>,
}

impl<K: Kind> Declaration<'_, K> {
    /// The group that tools list it in.
    pub fn category(&mut self, category: Category) {
        self.info.category = category;
    }

    /// A name that it shares with kinds that can stand in for it, such as `PhysicsBody`.
    pub fn family(&mut self, name: &'static str) {
        self.info.family = Some(name);
    }

    /// What each node does in every step, before its scripts, given the step's length in seconds.
    /// Nodes of a kind without this cost nothing while they are idle.
    pub fn each_step(&mut self, update: fn(&mut NodeMut<'_, K>, f64)) {
        self.each_step = Some(update);
    }

    /// [`Declaration::each_step`], in its place, for a kind that needs more of the world than its own node.
    pub fn each_step_in_world(&mut self, update: fn(&mut World, NodeId, f64)) {
        self.info.world_step = Some(update);
    }

    /// Has nodes whose props and states are equal keep one copy between them, for a kind that comes
    /// in great numbers and seldom changes.
    #[doc(hidden)]
    pub fn shares_rows(&mut self, hash: fn(&K) -> u64)
    where
        K: Clone + PartialEq,
        K::State: Clone + PartialEq,
    {
        self.new_rows = Box::new(move || Rows::shared(hash));
    }

    /// Makes the nodes that stand for what a node's properties name, such as a level's layers. It is
    /// called after [`Kind::prepare`], once the nodes it made before have been removed. What it adds
    /// under the node comes before the node's other children, and shares the node's origin.
    pub fn generates(&mut self, generate: fn(&mut World, NodeId) -> Result<()>) {
        self.info.generate = Some(generate);
    }

    /// Leaves the nodes that it [generated](Self::generates) as they are, after a change of property
    /// that makes no difference to them.
    pub fn keeps_generated_if(&mut self, are_current: fn(&World, NodeId) -> bool) {
        self.info.keeps_generated = Some(are_current);
    }

    /// Says that in a reload it [generates](Self::generates) over the nodes that it made before, keeping
    /// those that still stand for something and removing the rest itself.
    pub fn renews_generated(&mut self) {
        self.info.renews_generated = true;
    }

    /// Says that its nodes move when the camera does, so `pixelSnap` rounds their place on screen
    /// rather than in the world.
    pub fn moves_with_view(&mut self) {
        self.info.moves_with_view = true;
    }

    /// Says that a node's `shader` works on the scene as it is drawn, and on how much of it, rather
    /// than on the node and those under it.
    pub fn shades_scene(&mut self, coverage: fn(&K) -> Coverage) {
        self.info.coverage = Some(Box::new(move |world, node| Some(coverage(world.node::<K>(node)?.0))));
    }

    /// What happens when a node has joined its scene, before any of its scripts starts.
    pub fn on_join(&mut self, hook: impl Fn(&mut World, NodeId) + 'static) {
        self.info.on_join = Some(Box::new(hook));
    }

    /// What happens when the scripts of the nodes that joined with it are loaded, and none has started.
    /// This is where mistakes about other nodes and their scripts are reported. It happens again after a
    /// reload has prepared the node.
    pub fn on_connect(&mut self, hook: fn(&mut World, NodeId)) {
        self.info.on_connect = Some(hook);
    }

    /// The node paths among its props that must lead somewhere as soon as it joins.
    pub fn needs_nodes_at(&mut self, props: &'static [&'static str]) {
        self.info.needed_paths = props;
    }

    /// Finds a node's settings that do nothing. `check` warns of those that nothing could bring to life.
    #[doc(hidden)]
    pub fn idle_settings(&mut self, find: fn(Authored<'_>) -> Vec<IdleSetting>) {
        self.info.idle_settings = Some(find);
    }

    /// What happens when a node that had joined is leaving. The events that it sends are heard
    /// while the node is still there.
    pub fn on_leave(&mut self, hook: impl Fn(&mut World, NodeId) + 'static) {
        self.info.on_leave = Some(Box::new(hook));
    }

    /// The props that a Component node may give, to replace those of a component's root of this kind.
    pub fn instances_may_set(&mut self, props: &'static [&'static str]) {
        self.info.instance_props = props;
    }

    /// Has files keep its props on a child element, as well as on the node's own. Each pair of
    /// `renamed` is an attribute of that element, and the prop that it stands for.
    pub fn settings_element(&mut self, name: &'static str, renamed: &'static [(&'static str, &'static str)]) {
        self.info.settings_element = Some(SettingsElement { name, renamed });
    }

    /// An event that it sends with [`Context::emit`](crate::Context::emit).
    pub fn event(&mut self, name: &'static str, doc: &'static str) -> &mut EventInfo {
        self.info.events.push_mut(EventInfo::new(name, doc))
    }

    /// A property that code can read and not set.
    pub fn read_only<T: Field + 'static>(
        &mut self,
        name: &'static str,
        doc: &'static str,
        get: fn(&K, &K::State) -> T,
    ) {
        self.info.add_property(Prop::for_code::<T>(name, doc), Access::Computed(Box::new(getter(get)), None));
    }

    /// A property that lives in the state: code can read and set it, and files cannot.
    pub fn computed<T: Field + 'static>(
        &mut self,
        name: &'static str,
        doc: &'static str,
        get: fn(&K, &K::State) -> T,
        set: fn(&mut NodeMut<'_, K>, T) -> Result<()>,
    ) {
        self.world_property(name, doc, getter(get), move |world, node, value| {
            set(&mut world.node_mut(node)?, value)
        });
    }

    /// A method.
    pub fn method<A: Arguments, R: Returned + 'static>(
        &mut self,
        name: &'static str,
        parameters: A::Names,
        doc: &'static str,
        body: fn(&mut NodeMut<'_, K>, A) -> Result<R>,
    ) -> Signature<'_> {
        self.world_method(name, parameters, doc, move |world, node, arguments| {
            body(&mut world.node_mut(node)?, arguments)
        })
    }

    /// A method that needs more of the world than its own node.
    pub fn world_method<A: Arguments, R: Returned>(
        &mut self,
        name: &'static str,
        parameters: A::Names,
        doc: &'static str,
        body: impl Fn(&mut World, NodeId, A) -> Result<R> + 'static,
    ) -> Signature<'_> {
        let body = move |method: &Method, world: &mut World, node, values: &mut [Value]| {
            body(world, node, take_arguments(name, &method.parameters, values)?).map(R::into)
        };
        let (parameters, result) = (A::parameters(parameters), R::declaration());
        let method =
            self.info.methods.push_mut(Method { name, doc, parameters, result, body: Box::new(body) });
        Signature { parameters: &mut method.parameters, result: &mut method.result }
    }

    /// A property that code can read and not set, and that needs more of the world than its own node.
    pub fn read_from_world<T: Field + 'static>(
        &mut self,
        name: &'static str,
        doc: &'static str,
        get: fn(&World, NodeId) -> T,
    ) {
        let get = move |world: &World, node| get(world, node).to_value();
        self.info.add_property(Prop::for_code::<T>(name, doc), Access::Computed(Box::new(get), None));
    }

    pub(super) fn world_read_only(
        &mut self,
        name: &'static str,
        ty: Type,
        doc: &'static str,
        get: fn(&World, NodeId) -> Value,
    ) {
        let prop = Prop { in_files: false, ..Prop::new(name, doc, ty, Value::Nil) };
        self.info.add_property(prop, Access::Computed(Box::new(get), None));
    }

    /// A property that code can read and set, and that needs more of the world than its own node.
    pub fn world_property<T: Field>(
        &mut self,
        name: &'static str,
        doc: &'static str,
        get: impl Fn(&World, NodeId) -> Value + 'static,
        set: impl Fn(&mut World, NodeId, T) -> Result<()> + 'static,
    ) {
        let set = move |world: &mut World, node, value| {
            T::from_value(value).map_or(Ok(()), |value| set(world, node, value))
        };
        self.info.add_property(
            Prop::for_code::<T>(name, doc),
            Access::Computed(Box::new(get), Some(Box::new(set))),
        );
    }
}

fn getter<K: Kind, T: Field>(get: fn(&K, &K::State) -> T) -> impl Fn(&World, NodeId) -> Value {
    move |world, node| world.node(node).map_or(Value::Nil, |(props, state)| get(props, state).to_value())
}
