#version 330 core
#include "rotate.glsl"

uniform mat4 face;
uniform vec4 place; // w is the scale
uniform vec4 rotation;
in vec3 position;

void main() {
    gl_Position = face * vec4(place.xyz + rotate(rotation, position * place.w), 1.0);
}
