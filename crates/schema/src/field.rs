use glam::Vec2;

use crate::{Color, NodeId, Prop, Text, Type, Value};

/// What the doc comments of a `#[derive(Choice)]` enum say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    /// The enum's name.
    pub name: &'static str,
    /// Its doc comment.
    pub doc: &'static str,
    /// Each variant's, in the order of [`Type::Choice`].
    pub variant_docs: &'static [&'static str],
}

/// What a method can give: a [`Field`], a node, text, nothing, or a [`Value`] of any shape.
pub trait Returned: Into<Value> {
    /// Its declaration; `None` for nothing.
    #[doc(hidden)]
    fn declaration() -> Option<Prop>;
}

impl<T: Field> Returned for T {
    fn declaration() -> Option<Prop> {
        Some(Prop::for_code::<T>("", ""))
    }
}

macro_rules! returned {
    ($($rust:ty: $ty:expr;)*) => {$(
        impl Returned for $rust {
            fn declaration() -> Option<Prop> {
                $ty.map(|ty| Prop::new("", "", ty, Value::Nil))
            }
        }
    )*};
}

returned! {
    (): None;
    &str: Some(Type::Text);
    NodeId: Some(Type::Node);
    Value: Some(Type::Any);
}

/// A Rust type that a property can be kept in. `#[derive(Choice)]` implements it for an enum.
pub trait Field: Sized {
    /// Whether the property can be absent, which code sees as nil.
    const OPTIONAL: bool = false;
    /// The docs of its names, if it is a choice.
    const CHOICES: Option<&'static Choices> = None;
    /// See [`Prop::script_type`].
    const SCRIPT_TYPE: Option<&'static str> = None;

    /// The values it takes.
    fn ty() -> Type;
    /// Itself as a value.
    fn to_value(&self) -> Value;
    /// The reverse of [`Field::to_value`]; `None` for a value of another type.
    fn from_value(value: Value) -> Option<Self>;
}

macro_rules! fields {
    ($($rust:ty: $ty:ident, $variant:ident, |$own:ident| $out:expr, |$held:ident| $back:expr;)*) => {$(
        impl Field for $rust {
            fn ty() -> Type {
                Type::$ty
            }

            #[inline]
            fn to_value(&self) -> Value {
                let $own = self;
                Value::$variant($out)
            }

            #[inline]
            fn from_value(value: Value) -> Option<Self> {
                if let Value::$variant($held) = value { Some($back) } else { None }
            }
        }
    )*};
}

fields! {
    bool: Bool, Bool, |flag| *flag, |flag| flag;
    f32: Number, Number, |number| f64::from(*number), |number| number as f32;
    f64: Number, Number, |number| *number, |number| number;
    u8: Int, Number, |number| f64::from(*number), |number| number as u8;
    u32: Int, Number, |number| f64::from(*number), |number| number as u32;
    i32: Int, Number, |number| f64::from(*number), |number| number as i32;
    usize: Int, Number, |number| *number as f64, |number| number as usize;
    Text: Text, Text, |text| text.clone(), |text| text;
    String: Text, Text, |text| text.into(), |text| text.into();
    Vec2: Vector, Vector, |vector| *vector, |vector| vector;
    Color: Color, Color, |color| *color, |color| color;
    Vec<Text>: Names, List, |names| names.iter().map(Field::to_value).collect(), |items| each(items)?;
    Vec<f32>: Numbers, List, |numbers| numbers.iter().map(Field::to_value).collect(), |items| each(items)?;
}

fn each<T: Field>(items: Vec<Value>) -> Option<Vec<T>> {
    items.into_iter().map(T::from_value).collect()
}

impl<T: Field> Field for Option<T> {
    const OPTIONAL: bool = true;
    const CHOICES: Option<&'static Choices> = T::CHOICES;
    const SCRIPT_TYPE: Option<&'static str> = T::SCRIPT_TYPE;

    fn ty() -> Type {
        T::ty()
    }

    fn to_value(&self) -> Value {
        self.as_ref().map_or(Value::Nil, T::to_value)
    }

    fn from_value(value: Value) -> Option<Self> {
        if value == Value::Nil { Some(None) } else { T::from_value(value).map(Some) }
    }
}

/// A reference to a node is always optional, since its path may lead nowhere.
impl Field for Option<NodeId> {
    const OPTIONAL: bool = true;

    fn ty() -> Type {
        Type::Node
    }

    fn to_value(&self) -> Value {
        self.map_or(Value::Nil, Value::Node)
    }

    fn from_value(value: Value) -> Option<Self> {
        match value {
            Value::Nil => Some(None),
            Value::Node(node) => Some(Some(node)),
            _ => None,
        }
    }
}

/// An argument that may be any value, and is judged where it is used.
pub struct Anything(pub Value);

impl Field for Anything {
    fn ty() -> Type {
        Type::Any
    }

    fn to_value(&self) -> Value {
        self.0.clone()
    }

    fn from_value(value: Value) -> Option<Self> {
        Some(Self(value))
    }
}
