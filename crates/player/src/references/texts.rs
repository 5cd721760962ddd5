//! The references in data files, fonts, dialogue and tables.

use playfield_document::{Diagnostic, Document, Span};

use super::paths::{self, Cause};
use super::scan::{Scanner, Spot};
use super::{Form, Need, Quoting};

/// Where a part of `whole` is in it.
fn span_in(whole: &str, part: &str) -> Span {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

/// Records each word of a command that is a file's path. Quotes make one word of several.
pub(super) fn words(scanner: &mut Scanner<'_>, span: Span, quoting: Quoting) {
    let text = scanner.source.text();
    let runs = text[span].split("&quot;").flat_map(|run| run.split('"'));
    for (index, run) in runs.enumerate() {
        let mut add = |word, quoting| {
            scanner.add_path(Spot { span: span_in(text, word), text: word, quoting }, Need::Guessed)
        };
        match quoting {
            Quoting::XmlWord(quote) if index % 2 == 1 => _ = add(run, Quoting::Xml(quote)),
            _ if index % 2 == 1 => _ = add(run, Quoting::Bare("\"{")),
            _ => run.split([' ', '\t', '\'', ':']).for_each(|word| _ = add(word, quoting)),
        }
    }
}

impl Scanner<'_> {
    /// A data file's `type` may be a script, and any of its values a path.
    pub fn read_data(&mut self) {
        let text = self.source.text();
        let (mut at, mut depth, mut key) = (0, 0, String::new());
        while let Some(found) = text[at..].find(['"', '{', '}']) {
            at += found + 1;
            let mut strings = serde_json::Deserializer::from_str(&text[at - 1..]).into_iter::<String>();
            match text.as_bytes()[at - 1] {
                b'{' => depth += 1,
                b'}' => depth -= 1,
                _ => {
                    let Some(Ok(string)) = strings.next() else { return };
                    let span = at..at + strings.byte_offset() - 2;
                    at = span.end + 1;
                    let spot = Spot { span, text: &string, quoting: Quoting::Json };
                    if text[at..].trim_start().starts_with(':') {
                        key = string;
                    } else if depth == 1 && key == "type" {
                        self.add_script_name(Form::Script, spot);
                    } else {
                        self.add_text(spot);
                    }
                }
            }
        }
    }

    /// Records a value that scripts are given as it is, if it is a path or looks like one.
    pub fn add_text(&mut self, spot: Spot<'_>) {
        if !self.add_path(Spot { span: spot.span.clone(), ..spot }, Need::Guessed) {
            self.add_unmatched(spot, false);
        }
    }

    pub fn read_bitmap_font(&mut self) -> Result<(), Diagnostic> {
        let (text, form) = (self.source.text(), Form::Beside(self.file.clone()));
        if text.trim_start().starts_with('<') {
            let document = Document::from_source(self.source.clone())?;
            let pages = document.root().descendants().filter(|element| element.name() == "page");
            for file in pages.filter_map(|page| page.attribute("file")) {
                let span = file.value_span();
                let quoting = Quoting::Xml(text.as_bytes()[span.end].into());
                self.add_path_from(form.clone(), Spot { span, text: file.value(), quoting }, Need::Loaded);
            }
            return Ok(());
        }
        for line in text.split(['\n', '\r']).filter(|line| line.split_whitespace().next() == Some("page")) {
            let Some((_, value)) = line.split_once("file=") else { continue };
            let (file, quoting) = match value.trim_start().strip_prefix('"') {
                Some(quoted) => (quoted.split('"').next(), Quoting::Bare("\"")),
                None => (value.split_whitespace().next(), Quoting::Bare("\" ")),
            };
            let Some(file) = file else { continue };
            self.add_path_from(
                form.clone(),
                Spot { span: span_in(text, file), text: file, quoting },
                Need::Loaded,
            );
        }
        Ok(())
    }

    /// Paths are looked for in `<<commands>>` and `#tags`, and not in what is said.
    pub fn read_yarn(&mut self) {
        let text = self.source.text();
        for line in text.split(['\n', '\r']).filter(|line| !line.trim_start().starts_with("//")) {
            let commands = line.split("<<").skip(1).filter_map(|rest| Some(rest.split_once(">>")?.0));
            let tags = line
                .rsplit(">>")
                .take(1)
                .flat_map(str::split_whitespace)
                .filter_map(|word| word.strip_prefix('#'));
            commands.chain(tags).for_each(|part| words(self, span_in(text, part), Quoting::Bare(" \"'{>")));
        }
        let projects = self.graph.files.iter().filter(|file| file.ends_with(".yarnproject"));
        let tops = projects.map(|file| paths::folder_of(file));
        let tops = tops.filter(|top| top.is_empty() || paths::rest_under(&self.file, top).is_some());
        let top = tops.max_by_key(|top| top.len()).unwrap_or(paths::folder_of(&self.file));
        let start = paths::join(top, "");
        self.add_pattern(0..0, vec![start, ".yarn".into()], Cause::YarnFolder);
    }

    /// A recording lists the files that it was made with, to say which have changed since.
    pub fn read_recording(&mut self) {
        let text = self.source.text();
        for line in text.lines().filter(|line| line.split_whitespace().nth(1) == Some("file")) {
            let quoted = line.find('"').zip(line.rfind('"')).map(|(first, last)| &line[first..=last]);
            let Some((quoted, path)) =
                quoted.and_then(|quoted| Some((quoted, serde_json::from_str::<String>(quoted).ok()?)))
            else {
                continue;
            };
            let span = span_in(text, &quoted[1..quoted.len() - 1]);
            self.add_path(Spot { span, text: &path, quoting: Quoting::Json }, Need::Tool);
        }
    }

    /// A translation may be the path of a picture or a voice in that language.
    pub fn read_table(&mut self) {
        let text = self.source.text();
        for cell in text.split([',', ';', '\t', '"', '\r', '\n']) {
            let spot = Spot { span: span_in(text, cell), text: cell, quoting: Quoting::Bare(",;\"") };
            self.add_path(spot, Need::Guessed);
        }
    }
}
