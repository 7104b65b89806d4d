#version 330 core

flat in vec3 dot_;
flat in vec3 light;
out vec4 colour;

void main() {
    vec2 spot = (gl_FragCoord.xy - dot_.xy) / dot_.z;
    float inside = max(1.0 - dot(spot, spot), 0.0);
    colour = vec4(light * (inside * inside * inside), 0.0);
}
