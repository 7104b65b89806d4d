#version 330 core
#include "frame.glsl"
#include "record.glsl"
#include "billboard.glsl"

void main() {
    int item = quadNumber();
    vec4 place = field(item, 0);
    vec4 streak = field(item, 1);
    billboard(place.xyz, place.w, streak.xyz, field(item, 2), streak.w, 0.0);
}
