//! New scenes, components, scripts and folders.

use egui::{ComboBox, RichText, Ui};
use playfield_document::{Document, Edit, empty_tag};
use playfield_player::FileType;
use playfield_world::{FORMAT_VERSION, PROJECT_FILE, plain_path};

use super::names::{free_path, is_taken, stem_and_ending};
use super::open_file;
use crate::Requests;
use crate::desk::Desk;
use crate::look::{self, Palette};
use crate::model::{Change, Content, Outcome, Workspace, folder_of, join, refusal};
use crate::requests::Dialog;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Scene,
    Component,
    Script,
    Folder,
}

impl Sort {
    /// Its name, its usual folder and its files' ending.
    fn facts(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Scene => ("Scene", "scenes", ".scene.xml"),
            Self::Component => ("Component", "components", ".component.xml"),
            Self::Script => ("Script", "scripts", ".luau"),
            Self::Folder => ("Folder", "", ""),
        }
    }
}

pub(super) struct NewFile {
    sort: Sort,
    folder: String,
    name: String,
    /// The kind of a component's root.
    kind: &'static str,
    first_selection: Option<std::ops::Range<usize>>,
}

impl NewFile {
    /// It goes in the chosen folder, if that is a place for it.
    pub fn ask(desk: &mut Desk, sort: Sort) {
        let (_, usual, _) = sort.facts();
        let chosen = desk
            .panels
            .browser
            .chosen
            .as_ref()
            .map(|it| if it.is_folder { &it.path } else { folder_of(&it.path) });
        let folder = chosen.filter(|folder| folder.starts_with(usual)).unwrap_or(usual).into();
        desk.ask(Self { sort, folder, name: String::new(), kind: "Node2D", first_selection: Some(0..0) });
    }

    fn path(&self, workspace: &Workspace) -> Result<String, &'static str> {
        let (.., ending) = self.sort.facts();
        let name = self.name.trim().trim_end_matches(ending);
        let is_odd = |sign: char| sign.is_control() || "\\:?*\"<>|#".contains(sign);
        match plain_path(&join(&self.folder, &format!("{name}{ending}"))) {
            _ if name.is_empty() || name.ends_with('/') => Err(""),
            _ if name.contains(is_odd) || name.starts_with('.') => {
                Err("A name cannot start with a dot, or hold \\ : ? * \" < > | or #.")
            }
            Some(path) if is_taken(workspace, &path) => Err("That name is taken."),
            path => path.ok_or("That is outside the project."),
        }
    }

    fn show_kinds(&mut self, ui: &mut Ui, workspace: &Workspace) {
        let label = ui.label("Root node");
        let kinds =
            ComboBox::from_id_salt("root").selected_text(self.kind).width(ui.available_width()).height(300.0);
        let kinds = kinds.show_ui(ui, |ui| {
            let mut kinds = Vec::from_iter(workspace.world().registry().kinds());
            kinds.sort_by_key(|kind| (kind.category() as u8, kind.name()));
            for kind in kinds {
                let text = look::labelled(look::icon_of_kind(kind), kind.name());
                ui.selectable_value(&mut self.kind, kind.name(), text)
                    .accessible_name(kind.name())
                    .on_hover_text(kind.schema().doc);
            }
        });
        kinds.response.labelled_by(label.id);
    }
}

impl Dialog for NewFile {
    fn title(&self) -> String {
        format!("New {}", self.sort.facts().0)
    }

    fn show(&mut self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        look::dialog_field(ui, "Name", &mut self.name, &mut self.first_selection);
        let path = self.path(workspace);
        ui.label(match &path {
            Ok(path) => RichText::new(path).weak(),
            Err("") => RichText::new(format!("{}/", self.folder)).weak(),
            Err(why) => RichText::new(*why).color(Palette::of(ui).error),
        });
        if self.sort == Sort::Component {
            self.show_kinds(ui, workspace);
        }
        if let (true, Ok(path)) = (look::confirm_or_cancel(ui, "Create", path.is_ok()), path) {
            let (sort, kind, title) = (self.sort, self.kind, self.title());
            out.later(move |desk, _| create(desk, sort, &path, kind, &title));
        }
    }
}

fn create(desk: &mut Desk, sort: Sort, path: &str, kind: &str, step: &str) {
    let (name, _) = stem_and_ending(path);
    let file = |root: &str, inside: &str| {
        let tag = empty_tag(root, [("formatVersion", FORMAT_VERSION.to_string().as_str()), ("name", name)]);
        format!("{}>\n{inside}</{root}>\n", tag.trim_end_matches("/>"))
    };
    let text = match sort {
        Sort::Scene => file("scene", ""),
        Sort::Component => {
            file("component", &format!("\t{}\n", empty_tag("node", [("kind", kind), ("name", name)])))
        }
        Sort::Script => script_named(name, "Script"),
        Sort::Folder => {
            let made = std::fs::create_dir_all(desk.workspace.files().folder().join(path));
            made.unwrap_or_else(|why| {
                desk.workspace.complain(&refusal(format!("cannot make {path}: {why}")))
            });
            return desk.panels.browser.reveal(path, true);
        }
    };
    if desk.workspace.change(step, |workspace| addition(workspace, path, text.into())) {
        desk.panels.browser.reveal(path, false);
        open_file(desk, path, None);
    }
}

/// A new script's text. `own_type` is what the type definitions call its `self`.
pub fn script_named(name: &str, own_type: &str) -> String {
    let letters: String = name.chars().filter(|sign| sign.is_ascii_alphanumeric() || *sign == '_').collect();
    let class =
        if letters.starts_with(|first: char| first.is_ascii_uppercase()) { &letters } else { "Class" };
    format!(
        "--!strict\n\nlocal {class} = {{ props = {{}} }}\ntype Self = {own_type} & typeof({class}.props)\n\n\
         function {class}.ready(self: Self) end\n\nfunction {class}.update(self: Self, dt: number) end\n\nreturn {class}\n"
    )
}

pub(super) fn duplicate(desk: &mut Desk, path: &str) {
    let copy = free_path(&desk.workspace, path);
    let plan = |it: &Workspace| addition(it, &copy, it.files().content(path)?.to_bytes().unwrap_or_default());
    if desk.workspace.change("Duplicate File", plan) {
        desk.panels.browser.reveal(&copy, false);
    }
}

/// Makes a file. A scene is listed in the project too.
fn addition(workspace: &Workspace, path: &str, bytes: Vec<u8>) -> Outcome {
    let change = Change::default().put(path, Content::of(path, bytes)).saved_at_once();
    if FileType::of_name(path) != Some(FileType::Scene) {
        return Ok(change);
    }
    Ok(change.edit(PROJECT_FILE, list_scene(&*workspace.document_at(PROJECT_FILE)?, path).1))
}

/// A free name for a scene, and the edit of the project that lists it after the others.
pub(super) fn list_scene(project: &Document, path: &str) -> (String, Edit) {
    let (root, stem) = (project.root(), stem_and_ending(path).0);
    let name = crate::model::free_name(stem, |name| {
        root.children_named("scene").any(|it| it.get("name") == Some(name))
    });
    let tag = empty_tag("scene", [("name", name.as_str()), ("path", path)]);
    let next = root.children().skip_while(|it| it.name() != "scene").find(|it| it.name() != "scene");
    (name, next.map_or_else(|| Edit::append_child(root, &tag), |next| Edit::insert_before(next, &tag)))
}
