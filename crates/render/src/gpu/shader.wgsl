// Draws every kind of primitive. Texels are fetched and filtered by hand, as in `software/sample.rs`:
// a sampler could neither clamp to a rectangle of a page nor promise the same rounding on every GPU.

const SAMPLE_NOTHING = 0u;
const SAMPLE_NEAREST = 1u;
const SAMPLE_SMOOTH = 2u;
const SAMPLE_FALLOFF = 3u;
// Added to one of those when the page is an offscreen target.
const SAMPLE_TARGET = 4u;

const SHAPE_UPRIGHT = 0u;
const SHAPE_POLYGON = 1u;
// Not drawn: it holds the corners of the polygon before it.
const SHAPE_CORNERS = 2u;
const SHAPE_MEMBER = 3u;
const SHAPE_TRANSPOSED_MEMBER = 4u;

// See `list/fill_rule.rs`.
const THRESHOLD = 0.5078125;

struct View {
    // From pixels to clip space.
    to_clip: vec2f,
    // The rest is for the members of a set.
    least_alpha: f32,
    unused: f32,
    scale: vec2f,
    offset: vec2f,
    tint: vec4f,
}

@group(0) @binding(0) var page: texture_2d<f32>;
@group(2) @binding(0) var<uniform> view: View;

// See `Instance` and `Corners` in `instance.rs`.
struct Instance {
    @location(0) steps: vec4f,
    @location(1) start: vec2f,
    @location(2) bounds: vec4u,
    @location(3) source: vec4u,
    @location(4) manner_and_color: vec2u,
    @location(5) first_corners: vec4f,
    @location(6) last_corners: vec4f,
    @location(7) later_colors: vec2u,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) color: vec4f,
    @location(1) @interpolate(flat, either) steps: vec4f,
    @location(2) @interpolate(flat, either) start_and_anchor: vec4f,
    @location(3) @interpolate(flat, either) source: vec4f,
    @location(4) @interpolate(flat, either) origin_and_sampling: vec3u,
}

// One corner of an instance, in the target's pixels.
struct Corner {
    position: vec2f,
    color: vec4f,
    // The texel map, and the pixel that it starts at.
    steps: vec4f,
    start: vec2f,
    anchor: vec2f,
}

fn unpacked(argb: u32) -> vec4f {
    return vec4f((vec4u(argb) >> vec4u(16u, 8u, 0u, 24u)) & vec4u(255u)) / 255.0;
}

fn is_far(index: u32) -> vec2<bool> {
    return vec2((index & 1u) == 1u, index >= 2u);
}

// Does for a member of a set what `DrawList::quad` does for any other upright quad.
fn corner_of_member(instance: Instance, index: u32, is_transposed: bool) -> Corner {
    let origin = instance.steps.xy * view.scale + view.offset;
    let extent = (instance.steps.zw - instance.steps.xy) * view.scale;
    let first = ceil(min(origin, origin + extent) - THRESHOLD);
    let end = ceil(max(origin, origin + extent) - THRESHOLD);
    let texels = vec2f(instance.source.zw - instance.source.xy);
    var steps = vec4f(texels.x / extent.x, 0.0, 0.0, texels.y / extent.y);
    if is_transposed {
        steps = vec4f(0.0, texels.y / extent.x, texels.x / extent.y, 0.0);
    }
    let lead = first + select(0.5, THRESHOLD, (instance.manner_and_color.x & 3u) == SAMPLE_NEAREST) - origin;
    let start = vec2f(instance.source.xy) + steps.xy * lead.x + steps.zw * lead.y;
    let straight = floor(unpacked(instance.manner_and_color.y) * view.tint * 255.0 + 0.5);
    let color = floor(vec4f(straight.rgb, 255.0) * max(straight.a / 255.0, view.least_alpha) + 0.5) / 255.0;
    return Corner(select(first, end, is_far(index)), color, steps, start, first);
}

fn corner_of(instance: Instance, index: u32) -> Corner {
    let shape = (instance.manner_and_color.x >> 4u) & 15u;
    if shape >= SHAPE_MEMBER {
        return corner_of_member(instance, index, shape == SHAPE_TRANSPOSED_MEMBER);
    }
    let bounds = vec4f(instance.bounds);
    var position = vec2f(0.0);
    var argb = instance.manner_and_color.y;
    if shape == SHAPE_UPRIGHT {
        position = select(bounds.xy, bounds.zw, is_far(index));
    } else if shape == SHAPE_POLYGON {
        let pair = select(instance.first_corners, instance.last_corners, index >= 2u);
        position = select(pair.xy, pair.zw, (index & 1u) == 1u);
        argb = select(select(argb, instance.later_colors.x, index == 1u), instance.later_colors.y, index >= 2u);
    }
    return Corner(position, unpacked(argb), instance.steps, instance.start, bounds.xy);
}

fn in_clip_space(position: vec2f) -> vec4f {
    return vec4f(position * view.to_clip + vec2f(-1.0, 1.0), 0.0, 1.0);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, instance: Instance) -> Fragment {
    let corner = corner_of(instance, index);
    let manner = instance.manner_and_color.x;
    var out: Fragment;
    out.position = in_clip_space(corner.position);
    out.color = corner.color;
    out.steps = corner.steps;
    out.start_and_anchor = vec4f(corner.start, corner.anchor);
    out.source = vec4f(instance.source) - vec4f(0.0, 0.0, 1.0, 1.0);
    out.origin_and_sampling = vec3u((manner >> 8u) & 4095u, manner >> 20u, manner & 15u);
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
    let color = corner.color;
    let straight_color = select(vec3f(1.0), color.rgb / max(color.a, 1e-6), color.a > 0.0);
    let pixel = corner.position - (corner.anchor + 0.5);
    let uv = corner.start + corner.steps.xy * pixel.x + corner.steps.zw * pixel.y;
    return OwnFragment(in_clip_space(corner.position), vec4f(straight_color, color.a), uv);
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
