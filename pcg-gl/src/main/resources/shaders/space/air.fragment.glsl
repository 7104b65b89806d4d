#version 330 core
// A planet's atmosphere.
#include "space/globe.glsl"

const int AIR_SAMPLES = 6;

vec4 shade() {
    float from = max(along - halfChord(tint.w), 0.0);
    float to = min(along + halfChord(tint.w), solid);
    float stride = max(to - from, 0.0) / float(AIR_SAMPLES);
    vec3 light = vec3(0.0);
    float thickness = 0.0;
    for (int i = 0; i < AIR_SAMPLES; i++) {
        vec3 point = nearest + ray * (from + (float(i) + 0.5) * stride - along);
        float height = max(length(point) - 1.0, 0.0) / (tint.w - 1.0);
        float density = 3.0 * stride * exp(-3.5 * height) * max(1.0 - height, 0.0);
        float sunHeight = dot(normalize(point), sun.xyz);
        vec3 hue = mix(vec3(1.0, 0.36, 0.14), tint.rgb, smoothstep(-0.12, 0.25, sunHeight));
        light += hue * (density * exp(-thickness) * (0.015 + smoothstep(-0.3, 0.25, sunHeight)));
        thickness += density;
    }
    float towardSun = max(dot(ray, sun.xyz), 0.0);
    return vec4(light * (0.85 + 1.6 * power(towardSun, 8.0)), 1.0 - exp(-thickness));
}
