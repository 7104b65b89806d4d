#version 330 core
// A quad through the hole's centre that faces the eye.
#include "guarded.glsl"
#include "frame.glsl"
#include "record.glsl"

out vec2 spot;
out vec3 world;

void main() {
    float radius = field(0, 0).x;
    float away = max(length(eye.xyz), 1.05 * radius);
    vec3 right = normalize(cross(vec3(0.01, 1.0, 0.0), eye.xyz));
    spot = quadCorner();
    // From nearby, a sphere's outline is wider than its middle.
    world = radius * away * inverseRoot(away * away - radius * radius) * (spot.x * right + spot.y * cross(normalize(eye.xyz), right));
    gl_Position = viewProjection * vec4(world, 1.0);
}
