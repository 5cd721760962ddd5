use std::any::Any;

use crate::{Choices, Field, Text, Type, Value};

/// A struct whose fields can be read and written by name. Derive it; see the
/// [derive macro](derive@crate::Props) for the attributes.
pub trait Props: Any {
    /// The type's declaration.
    fn schema() -> &'static Schema
    where
        Self: Sized;
    /// [`Props::schema`], for a value whose type is not known.
    fn own_schema(&self) -> &'static Schema;
    /// The value of [`Schema::props`]`[index]`.
    fn get(&self, index: usize) -> Value;
    /// Sets [`Schema::props`]`[index]`. A value of the wrong type changes nothing.
    fn set(&mut self, index: usize, value: Value);
    /// Adds a default item to [`Schema::children`]`[index]` and returns it.
    fn add_child(&mut self, index: usize) -> Option<&mut dyn Props>;
    /// One item of [`Schema::children`]`[index]`, to change it.
    fn child_mut(&mut self, _index: usize, _item: usize) -> Option<&mut dyn Props> {
        None
    }
    /// The items of [`Schema::children`]`[index]`.
    fn children(&self, index: usize) -> Vec<&dyn Props>;
}

/// Everything that a type declares.
#[derive(Clone, Debug)]
pub struct Schema {
    /// The type's name.
    pub name: &'static str,
    /// Its doc comment.
    pub doc: &'static str,
    /// Its properties, which files hold as attributes.
    pub props: Vec<Prop>,
    /// Its lists, which files hold as child elements.
    pub children: Vec<Child>,
}

impl Schema {
    /// A property and its index, by name.
    pub fn prop(&self, name: &str) -> Option<(usize, &Prop)> {
        self.props.iter().enumerate().find(|(_, prop)| prop.name == name)
    }
}

/// A list of nested [`Props`], one child element each.
#[derive(Clone, Debug)]
pub struct Child {
    /// The name of each item's element.
    pub element: &'static str,
    /// The list's doc comment.
    pub doc: &'static str,
    /// What each item declares.
    pub schema: &'static Schema,
}

/// How a text leads to a file, so that moving the file can rewrite it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refers {
    /// It is a script's name.
    Script,
    /// It is the path of a file that tools use, and the game does not.
    Source,
    /// It is a value of the property that this attribute of the enclosing element names.
    ValueOf(&'static str),
}

/// One property's declaration.
#[derive(Clone, Debug)]
pub struct Prop {
    /// Its name in files and scripts.
    pub name: Text,
    /// What it means.
    pub doc: &'static str,
    /// The values it takes.
    pub ty: Type,
    /// Its value when a file does not give one.
    pub default: Value,
    /// Numbers below this are raised to it.
    pub min: f64,
    /// Numbers above this are lowered to it.
    pub max: f64,
    /// Whether nil is a value too.
    pub optional: bool,
    /// False for a property that only code can set.
    pub in_files: bool,
    /// Whether a save holds it, when it is a Rust global's.
    pub saved: bool,
    /// The docs of its names, if it is a choice.
    pub choices: Option<&'static Choices>,
    /// Its type as a script would write it, such as `{ vector }`, where `ty` says too little.
    pub script_type: Option<&'static str>,
    /// What its text leads to, if that is a file and `ty` does not say so.
    pub refers: Option<Refers>,
    /// The vector that it is one axis of, as `x` is of `position`, and which axis.
    #[doc(hidden)]
    pub half_of: Option<(&'static str, usize)>,
}

impl Prop {
    /// A property of any type, with no limits.
    pub fn new(name: impl Into<Text>, doc: &'static str, ty: Type, default: Value) -> Self {
        Self {
            name: name.into(),
            doc,
            ty,
            default,
            min: f64::NEG_INFINITY,
            max: f64::INFINITY,
            optional: false,
            in_files: true,
            saved: false,
            choices: None,
            script_type: None,
            refers: None,
            half_of: None,
        }
    }

    /// The property kept in a Rust field that starts as `default`.
    pub fn of<T: Field>(name: &'static str, doc: &'static str, default: &T) -> Self {
        Self { default: default.to_value(), in_files: true, ..Self::for_code::<T>(name, doc) }
    }

    /// A property or parameter of a Rust type, which no file holds.
    pub fn for_code<T: Field>(name: &'static str, doc: &'static str) -> Self {
        Self {
            optional: T::OPTIONAL,
            in_files: false,
            choices: T::CHOICES,
            script_type: T::SCRIPT_TYPE,
            ..Self::new(name, doc, T::ty(), Value::Nil)
        }
    }

    /// Converts a value from code and keeps it within the limits, or says why it does not fit.
    pub fn accept(&self, value: Value) -> Result<Value, String> {
        if self.optional && value == Value::Nil {
            return Ok(value);
        }
        match self.ty.accept(value) {
            Ok(Value::Number(number)) => Ok(Value::Number(self.limited(number))),
            Ok(value) => Ok(value),
            Err(value) => Err(self.ty.refusal(&self.name, &value)),
        }
    }

    pub(crate) fn limited(&self, number: f64) -> f64 {
        number.max(self.min).min(self.max)
    }
}
