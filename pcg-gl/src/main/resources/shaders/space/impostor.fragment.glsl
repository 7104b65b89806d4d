#version 330 core

in vec2 uv;
uniform sampler2D source;
uniform float strength;
out vec4 colour;

void main() {
    colour = vec4(strength * texture(source, uv).rgb, 0.0);
}
