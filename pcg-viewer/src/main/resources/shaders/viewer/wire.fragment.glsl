#version 330 core

in float height;
in vec4 tint;

uniform float bottom;
uniform float ceiling;

out vec4 result;

void main() {
    result = vec4(tint.rgb, tint.a * step(bottom, height) * step(height, ceiling));
}
