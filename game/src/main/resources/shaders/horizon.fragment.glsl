#version 330 core

in vec2 spot;
out vec3 colour;

void main() {
    if (dot(spot, spot) > 1.0) {
        discard;
    }
    colour = vec3(0.0);
}
