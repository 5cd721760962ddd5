//! Enough of Luau's grammar to find a place in a script.

pub(super) struct Word<'a> {
    pub text: &'a [u8],
    pub start: usize,
    /// How many brackets are open after it.
    pub depth: usize,
}

impl Word<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// The names, keywords, numbers and signs of Luau code. Of a string, only its first sign is given.
pub(super) fn words(source: &str) -> impl Iterator<Item = Word<'_>> {
    let mut words = Words { source: source.as_bytes(), at: 0, brackets: Vec::new() };
    std::iter::from_fn(move || {
        let (start, length) = words.next_word()?;
        Some(Word { text: &words.source[start..start + length], start, depth: words.brackets.len() })
    })
}

struct Words<'a> {
    source: &'a [u8],
    at: usize,
    /// For each open bracket, whether closing it goes back into an interpolated string.
    brackets: Vec<bool>,
}

impl Words<'_> {
    /// Its start and its length.
    fn next_word(&mut self) -> Option<(usize, usize)> {
        let is_in_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
        loop {
            let (start, byte) = (self.at, *self.source.get(self.at)?);
            if self.skip_long_string() {
                return Some((start, 1));
            }
            self.at += 1;
            match byte {
                b'-' if self.source.get(self.at) == Some(&b'-') => {
                    self.at += 1;
                    if !self.skip_long_string() {
                        self.skip_while(|byte| !matches!(byte, b'\n' | b'\r'));
                    }
                    continue;
                }
                b'"' | b'\'' | b'`' => self.skip_string(byte),
                b'(' | b'[' | b'{' => self.brackets.push(false),
                b')' | b']' | b'}' if self.brackets.pop() == Some(true) => self.skip_string(b'`'),
                _ if is_in_word(byte) => {
                    self.skip_while(is_in_word);
                    return Some((start, self.at - start));
                }
                b'=' | b'~' | b'<' | b'>' if self.source.get(self.at) == Some(&b'=') => {
                    self.at += 1;
                    return Some((start, 2));
                }
                _ if byte.is_ascii_whitespace() => continue,
                _ => {}
            }
            return Some((start, 1));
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
