#version 330 core
// A speck for each record.
#include "frame.glsl"
#include "record.glsl"
#include "space/space.glsl"
#include "space/speck.glsl"

void main() {
    vec4 place = field(gl_VertexID, 0); // w is its radius
    speck(place.xyz, place.w / length(place.xyz), field(gl_VertexID, 1).rgb);
}
