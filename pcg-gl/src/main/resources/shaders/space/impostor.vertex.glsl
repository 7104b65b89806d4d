#version 330 core
// A picture of something far away, behind all else.
#include "frame.glsl"
#include "record.glsl"
#include "space/space.glsl"

out vec2 uv;

void main() {
    vec2 corner = quadCorner();
    uv = 0.5 + 0.5 * corner;
    vec3 sight = field(0, 0).xyz + corner.x * field(0, 1).xyz + corner.y * field(0, 2).xyz;
    gl_Position = (viewProjection * vec4(sight, 1.0)).xyww;
}
