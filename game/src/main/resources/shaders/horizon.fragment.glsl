#version 330 core
#include "frame.glsl"
#include "fog.glsl"

in vec2 spot;
in vec3 world;
out vec3 colour;

void main() {
    if (dot(spot, spot) > 1.0) {
        discard;
    }
    colour = fogBefore(world);
}
