#version 330 core
#include "frame.glsl"
#include "record.glsl"

out vec3 uv;
out float depth;
flat out vec4 tint;

void main() {
    int item = quadNumber();
    vec4 place = field(item, 0); // w is its layer
    vec2 corner = quadCorner();
    vec3 world = place.xyz + corner.x * field(item, 1).xyz + corner.y * field(item, 2).xyz;
    uv = vec3(0.5 + 0.5 * corner, place.w);
    depth = dot(world - eye.xyz, forward.xyz);
    tint = vec4(field(item, 3).rgb * exp(-haze.w * depth), 1.0);
    gl_Position = viewProjection * vec4(world, 1.0);
}
