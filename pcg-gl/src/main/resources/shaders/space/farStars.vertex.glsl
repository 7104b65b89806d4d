#version 330 core
// The far stars, which never move.
#include "guarded.glsl"
#include "frame.glsl"
#include "record.glsl"
#include "space/space.glsl"
#include "noise.glsl"
#include "space/speck.glsl"

void main() {
    float star = float(gl_VertexID);
    float height = 2.0 * chance(vec2(star, 10.0)) - 1.0;
    float around = 6.2831853 * chance(vec2(star, 11.0));
    vec3 direction = vec3(root(1.0 - height * height) * vec2(cos(around), sin(around)), height);
    float brightness = power(chance(vec2(star, 12.0)), 9.0);
    vec3 hue = mix(vec3(1.0, 0.72, 0.5), vec3(0.55, 0.72, 1.0), chance(vec2(star, 13.0)));
    speck(1e9 * direction, (0.0022 + 0.0012 * brightness) * field(0, 0).y, hue * (0.05 + 1.1 * brightness) * field(0, 0).x);
}
