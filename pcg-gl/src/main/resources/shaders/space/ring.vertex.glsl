#version 330 core
// A band of quads round a planet's equator, a little wider than its ring, whose fragments find the exact edges.
#include "frame.glsl"
#include "record.glsl"
#include "space/space.glsl"
#include "space/globeFields.glsl"

uniform int segments;

void main() {
    readGlobe(quadNumber() / segments);
    vec2 corner = quadCorner();
    float turn = 6.2831853 / float(segments);
    float angle = turn * float((quadNumber() + int(corner.x > 0.0)) % segments);
    vec3 across = normalize(cross(pole.xyz, abs(pole.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    vec3 outward = cos(angle) * across + sin(angle) * cross(pole.xyz, across);
    // How far along the ring's plane a pixel reaches, in radii.
    float away = length(place.xyz + outward * tint.w * place.w);
    float margin = min(0.2, 0.002 + away * away * radiansPerPixel() / (place.w * abs(dot(place.xyz, pole.xyz)) + TINY));
    sight = place.xyz + outward * place.w * (corner.y > 0.0 ? (tint.w + margin) / cos(0.5 * turn) : pole.w - margin);
    gl_Position = viewProjection * vec4(sight, 1.0);
}
