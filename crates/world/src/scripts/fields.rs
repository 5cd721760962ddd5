//! A script's fields by name, whatever its language.

use playfield_schema::{Field, Type, Value};
use slotmap::{Key, KeyData};

use super::{ScriptId, Scripts};
use crate::World;

/// How a language shows its scripts' fields. It is used while the world is borrowed, so it neither
/// runs a script nor looks at the world.
pub trait ScriptFields {
    /// A field's value; nil if the script is not loaded, or the value is not a plain one.
    fn get(&self, script: ScriptId, name: &str) -> Value;
    /// Sets a field to a plain value: no node, and no table.
    fn set(&self, script: ScriptId, name: &str, value: &Value);
}

impl Scripts {
    /// Gives the world its way to the fields of the scripts that are not written in Rust.
    pub fn reach_fields_through(&mut self, fields: impl ScriptFields + 'static) {
        self.fields = Some(Box::new(fields));
    }
}

impl World {
    /// A field of a script in any language. Nil if it has none, or is a Rust script that is being called.
    pub fn script_field(&mut self, script: ScriptId, name: &str) -> Value {
        if self.is_native(script) {
            let props = self.native_props(script);
            return props
                .and_then(|props| Some(props.get(props.own_schema().prop(name)?.0)))
                .unwrap_or_default();
        }
        self.scripts.fields.as_ref().map_or(Value::Nil, |fields| fields.get(script, name))
    }

    /// Sets a field of a script in any language, to a plain value that is known to suit it.
    pub fn set_script_field(&mut self, script: ScriptId, name: &str, value: Value) {
        if !self.is_native(script) {
            self.scripts.fields.iter().for_each(|fields| fields.set(script, name, &value));
        } else if let Some(props) = self.native_props(script)
            && let Some((index, _)) = props.own_schema().prop(name)
        {
            props.set(index, value);
        }
    }

    fn is_native(&self, script: ScriptId) -> bool {
        self.scripts.get(script).is_some_and(|attached| attached.is_native)
    }
}

/// The engine's own Luau names a script to a [`Library`](crate::Library) by the two halves of its id.
impl Field for ScriptId {
    fn ty() -> Type {
        Type::Numbers
    }

    fn to_value(&self) -> Value {
        let bits = self.data().as_ffi();
        [(bits >> 32) as u32, bits as u32].into_iter().map(Value::from).collect()
    }

    fn from_value(value: Value) -> Option<Self> {
        let Value::List(halves) = value else { return None };
        let [Value::Number(high), Value::Number(low)] = halves[..] else { return None };
        Some(KeyData::from_ffi((high as u64) << 32 | low as u64).into())
    }
}
