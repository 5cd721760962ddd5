use playfield_document::{Code, Diagnostic};
use playfield_levels::{Area, Content, Format};
use playfield_render::Rect;
use playfield_schema::Text;
use playfield_world::{Declaration, Gizmos, Image, Kind, NodeMut};

use super::plan::{self, LevelKind, Plan, level_props};
use super::{LevelState, plain_tiles, state};

level_props! {
    /// A binary world: its levels' tiles, spikes, spawners and camera zones.
    pub struct WorldMap {
        /// The world's file.
        #[prop(asset = File)]
        pub world: Text,
        /// The id of the only level to show, at the node's place; empty for all, each at its own.
        pub level: Text,
        /// An image of six tiles in a row: a wall, spikes that point up, right, down and left, and
        /// the top of the ground. Empty for plain ones.
        #[prop(asset = Image)]
        pub tileset: Text,
        /// Makes each level a CameraZone.
        #[prop(default = true)]
        pub camera_zones: bool,
    }
}

impl Kind for WorldMap {
    type State = LevelState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        state::declare(kind);
    }

    fn prepare(node: &mut NodeMut<'_, Self>) {
        let NodeMut { props, state, context } = node;
        let mut plan = props.plan();
        let image = Some(&props.tileset).filter(|path| !path.is_empty());
        plan.tileset =
            image.and_then(|path| context.load::<Image>("tileset", path)).map(|image| image.texture.clone());
        if let Some(wrong) = plan.tileset.take_if(|texture| texture.size() != plain_tiles::SIZE.as_vec2()) {
            let (size, wanted) = (wrong.size(), plain_tiles::SIZE);
            let message = format!(
                "the tileset must be {} x {} pixels, not {} x {}",
                wanted.x, wanted.y, size.x, size.y
            );
            context.report_at("tileset", Diagnostic::new(Code::BadValue, message));
        }
        let asset = plan::load(context, "world", &props.world, Format::Binary);
        let shown = match &asset {
            Some(asset) if plan.whole_world => {
                (0..asset.file.levels().count()).map(|level| (0, level)).collect()
            }
            Some(asset) => {
                Vec::from_iter(asset.file.find(&props.level).map_err(|why| context.report_at("level", why)))
            }
            None => Vec::new(),
        };
        state.show(asset, shown, &plan, &props.world, context);
    }

    fn gizmo(&self, state: &LevelState, gizmos: &mut Gizmos<'_>) {
        for level in state.levels() {
            let origin = if self.level.is_empty() { level.position } else { glam::Vec2::ZERO };
            let lists = level.layers.iter().map(|layer| &layer.content);
            for entity in
                lists.flat_map(|content| if let Content::Entities(all) = content { &all[..] } else { &[] })
            {
                let outline @ Area { min, max } = entity.bounds.moved(origin + entity.position);
                if gizmos.shows(Rect { min, max }) {
                    gizmos.ring(&outline.corners(), entity.color.unwrap_or_default());
                }
            }
        }
    }
}

impl LevelKind for WorldMap {
    fn plan(&self) -> Plan {
        Plan { whole_world: self.level.is_empty(), camera_zones: self.camera_zones, ..self.shared_plan() }
    }
}
