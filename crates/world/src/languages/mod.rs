//! Translations: tables of texts by key, and the language that is shown.

mod layout;
mod locale;
mod table;

use std::collections::BTreeSet;
use std::rc::Rc;

use playfield_document::{Code, Diagnostic, Report, did_you_mean};
use playfield_schema::{Text, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Assets;
pub use table::{TranslationRow, TranslationTable};

/// The `kind` of an `<asset>` that is a table.
const ASSET_KIND: &str = "Translation";
const MAX_LANGUAGES: usize = 500;

/// The project's translations, and which language is shown.
#[derive(Default)]
pub struct Languages {
    locales: Vec<Text>,
    /// One for each locale.
    columns: Vec<Column>,
    current: usize,
    keys: BTreeSet<Text>,
    tables: Vec<Rc<TranslationTable>>,
}

#[derive(Default)]
struct Column {
    texts: FxHashMap<Text, Text>,
    /// Where `fr` is, if this is `fr_CA`.
    general: Option<usize>,
}

impl Languages {
    /// How the key of a tagged line starts. Such a line has its first language in its own file.
    pub const LINE_PREFIX: &str = "line:";

    /// Reads the tables that the project lists, and takes its `locale`.
    pub fn of_project(assets: &mut Assets, report: &mut Report) -> Self {
        let (project, mut languages) = (assets.project.clone(), Self::default());
        for listed in project.assets.iter().filter(|asset| asset.kind.eq_ignore_ascii_case(ASSET_KIND)) {
            // A missing file was reported where the project names it.
            if assets.folder.locate(&listed.path).is_ok()
                || assets.has_tried::<TranslationTable>(&listed.path)
            {
                let table = assets.load(&listed.path, report);
                let added = table.and_then(|table| languages.add(table));
                report.ok(added.map_err(|problem| problem.in_file(assets.folder.shown_name(&listed.path))));
            }
        }
        if let Some(document) = project.document.as_ref().filter(|_| !project.locale.is_empty()) {
            let chosen = languages.set_locale(&project.locale);
            report.ok(chosen.map_err(|problem| document.root().place("locale", problem)));
        }
        // The project was read before there were tables to look its keys up in.
        for achievement in project.document.iter().flat_map(|it| it.root().children_named("achievement")) {
            for attribute in ["title", "description"] {
                let key = achievement.get(attribute).and_then(Self::plain_key_in);
                let found = key.map_or(Ok(()), |key| languages.expect_key(key));
                report.ok(found.map_err(|problem| achievement.place(attribute, problem)));
            }
        }
        languages
    }

    /// Adds a table, whose texts replace earlier ones. The problem has no place.
    pub fn add(&mut self, table: Rc<TranslationTable>) -> Result<(), Diagnostic> {
        let places: Vec<_> =
            table.locales().iter().map(|name| self.place_of(name)).collect::<Result<_, _>>()?;
        for row in table.rows() {
            self.keys.insert(row.key.clone());
            for (column, text) in &row.texts {
                self.columns[places[*column]].texts.insert(row.key.clone(), text.clone());
            }
        }
        for (column, name) in self.columns.iter_mut().zip(&self.locales) {
            column.general = locale::position(&self.locales, locale::language(name));
        }
        self.tables.push(table);
        Ok(())
    }

    fn place_of(&mut self, name: &Text) -> Result<usize, Diagnostic> {
        if let Some(place) = locale::position(&self.locales, name) {
            return Ok(place);
        }
        if self.locales.len() == MAX_LANGUAGES {
            return Err(too_many_languages());
        }
        self.locales.push(name.clone());
        self.columns.push(Column::default());
        Ok(self.locales.len() - 1)
    }

    /// The languages, as the tables name and order them.
    pub fn locales(&self) -> &[Text] {
        &self.locales
    }

    /// The language that is shown; empty without a table.
    pub fn locale(&self) -> &str {
        self.locales.get(self.current).map_or("", Text::as_str)
    }

    /// Shows the language that fits a name best, as `fr` does `fr-CA`. The problem has no place.
    pub fn set_locale(&mut self, name: &str) -> Result<(), Diagnostic> {
        self.current = locale::best_fit(&self.locales, name).ok_or_else(|| self.no_locale(name))?;
        Ok(())
    }

    /// Checks a language's name. The problem has no place.
    pub fn expect_locale(&self, name: &str) -> Result<(), Diagnostic> {
        locale::best_fit(&self.locales, name).map(drop).ok_or_else(|| self.no_locale(name))
    }

    fn no_locale(&self, name: &str) -> Diagnostic {
        let problem = |ending: String| {
            Diagnostic::new(
                Code::UnknownName,
                format!("no translation table has the language {name:?}{ending}"),
            )
        };
        match &self.locales[..] {
            [] => problem(String::new()).help(how_to_list()),
            locales => problem(format!("; they have {}", locales.join(", "))),
        }
    }

    /// A key's text in the language that is shown, or else in the first.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.text_in(self.current, key).or_else(|| self.text_in(0, key))
    }

    /// A key's text in the language that is shown, for one who has a better fallback than the first.
    pub fn own_text(&self, key: &str) -> Option<&str> {
        self.text_in(self.current, key)
    }

    /// Each language that has a text for a key, with that text.
    pub fn texts(&self, key: &str) -> impl Iterator<Item = (&str, &str)> {
        let columns = self.locales.iter().zip(&self.columns);
        columns.filter_map(move |(name, column)| Some((name.as_str(), column.texts.get(key)?.as_str())))
    }

    fn text_in(&self, place: usize, key: &str) -> Option<&str> {
        let column = self.columns.get(place)?;
        column.texts.get(key).or_else(|| self.columns[column.general?].texts.get(key)).map(Text::as_str)
    }

    /// Text as it is shown: `@key` is translated, and `@@x` is `@x`.
    pub fn shown<'a>(&'a self, text: &'a str) -> &'a str {
        match Self::key_in(text) {
            Some(key) => self.text(key).unwrap_or(key),
            None if text.starts_with("@@") => &text[1..],
            None => text,
        }
    }

    /// The key that a text names, if it is `@key`.
    pub fn key_in(text: &str) -> Option<&str> {
        text.strip_prefix('@').filter(|key| !key.is_empty() && !key.starts_with('@'))
    }

    /// The same, unless the text may only happen to start with `@`.
    pub(crate) fn plain_key_in(text: &str) -> Option<&str> {
        Self::key_in(text).filter(|key| key.starts_with(char::is_alphanumeric))
    }

    /// A key's text, or else the key, with each `{name}` replaced by the value of that name.
    pub fn translate(&self, key: &str, values: &[(Text, Value)]) -> String {
        let text = self.text(key).unwrap_or(key);
        let (mut filled, mut copied) = (String::new(), 0);
        for (at, name) in placeholders(text) {
            if let Some((_, value)) = values.iter().find(|(other, _)| other == name) {
                filled += &text[copied..at];
                filled += &value.to_string();
                copied = at + name.len() + "{}".len();
            }
        }
        filled + &text[copied..]
    }

    /// Checks that a table has a key. The problem has no place.
    pub fn expect_key(&self, key: &str) -> Result<(), Diagnostic> {
        if self.keys.contains(key) {
            return Ok(());
        }
        let message = format!("no translation table has the key {key:?}{}", did_you_mean(key, &self.keys));
        let problem = Diagnostic::new(Code::UnknownKey, message);
        Err(if self.tables.is_empty() { problem.help(how_to_list()) } else { problem })
    }

    /// Reports, at its row, each key that lacks a text in some language, and each text with a
    /// `{name}` that the first language does not have.
    pub fn report_gaps(&self, report: &mut Report) {
        let mut seen = FxHashSet::default();
        for table in &self.tables {
            for row in table.rows().iter().filter(|row| seen.insert(&row.key)) {
                if report.is_full() {
                    return;
                }
                self.gaps_of(&row.key).for_each(|problem| report.add(table.place(row, problem)));
            }
        }
    }

    fn gaps_of(&self, key: &str) -> impl Iterator<Item = Diagnostic> {
        let original = self.locales.first().filter(|_| key.starts_with(Self::LINE_PREFIX));
        let texts =
            self.locales.iter().enumerate().map(move |(place, name)| (name, self.text_in(place, key)));
        let lacking: Vec<_> = texts
            .filter(|(name, text)| text.is_none() && Some(*name) != original)
            .map(|(name, _)| name.as_str())
            .collect();
        let gap = (!lacking.is_empty()).then(|| {
            Diagnostic::new(
                Code::MissingTranslation,
                format!("{key:?} has no text in {}", lacking.join(", ")),
            )
        });
        let given: Option<FxHashSet<_>> =
            self.text_in(0, key).map(|first| placeholders(first).map(|(_, name)| name).collect());
        let strays = self.texts(key).filter_map(move |(locale, text)| {
            let given = given.as_ref()?;
            // A line's numbers stand for its expressions, which are checked with its file.
            let is_numbered = |name: &str| original.is_some() && name.parse::<usize>().is_ok();
            let (_, name) =
                placeholders(text).find(|(_, name)| !given.contains(name) && !is_numbered(name))?;
            let first = &self.locales[0];
            let message = format!("{key:?} has {{{name}}} in {locale} but not in {first}");
            Some(Diagnostic::new(Code::BadValue, message).help("leave the names in braces untranslated"))
        });
        gap.into_iter().chain(strays)
    }
}

/// Where each `{name}` starts, and its name.
fn placeholders(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices('{').filter_map(|(at, _)| {
        let rest = &text[at + 1..];
        let (name, after) = rest.split_at(rest.find(|c: char| !c.is_alphanumeric() && c != '_')?);
        (!name.is_empty() && after.starts_with('}')).then_some((at, name))
    })
}

fn how_to_list() -> String {
    format!(r#"list a table in project.xml: <asset path="text/strings.csv" kind="{ASSET_KIND}"/>"#)
}

fn too_many_languages() -> Diagnostic {
    Diagnostic::new(Code::Limit, format!("there are more languages than the limit of {MAX_LANGUAGES}"))
}
