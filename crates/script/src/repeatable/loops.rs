//! Luau has no hook for the start of a `for ... in` loop, so one is written into the source.

use std::borrow::Cow;

/// The global that is given what follows each `in`.
pub(super) const IN_ORDER: &str = "__inOrder";

/// The source with `in X do` as `in __inOrder(X) do`. Every line keeps its number.
pub(crate) fn with_ordered_loops(source: &str) -> Cow<'_, str> {
    let mut edges = Vec::new();
    // Each `in` that waits for its `do`: how deep in brackets it is, and where it ends.
    let mut open: Vec<(usize, usize)> = Vec::new();
    let mut words = Words { source: source.as_bytes(), at: 0, brackets: Vec::new() };
    while let Some(word) = words.next_word() {
        let depth = words.brackets.len();
        if word == b"in" {
            open.push((depth, words.at));
        } else if matches!(word, b"do" | b"function")
            && let Some((_, start)) = open.pop_if(|(own, _)| *own == depth)
        {
            let end = words.at - word.len();
            let header = source[start..end].trim();
            // Neither a function nor `ipairs` goes by addresses.
            if word == b"do" && !header.is_empty() && !header.starts_with("ipairs(") {
                edges.extend([(start, [" ", IN_ORDER, "("]), (end, [")", " ", ""])]);
            }
        }
    }
    if edges.is_empty() {
        return source.into();
    }
    edges.sort_unstable();
    let (mut code, mut copied) = (String::new(), 0);
    for (at, addition) in edges {
        code += &source[std::mem::replace(&mut copied, at)..at];
        code.extend(addition);
    }
    (code + &source[copied..]).into()
}

/// The names, keywords and numbers of Luau code, without its comments and strings.
struct Words<'a> {
    source: &'a [u8],
    at: usize,
    /// For each open bracket, whether closing it goes back into an interpolated string.
    brackets: Vec<bool>,
}

impl<'a> Words<'a> {
    fn next_word(&mut self) -> Option<&'a [u8]> {
        let is_in_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
        loop {
            let (start, byte) = (self.at, *self.source.get(self.at)?);
            if self.skip_long_string() {
                continue;
            }
            self.at += 1;
            match byte {
                b'-' if self.source.get(self.at) == Some(&b'-') => {
                    self.at += 1;
                    if !self.skip_long_string() {
                        self.skip_while(|byte| !matches!(byte, b'\n' | b'\r'));
                    }
                }
                b'"' | b'\'' | b'`' => self.skip_string(byte),
                b'(' | b'[' | b'{' => self.brackets.push(false),
                b')' | b']' | b'}' if self.brackets.pop() == Some(true) => self.skip_string(b'`'),
                _ if is_in_word(byte) => {
                    self.skip_while(is_in_word);
                    return Some(&self.source[start..self.at]);
                }
                _ => {}
            }
        }
    }

    fn skip_while(&mut self, goes_on: impl Fn(u8) -> bool) {
        self.at += self.source[self.at..].iter().take_while(|&&byte| goes_on(byte)).count();
    }

    /// Goes past the closing quote, or into the next braces of an interpolated string.
    fn skip_string(&mut self, quote: u8) {
        while let Some(&byte) = self.source.get(self.at) {
            self.at += 1;
            match byte {
                b'\\' => self.at += if self.source[self.at..].starts_with(b"u{") { 2 } else { 1 },
                b'{' if quote == b'`' => return self.brackets.push(true),
                _ if byte == quote => return,
                _ => {}
            }
        }
    }

    /// Goes past `[[...]]` or `[=[...]=]`, if one starts here.
    fn skip_long_string(&mut self) -> bool {
        let Some(level) = self.long_bracket(b'[') else { return false };
        while self.at < self.source.len() && self.long_bracket(b']') != Some(level) {
            self.at += 1;
        }
        self.at += level + 2;
        true
    }

    /// How many `=` are between the bracket that is here and another like it.
    fn long_bracket(&self, bracket: u8) -> Option<usize> {
        let rest = self.source[self.at..].strip_prefix(&[bracket])?;
        let level = rest.iter().take_while(|&&byte| byte == b'=').count();
        (rest.get(level) == Some(&bracket)).then_some(level)
    }
}
