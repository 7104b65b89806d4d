#version 330 core
// The disc's particles. Each spirals in and starts again, and its place follows from its number and the time alone.
#include "guarded.glsl"
#include "frame.glsl"
#include "record.glsl"
#include "billboard.glsl"
#include "noise.glsl"
#include "accretion.glsl"

void main() {
    uint bits = scramble(uint(quadNumber()) + 1u);
    vec4 luck = vec4(share(bits), share(scramble(bits + 1u)), share(scramble(bits + 2u)), share(scramble(bits + 3u)));
    float age = fract(luck.x + hole.y / mix(30.0, 70.0, luck.y));
    float radius = mix(mix(2.2, 1.45 * DISC_OUTSIDE, luck.z * luck.z), 1.02, age);
    float angle = 6.2831853 * luck.w + mix(30.0, 70.0, luck.y) * 2.2 * inverseRoot(radius);
    vec3 outward = vec3(cos(angle), 0.0, sin(angle));
    float height = (share(scramble(bits + 4u)) - 0.5) * 0.035 * radius * radius;
    vec3 centre = hole.x * (radius * outward + vec3(0.0, height, 0.0));
    // None is thinner than a pixel, or it would flicker; what it gains in size it loses in light.
    float size = max(0.3, 1.5 * distance(centre, eye.xyz) / screen.y);
    vec3 light = discColour(mix(radius, 2.2, 0.55)) * beaming(centre) * smoothstep(0.0, 0.15, age);
    light *= field(0, 0).x * (0.25 + 3.0 * power(share(scramble(bits + 5u)), 5.0) + 20.0 * step(0.994, share(scramble(bits + 5u)))) / size;
    billboard(centre, size, vec3(-outward.z, 0.0, outward.x) * 3.0 * inverseRoot(radius), vec4(light, 0.0), 0.0, 0.0);
}
