#version 330 core
// Mixes each pixel with the eight round it, which hides the steps of the fog's march.

in vec2 uv;
uniform sampler2D source;
out vec3 colour;

void main() {
    vec2 reach = 0.6 / vec2(textureSize(source, 0));
    colour = 0.25 * (texture(source, uv + reach).rgb + texture(source, uv - reach).rgb
        + texture(source, uv + vec2(reach.x, -reach.y)).rgb + texture(source, uv - vec2(reach.x, -reach.y)).rgb);
}
