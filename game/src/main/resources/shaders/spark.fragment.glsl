#version 330 core
#include "soft.glsl"

void main() {
    float amount = inside();
    colour = tint * (amount * amount * amount * softness(gl_FragCoord.xy));
}
