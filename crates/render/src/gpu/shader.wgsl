// Draws every kind of primitive. Texels are fetched and filtered by hand, as in `software/sample.rs`:
// a sampler could neither clamp to a rectangle of a page nor promise the same rounding on every GPU.

const SAMPLE_NOTHING = 0u;
const SAMPLE_NEAREST = 1u;
const SAMPLE_SMOOTH = 2u;

@group(0) @binding(0) var page: texture_2d<f32>;

// See `Instance` in `frame.rs`.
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

@vertex
fn vertex(@builtin(vertex_index) index: u32, instance: Instance) -> Fragment {
    let pair = select(instance.first_corners, instance.last_corners, index >= 2u);
    let corner = select(pair.xy, pair.zw, (index & 1u) == 1u);
    let colors = instance.colors_and_sampling;
    let argb = select(select(colors.x, colors.y, index == 1u), colors.z, index >= 2u);

    var out: Fragment;
    out.position = vec4f(corner, 0.0, 1.0);
    out.color = vec4f((vec4u(argb) >> vec4u(16u, 8u, 0u, 24u)) & vec4u(255u)) / 255.0;
    out.steps = instance.steps;
    out.start_and_anchor = vec4f(instance.start, vec2f(instance.anchor_and_origin.xy));
    out.source = vec4f(instance.source);
    out.origin_and_sampling = vec3u(instance.anchor_and_origin.zw, colors.w);
    return out;
}

// Pages hold `0xAARRGGBB` words, whose bytes start with blue.
fn texel(at: vec2u) -> vec4f {
    return textureLoad(page, at, 0).bgra;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let sampling = in.origin_and_sampling.z;
    if sampling == SAMPLE_NOTHING {
        return in.color;
    }
    let origin = in.origin_and_sampling.xy;
    let pixel = floor(in.position.xy) - in.start_and_anchor.zw;
    let point = (in.start_and_anchor.xy + in.steps.zw * pixel.y) + in.steps.xy * pixel.x;
    if sampling == SAMPLE_NEAREST {
        return in.color * texel(origin + vec2u(clamp(point, in.source.xy, in.source.zw)));
    }

    let in_256ths = vec2u(clamp(point - 0.5, in.source.xy, in.source.zw) * 256.0 + 0.5);
    let before = origin + (in_256ths >> vec2u(8u));
    let after = min(before + 1u, origin + vec2u(in.source.zw));
    let weight = vec2f(in_256ths & vec2u(255u)) / 256.0;
    let top = mix(texel(before), texel(vec2u(after.x, before.y)), weight.x);
    let bottom = mix(texel(vec2u(before.x, after.y)), texel(after), weight.x);
    return in.color * mix(top, bottom, weight.y);
}
