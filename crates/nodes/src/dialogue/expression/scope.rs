use playfield_document::{Code, Diagnostic};
use playfield_world::Random;

use super::Scalar;
use crate::dialogue::Dialogue;
use crate::dialogue::memory::Memory;
use crate::dialogue::model::Guard;

/// Operations that one scope may take. Formulas that use one another can need any number.
const MAX_WORK: usize = 1_000_000;
/// Handling this many bytes of text counts as an operation.
const BYTES_PER_OPERATION: usize = 32;
const MAX_FORMULA_DEPTH: usize = 64;

/// What expressions are worked out with.
pub struct Scope<'a> {
    pub dialogue: &'a Dialogue,
    pub memory: &'a mut Memory,
    random: Random,
    /// `None` once it has all been spent.
    work_left: Option<usize>,
    depth: usize,
}

impl<'a> Scope<'a> {
    pub fn new(dialogue: &'a Dialogue, memory: &'a mut Memory, seed: u64) -> Self {
        Self { dialogue, memory, random: Random::new(seed), work_left: Some(MAX_WORK), depth: 0 }
    }

    /// Counts an operation on this much text, and says whether there may be more.
    pub fn spend(&mut self, bytes: usize) -> bool {
        self.work_left = self.work_left.and_then(|left| left.checked_sub(1 + bytes / BYTES_PER_OPERATION));
        self.work_left.is_some()
    }

    /// Fails once the work has run out, since when every expression has given nothing.
    pub fn expect_sound(&self) -> Result<(), Diagnostic> {
        let message = "this takes too much work, or needs its own value to be worked out";
        self.work_left.map(drop).ok_or_else(|| Diagnostic::new(Code::Limit, message))
    }

    pub fn variable(&mut self, name: &str) -> Scalar {
        match self.dialogue.formula(name) {
            Some(formula) => self.deeper(|scope| formula.evaluate(scope)).unwrap_or(Scalar::Unset),
            None => self.memory.variable(name),
        }
    }

    pub fn passes(&mut self, guard: &Guard) -> bool {
        let is_spent = guard.once && self.memory.times_seen(&guard.id) > 0;
        self.spend(0)
            && !is_spent
            && guard.conditions.iter().all(|condition| condition.evaluate(self).is_true())
    }

    pub fn can_enter(&mut self, node: &str) -> bool {
        let nodes = self.dialogue.nodes_named(node);
        self.deeper(|scope| nodes.iter().any(|node| scope.passes(&node.guard))).unwrap_or(false)
    }

    fn deeper<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.work_left = self.work_left.filter(|_| self.depth < MAX_FORMULA_DEPTH);
        self.work_left?;
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        Some(result)
    }

    /// From 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.random.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// With both ends included; `low` if they are the wrong way round.
    pub fn whole_between(&mut self, low: f64, high: f64) -> f64 {
        low + (self.fraction() * (high - low + 1.0).max(1.0)).floor()
    }
}
