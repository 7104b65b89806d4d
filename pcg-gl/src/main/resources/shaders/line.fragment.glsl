#version 330 core

noperspective in vec2 offset;
flat in vec2 size;
flat in vec4 tint;
in float height;

uniform float bottom;
uniform float ceiling;

out vec4 result;

void main() {
    float away = length(vec2(offset.x - clamp(offset.x, 0.0, size.x), offset.y));
    result = vec4(tint.rgb, tint.a * clamp(size.y + 0.5 - away, 0.0, 1.0) * step(bottom, height) * step(height, ceiling));
}
