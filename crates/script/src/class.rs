//! What the table that a script returns declares.

use std::cell::Cell;
use std::rc::Rc;

use mlua::{Lua, Table};
use playfield_document::{Code, Diagnostic};
use playfield_schema::{AssetKind, Prop, Text, Type, Value};
use playfield_world::ScriptClass;

use crate::convert::from_luau;
use crate::host::Host;

const HOOKS: [&str; 6] = ["ready", "update", "draw", "destroy", "sceneChanged", "loaded"];

/// How far up a chain of `__index` tables handlers are looked for.
const MAX_INHERITANCE: usize = 16;

/// A script file that is ready to have instances.
pub(crate) struct Class {
    pub declared: Rc<ScriptClass>,
    /// The metatable of its instances.
    pub metatable: Table,
    /// Props with no text form, such as lists. Each instance gets its own copy.
    pub table_props: Vec<(Text, mlua::Value)>,
    /// The node props that take only one kind, and that kind.
    pub node_kinds: Vec<(Text, Text)>,
    /// The fields that its `saved` table puts into saves, or keeps out of them.
    pub saved: Vec<(Text, bool)>,
    pub endless_loops: Cell<u32>,
}

impl Host {
    /// The class in a file.
    pub fn class(&self, lua: &Lua, path: &str) -> Result<Rc<Class>, Diagnostic> {
        let modules = self.modules.borrow();
        if let Some(known) = modules.classes.get(path).filter(|_| !modules.history.stale.contains(path)) {
            modules.history.recall(path, &mut self.world_mut());
            return known.clone();
        }
        drop(modules);
        let class = self.class_of(lua, path, self.module(lua, path)?).map(Rc::new);
        for name in class.iter().flat_map(|class| &class.declared.handlers) {
            if let Some(hook) = HOOKS.iter().find(|hook| name != *hook && name.eq_ignore_ascii_case(hook)) {
                let fault = Fault::at(name, format!("the engine never calls {name}; did you mean {hook:?}?"));
                self.world_mut().report.add(self.explain(Code::UnknownHandler, path, fault));
            }
        }
        self.modules.borrow_mut().classes.insert(path.into(), class.clone());
        class
    }

    /// The class that a file's result declares.
    pub fn class_of(&self, lua: &Lua, path: &str, returned: mlua::Value) -> Result<Class, Diagnostic> {
        self.read_class(lua, returned).map_err(|fault| self.explain(Code::ScriptError, path, fault))
    }

    fn read_class(&self, lua: &Lua, returned: mlua::Value) -> Result<Class, Fault> {
        let mlua::Value::Table(table) = returned else {
            return Err(Fault::at(
                "return",
                format!(
                    "a script must end by returning its table, and this one returns {}",
                    returned.type_name()
                ),
            ));
        };
        let mut handlers = Vec::new();
        let inherited = |table: &Table| table.metatable()?.raw_get("__index").ok();
        let lineage: Vec<_> =
            std::iter::successors(Some(table.clone()), inherited).take(MAX_INHERITANCE).collect();
        for ancestor in &lineage {
            handlers.extend(
                sorted_fields(ancestor)
                    .into_iter()
                    .filter(|(_, value)| value.is_function())
                    .map(|(name, _)| name),
            );
        }
        let field = |name: &str| {
            lineage
                .iter()
                .filter_map(|table| table.raw_get(name).ok())
                .find(|value: &mlua::Value| !value.is_nil())
                .unwrap_or_default()
        };
        let (updates, draws) = (field("update").is_function(), field("draw").is_function());
        let events = match from_luau(lua, &field("events")) {
            Value::List(names) if !names.is_empty() => {
                names.iter().map(|name| name.as_text().map(Text::from)).collect()
            }
            _ => None,
        };
        let base_kind = from_luau(lua, &field("baseKind")).as_text().map(Text::from);
        let mut declared = ScriptClass { props: Vec::new(), handlers, events, base_kind, updates, draws };

        let (mut table_props, mut node_kinds) = (Vec::new(), Vec::new());
        let props = field("props");
        if !props.is_nil() && !props.is_table() {
            return Err(Fault::at("props", "props must be a table of names and defaults".into()));
        }
        for (name, default) in props.as_table().map(sorted_fields).unwrap_or_default() {
            let marked = default
                .as_table()
                .filter(|table| table.metatable().as_ref() == Some(&self.prelude().prop_marker));
            if name == "node" {
                return Err(Fault::at(
                    "node",
                    "a prop cannot be called node: that is the script's own node".into(),
                ));
            } else if let Some(declaration) = marked {
                declared
                    .props
                    .push(declared_prop(lua, &name, declaration).map_err(|why| Fault::at(&name, why))?);
                node_kinds
                    .extend(declaration.raw_get::<Option<String>>("kind")?.map(|kind| (name, kind.into())));
            } else if let Some(prop) = plain_prop(&name, from_luau(lua, &default)) {
                declared.props.push(prop);
            } else {
                let prop = Prop::new(name.clone(), "", Type::Any, Value::Nil);
                declared.props.push(Prop { in_files: false, ..prop });
                table_props.push((name, default));
            }
        }

        let saved = field("saved").as_table().map(sorted_fields).unwrap_or_default();
        let saved =
            saved.into_iter().filter_map(|(name, choice)| Some((name, choice.as_boolean()?))).collect();

        let methods = if table.is_readonly() { self.prelude().copy.call(&table)? } else { table };
        for (name, method) in
            sorted_fields(&self.prelude().script_methods).into_iter().filter(|(name, _)| field(name).is_nil())
        {
            methods.raw_set(name.as_str(), method)?;
        }
        let metatable = lua.create_table_from([("__index", methods)])?;
        Ok(Class {
            declared: Rc::new(declared),
            metatable,
            table_props,
            node_kinds,
            saved,
            endless_loops: Cell::new(0),
        })
    }

    /// Places a fault at the first line that has its word, since tables do not know their lines.
    fn explain(&self, code: Code, path: &str, fault: Fault) -> Diagnostic {
        let problem = Diagnostic::new(code, fault.message);
        let modules = self.modules.borrow();
        let Some(source) = modules.source(path) else { return problem };
        let (text, word) = (source.text(), fault.word.as_str());
        let found = if word == "return" {
            text.rfind("\nreturn").map(|at| at + 1)
        } else {
            text.find(&format!("{word} =")).or_else(|| text.find(&format!("{word}(")))
        };
        let last_line = source.line_text_span(source.line_of(text.trim_end().len()));
        problem.at(source, found.map_or(last_line, |at| at..at + word.len()))
    }
}

/// What is wrong with a script's table, and a word to find it by.
struct Fault {
    word: Text,
    message: String,
}

impl Fault {
    fn at(word: &str, message: String) -> Self {
        Self { word: word.into(), message }
    }
}

impl From<mlua::Error> for Fault {
    fn from(error: mlua::Error) -> Self {
        Self::at("return", error.to_string())
    }
}

/// A table's named fields, in an order that does not depend on how Luau hashes them.
pub(crate) fn sorted_fields(table: &Table) -> Vec<(Text, mlua::Value)> {
    let pairs = table.pairs::<mlua::Value, mlua::Value>().map_while(Result::ok);
    let mut fields: Vec<_> = pairs
        .filter_map(|(key, value)| Some((Text::from(key.as_string()?.to_string_lossy()), value)))
        .collect();
    fields.sort_by(|(a, _), (b, _)| a.cmp(b));
    fields
}

/// A prop whose default shows its type.
fn plain_prop(name: &Text, default: Value) -> Option<Prop> {
    let ty = match default {
        Value::Bool(_) => Type::Bool,
        Value::Number(_) => Type::Number,
        Value::Text(_) => Type::Text,
        Value::Vector(_) => Type::Vector,
        _ => return None,
    };
    Some(Prop::new(name.clone(), "", ty, default))
}

/// A prop made by one of the `prop` functions.
fn declared_prop(lua: &Lua, name: &Text, declaration: &Table) -> Result<Prop, String> {
    let field = |name: &str| from_luau(lua, &declaration.raw_get(name).unwrap_or_default());
    let ty = match field("type").as_text().unwrap_or_default() {
        "number" => Type::Number,
        "int" => Type::Int,
        "color" => Type::Color,
        "node" => Type::Node,
        "scene" => Type::Scene,
        "image" => Type::Asset(AssetKind::Image),
        "animation" => Type::Asset(AssetKind::Animation),
        "component" => Type::Asset(AssetKind::Component),
        "data" => Type::Asset(AssetKind::Data),
        "sound" => Type::Asset(AssetKind::Sound),
        "enum" => match Type::Names.accept(field("names")) {
            Ok(Value::List(names)) if !names.is_empty() => {
                Type::Choice(names.iter().filter_map(Value::as_text).map(Text::from).collect())
            }
            _ => {
                return Err(format!(
                    "the prop {name} needs a list of names: prop.enum({{ \"Walk\", \"Fly\" }})"
                ));
            }
        },
        _ => Type::Asset(AssetKind::File),
    };
    let mut prop = Prop::new(name.clone(), "", ty.clone(), ty.empty());
    prop.min = field("min").as_number().unwrap_or(prop.min);
    prop.max = field("max").as_number().unwrap_or(prop.max);
    prop.default = match field("default") {
        Value::Nil => prop.accept(ty.empty())?,
        path @ Value::Text(_) if ty == Type::Node => path,
        default => prop.accept(default).map_err(|why| format!("the default of {why}"))?,
    };
    Ok(prop)
}
