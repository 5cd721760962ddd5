//! From a Luau global's fields to what a save holds.

use std::cmp::Ordering;
use std::ffi::c_void;

use mlua::{Lua, Table};
use playfield_document::{Code, Diagnostic};
use playfield_schema::Text;
use playfield_world::{MAX_SAVE_BYTES, MAX_SAVE_DEPTH, SaveFile, Saved, SavedFields};
use rustc_hash::FxHashMap;

use crate::class::{Class, sorted_fields};
use crate::host::Host;

/// The least that a value adds to a file: a digit and a comma.
const LEAST_BYTES: usize = 2;

pub(super) struct Capture<'a> {
    host: &'a Host,
    /// The path of each data file's table, by its address.
    data_files: FxHashMap<*const c_void, Text>,
    /// The tables being copied, outermost first.
    open: Vec<*const c_void>,
    /// Counted as it goes, since a few tables that share one another can stand for billions of values.
    bytes: usize,
    /// The first thing that was left out of the field being copied.
    left_out: Option<&'static str>,
}

impl<'a> Capture<'a> {
    #[expect(clippy::disallowed_methods, reason = "one map is made from another")]
    pub fn new(host: &'a Host, lua: &Lua) -> Self {
        let address = |key| lua.registry_value::<Table>(key).ok().map(|table| table.to_pointer());
        let modules = host.modules.borrow();
        let data_files =
            modules.data.iter().filter_map(|(path, key)| Some((address(key)?, path.clone()))).collect();
        Self { host, data_files, open: Vec::new(), bytes: 0, left_out: None }
    }

    /// The problem has no place.
    pub fn fields(&mut self, global: &str, table: &Table, class: &Class) -> Result<SavedFields, Diagnostic> {
        let held = sorted_fields(table);
        // A field that is asked for by name is written even when nil, so that loading clears it.
        let absent = class.saved.iter().filter(|(name, _)| held.iter().all(|(other, _)| other != name));
        let absent = absent.map(|(name, _)| (name.clone(), mlua::Nil));
        let mut fields = Vec::new();
        for (name, value) in held.iter().cloned().chain(absent).filter(|(name, _)| class.saves(name)) {
            let saved = self.copy(&value).map_err(|problem| {
                problem
                    .help(format!("{global}.{name} is the cause; saved = {{ {name} = false }} leaves it out"))
            })?;
            // A global may well keep a node or a timer in a field of its own, and that needs no word.
            if let Some(what) = self.left_out.take().filter(|_| saved.is_some() || value.is_string()) {
                let message = format!("{global}.{name} holds {what}, which is left out of the save");
                let help = format!("keep only data in it, or give {global} saved = {{ {name} = false }}");
                self.host.world_mut().report.add(Diagnostic::new(Code::BadValue, message).help(help));
            }
            fields.extend(saved.map(|saved| (name, saved)));
        }
        Ok(fields)
    }

    /// `None` for what a save cannot hold.
    fn copy(&mut self, value: &mlua::Value) -> Result<Option<Saved>, Diagnostic> {
        self.bytes += LEAST_BYTES + value.as_string().map_or(0, |text| text.as_bytes().len());
        if self.bytes > MAX_SAVE_BYTES {
            return Err(SaveFile::too_large());
        }
        Ok(match value {
            mlua::Value::Nil => Some(Saved::Nil),
            mlua::Value::Boolean(flag) => Some(Saved::Bool(*flag)),
            mlua::Value::Integer(number) => Some(Saved::Number(*number as f64)),
            mlua::Value::Number(number) => Some(Saved::Number(*number)),
            mlua::Value::Vector(vector) => Some(Saved::Vector([vector.x(), vector.y(), vector.z()])),
            mlua::Value::String(text) => match text.to_str() {
                Ok(text) => Some(Saved::Text(Text::from(&*text))),
                Err(_) => self.leave_out("text that is not UTF-8"),
            },
            mlua::Value::Table(table) => self.copy_table(table)?,
            mlua::Value::UserData(_) => self.leave_out("a node"),
            mlua::Value::Function(_) => self.leave_out("a function"),
            _ => self.leave_out("a coroutine or a buffer"),
        })
    }

    fn leave_out(&mut self, what: &'static str) -> Option<Saved> {
        // The same one is named in whatever order they are met.
        self.left_out = Some(self.left_out.map_or(what, |other| other.min(what)));
        None
    }

    fn copy_table(&mut self, table: &Table) -> Result<Option<Saved>, Diagnostic> {
        let address = table.to_pointer();
        if let Some(path) = self.data_files.get(&address) {
            return Ok(Some(Saved::DataFile(path.clone())));
        } else if self.host.instances.borrow().script_of(table).is_some() {
            return Ok(self.leave_out("a script"));
        } else if self.open.contains(&address) {
            return Ok(self.leave_out("a table that is inside itself"));
        } else if self.open.len() == MAX_SAVE_DEPTH {
            let message = format!("could not save: tables nest deeper than the limit of {MAX_SAVE_DEPTH}");
            return Err(Diagnostic::new(Code::Limit, message));
        }
        self.open.push(address);
        let (mut entries, mut functions, mut count) = (Vec::new(), 0, 0);
        for (key, value) in table.pairs::<mlua::Value, mlua::Value>().map_while(Result::ok) {
            (functions, count) = (functions + usize::from(value.is_function()), count + 1);
            let key = match key {
                mlua::Value::Table(_) => self.leave_out("a table that is used as a key"),
                // A list's keys are not written, so they cost nothing.
                mlua::Value::Integer(index) => Some(Saved::Number(index as f64)),
                key => self.copy(&key)?,
            };
            entries.extend(key.zip(self.copy(&value)?));
        }
        self.open.pop();
        // Nothing but functions is a timer or a module, which an empty table must not replace.
        Ok((count == 0 || functions < count).then(|| in_order(entries)))
    }
}

/// A list if the keys run from 1, and in any case the same however Luau hashed them.
fn in_order(mut entries: Vec<(Saved, Saved)>) -> Saved {
    entries.sort_by(|(a, _), (b, _)| a.partial_cmp(b).unwrap_or(Ordering::Equal));
    if entries.iter().zip(1..).all(|((key, _), index)| *key == Saved::Number(index.into())) {
        Saved::List(entries.into_iter().map(|(_, value)| value).collect())
    } else {
        Saved::Table(entries)
    }
}
