//! The mistakes that show only when a whole dialogue has been read.

use std::rc::Rc;

use playfield_document::{Code, Diagnostic, Report, Span, did_you_mean, nearest};
use playfield_schema::Text;
use playfield_world::{Assets, Languages};
use rustc_hash::FxHashSet;

use super::Dialogue;
use super::expression::{Expression, Mention, Scope};
use super::memory::Memory;
use super::model::{unclosed_brace, unreadable};
use super::template::{Piece, numbers_in, pieces};
use super::wording::key_of_line;

/// Looking for a near name is slow, so it is done for only this many of a file's unknown ones.
const MOST_SEARCHES: usize = 500;

impl Dialogue {
    pub(super) fn check(&self, assets: &Assets, report: &mut Report) {
        let file = &self.file;
        if file.nodes.is_empty() {
            let problem = Diagnostic::new(Code::UnknownNode, "the dialogue has no nodes");
            report.add(problem.in_file(file.source.file()));
        }
        report.extend(file.source.misreading());
        self.check_definitions(report);
        let languages = &assets.languages;
        let is_translated = file.mentions.iter().any(
            |(mention, _)| matches!(mention, Mention::LineId(id, _) if key_of_line(id, languages).is_some()),
        );
        let (mut sound, mut searches) = (FxHashSet::default(), 0..MOST_SEARCHES);
        for (mention, span) in &file.mentions {
            if report.is_full()
                || sound.contains(mention)
                || self.may_be_outside(mention) && searches.next().is_none()
            {
                continue;
            }
            match self.check_mention(mention, assets, is_translated) {
                Ok(()) => _ = sound.insert(mention),
                Err(problem) => report.add(problem.at(&file.source, span.clone())),
            }
        }
    }

    fn check_definitions(&self, report: &mut Report) {
        let mut complain = |span: &Span, problem: Diagnostic| {
            report.add_with(|| problem.at(&self.file.source, span.clone()));
        };
        for node in &self.file.nodes {
            let counts = |first: &Rc<_>| Rc::ptr_eq(first, node) || node.is_grouped && first.is_grouped;
            if !self.nodes_named(&node.name).first().is_some_and(counts) {
                let message = format!("there is already a node named {:?}; this one is ignored", node.name);
                complain(&node.span, Diagnostic::new(Code::Duplicate, message));
            }
        }
        let mut memory = Memory::default();
        let mut scope = Scope::new(self, &mut memory, 0);
        for declaration in &self.file.declarations {
            if !self.declaration(&declaration.variable).is_some_and(|first| Rc::ptr_eq(first, declaration)) {
                let message = format!("${} is already declared; this is ignored", declaration.variable);
                complain(&declaration.span, Diagnostic::new(Code::Duplicate, message));
            }
            scope.variable(&declaration.variable);
            if let Err(problem) = scope.expect_sound() {
                return complain(&declaration.span, problem);
            }
        }
    }

    /// Whether it is a name that the dialogue lacks, and that a script or another dialogue may give.
    fn may_be_outside(&self, mention: &Mention) -> bool {
        match mention {
            Mention::Visit(node) => self.nodes_named(node).is_empty() && !node.contains('.'),
            Mention::Read(name) => !self.sets(name),
            _ => false,
        }
    }

    fn check_mention(
        &self,
        mention: &Mention,
        assets: &Assets,
        is_translated: bool,
    ) -> Result<(), Diagnostic> {
        let languages = &assets.languages;
        match mention {
            Mention::Target(node) => self.expect_node(node),
            Mention::Visit(node) if self.may_be_outside(mention) => {
                likely_slip(node, self.node_names()).map_or(Ok(()), |_| self.expect_node(node))
            }
            Mention::Read(name) if self.may_be_outside(mention) => likely_slip(name, self.set_variables())
                .map_or(Ok(()), |meant| {
                    let message = format!("the dialogue never sets ${name}; did you mean ${meant}?");
                    Err(Diagnostic::new(Code::UnknownName, message))
                }),
            Mention::Assigned(name) if self.formula(name).is_some() => Err(Diagnostic::new(
                Code::BadValue,
                format!("${name} is declared with a formula, so setting it does nothing"),
            )),
            Mention::Case(name) if self.case(name).is_none() => {
                let message =
                    format!("{name:?} is not the case of one enum{}", did_you_mean(name, self.case_names()));
                Err(Diagnostic::new(Code::UnknownName, message))
            }
            Mention::Key(key) => assets
                .expect_translation(&format!("@{key}"))
                .and_then(|()| self.check_translations(key, languages)),
            Mention::LineId(id, expressions) if is_translated => match key_of_line(id, languages) {
                Some(key) => self
                    .check_translations(&key, languages)
                    .and_then(|()| check_numbers(&key, *expressions, languages)),
                None => Err(Diagnostic::new(
                    Code::UnknownKey,
                    format!("no translation table has the key \"line:{id}\""),
                )),
            },
            _ => Ok(()),
        }
    }

    fn check_translations(&self, key: &str, languages: &Languages) -> Result<(), Diagnostic> {
        for (locale, text) in languages.texts(key) {
            let checked = pieces(text, self.dialect()).try_for_each(|piece| match piece {
                Piece::Plain(_) => Ok(()),
                Piece::Unclosed(_) => Err(unclosed_brace()),
                Piece::Braced(written) => Expression::parse(written, self.dialect())
                    .map(drop)
                    .map_err(|why| unreadable(written, &why)),
            });
            checked.map_err(|problem| {
                Diagnostic::new(
                    problem.code(),
                    format!("in the {locale} text of {key:?}, {}", problem.message()),
                )
            })?;
        }
        Ok(())
    }
}

fn check_numbers(key: &str, expressions: usize, languages: &Languages) -> Result<(), Diagnostic> {
    languages.texts(key).try_for_each(|(locale, text)| {
        let Some(number) = numbers_in(text).find(|number| *number >= expressions) else { return Ok(()) };
        let message = format!("in the {locale} text of {key:?}, {{{number}}} is no expression of this line");
        let help = format!("the line has {expressions}, and {{0}} is the first");
        Err(Diagnostic::new(Code::BadValue, message).help(help))
    })
}

/// The known name that this is nearly. One that differs only in its digits is the next of a series.
fn likely_slip<'a>(name: &str, known: impl Iterator<Item = &'a Text>) -> Option<&'a Text> {
    let stem = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
    nearest(name, known).filter(|meant| name.len() > 3 && stem(meant) != stem(name))
}
