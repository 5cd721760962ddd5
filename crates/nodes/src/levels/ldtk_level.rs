use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_levels::{Content, Format, Layer, LevelFile};
use playfield_schema::{Text, Value};
use playfield_world::{Context, Declaration, Kind, NodeMut};

use super::plan::{self, IntGridRule, LevelKind, Plan, level_props};
use super::{LevelState, state};

level_props! {
    /// A level, or a whole world, of an LDtk project: its layers, entities and collision.
    pub struct LDtkLevel {
        /// The project's `.ldtk` file.
        #[prop(asset = File)]
        pub ldtk: Text,
        /// A level's identifier or iid, in any world; empty for the first.
        pub level: Text,
        /// Shows every level of that level's world, each at its place.
        pub all_levels: bool,
        /// The IntGrid layer whose values collide; empty for none.
        pub int_grid_collision: Text,
        /// The values that are solid; empty for all, and 0 for none.
        pub collision_values: Vec<f32>,
        /// The values that stop bodies only from above.
        pub one_way_values: Vec<f32>,
        /// The values that each make an Area.
        pub area_values: Vec<f32>,
    }
}

impl Kind for LDtkLevel {
    type State = LevelState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        state::declare(kind);
        kind.method("levelNames", [], "The identifiers of all the project's levels.", |node, ()| {
            let levels = node.state.file().into_iter().flat_map(LevelFile::levels);
            Ok(levels.map(|level| Value::from(level.name.clone())).collect::<Value>())
        });
    }

    fn prepare(node: &mut NodeMut<'_, Self>) {
        let NodeMut { props, state, context } = node;
        let asset = plan::load(context, "ldtk", &props.ldtk, Format::Ldtk);
        let shown = asset.as_ref().map(|asset| props.choose(&asset.file, context)).unwrap_or_default();
        state.show(asset, shown, &props.plan());
    }
}

impl LevelKind for LDtkLevel {
    fn plan(&self) -> Plan {
        let int_grid = IntGridRule {
            layer: self.int_grid_collision.clone(),
            solid: self.collision_values.clone(),
            one_way: self.one_way_values.clone(),
            areas: self.area_values.clone(),
        };
        Plan { int_grid, whole_world: self.all_levels, ..self.shared_plan() }
    }
}

impl LDtkLevel {
    /// The world and level indices of what it shows, back to front.
    fn choose(&self, file: &LevelFile, context: &mut Context<'_>) -> Vec<(usize, usize)> {
        let Some((world, chosen)) =
            file.find(&self.level).map_err(|problem| context.report_at("level", problem)).ok()
        else {
            return Vec::new();
        };
        let levels = &file.worlds[world].levels;
        self.check_int_grid(&levels[chosen].layers, context);
        let mut shown: Vec<_> =
            (0..levels.len()).filter(|level| self.all_levels || *level == chosen).collect();
        shown.sort_by_key(|&level| levels[level].depth);
        shown.into_iter().map(|level| (world, level)).collect()
    }

    fn check_int_grid(&self, layers: &[Layer], context: &mut Context<'_>) {
        let is_grid =
            |layer: &&Layer| matches!(&layer.content, Content::Tiles(tiles) if tiles.values.is_some());
        let (wanted, names) =
            (&self.int_grid_collision, layers.iter().filter(is_grid).map(|layer| &layer.name));
        if !wanted.is_empty() && !layers.is_empty() && !names.clone().any(|name| name == wanted) {
            let message = format!("the level has no IntGrid layer {wanted:?}{}", did_you_mean(wanted, names));
            context.report_at("intGridCollision", Diagnostic::new(Code::UnknownName, message));
        }
    }
}
