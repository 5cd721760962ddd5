//! The references in scripts.

use playfield_script::mentions::{self, Mention, Role};
use playfield_script::resolve_module;
use playfield_world::ImagePath;

use super::documents::Declarations;
use super::paths::{self, Cause};
use super::scan::{Scanner, Spot};
use super::{Form, Need, Quoting};
use crate::FileType;
use crate::testing::screenshot_file;

impl Scanner<'_> {
    pub fn read_script(&mut self, declarations: &Declarations<'_>) {
        for mention in mentions::find(self.source.text()) {
            let quoting = match mention.quote {
                ' ' => Quoting::Name,
                ']' => Quoting::Bare("]"),
                quote => Quoting::Luau(quote),
            };
            let spot = || Spot { span: mention.span.clone(), text: &mention.text, quoting };
            let is_relative =
                ["./", "../", ".\\", "..\\"].iter().any(|start| mention.text.starts_with(start));
            match (mention.role, &mention.pieces) {
                (Role::AnyScript, _) => {
                    self.add_pattern(
                        mention.span,
                        vec!["scripts/".into(), ".luau".into()],
                        Cause::BuiltScriptName,
                    );
                }
                (Role::Save, _) => {
                    self.add_pattern(mention.span, vec![String::new(), ".data.json".into()], Cause::Save);
                }
                (Role::MaybeSaved, None) => {
                    let quoting = Quoting::Fixed("if it names the global in a save, change it by hand");
                    self.add_script_name(Form::MaybeSaved, Spot { quoting, ..spot() });
                }
                (Role::Screenshot, None) => {
                    let file = screenshot_file(&mention.text);
                    if self.exists(&file) {
                        self.add(Form::Screenshot, spot(), Need::Tool, file.into(), false);
                    }
                }
                (Role::Screenshot | Role::AnyScreenshot, pieces) => {
                    let file = screenshot_file(&pieces.as_ref().map_or("\0".into(), |all| all.join("\0")));
                    self.add_pattern(
                        mention.span,
                        file.split('\0').map(String::from).collect(),
                        Cause::BuiltPath,
                    );
                }
                (Role::Script | Role::Global, None) => self.add_script_name(Form::Script, spot()),
                (Role::Kind, None) if !declarations.has_kind(&mention.text) => {
                    self.add_script_name(Form::Kind, spot())
                }
                (Role::Module, Some(pieces)) if is_relative => self.add_built_module(&mention, pieces),
                (role, None) if is_relative && self.add_module(spot(), role == Role::Module) => {}
                _ if self.add_path(spot(), Need::Guessed) => {}
                (_, Some(pieces)) => self.add_built_path(&mention, pieces),
                (role, None) => {
                    let is_declared = matches!(role, Role::Assigned(name) if declarations.need_of(name) == Some(Need::Loaded));
                    self.add_unmatched(spot(), is_declared);
                }
            }
        }
    }

    /// Says whether the text is a module's path.
    fn add_module(&mut self, spot: Spot<'_>, is_required: bool) -> bool {
        let found = resolve_module(&self.file, spot.text, &mut self.world.assets).ok();
        let is_broken = found.is_none();
        let meant = || paths::follow(paths::folder_of(&self.file), spot.text).filter(|_| is_required);
        let meant = || Some(format!("{}.luau", meant()?.trim_end_matches(".luau")).into());
        found
            .or_else(meant)
            .map(|target| self.add(Form::Module, spot, Need::Loaded, target, is_broken))
            .is_some()
    }

    fn add_built_module(&mut self, mention: &Mention<'_>, pieces: &[String]) {
        // The mark keeps a separator that the piece ends with.
        let start =
            paths::follow(paths::folder_of(&self.file), &format!("{}*", pieces[0])).unwrap_or_default();
        let pieces = vec![start.trim_end_matches('*').into(), ".luau".into()];
        self.add_pattern(mention.span.clone(), pieces, Cause::BuiltModule);
    }

    fn add_built_path(&mut self, mention: &Mention<'_>, pieces: &[String]) {
        let whole = pieces.join("\0").replace('\\', "/");
        let file = ImagePath::parse(whole.trim_start_matches("./")).file;
        let mut pieces: Vec<_> = file.split('\0').map(String::from).collect();
        let (first, last) = (&pieces[0], &pieces[pieces.len() - 1]);
        let names_folder = first.contains('/') || pieces.iter().any(|piece| piece.matches('/').count() > 1);
        if !names_folder && FileType::of_name(last).is_none() {
            return;
        }
        let is_whole = self.add_pattern(mention.span.clone(), pieces.clone(), Cause::BuiltPath);
        if !is_whole && !pieces[0].is_empty() {
            // Whoever is given it may put a folder in front.
            pieces[0].insert(0, '/');
            pieces.insert(0, String::new());
            self.add_pattern(mention.span.clone(), pieces, Cause::BuiltPath);
        }
    }

    /// A text that is no file's path may be the start or the end of one, or a mistake.
    pub fn add_unmatched(&mut self, spot: Spot<'_>, is_declared: bool) {
        let Some(path) = paths::follow("", ImagePath::parse(spot.text.trim()).file) else { return };
        if spot.text.contains(['/', '\\']) && self.is_folder(&path) {
            self.add_pattern(spot.span, vec![path + "/", String::new()], Cause::BuiltPath);
        } else if FileType::of_name(&path).is_some() && !paths::stem_of(&path).is_empty() {
            let is_end = self.add_pattern(
                spot.span.clone(),
                vec![String::new(), format!("/{path}")],
                Cause::BuiltPath,
            );
            let is_plain_path = path.split_once('/').is_some_and(|(top, _)| self.is_folder(top));
            // A test may name a missing file on purpose.
            if !is_end && (is_declared || is_plain_path) && !self.file.starts_with("tests/") {
                self.add_path(spot, Need::Given);
            }
        }
    }
}
