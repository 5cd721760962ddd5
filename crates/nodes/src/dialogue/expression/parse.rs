use playfield_document::did_you_mean;
use playfield_schema::Value;

use super::functions::FUNCTIONS;
use super::tokens::{first_token, is_word_character};
use super::{Expression, Operation, Operator, Scalar};
use crate::dialogue::model::Dialect;
use crate::dialogue::template::unescaped;

/// Parentheses, calls and signs inside one another.
const MAX_NESTING: usize = 64;

impl Expression {
    /// Parses it, or says what is wrong with it.
    pub fn parse(written: &str, dialect: Dialect) -> Result<Self, String> {
        let mut parser = Parser { rest: written.trim(), dialect, operations: Vec::new() };
        parser.expression(0, 0)?;
        parser.expect("", "an operator")?;
        Ok(Self { written: written.trim().into(), operations: parser.operations })
    }
}

struct Parser<'a> {
    rest: &'a str,
    dialect: Dialect,
    operations: Vec<Operation>,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> &'a str {
        first_token(self.rest, self.dialect)
    }

    fn take(&mut self) -> &'a str {
        let token = self.peek();
        self.rest = self.rest[token.len()..].trim_start();
        token
    }

    fn expect(&mut self, wanted: &str, described: &str) -> Result<(), String> {
        let token = self.take();
        if token == wanted { Ok(()) } else { Err(unexpected(token, described)) }
    }

    /// Values joined by operators that bind at least this tightly.
    fn expression(&mut self, loosest: u8, depth: usize) -> Result<(), String> {
        self.value(depth)?;
        while let Some(operator) = operator(self.peek()) {
            let tightness = tightness(operator, self.dialect);
            if tightness < loosest {
                break;
            }
            self.take();
            self.expression(tightness + 1, depth)?;
            self.operations.push(Operation::Binary(operator));
        }
        Ok(())
    }

    fn value(&mut self, depth: usize) -> Result<(), String> {
        if depth > MAX_NESTING {
            return Err(format!("it nests more than {MAX_NESTING} deep"));
        }
        let operation = match self.take() {
            "(" => return self.expression(0, depth + 1).and_then(|()| self.expect(")", "\")\"")),
            "not" | "!" => self.value(depth + 1).map(|()| Operation::Not)?,
            "-" => self.value(depth + 1).map(|()| Operation::Negate)?,
            name if name.starts_with(char::is_alphabetic) && self.peek() == "(" => self.call(name, depth)?,
            token => self.plain_value(token)?,
        };
        self.operations.push(operation);
        Ok(())
    }

    fn plain_value(&self, token: &str) -> Result<Operation, String> {
        let is_yarn = self.dialect == Dialect::Yarn;
        let is_numeral = token.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        if let Some(number) = super::number_in(token).filter(|_| is_numeral) {
            return Ok(Operation::Constant(Scalar::number(number)));
        }
        Ok(match token {
            "true" | "false" => Operation::Constant(Scalar::Bool(token == "true")),
            "\"" => return Err("a quote is left open".into()),
            _ if token.starts_with('"') => {
                let inside = &token[1..token.len() - 1];
                Operation::Constant(if is_yarn {
                    Scalar::text(&unescaped(inside))
                } else {
                    Scalar::text(inside)
                })
            }
            _ if token.len() > 1 && token.starts_with('$') => Operation::Variable(token[1..].into()),
            _ if is_yarn && token.contains('.') && !is_numeral => Operation::Case(token.into()),
            _ if ["true", "false"].contains(&&*token.to_lowercase()) => {
                return Err(format!("{token} must be written {}", token.to_lowercase()));
            }
            _ if token.starts_with(char::is_alphabetic) && operator(token).is_none() => {
                let word = Value::from(token).described();
                return Err(format!("{word} is not a value; a variable starts with $, and text has quotes"));
            }
            _ => return Err(unexpected(token, "a value")),
        })
    }

    fn call(&mut self, name: &str, depth: usize) -> Result<Operation, String> {
        let function = FUNCTIONS.iter().find(|function| function.name == name).ok_or_else(|| {
            let hint = did_you_mean(name, FUNCTIONS.iter().map(|function| function.name));
            format!("there is no function {}{hint}", Value::from(name).described())
        })?;
        self.take();
        let mut given = 0;
        while self.peek() != ")" {
            if given > 0 {
                self.expect(",", "\",\" or \")\"")?;
            }
            self.expression(0, depth + 1)?;
            given += 1;
        }
        self.take();
        match function.arguments {
            wanted if wanted == given => Ok(Operation::Call(function)),
            1 => Err(format!("{name} takes 1 value, not {given}")),
            wanted => Err(format!("{name} takes {wanted} values, not {given}")),
        }
    }
}

fn unexpected(token: &str, wanted: &str) -> String {
    match token {
        "" => format!("it ends where {wanted} should be"),
        _ if token.starts_with(|c| is_word_character(c) || c == '$' || c == '"') => {
            format!("{wanted} is missing before {}", Value::from(token).described())
        }
        _ => format!("{token:?} is where {wanted} should be"),
    }
}

fn operator(token: &str) -> Option<Operator> {
    Some(match token {
        "*" => Operator::Multiply,
        "/" => Operator::Divide,
        "%" => Operator::Remainder,
        "+" => Operator::Add,
        "-" => Operator::Subtract,
        "<" | "lt" => Operator::Less,
        "<=" | "lte" => Operator::LessOrEqual,
        ">" | "gt" => Operator::Greater,
        ">=" | "gte" => Operator::GreaterOrEqual,
        "==" | "=" | "is" | "eq" => Operator::Equal,
        "!=" | "neq" => Operator::NotEqual,
        "&&" | "and" => Operator::And,
        "^" | "xor" => Operator::Xor,
        "||" | "or" => Operator::Or,
        _ => return None,
    })
}

/// Yarn puts `<` before `==`, and does not put `and` before `or`.
fn tightness(operator: Operator, dialect: Dialect) -> u8 {
    use Operator::*;
    match (operator, dialect) {
        (Multiply | Divide | Remainder, _) => 5,
        (Add | Subtract, _) => 4,
        (Less | LessOrEqual | Greater | GreaterOrEqual, Dialect::Yarn) => 3,
        (Less | LessOrEqual | Greater | GreaterOrEqual | Equal | NotEqual, _) => 2,
        (And, Dialect::Xml) => 1,
        (And | Xor | Or, _) => 0,
    }
}
