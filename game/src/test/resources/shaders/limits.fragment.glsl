#version 330 core
#include "guarded.glsl"

out vec4 colour;

void main() {
    // Taken from the pixel's place, so that the compiler cannot work the results out.
    float zero = gl_FragCoord.y - 0.5;
    vec4 results[3] = vec4[](
        vec4(ramp(4.0, zero, 1.0), ramp(zero, 4.0, 1.0), ramp(zero, zero, -1.0), ramp(zero, zero, 1.0)),
        vec4(power(zero - 1e-7, 2.0), power(zero + 2.0, 3.0), root(zero - 1e-7), root(zero + 9.0)),
        vec4(arcsine(zero + 1.000001), bearing(zero, zero), zero * inverseRoot(zero), zero * (logarithm(zero) + logarithm2(zero))));
    colour = results[int(gl_FragCoord.x)];
}
