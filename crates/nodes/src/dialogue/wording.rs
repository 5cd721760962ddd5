//! From a line as it was written to the words that a player reads.

use playfield_schema::Text;
use playfield_world::Languages;

use super::expression::Scope;
use super::model::{Dialect, Line};
use super::template::{expressions_in, fill, fill_numbered, numbers_in, value_of};
use super::yarn::{markup, split_speaker};

/// A line in the current language, with its expressions filled in.
#[derive(Clone, Default)]
pub struct Words {
    pub speaker: Text,
    pub text: Text,
}

/// The key under which the tables have a `#line:` tag: as Yarn's tools write it, or without `line:`.
pub fn key_of_line(id: &str, languages: &Languages) -> Option<String> {
    let has = |key: &String| languages.texts(key).next().is_some();
    [[Languages::LINE_PREFIX, id].concat(), id.into()].into_iter().find(has)
}

impl Words {
    pub fn of(line: &Line, languages: &Languages, scope: &mut Scope<'_>) -> Self {
        let key = (!line.id.is_empty()).then(|| key_of_line(&line.id, languages)).flatten();
        let speaker = languages.shown(&line.speaker);
        let translated = key.and_then(|key| languages.own_text(&key));
        let (speaker, text) = match translated {
            Some(translated) => with_speaker(translated, speaker),
            None => (speaker.into(), languages.shown(&line.text)),
        };
        // In the order they were written, so that dice fall the same way in every language.
        let is_numbered = translated.is_some_and(|text| numbers_in(text).next().is_some());
        let originals = [&line.speaker, &line.text].into_iter().flat_map(|text| expressions_in(text));
        let values: Vec<_> =
            originals.filter(|_| is_numbered).map(|written| value_of(written, scope)).collect();
        let [speaker, text] = [&*speaker, text].map(|written| match scope.dialogue.dialect() {
            Dialect::Xml => fill(written, scope).into(),
            Dialect::Yarn => {
                markup::plain_text(&fill_numbered(written, &values, scope), languages.locale()).into()
            }
        });
        Self { speaker, text }
    }
}

/// A translated line may name its speaker again. A colon after a space is French punctuation.
fn with_speaker<'a>(translated: &'a str, speaker: &str) -> (String, &'a str) {
    match split_speaker(translated).filter(|_| !speaker.is_empty()) {
        Some((name, text)) if name == name.trim_end() || name.trim_end() == speaker => {
            (name.trim_end().into(), text)
        }
        _ => (speaker.into(), translated),
    }
}
