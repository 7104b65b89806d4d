#version 330 core
// The disc's gas, its lensed image, and the ring of light round the hole.
#include "frame.glsl"
#include "noise.glsl"
#include "rays.glsl"
#include "accretion.glsl"

noperspective in vec2 uv;
out vec4 colour;

vec3 gas(vec3 position) {
    float radius = length(position.xz) / hole.x;
    float turns = bearing(position.z, position.x) / 6.2831853;
    float rings = 14.0 * logarithm(radius);
    float inner = valueNoise(vec2(7.0 * (turns - 0.11 * hole.y) + 0.3 * rings, 1.9 * rings), 7.0);
    float outer = valueNoise(vec2(11.0 * (turns - 0.045 * hole.y) + 0.45 * rings, 1.1 * rings), 11.0);
    float streaks = mix(inner, outer, 0.25 + 0.6 * smoothstep(1.5, 3.0, radius));
    return discColour(radius) * beaming(position) * (0.1 + 0.9 * streaks * streaks) * ramp(DISC_INSIDE - 0.08, DISC_INSIDE + 0.15, radius);
}

void main() {
    vec3 ray = rayThrough(uv);
    float solid = depthAt(uv) / dot(ray, forward.xyz);
    float toNearest = -dot(eye.xyz, ray);
    vec3 nearest = eye.xyz + max(toNearest, 0.0) * ray;
    float miss = length(nearest) / hole.x;
    float toPlane = -eye.y / ray.y;
    vec3 onPlane = eye.xyz + toPlane * ray;

    vec3 light = vec3(0.0);
    if (miss > 0.97 && miss < 2.0 && toNearest < solid + hole.x) {
        float width = max(0.016, 0.035 * toNearest / screen.y);
        float fromRing = (miss - 1.025) / width;
        light += hole.w * vec3(1.0, 0.8, 0.6) * 0.05 / width * exp(-fromRing * fromRing);
        // The far side of the disc is seen over the hole and under it, the more so from near the plane.
        vec3 behind = normalize(vec3(-eye.x, 0.0, -eye.z) + 1e-4);
        vec3 way = normalize(vec3(nearest.x, 0.0, nearest.z) + 1.5 * abs(nearest.y) * behind);
        float radius = DISC_INSIDE + (miss - 1.05) * (nearest.y > 0.0 ? 3.4 : 7.0);
        float edgeOn = 1.0 - ray.y * ray.y;
        light += gas(way * hole.x * max(radius, 1.0)) * 1.2 * edgeOn * edgeOn * smoothstep(0.0, 0.5, abs(nearest.y) / length(nearest));
    }
    if (toPlane > 0.0 && toPlane < solid && length(onPlane) < DISC_OUTSIDE * hole.x) {
        light = light * (1.0 - (toPlane < toNearest ? discCover(onPlane) : 0.0)) + gas(onPlane);
    }
    colour = vec4(light, 0.0);
}
