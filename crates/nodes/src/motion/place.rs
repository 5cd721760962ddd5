use playfield_document::{Diagnostic, Report};
use playfield_world::Origin;

/// Where a problem with a part of a node is reported: at its element, or else at the code that made it.
#[derive(Clone, Default)]
pub(crate) struct Place(pub Option<Origin>);

impl Place {
    /// The places of the items of a list, without end, since code may have added to the file's.
    pub fn each(&self, element: &str) -> impl Iterator<Item = Self> {
        let in_file = self.0.iter().flat_map(move |origin| origin.children_named(element));
        in_file.map(Some).chain(std::iter::repeat(None)).map(Self)
    }

    pub fn report(&self, report: &mut Report, attribute: &str, problem: impl FnOnce() -> Diagnostic) {
        report.add_with(|| self.at(attribute, problem()));
    }

    /// Takes the blame for the problems that have no place yet.
    pub fn claim_rest(&self, report: &mut Report, attribute: &str) {
        if report.has_unplaced() {
            report.place_rest(|problem| self.at(attribute, problem));
        }
    }

    fn at(&self, attribute: &str, problem: Diagnostic) -> Diagnostic {
        match &self.0 {
            Some(origin) => origin.element().place(attribute, problem),
            None => problem,
        }
    }
}
