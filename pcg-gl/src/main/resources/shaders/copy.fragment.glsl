#version 330 core
// Stretches a picture over the target.

in vec2 uv;
uniform sampler2D source;
out vec4 colour;

void main() {
    colour = texture(source, uv);
}
