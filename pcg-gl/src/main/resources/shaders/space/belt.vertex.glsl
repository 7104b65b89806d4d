#version 330 core
// The dust of a belt, by which it is seen from afar.
#include "guarded.glsl"
#include "frame.glsl"
#include "record.glsl"
#include "space/space.glsl"
#include "noise.glsl"
#include "space/speck.glsl"

void main() {
    vec4 star = field(0, 0);
    vec4 belt = field(0, 1); // the radius of its middle, half its width, and the angle that its middle has turned
    vec4 colour = field(0, 2);
    float grain = float(gl_VertexID);
    float out_ = belt.x + 1.1 * belt.y * (chance(vec2(grain, 0.0)) - chance(vec2(grain, 1.0)));
    float angle = 6.2831853 * chance(vec2(grain, 2.0)) + belt.z * power(belt.x / out_, 1.5);
    float height = 0.35 * belt.y * (chance(vec2(grain, 3.0)) - chance(vec2(grain, 4.0)));
    vec3 point = star.xyz + vec3(out_ * cos(angle), height, -out_ * sin(angle));
    float size = chance(vec2(grain, 5.0));
    float radians = (0.6 + 1.6 * size * size) * min(0.0016, 0.1 * belt.y / length(point));
    speck(point, radians, colour.rgb);
}
