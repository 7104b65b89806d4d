#version 330 core

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 colour; // alpha is how much of it is its own light

uniform mat4 viewProjection;

out vec3 place;
out vec3 facing;
out vec2 texel;
out vec4 paint;

void main() {
    place = position;
    facing = normal;
    texel = uv;
    paint = colour;
    gl_Position = viewProjection * vec4(position, 1.0);
}
