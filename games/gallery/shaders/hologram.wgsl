// Shows a picture as rolling lines of light, which jump sideways with `glitch`.

struct Params {
    time: f32,
    textureSize: vec2f,
    glow: vec4f, // color default=#6fe0c8
    glitch: f32, // default=0
}

@group(2) @binding(0) var picture: texture_2d<f32>;
@group(2) @binding(1) var picture_sampler: sampler;
@group(3) @binding(0) var<uniform> params: Params;

@fragment
fn main(@location(0) tint: vec4f, @location(1) uv: vec2f) -> @location(0) vec4f {
    let row = uv.y * params.textureSize.y;
    let jump = fract(sin(floor(row / 3.0) * 12.9 + floor(params.time * 15.0)) * 437.5) - 0.5;
    let texel = textureSample(picture, picture_sampler, uv + vec2f(jump * params.glitch * 0.2, 0.0));
    let lightness = dot(texel.rgb, vec3f(0.3, 0.6, 0.1));
    let lines = 0.7 + 0.3 * sin((row + params.time * 4.0) * 3.14159);
    return vec4f(params.glow.rgb * (0.3 + lightness), texel.a * lines) * tint;
}
