#version 330 core
// A black hole and its disc.
#include "space/globe.glsl"

// pole.w is the time in seconds.
vec4 shade() {
    vec4 point = onEquator();
    float out_ = length(point.xyz);
    float hole = along > 0.0 ? ramp(1.01, 0.99, miss) : 0.0;
    float angle = 0.9 * pole.w / (out_ * root(out_) + 1.0) * 0.1 + 2.5 * logarithm(out_);
    vec3 swirled = point.xyz * cos(angle) + cross(pole.xyz, point.xyz) * sin(angle);
    float streaks = 0.35 + solidNoise(swirled * 1.6 / root(out_)) * flatNoise(vec2(9.0 * out_, 0.0)) * 1.6;
    float disc = smoothstep(1.25, 1.7, out_) * power(1.0 - out_ / tint.w, 2.5) * streaks * step(0.0, point.w) * (point.w > along ? 1.0 - hole : 1.0);
    float fade = max(1.0 - miss / tint.w, 0.0);
    float halo = (1.0 - hole) * step(0.0, along) * (3.0 * exp(-14.0 * abs(miss - 1.04)) + 0.5 * exp(-1.5 * miss) * fade);
    vec3 light = tint.rgb * (3.5 * disc * step(point.w, solid) + halo * step(along, solid)) + vec3(disc * disc) * step(point.w, solid);
    return vec4(light, hole * step(along - 1.0, solid));
}
