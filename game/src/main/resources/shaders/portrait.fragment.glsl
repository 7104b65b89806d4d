#version 330 core
#include "guarded.glsl"

in vec3 light;
out vec4 colour;

void main() {
    colour = vec4(root(light), 1.0);
}
