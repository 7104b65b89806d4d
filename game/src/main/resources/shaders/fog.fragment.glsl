#version 330 core
// The fog that lies before the sky, in a small picture.
#include "frame.glsl"
#include "rays.glsl"
#include "fog.glsl"

in vec2 uv;
uniform int steps;
out vec3 colour;

void main() {
    float offset = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    colour = fog(rayThrough(uv), FAR_AWAY, steps, offset);
}
