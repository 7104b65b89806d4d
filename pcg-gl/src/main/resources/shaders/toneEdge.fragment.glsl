#version 330 core
// Morphological anti-aliasing. An edge is followed to its two ends, and which way it steps there tells where the true
// outline ran, and so how much of this pixel lies on the other side.
#include "tone.glsl"

const int FURTHEST = 12;

vec2 looksAt(ivec2 first, ivec2 second) {
    return looks(vec2(lumaAt(first), lumaAt(second)));
}

void main() {
    float own = looksAt(ivec2(0), ivec2(0)).x;
    vec2 sides = looksAt(ivec2(-1, 0), ivec2(1, 0));
    vec2 ends = looksAt(ivec2(0, -1), ivec2(0, 1));
    vec2 below = looksAt(ivec2(-1, -1), ivec2(1, -1));
    vec2 above = looksAt(ivec2(-1, 1), ivec2(1, 1));
    float level = dot(abs(below + above - 2.0 * sides), vec2(1.0)) + 2.0 * abs(ends.x + ends.y - 2.0 * own);
    float upright = dot(abs(vec2(below.x + below.y, above.x + above.y) - 2.0 * ends), vec2(1.0)) + 2.0 * abs(sides.x + sides.y - 2.0 * own);
    ivec2 along = level >= upright ? ivec2(1, 0) : ivec2(0, 1);
    vec2 beside = level >= upright ? ends : sides;
    bool isBack = abs(beside.x - own) > abs(beside.y - own);
    ivec2 across = isBack ? -along.yx : along.yx;

    // The luma that looks halfway between the two sides; the search needs only to know which side of it a pixel is on.
    float other = isBack ? beside.x : beside.y;
    float halfway = 0.25 * (own + other) * (own + other);
    float middle = 0.5 * halfway / max(1.0 - halfway, 1e-6);
    float sense = sign(own - other);

    vec2 runs = vec2(0.0);
    vec2 heights = vec2(0.0);
    vec2 open = vec2(1.0);
    int run = 1;
    do {
        vec2 inOwn = step(0.0, sense * (vec2(lumaAt(-run * along), lumaAt(run * along)) - middle));
        vec2 inOther = step(0.0, sense * (middle - vec2(lumaAt(across - run * along), lumaAt(across + run * along))));
        heights += 0.5 * open * (1.0 - inOwn) * inOther;
        open *= inOwn * inOther;
        runs = mix(runs, vec2(float(run) + 0.5 * float(run / 4)), open);
        run += 1 + run / 4;
    } while (run <= FURTHEST && open.x + open.y > 0.0);
    vec2 places = 2.0 * (runs.x + vec2(0.25, 0.75)) / (runs.x + runs.y + 1.0) - 1.0;
    float share = dot(heights.x * max(-places, 0.0) + heights.y * max(places, 0.0), vec2(0.5));
    vec3 glow = spill();
    colour = vec4(mix(shown(lightAt(ivec2(0)) + glow), shown(lightAt(across) + glow), share), 1.0);
}
