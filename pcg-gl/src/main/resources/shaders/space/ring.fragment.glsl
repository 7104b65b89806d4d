#version 330 core
// A planet's ring.
#include "space/globe.glsl"

// pole.w is its inner radius.
vec4 shade() {
    vec4 point = onEquator();
    float out_ = length(point.xyz);
    float blur = fwidth(out_) + 0.002;
    float cover = clamp(min(out_ - pole.w, tint.w - out_) / blur + 0.5, 0.0, 1.0) * step(0.0, point.w) * step(point.w, solid);
    float grooves = mix(flatNoise(vec2(90.0 * out_, 0.0)), 0.5, min(60.0 * blur, 1.0));
    float behind = min(dot(point.xyz, sun.xyz), 0.0);
    float shadow = smoothstep(0.97, 1.03, length(point.xyz - behind * sun.xyz));
    return cover * (0.55 + 0.4 * grooves) * vec4(tint.rgb * (0.03 + 0.75 * shadow), 1.0);
}
