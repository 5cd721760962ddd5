#version 450
// Sways a picture from side to side, most at its top.

layout(location = 0) in vec4 v_color;
layout(location = 1) in vec2 v_uv;
layout(location = 0) out vec4 o_color;

layout(set = 2, binding = 0) uniform sampler2D u_texture;
layout(set = 3, binding = 0) uniform Params {
    float time;
    vec2 texelSize;
    float sway;  // default=1.5 max=8 label=Sway in texels
    float speed; // default=6 max=20
};

void main() {
    float looseness = smoothstep(0.95, 0.3, v_uv.y);
    float shift = sin(time * speed + v_uv.y * 12.0) * sway * looseness;
    o_color = texture(u_texture, v_uv + vec2(shift * texelSize.x, 0.0)) * v_color;
}
