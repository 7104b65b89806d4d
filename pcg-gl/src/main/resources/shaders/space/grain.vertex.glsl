#version 330 core
// The grain of stars in a galaxy.
#include "frame.glsl"
#include "record.glsl"
#include "space/space.glsl"
#include "space/speck.glsl"
#include "space/puffs.glsl"

void main() {
    vec4 galaxy = field(0, 0); // w is its radius
    vec4 look = field(0, 1); // their strength, the number of the first, and the most radians of one
    int number = int(look.y) + gl_VertexID;
    vec4 grain = puffPlace(number);
    vec3 point = galaxy.xyz + grain.xyz * galaxy.w;
    speck(point, min(grain.w * galaxy.w / length(point), look.z), look.x * puffColour(number));
}
