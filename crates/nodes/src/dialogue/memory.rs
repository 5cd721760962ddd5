use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use playfield_schema::{Text, Value};
use playfield_world::{Result, Systems};

use super::Dialogue;
use super::expression::{Scalar, Scope};
use super::model::{is_variable_name, no_variable};

/// A larger table from a script would reach the engine cut short.
const MAX_STATE_ENTRIES: usize = 9990;

/// What every conversation of a game shares: its variables, and what has been visited and seen.
#[derive(Default)]
pub struct Memory {
    variables: BTreeMap<Text, Scalar>,
    visits: BTreeMap<Text, u32>,
    /// How often each part that runs once, or in turn with others, has run.
    seen: BTreeMap<Text, u32>,
    /// What declared variables hold until they are set. It comes from files, so it is not saved.
    declared: BTreeMap<Text, Scalar>,
}

impl Memory {
    /// The game's, from `world.systems`.
    pub fn of(systems: &mut Systems) -> Rc<RefCell<Self>> {
        systems.get_or_insert_with(Self::default)
    }

    /// A variable, named with or without its `$`; nil if it is neither set nor declared.
    pub fn get(&self, name: &str) -> Value {
        self.variable(bare(name)).to_value()
    }

    /// Sets a variable to a number, text or a boolean. Nil forgets it.
    pub fn set(&mut self, name: &str, value: &Value) -> Result<()> {
        if !is_variable_name(bare(name)) {
            return Err(no_variable(name).into());
        }
        match Scalar::from_value(value) {
            Some(value) => self.assign(bare(name).into(), value),
            None if *value == Value::Nil => _ = self.variables.remove(bare(name)),
            None => {
                return Err(
                    format!("{name} must be a number, text or a boolean, not {}", value.described()).into()
                );
            }
        }
        Ok(())
    }

    /// How often the nodes of a name have been visited.
    pub fn visits(&self, node: &str) -> u32 {
        self.visits.get(node).copied().unwrap_or(0)
    }

    /// Changes how often they have.
    pub fn set_visits(&mut self, node: &str, count: u32) {
        self.visits.insert(node.into(), count);
    }

    /// All of it as plain values, for a save.
    pub fn state(&self) -> Result<Value> {
        if self.variables.len() + self.visits.len() > MAX_STATE_ENTRIES {
            return Err(
                format!("a state holds at most {MAX_STATE_ENTRIES} variables and visited nodes").into()
            );
        }
        let visits = self.visits.iter().map(|(name, count)| (name.clone(), Value::from(*count)));
        let seen: Vec<_> = self.seen.iter().map(|(id, count)| format!("{id}={count}")).collect();
        let variables = self.variables.iter().map(|(name, value)| (name.clone(), value.to_value()));
        Ok(Value::map([
            ("variables", Value::Map(variables.collect())),
            ("visits", Value::Map(visits.collect())),
            ("seen", seen.join(" ").into()),
        ]))
    }

    /// Goes back to what [`Memory::state`] gave; for nil or an empty table, to the start of the game.
    /// A value that is not such a state changes nothing.
    pub fn restore(&mut self, state: &Value) -> Result<()> {
        let mut restored = Self::default();
        for (part, content) in entries(state)? {
            match part.as_str() {
                "variables" => {
                    entries(content)?.iter().try_for_each(|(name, value)| restored.set(name, value))?
                }
                "visits" => {
                    for (node, count) in entries(content)? {
                        restored.set_visits(node, count.as_number().ok_or_else(|| no_state(count))? as u32);
                    }
                }
                "seen" => {
                    restored.seen = content.as_text().and_then(counts_in).ok_or_else(|| no_state(content))?
                }
                _ => return Err(format!("a state has variables, visits and seen, not {part:?}").into()),
            }
        }
        *self = Self { declared: std::mem::take(&mut self.declared), ..restored };
        Ok(())
    }

    pub(super) fn variable(&self, name: &str) -> Scalar {
        self.variables.get(name).or_else(|| self.declared.get(name)).cloned().unwrap_or(Scalar::Unset)
    }

    pub(super) fn assign(&mut self, name: Text, value: Scalar) {
        self.variables.insert(name, if value == Scalar::Unset { Scalar::Number(0.0) } else { value });
    }

    /// Learns the starting values that a dialogue declares. The first that a variable is given counts.
    pub(super) fn declare(&mut self, dialogue: &Dialogue) {
        for declaration in dialogue.declarations().filter(|declaration| declaration.value.is_literal()) {
            let value = declaration.value.evaluate(&mut Scope::new(dialogue, self, 0));
            self.declared.entry(declaration.variable.clone()).or_insert(value);
        }
    }

    pub(super) fn count_visit(&mut self, node: &str) {
        self.set_visits(node, self.visits(node).saturating_add(1));
    }

    pub(super) fn times_seen(&self, id: &str) -> u32 {
        self.seen.get(id).copied().unwrap_or(0)
    }

    pub(super) fn count_seen(&mut self, id: &Text) {
        if !id.is_empty() {
            self.seen.insert(id.clone(), self.times_seen(id).saturating_add(1));
        }
    }
}

fn bare(name: &str) -> &str {
    name.strip_prefix('$').unwrap_or(name)
}

fn entries(table: &Value) -> Result<&[(Text, Value)]> {
    match table {
        Value::Map(entries) => Ok(entries),
        Value::Nil => Ok(&[]),
        Value::List(items) if items.is_empty() => Ok(&[]),
        other => Err(no_state(other).into()),
    }
}

fn counts_in(text: &str) -> Option<BTreeMap<Text, u32>> {
    let count =
        |entry: &str| entry.split_once('=').and_then(|(id, count)| Some((id.into(), count.parse().ok()?)));
    text.split_whitespace().map(count).collect()
}

fn no_state(value: &Value) -> String {
    format!("{} is no part of a dialogue's state", value.described())
}
