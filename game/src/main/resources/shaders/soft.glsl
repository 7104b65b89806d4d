// What the fragments of billboards share. They fade as they near what is behind them, in place of a depth test's hard edge.
#include "frame.glsl"
#include "softness.glsl"

in vec2 spot;
in float depth;
flat in vec4 tint;
flat in vec4 form;

out vec4 colour;

// From 1 along the streak to 0 at the rim.
float inside() {
    return max(1.0 - length(vec2(max(abs(spot.x) - form.y, 0.0), spot.y)), 0.0);
}

float softness(vec2 pixel) {
    return clamp(metresToSolid(pixel, depth) / form.x, 0.0, 1.0) * smoothstep(0.0, 1.0, depth / max(3.5, 2.0 * form.x));
}
