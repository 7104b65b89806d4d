#version 330 core

in vec3 position;
in vec3 normal;
in vec4 colour; // alpha is how much of it is its own light

uniform mat4 viewProjection;
uniform mat4 model; // to a place measured from the eye

out vec3 place;
out vec3 fromMiddle;
out vec3 facing;
out vec4 paint;

void main() {
    place = (model * vec4(position, 1.0)).xyz;
    fromMiddle = mat3(model) * position;
    facing = mat3(model) * normal;
    paint = colour;
    gl_Position = viewProjection * vec4(place, 1.0);
}
