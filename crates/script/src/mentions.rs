//! The strings and names in a script that may lead to files, found without running it.

use playfield_document::Span;

use crate::literals::{Token, tokens};
use crate::saved_names::SavedNames;

/// An operand of `..` with more tokens than this ends the path that is being built.
const LONGEST_OPERAND: usize = 64;

/// What the code round a string says that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role<'a> {
    /// The argument of `require`.
    Module,
    /// A script's name.
    Script,
    /// A kind's name.
    Kind,
    /// The name after `globals.`.
    Global,
    /// An `addScript` whose script is not spelled out.
    AnyScript,
    /// A string or a field's name that may be a global's in a save.
    MaybeSaved,
    /// A `game.save`.
    Save,
    /// A screenshot's name.
    Screenshot,
    /// A `play.screenshot` whose name is not spelled out.
    AnyScreenshot,
    /// It is given to a field or variable of this name.
    Assigned(&'a str),
    /// Anything else.
    Text,
}

/// A string, or a name.
pub struct Mention<'a> {
    /// Where it is, inside its quotes.
    pub span: Span,
    /// What it says, with escapes resolved.
    pub text: String,
    /// The character that ends it.
    pub quote: char,
    /// What it is used as.
    pub role: Role<'a>,
    /// If it is part of a text that is built, that text's known pieces, between which anything may come.
    pub pieces: Option<Vec<String>>,
}

/// Every mention in a script, in order.
pub fn find(code: &str) -> Vec<Mention<'_>> {
    use Token::{Name, Symbol};
    let (tokens, mut mentions) = (tokens(code), Vec::new());
    let (mut is_joined, saved) = (vec![false; tokens.len()], SavedNames::of(&tokens));
    for (at, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..at], &tokens[at + 1..]);
        if let Name(name) = *token {
            let role = match (before, name, after) {
                ([.., Symbol('.' | ':'), Name("globals"), Symbol('.')], ..) => continue,
                ([.., Name("globals"), Symbol('.')], ..) => Role::Global,
                (_, "addScript", [Symbol('('), Token::Literal(..), Symbol(',' | ')'), ..]) => continue,
                (_, "addScript", [Symbol('('), ..]) => Role::AnyScript,
                (_, "screenshot", [Symbol('('), next, ..] | [next, ..]) if inside(code, *next).is_some() => {
                    continue;
                }
                ([.., Name("play"), Symbol('.')], "screenshot", _) => Role::AnyScreenshot,
                ([.., Name("game"), Symbol('.')], "save", _) => Role::Save,
                ([.., owner, Symbol('.')], ..) if saved.has_more && *owner != Symbol('.') => Role::MaybeSaved,
                _ => continue,
            };
            let start = name.as_ptr().addr() - code.as_ptr().addr();
            let span = start..start + name.len();
            mentions.push(Mention { span, text: name.into(), quote: ' ', role, pieces: None });
        } else if let Some((span, quote)) = inside(code, *token).filter(|_| !is_joined[at]) {
            let pieces = built_pieces(code, &tokens, at, &mut is_joined);
            let text = meaning(&code[span.clone()], quote);
            let role = match role_after(before) {
                _ if saved.listed.binary_search(&at).is_ok() => Role::Script,
                Role::Text | Role::Assigned(_) if saved.has_more && is_word(&text) => Role::MaybeSaved,
                role => role,
            };
            mentions.push(Mention { span, text, quote, role, pieces });
        }
    }
    mentions
}

fn is_word(text: &str) -> bool {
    text.chars().all(|sign| sign.is_alphanumeric() || sign == '_')
}

fn role_after<'a>(before: &[Token<'a>]) -> Role<'a> {
    use Token::{Literal, Name, Symbol};
    match *before.strip_suffix(&[Symbol('(')]).unwrap_or(before) {
        [.., Name("require")] => Role::Module,
        [.., Name("play"), Symbol('.'), Name("screenshot")] => Role::Screenshot,
        [.., Symbol(':'), Name("addScript" | "script")] | [.., Name("globals"), Symbol('[')] => Role::Script,
        [.., Symbol('.'), Name("kind"), Symbol('=' | '~'), Symbol('=')]
        | [
            ..,
            Name("prop"),
            Symbol('.'),
            Name("node"),
            Symbol('('),
            Literal(..) | Name("nil"),
            Symbol(','),
        ] => Role::Kind,
        [.., Name(field), Symbol('=')] => Role::Assigned(field),
        _ => Role::Text,
    }
}

/// Where a string's text is, and what ends it; `None` for any other token, or a string that never ends.
fn inside(code: &str, token: Token<'_>) -> Option<(Span, char)> {
    let span = match token {
        Token::Literal(text, start) => start..start + text.len(),
        Token::Quoted(whole, start) => {
            let margin = whole.strip_prefix('[').map_or(Some(1), |rest| Some(rest.find('[')? + 2))?;
            start + margin..(start + whole.len()).checked_sub(margin)?
        }
        _ => return None,
    };
    code.get(span.clone())?;
    Some((span.clone(), code[span.end..].chars().next()?))
}

/// Follows `..` from the string at `first`, and marks the strings that it joins on.
fn built_pieces(
    code: &str,
    tokens: &[Token<'_>],
    first: usize,
    is_joined: &mut [bool],
) -> Option<Vec<String>> {
    const JOIN: [Token<'_>; 2] = [Token::Symbol('.'); 2];
    let mut pieces = vec![String::new(); 1 + usize::from(tokens[..first].ends_with(&JOIN))];
    let mut at = first;
    loop {
        if let Some((span, quote)) = tokens.get(at).and_then(|token| inside(code, *token)) {
            let mut own = between_blanks(&meaning(&code[span], quote), quote).into_iter();
            pieces.last_mut()?.push_str(&own.next()?);
            pieces.extend(own);
            is_joined[at] = true;
            at += 1;
        } else {
            pieces.push(String::new());
            at += operand_length(&tokens[at..]);
        }
        if !tokens[at..].starts_with(&JOIN) {
            return (pieces.len() > 1 || at > first + 1).then_some(pieces);
        }
        at += JOIN.len();
    }
}

/// How many tokens there are before the next `..`, or the expression's end.
fn operand_length(tokens: &[Token<'_>]) -> usize {
    use Token::{Name, Symbol};
    let mut depth = 0;
    let ends = |at: &usize| {
        match tokens[*at..] {
            [Symbol('(' | '[' | '{'), ..] => depth += 1,
            [Symbol(')' | ']' | '}'), ..] if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            [Symbol('.'), Symbol('.'), ..] => return true,
            [Name(_), ..] => {
                return *at > 0 && !matches!(tokens[at - 1], Symbol('.' | ':' | '+' | '-' | '%' | '#'));
            }
            [Symbol(symbol), ..] => return !".:+-%#".contains(symbol),
            _ => return true,
        }
        false
    };
    let reach = tokens.len().min(LONGEST_OPERAND);
    (0..reach).find(ends).unwrap_or(reach)
}

/// A string without its `{values}`, or the `%s` and `%02d` of `string.format`.
fn between_blanks(text: &str, quote: char) -> Vec<String> {
    let mut parts = text.split(if quote == '`' { '{' } else { '%' });
    let mut pieces = Vec::from_iter(parts.next().map(String::from));
    for part in parts {
        let rest = match quote {
            '`' => Some(part.rsplit_once('}').map_or("", |(_, rest)| rest)),
            _ => part
                .trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == '.')
                .strip_prefix(['s', 'd', 'i', 'f', '*']),
        };
        match (rest, pieces.last_mut()) {
            (None, Some(last)) => last.extend(["%", part]),
            _ => pieces.extend(rest.map(String::from)),
        }
    }
    pieces
}

/// Resolves the escapes that a path may hold.
fn meaning(written: &str, quote: char) -> String {
    let (mut bytes, mut rest) = (Vec::new(), written);
    while let Some((plain, escape)) = rest.split_once('\\').filter(|_| quote != ']') {
        bytes.extend(plain.bytes());
        let digits = escape.bytes().take(3).take_while(u8::is_ascii_digit).count();
        let byte = |digits: Option<&str>, radix| u8::from_str_radix(digits?, radix).ok();
        let length = if let Some((hex, _)) = escape.strip_prefix("u{").and_then(|code| code.split_once('}')) {
            bytes.extend(
                String::from_iter(u32::from_str_radix(hex, 16).ok().and_then(char::from_u32)).bytes(),
            );
            hex.len() + 3
        } else if let Some(code) = byte(escape.strip_prefix('x').and_then(|code| code.get(..2)), 16) {
            bytes.push(code);
            3
        } else if let Some(code) = byte(escape.get(..digits), 10) {
            bytes.push(code);
            digits
        } else {
            let sign = escape.bytes().next().filter(u8::is_ascii);
            // A letter stands for a control character, and no path has one.
            bytes.extend(sign.map(|sign| if sign.is_ascii_alphabetic() { b'\n' } else { sign }));
            usize::from(sign.is_some())
        };
        rest = &escape[length..];
    }
    String::from_utf8_lossy(&bytes).into_owned() + rest
}
