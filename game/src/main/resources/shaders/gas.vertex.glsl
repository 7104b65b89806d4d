#version 330 core
// A quad over the part of the screen that the disc and its lensed image can reach.
#include "frame.glsl"
#include "record.glsl"
#include "accretion.glsl"

noperspective out vec2 uv;

void main() {
    vec2 least = vec2(1.0);
    vec2 most = vec2(-1.0);
    for (int i = 0; i < 8; i++) {
        vec3 corner = hole.x * vec3(DISC_OUTSIDE, 2.0, DISC_OUTSIDE) * (vec3(i & 1, i >> 1 & 1, i >> 2) * 2.0 - 1.0);
        vec4 clip = viewProjection * vec4(corner, 1.0);
        least = clip.w > 0.0 ? min(least, clip.xy / clip.w) : vec2(-1.0);
        most = clip.w > 0.0 ? max(most, clip.xy / clip.w) : vec2(1.0);
    }
    vec2 spot = clamp(mix(least, most, 0.5 + 0.5 * quadCorner()), -1.0, 1.0);
    uv = 0.5 + 0.5 * spot;
    gl_Position = vec4(spot, 0.0, 1.0);
}
