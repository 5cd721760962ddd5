//! Yarn's `[markup]`. Markers that stand for text are replaced by it, and the others are left out.

use icu_locale_core::LanguageIdentifier;
use icu_locale_core::subtags::Language;
use icu_plurals::{PluralCategory, PluralRuleType, PluralRules};
use rustc_hash::FxHashMap;

use crate::dialogue::expression::quoted_length;
use crate::dialogue::model::Dialect;
use crate::dialogue::template::{unescaped, unescaped_characters};

const VERBATIM_END: &str = "[/nomarkup]";
/// Anything longer is no marker, which keeps the search for its end short.
const LONGEST_MARKER: usize = 1024;

/// One `[name property=value]`.
struct Marker<'a> {
    name: &'a str,
    properties: Vec<(&'a str, String)>,
    form: Form,
    length: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Opening,
    Closing,
    Alone,
}

/// The text that a player reads. A marker that is never closed, such as `[sighs]`, is part of it.
pub fn plain_text(text: &str, locale: &str) -> String {
    let markers = markers(text);
    let closings = markers.iter().filter(|(_, marker)| marker.form == Form::Closing);
    let last_closed: FxHashMap<_, _> = closings.map(|(at, marker)| (marker.name, *at)).collect();
    let (mut plain, mut copied) = (String::new(), 0);
    for (at, marker) in &markers {
        let is_closed =
            [marker.name, ""].iter().any(|name| last_closed.get(name).is_some_and(|end| end > at));
        if marker.form == Form::Opening && !is_closed {
            continue;
        }
        plain += &unescaped(&text[copied..*at]);
        copied = at + marker.length;
        if let Some(replacement) = marker.replacement(locale) {
            plain += &replacement;
        } else if marker.form == Form::Alone
            && marker.property("trimwhitespace") != Some("false")
            && plain.chars().next_back().is_none_or(char::is_whitespace)
        {
            copied += usize::from(text[copied..].starts_with(' '));
        }
    }
    plain + &unescaped(&text[copied..])
}

/// Whether some marker opens before a byte, and closes only after it.
pub fn is_open_at(text: &str, byte: usize) -> bool {
    let mut next_closed = FxHashMap::default();
    markers(text).iter().rev().any(|(at, marker)| {
        if marker.form == Form::Closing {
            next_closed.insert(marker.name, *at);
        }
        let end = [marker.name, ""].iter().filter_map(|name| next_closed.get(name)).min();
        marker.form == Form::Opening && *at < byte && end.is_some_and(|end| *end >= byte)
    })
}

/// The name that a leading `[character name="Ada"]Ada: [/character]` gives, and what is said.
pub fn split_character(text: &str) -> Option<(String, &str)> {
    let markers = markers(text);
    let (_, opening) = markers.first().filter(|(at, marker)| *at == 0 && marker.name == "character")?;
    let name = opening.property("name")?;
    let closes =
        |marker: &Marker<'_>| marker.form == Form::Closing && ["character", ""].contains(&marker.name);
    let said = match markers.iter().find(|(_, marker)| opening.form == Form::Opening && closes(marker)) {
        None => &text[opening.length..],
        Some((at, closing)) => {
            let inside = text[opening.length..*at].trim();
            // Round anything but the name, it only says whose words those are.
            if inside.ends_with([':', '：']) || inside == name { &text[at + closing.length..] } else { text }
        }
    };
    Some((name.into(), said.trim_start()))
}

fn markers(text: &str) -> Vec<(usize, Marker<'_>)> {
    let (mut found, mut next) = (Vec::new(), 0);
    for (at, _) in unescaped_characters(text).filter(|(_, c)| *c == '[') {
        let nearby = &text[at..text.floor_char_boundary(at + LONGEST_MARKER)];
        let Some(marker) = (at >= next).then(|| Marker::parse(nearby)).flatten() else { continue };
        next = at + marker.length;
        if marker.name == "nomarkup" && marker.form == Form::Opening {
            next = text[next..].find(VERBATIM_END).map_or(text.len(), |length| next + length);
        }
        found.push((at, marker));
    }
    found
}

impl<'a> Marker<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let inside = text.strip_prefix('[')?.trim_start();
        let (mut form, inside) =
            inside.strip_prefix('/').map_or((Form::Opening, inside), |rest| (Form::Closing, rest));
        let (mut rest, mut name, mut properties) = (inside.trim_start(), "", Vec::new());
        while !rest.starts_with([']', '/']) {
            let (word, after) = rest.split_at(rest.find(|c: char| !c.is_alphanumeric() && c != '_')?);
            rest = after.trim_start();
            if word.is_empty() || !name.is_empty() && !rest.starts_with('=') {
                return None;
            }
            if name.is_empty() {
                name = word;
            }
            if let Some(assigned) = rest.strip_prefix('=') {
                let (value, after) = split_value(assigned.trim_start())?;
                properties.push((word, unescaped(value)));
                rest = after.trim_start();
            }
        }
        if let Some(after) = rest.strip_prefix('/') {
            (form, rest) = (Form::Alone, after.trim_start());
        }
        let length = text.len() - rest.strip_prefix(']')?.len();
        (!name.is_empty() || form == Form::Closing).then_some(Self { name, properties, form, length })
    }

    fn property(&self, name: &str) -> Option<&str> {
        self.properties.iter().find(|(other, _)| *other == name).map(|(_, value)| value.as_str())
    }

    fn replacement(&self, locale: &str) -> Option<String> {
        let value = self.property("value")?;
        let case = match self.name {
            "select" => value,
            "plural" => plural_class(value, locale, PluralRuleType::Cardinal).unwrap_or("other"),
            "ordinal" => plural_class(value, locale, PluralRuleType::Ordinal).unwrap_or("other"),
            _ => return None,
        };
        Some(self.property(case).or(self.property("other")).unwrap_or("%").replace('%', value))
    }
}

/// The value that a text starts with, and what follows it.
fn split_value(text: &str) -> Option<(&str, &str)> {
    if text.starts_with('"') {
        let length = quoted_length(text, Dialect::Yarn)?;
        return Some((&text[1..length - 1], &text[length..]));
    }
    Some(text.split_at(text.find([' ', '/', ']'])?))
}

/// Only whole numbers have one. A language that is not named by its code has the rules of English.
fn plural_class(number: &str, locale: &str, kind: PluralRuleType) -> Option<&'static str> {
    let language =
        locale.split(['_', '-']).next().filter(|code| (2..=3).contains(&code.len())).unwrap_or("en");
    let language = LanguageIdentifier::from(Language::try_from_str(language).ok()?);
    let rules = PluralRules::try_new((&language).into(), kind.into()).ok()?;
    Some(match rules.category_for(number.parse::<i64>().ok()?.unsigned_abs()) {
        PluralCategory::Zero => "zero",
        PluralCategory::One => "one",
        PluralCategory::Two => "two",
        PluralCategory::Few => "few",
        PluralCategory::Many => "many",
        PluralCategory::Other => "other",
    })
}
