#version 330 core
// A bubble that shines at its rim.
#include "space/globe.glsl"

vec4 shade() {
    float grazing = 1.0 - halfChord(1.0);
    return vec4(tint.rgb * power(grazing, 4.0) * ramp(1.0, 0.97, miss) * step(along - halfChord(1.0), solid) * step(0.0, along), 0.0);
}
