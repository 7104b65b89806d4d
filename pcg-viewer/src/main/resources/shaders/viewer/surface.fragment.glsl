#version 330 core

in vec3 place;
in vec3 facing;
in vec2 texel;
in vec4 paint;

uniform int style;
uniform vec3 light;
uniform float bottom;
uniform float ceiling;

out vec4 result;

// From 0, the order of Viewer.Style.
const int FLOOR_PLAN = -1, WIREFRAME = 0, FLAT = 1, SHADED_WIRES = 2, SMOOTH = 3, NORMALS = 4, UV_CHECKER = 5, FAULTS = 6;

void main() {
    vec3 face = normalize(cross(dFdx(place), dFdy(place)));
    if (place.y < bottom || place.y > ceiling) {
        discard;
    }
    vec3 normal = style == FLAT || style == FAULTS ? face : normalize(facing);
    float lit = 0.4 + 0.12 * normal.y + 0.62 * max(0.0, dot(normal, light));
    vec3 shown = paint.rgb * mix(lit, 1.1, paint.a);
    if (style == WIREFRAME) {
        shown = mix(vec3(0.067, 0.082, 0.11), mix(paint.rgb, vec3(0.4, 0.55, 0.8), 0.5) * lit, 0.2);
    } else if (style == FLOOR_PLAN) {
        shown = vec3(0.16, 0.19, 0.25) * (0.6 + 0.4 * abs(face.y));
    } else if (style == NORMALS) {
        shown = 0.5 + 0.5 * normal;
    } else if (style == UV_CHECKER) {
        vec2 square = floor(texel * 8.0);
        shown = lit * (mod(square.x + square.y, 2.0) < 1.0 ? vec3(0.25 + 0.7 * fract(texel), 0.6) : vec3(0.92));
    } else if (style == FAULTS) {
        shown = lit * (gl_FrontFacing ? vec3(0.55, 0.62, 0.72) : vec3(1.0, 0.25, 0.3));
    }
    result = vec4(shown, 1.0);
}
