// Draws every kind of primitive. Texels are fetched and filtered by hand, as in `software/sample.rs`:
// a sampler could neither clamp to a rectangle of a page nor promise the same rounding on every GPU.

const SAMPLE_NOTHING = 0u;
const SAMPLE_NEAREST = 1u;
const SAMPLE_SMOOTH = 2u;
const SAMPLE_FALLOFF = 3u;
// Added to one of those when the page is an offscreen target.
const SAMPLE_TARGET = 4u;

@group(0) @binding(0) var page: texture_2d<f32>;

// See `Instance` in `instance.rs`.
struct Instance {
    @location(0) first_corners: vec4f,
    @location(1) last_corners: vec4f,
    @location(2) steps: vec4f,
    @location(3) start: vec2f,
    @location(4) anchor_and_origin: vec4u,
    @location(5) source: vec4u,
    @location(6) colors_and_sampling: vec4u,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) color: vec4f,
    @location(1) @interpolate(flat, either) steps: vec4f,
    @location(2) @interpolate(flat, either) start_and_anchor: vec4f,
    @location(3) @interpolate(flat, either) source: vec4f,
    @location(4) @interpolate(flat, either) origin_and_sampling: vec3u,
}

fn corner_of(instance: Instance, index: u32) -> vec2f {
    let pair = select(instance.first_corners, instance.last_corners, index >= 2u);
    return select(pair.xy, pair.zw, (index & 1u) == 1u);
}

fn color_of(instance: Instance, index: u32) -> vec4f {
    let colors = instance.colors_and_sampling;
    let argb = select(select(colors.x, colors.y, index == 1u), colors.z, index >= 2u);
    return vec4f((vec4u(argb) >> vec4u(16u, 8u, 0u, 24u)) & vec4u(255u)) / 255.0;
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, instance: Instance) -> Fragment {
    var out: Fragment;
    out.position = vec4f(corner_of(instance, index), 0.0, 1.0);
    out.color = color_of(instance, index);
    out.steps = instance.steps;
    out.start_and_anchor = vec4f(instance.start, vec2f(instance.anchor_and_origin.xy));
    out.source = vec4f(instance.source);
    out.origin_and_sampling = vec3u(instance.anchor_and_origin.zw, instance.colors_and_sampling.w);
    return out;
}

// What a project's own shader is given. The tint is straight.
struct OwnFragment {
    @builtin(position) position: vec4f,
    @location(0) color: vec4f,
    @location(1) uv: vec2f,
}

@vertex
fn vertex_with_uv(@builtin(vertex_index) index: u32, instance: Instance) -> OwnFragment {
    let corner = corner_of(instance, index);
    let color = color_of(instance, index);
    let straight_color = select(vec3f(1.0), color.rgb / max(color.a, 1e-6), color.a > 0.0);
    let uv = instance.start + instance.steps.xy * corner.x + instance.steps.zw * corner.y;
    return OwnFragment(vec4f(corner, 0.0, 1.0), vec4f(straight_color, color.a), uv);
}

fn filter_of(in: Fragment) -> u32 {
    return in.origin_and_sampling.z & ~SAMPLE_TARGET;
}

// The point of the texture under a pixel, in texels.
fn point_of(in: Fragment) -> vec2f {
    let pixel = floor(in.position.xy) - in.start_and_anchor.zw;
    return (in.start_and_anchor.xy + in.steps.zw * pixel.y) + in.steps.xy * pixel.x;
}

// Pages hold `0xAARRGGBB` words, whose bytes start with blue.
fn texel(in: Fragment, at: vec2u) -> vec4f {
    let stored = textureLoad(page, in.origin_and_sampling.xy + at, 0);
    return select(stored.bgra, stored, in.origin_and_sampling.z >= SAMPLE_TARGET);
}

fn sample(in: Fragment, point: vec2f, sampling: u32) -> vec4f {
    if sampling == SAMPLE_NEAREST {
        return texel(in, vec2u(clamp(point, in.source.xy, in.source.zw)));
    }
    let in_256ths = vec2u(clamp(point - 0.5, in.source.xy, in.source.zw) * 256.0 + 0.5);
    let before = in_256ths >> vec2u(8u);
    let after = min(before + 1u, vec2u(in.source.zw));
    let weight = vec2f(in_256ths & vec2u(255u)) / 256.0;
    let top = mix(texel(in, before), texel(in, vec2u(after.x, before.y)), weight.x);
    let bottom = mix(texel(in, vec2u(before.x, after.y)), texel(in, after), weight.x);
    return mix(top, bottom, weight.y);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let sampling = filter_of(in);
    if sampling == SAMPLE_NOTHING {
        return in.color;
    }
    if sampling == SAMPLE_FALLOFF {
        // In 255ths, so that many lights add up as they do in the software renderer.
        return in.color * floor(255.5 - 255.0 * min(length(point_of(in)), 1.0)) / 255.0;
    }
    return in.color * sample(in, point_of(in), sampling);
}
