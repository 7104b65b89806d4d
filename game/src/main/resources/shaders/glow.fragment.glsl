#version 330 core
#include "glow.glsl"

void main() {
    colour = glow() * softness(gl_FragCoord.xy);
}
