#version 330 core

in float height;

uniform vec4 ink;
uniform float bottom;
uniform float ceiling;

out vec4 result;

void main() {
    result = vec4(ink.rgb, ink.a * step(bottom, height) * step(height, ceiling));
}
