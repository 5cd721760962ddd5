use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_levels::{Content, Format, IntGrid, Layer, LevelFile};
use playfield_schema::{Text, Value};
use playfield_world::{Context, Declaration, Kind, NodeMut};

use super::plan::{self, IntGridRule, LevelKind, Plan, level_props};
use super::{LevelState, state};

const MOST_VALUES_LISTED: usize = 20;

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
        /// Makes each level a CameraZone.
        pub camera_zones: bool,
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
        })
        .gives("{ string }");
    }

    fn prepare(node: &mut NodeMut<'_, Self>) {
        let NodeMut { props, state, context } = node;
        let asset = plan::load(context, "ldtk", &props.ldtk, Format::Ldtk);
        let shown = asset.as_ref().map(|asset| props.choose(&asset.file, context)).unwrap_or_default();
        state.show(asset, shown, &props.plan(), &props.ldtk, context);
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
        Plan { int_grid, whole_world: self.all_levels, camera_zones: self.camera_zones, ..self.shared_plan() }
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
        let wanted = &self.int_grid_collision;
        if wanted.is_empty() || layers.is_empty() {
            return;
        }
        let grids = layers.iter().filter_map(|layer| match &layer.content {
            Content::Tiles(tiles) => Some((&layer.name, tiles.values.as_ref()?)),
            _ => None,
        });
        match grids.clone().find(|(name, _)| *name == wanted) {
            Some((_, grid)) => self.check_values(grid, context),
            None => {
                let hint = did_you_mean(wanted, grids.map(|(name, _)| name));
                let message = format!("the level has no IntGrid layer {wanted:?}{hint}");
                context.report_at("intGridCollision", Diagnostic::new(Code::UnknownName, message));
            }
        }
    }

    fn check_values(&self, grid: &IntGrid, context: &mut Context<'_>) {
        if grid.defined.is_empty() {
            return;
        }
        let lists = [
            ("collisionValues", &self.collision_values),
            ("oneWayValues", &self.one_way_values),
            ("areaValues", &self.area_values),
        ];
        // 0 is the empty cell, and the way to ask for none.
        let is_known =
            |value: f32| value == 0.0 || value.fract() == 0.0 && grid.defined.contains(&(value as u32));
        for (property, values) in lists {
            for value in values.iter().filter(|value| !is_known(**value)) {
                let layer = &self.int_grid_collision;
                let message = format!("{property}: the IntGrid layer {layer:?} has no value {value}");
                let known: Vec<_> =
                    grid.defined.iter().take(MOST_VALUES_LISTED).map(u32::to_string).collect();
                let more = if known.len() < grid.defined.len() { " and more" } else { "" };
                let help = format!("its values are {}{more}", known.join(", "));
                context.report_at(property, Diagnostic::new(Code::BadValue, message).help(help));
            }
        }
    }
}
