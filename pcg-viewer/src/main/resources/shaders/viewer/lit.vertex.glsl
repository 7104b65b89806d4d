#version 330 core
#include "guarded.glsl"

in vec3 position;
in vec3 normal;
in vec4 tangent;
in vec2 uv;
in vec4 colour;

uniform mat4 viewProjection;

out vec3 place;
out vec3 facing;
out vec4 along;
out vec2 texel;
out vec3 tint;

void main() {
    place = position;
    facing = normal;
    along = tangent;
    texel = uv;
    tint = vec3(power(colour.r, 2.2), power(colour.g, 2.2), power(colour.b, 2.2));
    gl_Position = viewProjection * vec4(position, 1.0);
}
