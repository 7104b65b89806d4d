#version 330 core
// Anti-aliasing, second pass. Each edge is followed to its two ends, and how it turns there tells where the true
// outline ran. The result is how much of this pixel, and of the one across the edge, lies on the other's side.

uniform sampler2D source;
out vec4 weights;

const int FURTHEST = 14;

// x is the edge that is being followed, and y one that crosses it.
vec2 edgesAt(ivec2 offset, bool upright) {
    vec2 edges = texelFetch(source, clamp(ivec2(gl_FragCoord.xy) + (upright ? offset.yx : offset), ivec2(0), textureSize(source, 0) - 1), 0).xy;
    return upright ? edges : edges.yx;
}

// The pixels to one end, and the outline's height there: positive within this row.
vec2 end(int way, bool upright) {
    for (int run = 0; run < FURTHEST; run++) {
        int border = way > 0 ? run + 1 : -run;
        vec2 crossing = vec2(edgesAt(ivec2(border, 0), upright).y, edgesAt(ivec2(border, -1), upright).y);
        if (crossing.x + crossing.y > 0.0 || edgesAt(ivec2(way * (run + 1), 0), upright).x == 0.0) {
            return vec2(run, 0.5 * (crossing.x - crossing.y));
        }
    }
    return vec2(FURTHEST, 0.0);
}

vec2 coverage(bool upright) {
    if (edgesAt(ivec2(0), upright).x == 0.0) {
        return vec2(0.0);
    }
    vec2 before = end(-1, upright);
    vec2 after = end(1, upright);
    vec2 along = 2.0 * (before.x + vec2(0.25, 0.75)) / (before.x + after.x + 1.0) - 1.0;
    vec2 heights = before.y * max(-along, 0.0) + after.y * max(along, 0.0);
    return vec2(dot(max(heights, 0.0), vec2(0.5)), dot(max(-heights, 0.0), vec2(0.5)));
}

void main() {
    weights = vec4(coverage(true), coverage(false));
}
