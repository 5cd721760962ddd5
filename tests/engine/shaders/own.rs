use playfield::render::Picture;
use playfield::world::RendererChoice;

use super::*;
use crate::support::{playfield, use_gpu};

const HEAD: &str = "#version 450
layout(location = 0) in vec4 v_color;
layout(location = 1) in vec2 v_uv;
layout(location = 0) out vec4 o_color;
layout(set = 2, binding = 0) uniform sampler2D u_texture;
";

/// A shader whose own text starts on line 6.
fn frag(text: &str) -> String {
    format!("{HEAD}{text}")
}

fn with_shader(name: &str, text: &str, parameters: &str) -> Project {
    Project::new(&shaded(SQUARE, name, parameters)).file(name, text)
}

fn on_gpu(project: &Project, steps: u64) -> Option<Picture> {
    let mut run = project.run(steps);
    let picture = use_gpu(&mut run).then(|| run.picture());
    assert_eq!(run.problems(), [""; 0]);
    picture
}

#[test]
fn a_shader_that_only_samples_draws_as_no_shader_does_in_every_blend_mode() {
    let art = png(16, 8, |x, y| Color::rgba(x as u8 * 16, y as u8 * 32, 200, 255 - x as u8 * 12));
    let sprites = |shader: &str| {
        let modes = (0..).zip(["Blend", "Add", "Multiply", "Modulate"]).map(|(index, mode)| {
            let place = format!(
                r#"x="{}" y="{}" rotation="{}" scaleX="-2""#,
                16 + index % 2 * 32,
                16 + index / 2 * 32,
                index * 90
            );
            shaded(
                &format!(r##"kind="Sprite" texture="a.png" {place} blendMode="{mode}" tint="#ffc080c0""##),
                shader,
                "",
            )
        });
        // Other images share its page on the GPU.
        Project::new(&(format!("<node {SQUARE}/>") + &String::from_iter(modes)))
            .settings(r##"background="#8090a0" textureFilter="Pixel""##, "")
            .file("a.png", &art)
            .file("same.frag", frag("void main() { o_color = texture(u_texture, v_uv) * v_color; }"))
    };
    let Some(picture) = on_gpu(&sprites("same.frag"), 1) else { return };
    let plain = sprites("").run(1).picture();
    assert!(plain.pixels.iter().zip(&picture.pixels).all(|(a, b)| a.abs_diff(*b) <= 3));
}

#[test]
fn a_frag_gets_its_parameters_the_time_and_the_size_of_its_image_alone() {
    let text = frag(
        "layout(set = 3, binding = 0) uniform Params {
            float time;
            vec2 textureSize;
            vec3 mixture; // default=0.2, 0.4 max=4 label=The mixture
            vec2 texelSize;
            vec4 ink; // color
            float gain; // default=9
        };
        vec4 beyond(sampler2D picture) { return textureLod(picture, v_uv + texelSize * 20.0, 0.0); }
        void main() {
            if (v_uv.x > 0.5 && v_uv.y > 0.5) discard;
            else if (v_uv.x > 0.5) o_color = vec4(mixture * gain, 1.0) * ink;
            else if (v_uv.y > 0.5) o_color = beyond(u_texture).grba;
            else o_color = vec4(time, textureSize.x / 255.0, texelSize.y, 1.0);
        }",
    );
    let project = with_shader("a.frag", &text, "gain=2");
    let run = project.run(1);
    assert_eq!(
        ["mixture", "ink"].map(|name| run.get("Square", &format!("shader.{name}"))),
        ["0.2,0.4,0", "#ffffff"]
    );
    let Some(picture) = on_gpu(&project, 12) else { return };
    let expected = [Color::rgba(51, 8, 32, 255), Color::hex(0x66cc00), GREEN, Color::BLACK];
    assert_eq!([(3, 3), (4, 3), (3, 4), (4, 4)].map(|(x, y)| picture.pixel(x, y)), expected);
}

#[test]
fn a_wgsl_shader_works_on_the_screen() {
    let text = "struct Params {
            shift: f32, // default=0.5
        }
        @group(2) @binding(0) var picture: texture_2d<f32>;
        @group(2) @binding(1) var picture_sampler: sampler;
        @group(3) @binding(0) var<uniform> params: Params;
        @fragment fn main(@location(0) tint: vec4f, @location(1) uv: vec2f) -> @location(0) vec4f {
            return textureSample(picture, picture_sampler, fract(uv - vec2f(params.shift, 0.25))) * tint;
        }";
    let project =
        Project::new(&(format!("<node {SQUARE}/>") + &shaded(EFFECT, "a.wgsl", ""))).file("a.wgsl", text);
    let Some(picture) = on_gpu(&project, 1) else { return };
    assert_eq!(extent(&picture, |color| color == RED), Some([32, 16, 8, 8]));
}

#[test]
fn check_finds_each_mistake_at_its_line_and_the_node_draws_plainly() {
    let main = "void main() { o_color = vec4(1.0); }";
    let block = |members: &str| {
        frag(&format!("layout(set = 3, binding = 0) uniform Params {{\n{members}\n}};\n{main}"))
    };
    let cases = [
        ("a.frag", frag("void main() {\no_color = texture(u_texture, v_uv) * tnit; }"), "7", "tnit"),
        ("a.frag", frag("void main() { float a = 1.0\no_color = vec4(a); }"), "7", "is a semicolon"),
        ("a.frag", frag("void main() {\no_color = vec4(1.0 − 0.5); }"), "7", "no use for \"−\""),
        ("a.frag", frag("void main() {\no_color = vec4(\"a\"); }"), "7", "no use for"),
        ("a.frag", frag("void\u{a0}main() {\no_color = tnit; }"), "7", "tnit"),
        ("a.frag", frag(&format!("#include \"noise.glsl\"\n{main}")), "6", "no directive #include"),
        ("a.frag", frag(&format!("#if 1\n{main}")), "6", "has no #endif"),
        ("a.frag", main.into(), "1", "does not start with its version"),
        ("a.frag", frag("void other() {}"), "1", "entry point"),
        ("a.frag", block("int count;"), "7", "must be a float, vec2, vec3 or vec4"),
        (
            "a.frag",
            frag(&format!("\nlayout(set = 2, binding = 1) uniform sampler2D more;\n{main}")),
            "7",
            "only one texture",
        ),
        ("a.frag", frag(&format!("\nlayout(location = 2) in vec2 v_more;\n{main}")), "7", "\"v_more\""),
        ("a.frag", frag(&format!("void main() {{ o_color = {}; }}", "(".repeat(9000))), "6", "limit"),
        (
            "a.frag",
            frag(&format!("void main() {{ o_color = vec4({}1.0); }}", "- ".repeat(9000))),
            "6",
            "limit",
        ),
        ("a.wgsl", "@fragment fn main() -> @location(0) vec4f {\nreturn colour; }".into(), "2", "colour"),
        ("a.wgsl", "@fragment fn main() -> @location(0) f32 { return 1.0; }".into(), "1", "one colour"),
        (
            "a.wgsl",
            "\n@group(0) @binding(0) var<storage> data: array<f32>;".into(),
            "2",
            "nothing is supplied",
        ),
    ];
    for (name, text, line, words) in cases {
        let project = with_shader(name, &text, "any=1");
        let problems = project.check();
        let is_right = |problem: &String| {
            problem.starts_with(&format!("{name}:{line} shader-error")) && problem.contains(words)
        };
        assert!(problems.len() == 1 && is_right(&problems[0]), "{words}: {problems:?}");
        assert_eq!(project.start().step(1).pixel(4, 4), RED);
    }
    let unused = Project::new("").file("a.frag", block("float a; // default=fast")).check();
    assert_eq!(
        unused,
        [r#"a.frag:7 bad-value: default= must be followed by numbers or a colour, not "fast"; ignoring it"#]
    );
}

#[test]
fn a_mistake_after_a_texture_call_keeps_its_column_with_any_line_ends() {
    for end in ["\n", "\r\n", "\r"] {
        let text = frag("void main() { o_color = texture(u_texture, v_uv) * tnit; }").replace('\n', end);
        let problems = with_shader("a.frag", &format!("\u{feff}{text}"), "").start().game.problems();
        assert_eq!((problems[0].line(), problems[0].column()), (6, 52));
    }
}

#[test]
fn a_shader_that_the_device_refuses_is_reported_and_drawn_without() {
    // naga takes a flat input, but the tint is not given as one.
    let text = "@fragment fn main(@location(0) @interpolate(flat) tint: vec4f) -> @location(0) vec4f { return tint; }";
    let mut run = with_shader("a.wgsl", text, "").run(1);
    if use_gpu(&mut run) {
        assert_eq!([run.pixel(4, 4), run.pixel(4, 4)], [RED; 2]);
        let problems = run.problems();
        assert!(
            problems.len() == 1 && problems[0].starts_with("a.wgsl:1 shader-error: the GPU refuses"),
            "{problems:?}"
        );
    }
}

#[test]
fn software_warns_once_and_auto_takes_any_adapter() {
    let project = with_shader("a.frag", &frag("void main() { o_color = vec4(0.0, 1.0, 0.0, 1.0); }"), "");
    let mut run = project.run(1);
    assert_eq!([run.pixel(4, 4), run.pixel(4, 4)], [RED; 2]);
    assert_eq!(
        run.problems(),
        ["a.frag:1 needs-gpu: the software renderer cannot run this shader, and draws without it"]
    );
    assert!(playfield(project.on_disk(), &["render", ".", "-o", "a.png"]).stderr.contains("needs-gpu"));
    if use_gpu(&mut run) {
        run.game.use_renderer(RendererChoice::Auto).unwrap();
        assert_eq!(run.pixel(4, 4), GREEN);
    }
}

#[test]
fn the_gallery_scene_plays_with_its_own_shaders() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/games/gallery/scenes/Shaders.scene.xml");
    let mut run = Run::open(path, "10 press use\n12 release use");
    if use_gpu(run.step(40)) {
        run.picture();
    }
    assert_eq!(run.problems(), [""; 0]);
}
