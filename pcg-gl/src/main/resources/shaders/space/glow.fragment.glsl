#version 330 core
// A stroke or a puff that need not read the depth.

in vec2 spot;
in vec3 light;
out vec4 colour;

void main() {
    float inside = max(1.0 - dot(spot, spot), 0.0);
    colour = vec4(light * (inside * inside * inside), 0.0);
}
