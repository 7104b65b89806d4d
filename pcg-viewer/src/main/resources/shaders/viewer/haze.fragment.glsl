#version 330 core

// For a draw of nothing but haze, which covers too many pixels to carry the other kinds of glow.
in vec2 offset;
flat in vec4 tint;
flat in float points;

out vec4 result;

#include "viewer/haze.glsl"

void main() {
    result = haze(tint, max(0.0, 1.0 - length(offset)), points);
}
