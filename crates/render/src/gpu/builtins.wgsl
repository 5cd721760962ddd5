
// The built-in shaders, as in `software/shade`. This text follows `shader.wgsl`.
// `material/builtin.rs` says what each one's constants are. Colours are premultiplied.

struct Constants {
    texture_size: vec4f,
    values: array<vec4f, 26>,
}

@group(1) @binding(0) var<uniform> constants: Constants;

fn texel_under(in: Fragment) -> vec4f {
    return sample(in, point_of(in), filter_of(in));
}

fn uv_of(in: Fragment) -> vec2f {
    return point_of(in) / constants.texture_size.xy;
}

fn straight(color: vec4f) -> vec3f {
    return color.rgb / max(color.a, 1e-6);
}

fn ease(part: f32) -> f32 {
    return smoothstep(0.0, 1.0, part);
}

fn brightest(color: vec3f) -> f32 {
    return max(max(color.r, color.g), color.b);
}

// No channel can be more than alpha.
fn finished(color: vec4f) -> vec4f {
    let held = saturate(color);
    return vec4f(min(held.rgb, vec3f(held.a)), held.a);
}

@fragment
fn hit_flash(in: Fragment) -> @location(0) vec4f {
    let color = texel_under(in) * in.color;
    let flash = constants.values[0];
    return finished(vec4f(mix(color.rgb, flash.rgb * color.a, flash.a), color.a));
}

@fragment
fn outline(in: Fragment) -> @location(0) vec4f {
    var nearby = 0.0;
    for (var tap = 1; tap <= 8; tap++) {
        nearby = max(nearby, sample(in, point_of(in) + constants.values[tap].xy, filter_of(in)).a);
    }
    let color = texel_under(in);
    return finished((color + constants.values[0] * nearby * (1.0 - color.a)) * in.color);
}

fn hash(cell: vec2u) -> f32 {
    var mixed = (cell.x + cell.y * 0x7feb352du + 1u) * 0x9e3779b9u;
    mixed = (mixed ^ (mixed >> 15u)) * 0x846ca68bu;
    return f32((mixed ^ (mixed >> 13u)) & 0xffffu) / 65536.0;
}

fn noise(at: vec2f) -> f32 {
    let held = clamp(at, vec2f(0.0), vec2f(1e6));
    let cell = vec2u(held);
    let across = ease(fract(held.x));
    let top = mix(hash(cell), hash(cell + vec2u(1u, 0u)), across);
    return mix(top, mix(hash(cell + vec2u(0u, 1u)), hash(cell + 1u), across), ease(fract(held.y)));
}

@fragment
fn dissolve(in: Fragment) -> @location(0) vec4f {
    let edge = constants.values[0];
    let cutoff = constants.values[1].x;
    let per_edge = constants.values[1].y;
    let at = uv_of(in) * constants.values[1].z;
    let height = noise(at) * 0.75 + noise(at * 2.7) * 0.25 - cutoff;
    let color = texel_under(in) * in.color;
    let heat = saturate(1.0 - height * per_edge) * edge.a;
    return finished(vec4f(mix(color.rgb, edge.rgb * color.a, heat), color.a) * step(0.0, height));
}

@fragment
fn palette_swap(in: Fragment) -> @location(0) vec4f {
    // Rounded as the software renderer's samples are, since a step decides what matches.
    let original = floor(texel_under(in) * 255.0 + 0.5) / 255.0;
    var color = straight(original);
    for (var pair = 0; pair < 8; pair += 2) {
        let apart = color - constants.values[pair].rgb;
        color = select(color, constants.values[pair + 1].rgb, dot(apart, apart) <= constants.values[8].x);
    }
    return vec4f(saturate(color), 1.0) * original.a * in.color;
}

@fragment
fn crt(in: Fragment) -> @location(0) vec4f {
    let scanlines = constants.values[0].x;
    let warp = constants.values[0].y;
    let vignette = constants.values[0].z;
    let grille = constants.values[0].w;
    let brightness = constants.values[1].x;

    let offset = uv_of(in) - 0.5;
    let uv = uv_of(in) + offset * dot(offset, offset) * warp;
    let margins = uv * (1.0 - uv);
    let inside = step(0.0, min(margins.x, margins.y));
    let point = point_of(in);
    let scan = 1.0 - 0.5 * scanlines * ease(1.0 - abs(fract(point.y * 0.5 - 0.25) * 2.0 - 1.0));
    let stripe = 1.0 + 0.025 * grille * (fract((floor(point.x) + 0.5) / 3.0) * 3.0 - 1.5);
    let border = 1.0 + 0.7 * vignette * (saturate(15.0 * margins.x * margins.y) - 1.0);

    let color = sample(in, saturate(uv) * constants.texture_size.xy, SAMPLE_SMOOTH);
    let lit = color.rgb * (scan * stripe * border * inside * brightness);
    return finished(saturate(vec4f(lit, max(color.a, 1.0 - inside))) * in.color);
}

@fragment
fn bloom(in: Fragment) -> @location(0) vec4f {
    let threshold = constants.values[0].x;
    let intensity = constants.values[0].y;
    var sum = vec3f(0.0);
    for (var index = 1; index <= 25; index++) {
        let tap = constants.values[index];
        let color = sample(in, floor(point_of(in)) + tap.xy, SAMPLE_NEAREST).rgb;
        sum += color * (ease((brightest(color) - threshold) * 4.0) * tap.z);
    }
    let glow = vec4f(sum * intensity, max(brightest(sum) * intensity, 0.0));
    return finished(saturate(texel_under(in) + glow) * in.color);
}

@fragment
fn color_grade(in: Fragment) -> @location(0) vec4f {
    let brightness = constants.values[0].x;
    let contrast = constants.values[0].y;
    let saturation = constants.values[0].z;
    let vignette = constants.values[0].w;

    let original = texel_under(in);
    var color = (straight(original) + brightness - 0.5) * contrast + 0.5;
    color = mix(vec3f(dot(color, vec3f(0.2126, 0.7152, 0.0722))), color, saturation);
    color *= constants.values[1].rgb * (1.0 - vignette * smoothstep(0.167, 0.625, length(uv_of(in) - 0.5)));
    return vec4f(saturate(color), 1.0) * original.a * in.color;
}
