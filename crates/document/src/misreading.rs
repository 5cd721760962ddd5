//! Tells when a file that was read as Windows-1252, for want of being UTF-8, is neither.

use crate::{Code, Diagnostic, Source};

/// The bytes that start UTF-8's commonest characters. In Windows-1252 they hardly ever come before a sign.
const TELLTALE_LEADS: [u8; 7] = [0xc2, 0xc3, 0xc4, 0xc5, 0xd0, 0xd1, 0xe2];

impl Source {
    /// A warning, if the text is likely garbled: UTF-8 with a stray byte, or another code page.
    pub fn misreading(&self) -> Option<Diagnostic> {
        let bytes = self.windows_1252_bytes()?;
        let leads =
            || bytes.utf8_chunks().flat_map(|chunk| chunk.valid().bytes()).filter(|byte| *byte >= 0xc0);
        let strays = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
        let foreign = (leads().count() <= 2 * strays).then(|| foreign_word(self.text())).flatten();
        if let Some(at) = foreign {
            let message = "the file is neither UTF-8 nor Windows-1252, so this text is garbled";
            let problem = Diagnostic::new(Code::BadValue, message).at(self, at..at);
            return Some(problem.help("save it as UTF-8; in a spreadsheet, choose \"CSV UTF-8\""));
        }
        if leads().count() <= 2 * strays && !leads().any(|lead| TELLTALE_LEADS.contains(&lead)) {
            return None;
        }
        // Each byte became one character.
        let (at, stray) = self.text().char_indices().nth(bytes.utf8_chunks().next()?.valid().len())?;
        let message = "this byte is not UTF-8 as other text in the file is, so that text is garbled";
        let problem = Diagnostic::new(Code::BadValue, message).at(self, at..at + stray.len_utf8());
        Some(problem.help("open the file as UTF-8, type this character again, and save it as UTF-8"))
    }
}

/// Where the first word is that no language of Windows-1252 would write.
fn foreign_word(text: &str) -> Option<usize> {
    let words = text.split(|c: char| c.is_ascii_whitespace() || ",;\"<>".contains(c));
    let word =
        words.filter(|word| !word.is_ascii()).find(|word| is_foreign(&Vec::from_iter(word.chars())))?;
    Some(word.as_ptr().addr() - text.as_ptr().addr())
}

fn is_foreign(word: &[char]) -> bool {
    let is_accented = |c: &char| !c.is_ascii() && c.is_alphabetic();
    let is_varied = |run: &[char]| run.windows(2).all(|pair| pair[0] != pair[1]);
    // Cyrillic, Greek, Hebrew and Arabic turn into nothing but accented letters.
    let is_alphabet = word.len() == 3 && word.iter().all(is_accented)
        || word.windows(4).any(|run| run.iter().all(is_accented) && run[0] != run[1]);
    // Shift-JIS starts each kana with one of two bytes, and uses some that Windows-1252 lacks.
    let is_japanese = word.windows(3).any(|run| run[0] == run[2] && "‚ƒ".contains(run[0]))
        || word.iter().any(|c| !c.is_ascii() && c.is_control());
    let is_ideographs = word.windows(6).any(|run| {
        is_varied(run)
            && run.iter().all(|c| !c.is_ascii() && !c.is_whitespace())
            && run.iter().any(is_accented)
    });
    let is_polish =
        word.windows(3).any(|run| "³¹".contains(run[1]) && run[0].is_alphabetic() && run[2].is_alphabetic());
    is_alphabet || is_japanese || is_ideographs || is_polish
}
