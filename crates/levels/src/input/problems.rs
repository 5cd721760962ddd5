use std::cell::RefCell;

use playfield_document::{Code, Diagnostic, Report};

use crate::limits::MAX_PROBLEMS;

/// What has gone wrong so far. It stops listening at a limit, since placing a problem in a file of
/// one long line takes as long as reading that line.
#[derive(Default)]
pub(crate) struct Problems {
    listed: RefCell<Vec<Diagnostic>>,
}

impl Problems {
    pub fn add(&self, problem: impl FnOnce() -> Diagnostic) {
        if self.listed.borrow().len() < MAX_PROBLEMS {
            let problem = problem();
            self.listed.borrow_mut().push(problem);
        }
    }

    pub fn into_report(self, report: &mut Report) {
        let listed = self.listed.into_inner();
        let last_file = listed.get(MAX_PROBLEMS - 1).map(|last| last.file().to_owned());
        listed.into_iter().for_each(|problem| report.add(problem));
        if let Some(file) = last_file {
            let message = format!("there are {MAX_PROBLEMS} problems or more; the rest are not listed");
            report.add(Diagnostic::new(Code::Limit, message).in_file(file));
        }
    }
}
