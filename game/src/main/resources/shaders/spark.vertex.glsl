#version 330 core
#include "particleQuad.glsl"

void main() {
    particleQuad(false);
}
