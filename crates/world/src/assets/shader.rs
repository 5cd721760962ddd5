use playfield_document::{Code, Diagnostic, Report, did_you_mean};
use playfield_render::{Shader, ShaderLanguage, ShaderProblem};

use crate::{Asset, Assets};

/// What comes before the name of a built-in shader, where a path could be.
const BUILTIN: &str = "builtin:";

/// Loads `builtin:NAME`, or compiles a `.frag` or `.wgsl` file.
impl Asset for Shader {
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let known = || Self::builtin_names().map(|name| format!("{BUILTIN}{name}"));
        if let Some(name) = path.strip_prefix(BUILTIN) {
            return Self::builtin(name).ok_or_else(|| {
                let message = format!("there is no shader {path:?}{}", did_you_mean(path, known()));
                let help =
                    format!("the built-in ones are {}", Vec::from_iter(Self::builtin_names()).join(", "));
                Diagnostic::new(Code::UnknownName, message).help(help)
            });
        }
        let language = ShaderLanguage::of_file(path).ok_or_else(|| {
            let hint = did_you_mean(&format!("{BUILTIN}{path}"), known().filter(|name| name.ends_with(path)));
            let problem = Diagnostic::new(Code::ShaderError, format!("{path:?} is not a shader{hint}"));
            problem.help("give builtin:NAME, or the path of a .frag or .wgsl file")
        })?;
        let source = assets.folder.read_text(path)?;
        source.merge_conflict(Code::ShaderError).map_or(Ok(()), Err)?;
        let placed = |code, ShaderProblem { message, span, help, .. }| {
            help.into_iter().fold(Diagnostic::new(code, message).at(&source, span), Diagnostic::help)
        };
        let text = with_plain_blanks(source.text());
        let mut warnings = Vec::new();
        let compiled = Self::compile(source.file(), &text, language, &mut warnings);
        warnings.into_iter().for_each(|warning| report.add(placed(Code::BadValue, warning)));
        compiled.map_err(|problem| placed(Code::ShaderError, problem))
    }
}

impl Assets {
    /// Whether the project says that it has shaders, or holds a file of one.
    pub fn has_own_shaders(&mut self) -> bool {
        let is_shader = |path: &String| ShaderLanguage::of_file(path).is_some();
        // A loose file may lie in a folder of any size.
        self.project.shaders
            || self.project.document.is_some() && self.folder.files_under("").iter().any(is_shader)
    }
}

/// Makes a line feed of each carriage return that stands alone, and spaces of the no-break ones that
/// come with code from a web page. Every byte keeps its place.
fn with_plain_blanks(text: &str) -> String {
    let text = text.replace('\u{a0}', "  ");
    text.split("\r\n").map(|part| part.replace('\r', "\n")).collect::<Vec<_>>().join("\r\n")
}
