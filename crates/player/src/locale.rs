use playfield_document::{Code, Diagnostic};

use crate::{Location, Options};

impl Location {
    /// Takes the language that was asked for, or else the project's, or else the first of the
    /// system's that the tables have.
    pub(crate) fn choose_locale(&mut self, options: &Options) -> Result<(), Diagnostic> {
        let name = self.shown_name();
        let languages = &mut self.assets.languages;
        if let Some(wanted) = &options.locale {
            let refusal =
                |problem: Diagnostic| Diagnostic::new(Code::NotInFile, problem.message()).in_file(name);
            return languages.set_locale(wanted).map_err(refusal);
        }
        if options.system_locale && languages.expect_locale(&self.assets.project.locale).is_err() {
            sys_locale::get_locales().any(|liked| languages.set_locale(&liked).is_ok());
        }
        Ok(())
    }
}
