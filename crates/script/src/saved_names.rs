//! Where a script names the globals of a save.

use crate::literals::Token::{self, Literal, Name, Symbol};

/// A slot that takes more tokens than this to work out is not followed to its end.
const LONGEST_SLOT: usize = 64;

#[derive(Default)]
pub(crate) struct SavedNames {
    /// The places among the tokens of the strings in `game.save(slot, { "Name" })`, in order.
    pub listed: Vec<usize>,
    /// Whether it may name others: in a list that is made elsewhere, or in what `game.readSave` gives.
    pub has_more: bool,
}

impl SavedNames {
    pub fn of(tokens: &[Token<'_>]) -> Self {
        let mut names = Self::default();
        for at in 0..tokens.len() {
            match tokens[at..] {
                [Name("game"), Symbol('.'), Name("readSave"), ..] => names.has_more = true,
                [Name("game"), Symbol('.'), Name("save"), Symbol('('), ref arguments @ ..] => {
                    let slot = slot_length(arguments);
                    match arguments[slot..] {
                        [Symbol(')'), ..] => {}
                        [Symbol(','), Symbol('{'), ref items @ ..] => {
                            names.read_list(items, tokens.len() - items.len())
                        }
                        _ => names.has_more = true,
                    }
                }
                _ => {}
            }
        }
        names
    }

    fn read_list(&mut self, mut items: &[Token<'_>], mut at: usize) {
        while let [Literal(..), Symbol(after @ (',' | ';' | '}')), rest @ ..] = items {
            self.listed.push(at);
            if *after == '}' {
                return;
            }
            (items, at) = (rest, at + 2);
        }
        self.has_more |= !items.starts_with(&[Symbol('}')]);
    }
}

/// How many tokens a call's first argument has.
fn slot_length(arguments: &[Token<'_>]) -> usize {
    let (mut depth, reach) = (0, arguments.len().min(LONGEST_SLOT));
    let ends = |token: &Token<'_>| {
        match token {
            Symbol(',' | ')') if depth == 0 => return true,
            Symbol('(' | '[' | '{') => depth += 1,
            Symbol(')' | ']' | '}') => depth -= 1,
            _ => {}
        }
        false
    };
    arguments[..reach].iter().position(ends).unwrap_or(reach)
}
