use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_levels::Format;
use playfield_schema::{Text, Value};
use playfield_world::{Canvas, Declaration, Kind, NodeMut};

use super::plan::{self, LevelKind, Plan, flattened, level_props};
use super::{LevelState, state, values};

level_props! {
    /// A map made in Tiled: its layers, objects and collision.
    pub struct TiledMap {
        /// The map's `.tmx` or `.tmj` file.
        #[prop(asset = File)]
        pub map: Text,
        /// The layers or groups in which every tile and object is solid, separated by commas.
        pub solid_layers: Vec<Text>,
    }
}

impl Kind for TiledMap {
    type State = LevelState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        state::declare(kind);
        kind.method("fields", [], "The map's custom properties.", |node, ()| {
            let level = node.state.levels().next();
            Ok(level.map_or(Value::Nil, |level| values::fields(&level.fields, node.state)))
        })
        .gives("{ [string]: any }");
    }

    fn prepare(node: &mut NodeMut<'_, Self>) {
        let NodeMut { props, state, context } = node;
        let asset = plan::load(context, "map", &props.map, Format::Tiled);
        state.show(asset, vec![(0, 0)], &props.plan(), &props.map, context);
        let Some(level) = state.levels().next() else { return };
        let names: Vec<_> = flattened(&level.layers).into_iter().map(|layer| &layer.name).collect();
        for name in props.solid_layers.iter().filter(|name| !names.contains(name)) {
            let message =
                format!("the map has no layer {name:?}{}", did_you_mean(name, names.iter().copied()));
            context.report_at("solidLayers", Diagnostic::new(Code::UnknownName, message));
        }
    }

    fn draw(&self, state: &LevelState, canvas: &mut Canvas<'_>) {
        if let Some((stage, level)) = state.stage.as_ref().zip(state.levels().next()) {
            stage.draw_background(level, canvas);
        }
    }
}

impl LevelKind for TiledMap {
    fn plan(&self) -> Plan {
        Plan { solid_layers: self.solid_layers.clone(), ..self.shared_plan() }
    }
}
