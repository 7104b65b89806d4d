#version 330 core
// Blurs the fog along one axis, which hides the steps of its march.
#include "likeness.glsl"

uniform sampler2D source;
uniform int axis;
out vec4 colour;

void main() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(source, here, 0).w;
    vec4 sum = vec4(0.0);
    for (int i = -2; i <= 2; i++) {
        vec4 other = texelFetch(source, clamp(here + i * ivec2(1 - axis, axis), ivec2(0), textureSize(source, 0) - 1), 0);
        sum += vec4(other.rgb, 1.0) * exp(-0.4 * float(i * i)) * likeness(depth, other.w);
    }
    colour = vec4(sum.rgb / sum.w, depth);
}
