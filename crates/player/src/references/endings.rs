//! A file is read as its name's ending says, so a move must not change what that is.

use playfield_document::{Code, Diagnostic};

use super::disk::Route;
use super::scan::{LEVEL_PARTS, RECORDING, has_ending};
use super::{Form, Need, References, paths};
use crate::FileType;

/// Each is read in a way of its own, which its [`FileType`] does not tell.
const PARTICULAR: [&str; 5] = [".fnt", ".frag", ".wgsl", ".dat", RECORDING];

/// Refuses to give a file that is in use an ending of another type. One that had none may gain any.
pub(super) fn refusal(graph: &References, route: &Route) -> Option<Diagnostic> {
    let (old, new) = (route.from.as_str(), route.to.as_str());
    let particular = |file| PARTICULAR.into_iter().chain(LEVEL_PARTS).find(|own| has_ending(file, &[own]));
    let had = (FileType::of_name(old), particular(old));
    if had == (None, None) || had == (FileType::of_given(new), particular(new)) {
        return None;
    }
    // Scripts and screenshots are refused when their names are respelled.
    let reference = graph.references.iter().find(|own| {
        own.target == old && own.need != Need::Tool && matches!(own.form, Form::Path | Form::Beside(_))
    })?;
    let ending = had.1.or(FileType::ending_of(old))?;
    let message = format!("{} would not be known as a {ending} file", paths::name_of(new));
    let problem = Diagnostic::new(Code::CannotMove, message).help(format!("keep the ending {ending}"));
    Some(graph.place(&reference.file, &reference.span, problem))
}
