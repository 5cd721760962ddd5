//! Conditions and values, such as `$keys > 0 and not visited("Gate")`.

mod functions;
mod parse;
mod scalar;
mod scope;
mod tokens;

use playfield_schema::Text;

use super::model::Dialect;
use functions::Function;
pub use scalar::{MAX_TEXT, Scalar, number_in};
pub use scope::Scope;
pub use tokens::{is_word_character, quoted_length};

/// An expression that has been parsed. Its operations are in postfix order, so that no length of
/// it needs recursion.
#[derive(Clone)]
pub struct Expression {
    pub written: Text,
    operations: Vec<Operation>,
}

#[derive(Clone)]
enum Operation {
    Constant(Scalar),
    /// Without its `$`.
    Variable(Text),
    /// A case of a Yarn enum: `Food.Apple` or `.Apple`.
    Case(Text),
    Not,
    Negate,
    Binary(Operator),
    Call(&'static Function),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Operator {
    Multiply,
    Divide,
    Remainder,
    Add,
    Subtract,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    And,
    Xor,
    Or,
}

/// A name that an expression or a step uses, kept so that it can be checked.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Mention {
    Read(Text),
    /// A variable that is declared or set.
    Written(Text),
    /// A variable that a Yarn step sets.
    Assigned(Text),
    Case(Text),
    /// A node that is jumped to.
    Target(Text),
    /// A node that is asked about, which may be another dialogue's.
    Visit(Text),
    Key(Text),
    /// With how many expressions its line has.
    LineId(Text, usize),
}

impl Expression {
    /// What stands in for a condition that cannot be read.
    pub fn never(written: &str) -> Self {
        Self { written: written.into(), operations: vec![Operation::Constant(Scalar::Bool(false))] }
    }

    pub fn as_constant(&self) -> Option<Scalar> {
        match &self.operations[..] {
            [Operation::Constant(value)] => Some(value.clone()),
            [Operation::Constant(value), Operation::Negate] => Some(Scalar::number(-value.as_number())),
            _ => None,
        }
    }

    /// Whether it is one plain value, which makes a Yarn declaration a starting value, not a formula.
    pub fn is_literal(&self) -> bool {
        matches!(self.operations[..], [Operation::Case(_)]) || self.as_constant().is_some()
    }

    /// How particular a condition is: one more than its logical operators.
    pub fn complexity(&self) -> usize {
        use Operator::{And, Or, Xor};
        let is_logical =
            |operation: &&Operation| matches!(operation, Operation::Not | Operation::Binary(And | Or | Xor));
        1 + self.operations.iter().filter(is_logical).count()
    }

    pub fn mentions(&self) -> impl Iterator<Item = Mention> {
        let followers = self.operations.iter().skip(1).map(Some).chain([None]);
        self.operations.iter().zip(followers).filter_map(|pair| match pair {
            (Operation::Variable(name), _) => Some(Mention::Read(name.clone())),
            (Operation::Case(name), _) => Some(Mention::Case(name.clone())),
            (Operation::Constant(Scalar::Text(name)), Some(Operation::Call(function)))
                if function.name.starts_with("visited") =>
            {
                Some(Mention::Visit(name.clone()))
            }
            _ => None,
        })
    }

    /// Both sides of every operator are worked out.
    pub fn evaluate(&self, scope: &mut Scope<'_>) -> Scalar {
        let mut stack = Vec::new();
        let pop = |stack: &mut Vec<Scalar>| stack.pop().unwrap_or(Scalar::Unset);
        for operation in &self.operations {
            let value = match operation {
                Operation::Constant(value) => value.clone(),
                Operation::Variable(name) => scope.variable(name),
                Operation::Case(name) => scope.dialogue.case(name).cloned().unwrap_or(Scalar::Unset),
                Operation::Not => Scalar::Bool(!pop(&mut stack).is_true()),
                Operation::Negate => Scalar::number(-pop(&mut stack).as_number()),
                Operation::Binary(operator) => {
                    let (right, left) = (pop(&mut stack), pop(&mut stack));
                    operator.apply(&left, &right, scope.dialogue.dialect())
                }
                Operation::Call(function) => {
                    let arguments = stack.split_off(stack.len() - function.arguments);
                    (function.body)(&arguments, scope)
                }
            };
            if !scope.spend(if let Scalar::Text(text) = &value { text.len() } else { 0 }) {
                return Scalar::Unset;
            }
            stack.push(value);
        }
        pop(&mut stack)
    }
}

impl Operator {
    fn apply(self, left: &Scalar, right: &Scalar, dialect: Dialect) -> Scalar {
        let (a, b) = (left.as_number(), right.as_number());
        let joined = |side: &Scalar| match (side, dialect) {
            (Scalar::Unset, Dialect::Yarn) => String::new(),
            _ => side.to_string(),
        };
        match self {
            Self::Add if matches!((left, right), (Scalar::Text(_), _) | (_, Scalar::Text(_))) => {
                Scalar::text(&(joined(left) + &joined(right)))
            }
            Self::Multiply => Scalar::number(a * b),
            Self::Divide => Scalar::number(a / b),
            Self::Remainder => Scalar::number(libm::fmod(a, b)),
            Self::Add => Scalar::number(a + b),
            Self::Subtract => Scalar::number(a - b),
            Self::Less => Scalar::Bool(a < b),
            Self::LessOrEqual => Scalar::Bool(a <= b),
            Self::Greater => Scalar::Bool(a > b),
            Self::GreaterOrEqual => Scalar::Bool(a >= b),
            Self::Equal => Scalar::Bool(left.equals(right)),
            Self::NotEqual => Scalar::Bool(!left.equals(right)),
            Self::And => Scalar::Bool(left.is_true() && right.is_true()),
            Self::Xor => Scalar::Bool(left.is_true() != right.is_true()),
            Self::Or => Scalar::Bool(left.is_true() || right.is_true()),
        }
    }
}
