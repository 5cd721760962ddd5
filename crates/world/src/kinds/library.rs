use playfield_schema::{Field, Prop, Returned, Value};

use super::{Arguments, Signature, take_arguments};
use crate::{Result, World};

type Body = Box<dyn Fn(&Function, &mut World, &mut [Value]) -> Result<Value>>;

/// A table of functions and fields that scripts see under a global name, as they do `physics`.
///
/// Register it with [`Registry::library`](crate::Registry::library).
pub struct Library {
    name: &'static str,
    doc: &'static str,
    functions: Vec<Function>,
}

/// A function of a [`Library`]. A field `f` is the two functions `get.f` and `set.f`.
pub struct Function {
    /// Its name in the library.
    pub name: String,
    /// What it does.
    pub doc: &'static str,
    /// Its parameters.
    pub parameters: Vec<Prop>,
    /// What it gives, if anything.
    pub result: Option<Prop>,
    body: Body,
}

impl Function {
    /// Calls it, or says which argument does not fit.
    pub fn call(&self, world: &mut World, mut arguments: Vec<Value>) -> Result<Value> {
        self.call_with(world, &mut arguments)
    }

    /// [`Function::call`], which takes the arguments out of a slice.
    #[doc(hidden)]
    pub fn call_with(&self, world: &mut World, arguments: &mut [Value]) -> Result<Value> {
        (self.body)(self, world, arguments)
    }
}

impl Library {
    /// An empty one.
    pub fn new(name: &'static str) -> Self {
        Self { name, doc: "", functions: Vec::new() }
    }

    /// Says what it is for, to text editors.
    pub fn describe(&mut self, doc: &'static str) {
        self.doc = doc;
    }

    /// What it is for.
    pub fn doc(&self) -> &'static str {
        self.doc
    }

    /// What scripts call it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it holds.
    pub fn functions(&self) -> &[Function] {
        &self.functions
    }

    /// Adds a function.
    pub fn function<A: Arguments, R: Returned>(
        &mut self,
        name: &str,
        parameters: A::Names,
        doc: &'static str,
        body: impl Fn(&mut World, A) -> Result<R> + 'static,
    ) -> Signature<'_> {
        let shown = format!("{}.{}", self.name, name.trim_start_matches("set."));
        let body = move |function: &Function, world: &mut World, values: &mut [Value]| {
            body(world, take_arguments(&shown, &function.parameters, values)?).map(R::into)
        };
        let function = self.functions.push_mut(Function {
            name: name.into(),
            doc,
            parameters: A::parameters(parameters),
            result: R::declaration(),
            body: Box::new(body),
        });
        Signature { parameters: &mut function.parameters, result: &mut function.result }
    }

    /// Adds a field that scripts read and set.
    pub fn field<T: Field + 'static>(
        &mut self,
        name: &'static str,
        doc: &'static str,
        get: fn(&World) -> T,
        set: fn(&mut World, T),
    ) {
        self.function(&format!("get.{name}"), [], doc, move |world, ()| Ok(get(world)));
        self.function(&format!("set.{name}"), [name], doc, move |world, (value,)| {
            set(world, value);
            Ok(())
        });
    }
}
