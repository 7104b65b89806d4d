#version 330 core
#include "tone.glsl"

void main() {
    colour = vec4(shown(lightAt(ivec2(0)) + spill()), 1.0);
}
