//! Reading a file that holds nothing but tags, comments and simple text, several times as fast as the
//! tokenizer. At anything else, or any mistake, it gives up and leaves the file to that.

use xmlparser::{Token, Tokenizer};

use crate::Span;
use crate::parse::{CONFLICT, Parser};

// What a byte can be.
const SPACE: u8 = 1;
const NAME_START: u8 = 2;
const NAME: u8 = 4;
const TEXT: u8 = 8;
const IN_DOUBLE_QUOTES: u8 = 16;
const IN_SINGLE_QUOTES: u8 = 32;

static CLASSES: [u8; 256] = {
    let (mut classes, mut index) = ([0; 256], 0);
    while index < classes.len() {
        let anywhere = TEXT | IN_DOUBLE_QUOTES | IN_SINGLE_QUOTES;
        classes[index] = match index as u8 {
            b' ' | b'\t' | b'\r' | b'\n' => anywhere | SPACE,
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => anywhere | NAME | NAME_START,
            b'0'..=b'9' | b'-' | b'.' => anywhere | NAME,
            b'"' => anywhere & !IN_DOUBLE_QUOTES,
            b'\'' => anywhere & !IN_SINGLE_QUOTES,
            b'>' => anywhere & !TEXT,
            // The two characters past ASCII that XML cannot hold start with the last.
            0..b' ' | b'<' | 0xef => 0,
            _ => anywhere,
        };
        index += 1;
    }
    classes
};

struct Cursor<'a> {
    text: &'a str,
    at: usize,
}

impl Cursor<'_> {
    fn rest(&self) -> &[u8] {
        &self.text.as_bytes()[self.at..]
    }

    #[inline]
    fn skip(&mut self, class: u8) -> Span {
        let start = self.at;
        self.at += self.rest().iter().take_while(|&&byte| CLASSES[usize::from(byte)] & class != 0).count();
        start..self.at
    }

    #[inline]
    fn eat(&mut self, expected: &str) -> Option<()> {
        self.rest().starts_with(expected.as_bytes()).then(|| self.at += expected.len())
    }

    #[inline]
    fn word(&mut self) -> Option<Span> {
        (CLASSES[usize::from(*self.rest().first()?)] & NAME_START != 0).then(|| self.skip(NAME))
    }

    #[inline]
    fn name(&mut self) -> Option<Span> {
        let first = self.word()?;
        Some(if self.eat(":").is_some() { first.start..self.word()?.end } else { first })
    }

    #[inline]
    fn value(&mut self) -> Option<Span> {
        if self.eat("=\"").is_some() {
            return Some(self.skip(IN_DOUBLE_QUOTES)).filter(|_| self.eat("\"").is_some());
        }
        self.eat("='")?;
        Some(self.skip(IN_SINGLE_QUOTES)).filter(|_| self.eat("'").is_some())
    }

    fn comment(&mut self) -> Option<()> {
        match Tokenizer::from_fragment(self.text, self.at..self.text.len()).next()?.ok()? {
            Token::Comment { text, span } if !text.contains(CONFLICT) => self.at = span.end(),
            _ => return None,
        }
        Some(())
    }
}

/// Where the root element starts, if only a declaration and comments come before it.
fn root_start(text: &str) -> Option<usize> {
    for token in Tokenizer::from(text) {
        match token.ok()? {
            Token::ElementStart { span, .. } => return Some(span.start()),
            Token::Comment { text, .. } if !text.contains(CONFLICT) => {}
            Token::Declaration { .. } | Token::ProcessingInstruction { .. } => {}
            _ => break,
        }
    }
    None
}

impl Parser<'_> {
    pub(crate) fn run_plain(&mut self, text: &str) -> Option<()> {
        let mut cursor = Cursor { text, at: root_start(text)? };
        loop {
            if cursor.eat("</").is_some() {
                self.match_end_tag(cursor.name()?).ok()?;
                cursor.eat(">")?;
                self.end_element(cursor.at);
            } else if cursor.rest().starts_with(b"<!") {
                cursor.comment()?;
            } else {
                self.read_start_tag(&mut cursor)?;
            }
            if !self.is_inside_root() {
                cursor.skip(SPACE);
                return cursor.rest().is_empty().then_some(());
            }
            cursor.skip(TEXT);
        }
    }

    fn read_start_tag(&mut self, cursor: &mut Cursor<'_>) -> Option<()> {
        cursor.eat("<")?;
        self.start_element(cursor.name()?).ok()?;
        while !cursor.skip(SPACE).is_empty()
            && let Some(b'A'..) = cursor.rest().first()
        {
            self.add_attribute(cursor.name()?, cursor.value()?).ok()?;
        }
        cursor.eat(">").or_else(|| cursor.eat("/>").map(|()| self.end_element(cursor.at)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::Source;

    const SCENE: &str = "<?xml version=\"1.0\"?>\r\n<!-- é -->\n<scene xsi:a='\"'>\n\t<node name=\"A &amp; 'é'\"  \
        x=\"1>\" ><node/>a]]</node><!-- < -->\n<a.b c-d=''\n/></scene>\n";

    /// What each reader makes of some text, if anything.
    fn readings(text: &str) -> [Option<String>; 2] {
        let source = Source::new("a.xml", text);
        let [mut plain, mut full] = [(); 2].map(|()| Parser::new(&source));
        let outcomes = [plain.run_plain(text).map(|()| plain), full.run(text).ok().map(|()| full)];
        outcomes.map(|parser| parser.map(|parser| format!("{:?}", parser.index)))
    }

    #[test]
    fn an_ordinary_file_is_plain() {
        let [plain, full] = readings(SCENE);
        assert!(plain.is_some());
        assert_eq!(plain, full);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 5000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn whatever_it_reads_the_tokenizer_reads_the_same(
            at in 0..SCENE.len(),
            removed in 0..3usize,
            added in "[<>/='\"&;:!?\\]\\- \n\u{1}\u{ffff}é1a]{0,2}",
        ) {
            let [start, end] = [at, at + removed].map(|at| SCENE.floor_char_boundary(at));
            let [plain, full] = readings(&[&SCENE[..start], &added, &SCENE[end..]].concat());
            prop_assert!(plain.is_none() || plain == full);
        }
    }
}
