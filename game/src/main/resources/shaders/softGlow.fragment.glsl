#version 330 core
#include "glow.glsl"

uniform vec3 stretch; // the scene's pixels to one of this layer's

void main() {
    colour = glow() * softness(gl_FragCoord.xy * stretch.xy);
}
