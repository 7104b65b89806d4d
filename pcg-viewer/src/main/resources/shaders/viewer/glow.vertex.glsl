#version 330 core
#include "guarded.glsl"

// One quad for each light, square to the line from the eye, which is at the origin.
in vec4 place; // w is the radius in metres
in vec2 look; // the least radius in points, and the kind
in vec4 colour;

uniform mat4 viewProjection;
uniform vec3 shift;
uniform vec3 sun;
uniform float opacity;
uniform float focalLength; // points to a metre at a distance of one

out vec2 offset; // in radii
flat out vec4 tint;
flat out int kind;
flat out float points; // the radius
flat out vec3 light; // toward the sun, in the quad's axes

#include "viewer/glow.kinds.glsl"

// Haze thins out before it grows this large, which also bounds the pixels that it costs.
const float LARGEST_PUFF = 150.0;

void main() {
    vec3 middle = place.xyz + shift;
    float away = length(middle);
    kind = int(look.y);
    // A near ball's outline is wider than its radius.
    float outline = place.w * inverseRoot(max(0.02, 1.0 - place.w * place.w / (away * away)));
    float radius = max(outline, look.x * away / focalLength);
    points = radius * focalLength / away;
    tint = vec4(colour.rgb, colour.a * opacity);
    if (kind == HAZE) {
        tint.a *= 1.0 - ramp(0.4 * LARGEST_PUFF, LARGEST_PUFF, points);
    }
    vec3 back = -middle / away;
    vec3 right = normalize(cross(abs(back.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0), back));
    vec3 up = cross(back, right);
    light = (sun - middle) * mat3(right, up, back) / max(1.0, distance(sun, middle));
    offset = REACH[kind] * vec2(gl_VertexID % 2 == 0 ? -1.0 : 1.0, gl_VertexID < 2 ? -1.0 : 1.0);
    gl_Position = tint.a > 0.0
        ? viewProjection * vec4(middle + radius * (offset.x * right + offset.y * up), 1.0)
        : vec4(2.0, 2.0, 2.0, 1.0);
}
