#version 330 core
// The far walls of what has been seen, as a glowing plan with contour lines.
#include "frame.glsl"

uniform sampler3D explored;
uniform vec4 corner; // of the explored cells; w is their width
uniform vec3 size; // of them all, in metres
uniform float highlight;

in vec3 world;
in vec3 outward;
out vec3 colour;

const float LINE_METRES = 4.0;

void main() {
    vec3 normal = normalize(outward);
    float seen = texture(explored, (world + 0.6 * corner.w * normal - corner.xyz) / size).r;
    // Off the planes that built walls lie in.
    vec3 grid = world / LINE_METRES + 0.13;
    vec3 pixels = abs(fract(grid) - 0.5) / max(fwidth(grid), 1e-4);
    if (seen < 0.08) {
        discard;
    }
    vec3 lines = max(1.0 - pixels, 0.0) * vec3(0.09, 0.2, 0.09);
    float edge = 1.0 - abs(dot(normal, normalize(eye.xyz - world)));
    float face = 0.085 + 0.06 * normal.y + 0.025 * abs(normal.x) + 0.25 * edge * edge * edge;
    colour = mix(vec3(0.05, 0.42, 0.85), vec3(1.0, 0.5, 0.08), highlight) * (face + lines.x + lines.y + lines.z);
}
