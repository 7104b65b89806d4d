#version 330 core
// Adds all that is not solid: the last stars, bent round the hole; the disc's gas and its lensed image; and the fog.
#include "guarded.glsl"
#include "frame.glsl"
#include "noise.glsl"
#include "rays.glsl"
#include "likeness.glsl"
#include "accretion.glsl"

in vec2 uv;
uniform sampler2D source; // the fog
out vec4 colour;

vec3 stars(vec3 ray) {
    vec3 size = abs(ray);
    vec2 onFace = size.y > max(size.x, size.z) ? ray.xz / ray.y : size.x > size.z ? ray.yz / ray.x + 3.0 : ray.xy / ray.z + 6.0;
    vec2 cell = floor(onFace * 44.0);
    float luck = chance(cell);
    vec2 off = fract(onFace * 44.0) - 0.25 - 0.5 * fract(luck * vec2(97.0, 331.0));
    float width = max(0.045, 30.0 / screen.y);
    // They go out as the zone closes.
    float bright = power(luck, 22.0) * smoothstep(0.0, 340.0, hole.z + 60.0);
    return mix(vec3(1.0, 0.6, 0.45), vec3(0.55, 0.7, 1.0), fract(luck * 53.0)) * bright * 0.0016 / (width * width) * exp(-dot(off, off) / (width * width));
}

vec3 gas(vec3 position) {
    float radius = length(position.xz) / hole.x;
    float turns = bearing(position.z, position.x) / 6.2831853;
    float rings = 14.0 * logarithm(radius);
    float inner = valueNoise(vec2(7.0 * (turns - 0.11 * hole.y) + 0.3 * rings, 1.9 * rings), 7.0);
    float outer = valueNoise(vec2(11.0 * (turns - 0.045 * hole.y) + 0.45 * rings, 1.1 * rings), 11.0);
    float streaks = mix(inner, outer, 0.25 + 0.6 * smoothstep(1.5, 3.0, radius));
    return discColour(radius) * beaming(position) * (0.1 + 0.9 * streaks * streaks) * ramp(DISC_INSIDE - 0.08, DISC_INSIDE + 0.15, radius);
}

vec3 fog(float depth) {
    ivec2 size = textureSize(source, 0);
    vec2 at = uv * vec2(size) - 0.5;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        ivec2 corner = ivec2(i & 1, i >> 1);
        vec4 other = texelFetch(source, clamp(ivec2(floor(at)) + corner, ivec2(0), size - 1), 0);
        vec2 nearness = 1.001 - abs(fract(at) - vec2(corner));
        sum += vec4(other.rgb, 1.0) * nearness.x * nearness.y * likeness(depth, other.w);
    }
    return sum.rgb / sum.w;
}

void main() {
    vec3 ray = rayThrough(uv);
    float depth = depthAt(uv);
    float solid = depth / dot(ray, forward.xyz);
    float toNearest = -dot(eye.xyz, ray);
    vec3 nearest = eye.xyz + max(toNearest, 0.0) * ray;
    float miss = length(nearest) / hole.x;

    float toPlane = -eye.y / ray.y;
    vec3 onPlane = eye.xyz + toPlane * ray;

    vec3 light = vec3(0.0);
    if (depth >= FAR_AWAY) {
        light = stars(normalize(ray - nearest / hole.x * 1.2 / (miss * miss * miss)));
    }
    if (miss > 0.97 && miss < 2.0 && toNearest < solid + hole.x) {
        float width = max(0.016, 0.035 * toNearest / screen.y);
        float fromRing = (miss - 1.025) / width;
        light += hole.w * vec3(1.0, 0.8, 0.6) * 0.05 / width * exp(-fromRing * fromRing);
        // The far side of the disc is seen over the hole and under it, the more so from near the plane.
        vec3 behind = normalize(vec3(-eye.x, 0.0, -eye.z) + 1e-4);
        vec3 way = normalize(vec3(nearest.x, 0.0, nearest.z) + 1.5 * abs(nearest.y) * behind);
        float radius = DISC_INSIDE + (miss - 1.05) * (nearest.y > 0.0 ? 3.4 : 7.0);
        light += gas(way * hole.x * max(radius, 1.0)) * 1.2 * power(1.0 - ray.y * ray.y, 2.0) * smoothstep(0.0, 0.5, abs(nearest.y) / length(nearest));
    }
    if (toPlane > 0.0 && toPlane < solid && length(onPlane) < DISC_OUTSIDE * hole.x) {
        float radius = length(onPlane) / hole.x;
        float cover = toPlane < toNearest ? ramp(DISC_OUTSIDE, 0.7 * DISC_OUTSIDE, radius) * ramp(1.0, DISC_INSIDE, radius) : 0.0;
        light = light * (1.0 - 0.92 * cover) + gas(onPlane);
    }
    colour = vec4(light + fog(depth), 0.0);
}
