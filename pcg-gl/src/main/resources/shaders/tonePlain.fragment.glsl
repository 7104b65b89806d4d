#version 330 core
// Leaves out the pixels that lie on an edge, for toneEdge.fragment.glsl.
#include "tone.glsl"

const float LEAST_CONTRAST = 0.06;

void main() {
    float own = lumaAt(ivec2(0));
    vec4 around = vec4(lumaAt(ivec2(-1, 0)), lumaAt(ivec2(1, 0)), lumaAt(ivec2(0, -1)), lumaAt(ivec2(0, 1)));
    // A slope has as much on one side as it lacks on the other, and needs no smoothing.
    vec2 least = min(around.xz, around.yw);
    vec2 most = max(around.xz, around.yw);
    vec2 bend = abs(looks(least) + looks(most) - 2.0 * looks(vec2(own)));
    if (max(bend.x, bend.y) > LEAST_CONTRAST) {
        discard;
    }
    colour = vec4(shown(lightAt(ivec2(0)) + spill()), 1.0);
}
