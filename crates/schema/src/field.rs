use glam::Vec2;

use crate::{Color, NodeId, Text, Type, Value};

/// A Rust type that a property can be kept in. `#[derive(Choice)]` implements it for an enum.
pub trait Field: Sized {
    /// Whether the property can be absent, which code sees as nil.
    const OPTIONAL: bool = false;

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
