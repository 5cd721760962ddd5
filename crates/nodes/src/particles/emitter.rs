//! An emitter at work: starting, stopping, and what it does in each step.

use glam::{Affine2, Vec2};
use playfield_document::{Code, Diagnostic};
use playfield_render::Rect;
use playfield_schema::{Color, Text, Value};
use playfield_world::{Canvas, Category, Context, Declaration, Gizmos, Kind, NodeMut, Random};

use super::birth::{self, Cycle};
use super::collisions::Collisions;
use super::draw::Art;
use super::ramp::{self, Ramp};
use super::swarm::Swarm;
use super::{MAX_PER_GAME, Particle, ParticleEmitter};

/// The child element that files keep the settings in.
const ELEMENT: &str = "particles";
const MAX_CORNERS: usize = 64;
const GIZMO: Color = Color::hex(0xffb45c);

/// A [`ParticleEmitter`]'s particles, and how far it has got.
#[derive(Default)]
pub struct EmitterState {
    swarm: Swarm,
    /// Its own stream, so that one emitter's settings do not change another's particles.
    random: Option<Random>,
    /// There is one while it emits.
    cycle: Option<Cycle>,
    /// It has run since it last sent `onFinished`.
    has_run: bool,
    /// The space that the swarm is in.
    is_local: bool,
    last_dt: f32,
    collisions: Option<Box<Collisions>>,
    ramp: Ramp,
    art: Art,
    /// What `ramp` and the corners of `art` were made from.
    sources: (Option<Text>, Vec<f32>),
}

impl EmitterState {
    /// How many particles are alive.
    pub fn alive_count(&self) -> usize {
        self.swarm.count()
    }

    /// Removes the living particles. Births go on as before.
    pub fn clear(&mut self) {
        self.swarm.clear();
    }

    /// Has code draw each particle of the `Custom` shape, on a canvas that is in the particles' space.
    pub fn draw_with(&mut self, draw: impl Fn(&Particle, &mut Canvas<'_>) + 'static) {
        self.art.by_code = Some(Box::new(draw));
    }
}

impl ParticleEmitter {
    /// Begins a fresh cycle at the next update. Living particles stay.
    pub fn start(emitter: &mut NodeMut<'_, Self>) {
        (emitter.props.emitting, emitter.state.cycle) = (true, Some(Cycle::default()));
    }

    /// Ends the births. Living particles live out their time.
    pub fn stop(emitter: &mut NodeMut<'_, Self>) {
        (emitter.props.emitting, emitter.state.cycle) = (false, None);
    }

    /// Has some particles born at once, where the node is now, besides those of its cycle.
    pub fn emit(emitter: &mut NodeMut<'_, Self>, count: u32) {
        let NodeMut { props, state, context } = emitter;
        let Some(random) = state.random.as_mut().filter(|_| count > 0) else { return };
        let place =
            if state.is_local { Affine2::IDENTITY } else { context.tree.world_transform(context.node) };
        state.has_run = true;
        if !state.swarm.add(count, birth::maker(props, place, random)) {
            let message = format!(
                "the game has its limit of {MAX_PER_GAME} particles; no more are born until some die"
            );
            let problem = Diagnostic::new(Code::Limit, message).help("lower amount, or have fewer emitters");
            context.report.add(match context.tree.origin(context.node) {
                Some(origin) => origin.element().place("", problem),
                None => problem,
            });
        }
    }

    /// Its living particles, oldest first.
    pub fn particles<'a>(&'a self, state: &'a EmitterState) -> impl Iterator<Item = Particle> + 'a {
        state.swarm.seen(self, &state.ramp, 0.0)
    }

    fn update(emitter: &mut NodeMut<'_, Self>, dt: f64) {
        emitter.state.last_dt = dt as f32;
        if dt == 0.0 || emitter.state.cycle.is_none() && !emitter.state.has_run {
            return;
        }
        emitter.state.has_run = true;
        emitter.state.swarm.advance(emitter.props, dt as f32);
        if let Some(cycle) = &mut emitter.state.cycle {
            let (births, goes_on) = cycle.advance(emitter.props, dt);
            Self::emit(emitter, births);
            if !goes_on {
                Self::stop(emitter);
            }
        }
        let NodeMut { props, state, context } = emitter;
        if props.collision_enabled {
            let view = (!state.is_local).then(|| view_of(context));
            state.collisions.get_or_insert_default().resolve(&mut state.swarm, props, view);
        }
        if state.cycle.is_none() && state.swarm.count() == 0 {
            (state.has_run, state.collisions) = (false, None);
            state.swarm.rest();
            context.emit("onFinished", ());
        }
    }

    fn prepare_art(&self, state: &mut EmitterState, context: &mut Context<'_>) {
        let (ramp_text, points) = &mut state.sources;
        let is_reloading = context.is_reloading();
        if ramp_text.replace(self.color_ramp.clone()).as_ref() != Some(&self.color_ramp) || is_reloading {
            state.ramp = Ramp::parse(&self.color_ramp).unwrap_or_else(|why| {
                let problem = Diagnostic::new(Code::BadValue, format!("colorRamp {why}; using the default"));
                report(context, "colorRamp", problem.help(format!("write stops like {}", ramp::FIRE)));
                Ramp::default()
            });
        }
        state.art.image = context.image("texture", &self.texture);
        if *points != self.points || is_reloading {
            points.clone_from(&self.points);
            let Art { corners, triangles, .. } = &mut state.art;
            *corners = points.as_chunks().0.iter().copied().map(Vec2::from_array).collect();
            triangles.clear();
            if points.len() % 2 == 0 && corners.len() <= MAX_CORNERS {
                earcut::Earcut::new().earcut(
                    corners.iter().map(|corner| corner.to_array().map(f64::from)),
                    &[],
                    triangles,
                );
            }
            if triangles.is_empty() && !points.is_empty() {
                let message = format!(
                    "points must be the x and y of a polygon's 3 to {MAX_CORNERS} corners; ignoring them"
                );
                report(
                    context,
                    "points",
                    Diagnostic::new(Code::BadValue, message).help("a kite is 0,-1 1,0 0,2 -1,0"),
                );
            }
        }
    }
}

impl Kind for ParticleEmitter {
    type State = EmitterState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Graphics);
        kind.settings_element(ELEMENT, &[("rotation", "particleRotation")]);
        kind.idle_settings(super::idle::settings);
        kind.each_step(Self::update);
        kind.event("onFinished", "Its births have ended, and its last particle has died.");
        kind.read_only("aliveCount", "How many particles are alive.", |_, state| state.alive_count());
        kind.method("start", [], "Begins a fresh cycle. Living particles stay.", |emitter, ()| {
            Self::start(emitter);
            Ok(())
        });
        kind.method("stop", [], "Ends the births. Living particles live out their time.", |emitter, ()| {
            Self::stop(emitter);
            Ok(())
        });
        kind.method("clear", [], "Removes the living particles. Births go on as before.", |emitter, ()| {
            emitter.state.clear();
            Ok(())
        });
        kind.method(
            "emit",
            ["count"],
            "Has some particles born at once, where it is now.",
            |emitter, (count,)| {
                Self::emit(emitter, count);
                Ok(())
            },
        );
        kind.method("particles", [], "Its living particles, oldest first.", |emitter, ()| {
            Ok(emitter.props.particles(emitter.state).map(described).collect::<Value>())
        })
        .gives("{ Particle }");
    }

    fn prepare(emitter: &mut NodeMut<'_, Self>) {
        let NodeMut { props, state, context } = emitter;
        if state.random.is_none() {
            state.random = Some(Random::new(context.random.bits()));
            state.swarm = Swarm::new(context.systems);
        }
        if props.emitting != state.cycle.is_some() {
            state.cycle = props.emitting.then(Cycle::default);
        }
        if props.local_space != std::mem::replace(&mut state.is_local, props.local_space) {
            let to_world = context.tree.world_transform(context.node);
            state.swarm.transform(if props.local_space { to_world.inverse() } else { to_world });
        }
        props.prepare_art(state, context);
    }

    fn draw(&self, state: &EmitterState, canvas: &mut Canvas<'_>) {
        if state.swarm.count() == 0 {
            return;
        }
        if !state.is_local {
            canvas.use_world_space();
        }
        let lag = (1.0 - canvas.part_of_step()) * state.last_dt;
        state.art.draw(self.shape, state.swarm.seen(self, &state.ramp, lag), canvas);
    }

    fn gizmo(&self, _: &EmitterState, gizmos: &mut Gizmos<'_>) {
        let Vec2 { x, y } = self.spread;
        gizmos.ring(&[[-x, -y], [x, -y], [x, y], [-x, y]].map(Vec2::from_array), GIZMO);
        let fan = (self.angle_spread * self.angle_variance).clamp(0.0, 180.0);
        for (turn, length) in [(-fan, 24.0), (0.0, 40.0), (fan, 24.0)] {
            gizmos.line(Vec2::ZERO, Vec2::from_angle((self.angle + turn).to_radians()) * length, GIZMO);
        }
    }
}

/// The box in the world round what the node's layer shows.
fn view_of(context: &Context<'_>) -> Rect {
    let game = Rect::new(Vec2::ZERO, context.assets.project.size().as_vec2());
    let is_fixed = context.scene.is_screen_layer(context.tree.drawn_layer(context.node));
    if is_fixed { game } else { game.transformed(context.scene.view().inverse()) }
}

/// Reports a problem with a setting, which may have been written in a child element.
fn report(context: &mut Context<'_>, setting: &str, problem: Diagnostic) {
    let origin = context.origin();
    let children = origin.iter().flat_map(|origin| origin.element().children_named(ELEMENT));
    match children.filter(|child| child.get(setting).is_some()).last() {
        Some(child) => context.report.add(child.place(setting, problem)),
        None => context.report_at(setting, problem),
    }
}

fn described(particle: Particle) -> Value {
    Value::map([
        ("position", particle.position.into()),
        ("velocity", particle.velocity.into()),
        ("rotation", particle.rotation.into()),
        ("size", particle.size.into()),
        ("color", particle.color.into()),
        ("age", particle.age.into()),
    ])
}
