#version 330 core
#include "frame.glsl"
#include "softness.glsl"

in vec3 drawn;
in vec2 spot;
in vec3 light;
out vec4 colour;

void main() {
    float inside = max(1.0 - dot(spot, spot), 0.0);
    colour = vec4(light * (inside * inside * inside * step(0.0, metresToSolid(dot(drawn, forward.xyz)))), 0.0);
}
