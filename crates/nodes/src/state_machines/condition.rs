//! Conditions: `hit and (hp <= 0 or not shielded())`.

use playfield_schema::Text;

/// How deep parentheses and `not` may nest.
const MAX_NESTING: usize = 64;

/// Longest first, so that `<=` is not read as `<`.
const SYMBOLS: [&str; 14] = ["==", "!=", "<=", ">=", "&&", "||", "<", ">", "!", "(", ")", "=", "&", "|"];

type Comparison = fn(&f64, &f64) -> bool;

const COMPARISONS: [(&str, Comparison); 6] =
    [("==", f64::eq), ("!=", f64::ne), ("<", f64::lt), ("<=", f64::le), (">", f64::gt), (">=", f64::ge)];

pub(super) enum Condition {
    /// It names a parameter that there is not, so neither it nor its opposite holds.
    Unknown,
    Compare(Operand, Comparison, Operand),
    /// A function of a script.
    Question(Text),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
}

#[derive(Clone, Copy)]
pub(super) enum Operand {
    Number(f64),
    Param(usize),
}

impl Condition {
    pub const ALWAYS: Self = Self::All(Vec::new());

    /// `param` gives the number of the parameter that has a name.
    pub fn parse(text: &str, param: &mut dyn FnMut(&str) -> Option<usize>) -> Result<Self, String> {
        let mut parser = Parser { rest: text, param, depth: 0 };
        if parser.peek().is_empty() {
            return Ok(Self::ALWAYS);
        }
        let condition = parser.any()?;
        if parser.peek().is_empty() { Ok(condition) } else { Err(parser.expected("and, or, or the end")) }
    }

    /// A question is asked only if its answer matters.
    pub fn holds(&self, params: &[f64], ask: &dyn Fn(&str) -> bool) -> bool {
        let value = |operand: &Operand| match *operand {
            Operand::Number(number) => number,
            Operand::Param(index) => params[index],
        };
        match self {
            Self::Unknown => false,
            Self::Compare(left, comparison, right) => comparison(&value(left), &value(right)),
            Self::Question(name) => ask(name),
            Self::Not(inner) => !inner.holds(params, ask),
            Self::All(parts) => parts.iter().all(|part| part.holds(params, ask)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(params, ask)),
        }
    }

    /// Shows it, and each condition inside it.
    pub fn visit(&self, look: &mut dyn FnMut(&Self)) {
        look(self);
        match self {
            Self::Not(inner) => inner.visit(look),
            Self::All(parts) | Self::Any(parts) => parts.iter().for_each(|part| part.visit(look)),
            _ => {}
        }
    }
}

/// A number, `true` or `false`.
pub(super) fn literal(word: &str) -> Option<f64> {
    match word {
        "true" => Some(1.0),
        "false" => Some(0.0),
        _ => word.parse().ok().filter(|number: &f64| number.is_finite()),
    }
}

/// Whether a condition can call a parameter by this name.
pub(super) fn is_name(word: &str) -> bool {
    !word.is_empty()
        && !word.contains(ends_word)
        && !matches!(word, "and" | "or" | "not")
        && literal(word).is_none()
}

fn ends_word(character: char) -> bool {
    character.is_whitespace() || "=!<>&|()".contains(character)
}

struct Parser<'a, 'p> {
    rest: &'a str,
    param: &'p mut dyn FnMut(&str) -> Option<usize>,
    depth: usize,
}

impl<'a> Parser<'a, '_> {
    /// The next word or symbol; empty at the end.
    fn peek(&mut self) -> &'a str {
        self.rest = self.rest.trim_start();
        let symbol = SYMBOLS.iter().find(|symbol| self.rest.starts_with(**symbol)).map(|symbol| symbol.len());
        &self.rest[..symbol.or_else(|| self.rest.find(ends_word)).unwrap_or(self.rest.len())]
    }

    fn take(&mut self, any_of: &[&str]) -> bool {
        let next = self.peek();
        let is_wanted = any_of.contains(&next);
        if is_wanted {
            self.rest = &self.rest[next.len()..];
        }
        is_wanted
    }

    fn expected(&mut self, what: &str) -> String {
        match self.peek() {
            "" => format!("it ends where {what} should be"),
            "=" => "= compares nothing; write ==".into(),
            found @ ("&" | "|" | "AND" | "OR") => format!("found {found}; write and, or, && or ||"),
            found => format!("found {:?} where {what} should be", found.chars().take(40).collect::<String>()),
        }
    }

    fn any(&mut self) -> Result<Condition, String> {
        self.list(&["or", "||"], Self::all, Condition::Any)
    }

    fn all(&mut self) -> Result<Condition, String> {
        self.list(&["and", "&&"], Self::clause, Condition::All)
    }

    fn list(
        &mut self,
        separators: &[&str],
        item: fn(&mut Self) -> Result<Condition, String>,
        join: fn(Vec<Condition>) -> Condition,
    ) -> Result<Condition, String> {
        let mut items = vec![item(self)?];
        while self.take(separators) {
            items.push(item(self)?);
        }
        Ok(if items.len() == 1 { items.remove(0) } else { join(items) })
    }

    fn clause(&mut self) -> Result<Condition, String> {
        if self.take(&["not", "!"]) {
            return Ok(match self.nested(Self::clause)? {
                Condition::Unknown => Condition::Unknown,
                inner => Condition::Not(Box::new(inner)),
            });
        }
        if self.take(&["("]) {
            let inner = self.nested(Self::any)?;
            return self.close().map(|()| inner);
        }
        let word = self.word()?;
        if is_name(word) && self.take(&["("]) {
            return self.close().map(|()| Condition::Question(word.into()));
        }
        let left = self.operand(word);
        let (comparison, right): (Comparison, _) =
            match COMPARISONS.iter().find(|(symbol, _)| self.take(&[symbol])) {
                Some(&(_, comparison)) => (comparison, self.word().map(|word| self.operand(word))?),
                None => (f64::ne, Some(Operand::Number(0.0))),
            };
        Ok(left
            .zip(right)
            .map_or(Condition::Unknown, |(left, right)| Condition::Compare(left, comparison, right)))
    }

    fn nested(&mut self, part: fn(&mut Self) -> Result<Condition, String>) -> Result<Condition, String> {
        if self.depth == MAX_NESTING {
            return Err(format!("it nests deeper than the limit of {MAX_NESTING}"));
        }
        self.depth += 1;
        let inner = part(self);
        self.depth -= 1;
        inner
    }

    fn close(&mut self) -> Result<(), String> {
        if self.take(&[")"]) { Ok(()) } else { Err(self.expected("a )")) }
    }

    fn word(&mut self) -> Result<&'a str, String> {
        let word = self.peek();
        if !is_name(word) && literal(word).is_none() {
            return Err(self.expected("a parameter or a number"));
        }
        self.rest = &self.rest[word.len()..];
        Ok(word)
    }

    fn operand(&mut self, word: &str) -> Option<Operand> {
        literal(word).map(Operand::Number).or_else(|| (self.param)(word).map(Operand::Param))
    }
}
