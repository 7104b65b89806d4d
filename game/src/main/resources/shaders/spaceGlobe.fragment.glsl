#version 330 core
// Stars, atmospheres, rings, black holes and the player's field. Lengths here are in the globe's own radii.
#include "guarded.glsl"
#include "frame.glsl"
#include "space.glsl"
#include "spaceDepth.glsl"
#include "spaceNoise.glsl"

in vec3 sight;
flat in vec4 place;
flat in vec4 sun;
flat in vec4 tint;
flat in vec4 pole;
out vec4 colour;

const float STAR = 0.0, AIR = 1.0, RING = 2.0, CORE = 3.0, FIELD = 4.0;
const int AIR_SAMPLES = 6;

vec3 ray;
vec3 nearest; // the ray's nearest point to the middle, from the middle
float along; // from the eye to that point
float miss;
float solid;

float halfChord(float radius) {
    return root(radius * radius - miss * miss);
}

// pole.w is the time in seconds.
vec4 star() {
    float pixel = along * radiansPerPixel();
    float out_ = max((along > 0.0 ? miss : length(place.xyz) / place.w) - 1.0, 0.0);
    float fade = max(1.0 - out_ / (tint.w - 1.0), 0.0);
    float streamers = 1.0;
    float disc = along > 0.0 ? clamp((1.0 - miss) / pixel + 0.5, 0.0, 1.0) : 0.0;
    vec3 face = tint.rgb * 5.0;
    if (pixel < 0.12) {
        float near = ramp(0.12, 0.04, pixel);
        vec3 point = miss < 1.0 ? nearest - ray * halfChord(1.0) : nearest / miss;
        float coarse = solidNoise(point * 5.0 + 0.07 * pole.w);
        float fine = solidNoise(point * 23.0 + 3.0 * coarse - 0.2 * pole.w);
        float heat = (0.3 + 0.7 * halfChord(1.0)) * (0.45 + 0.5 * coarse + 0.6 * fine);
        vec3 deep = tint.rgb * tint.rgb;
        face = mix(face, 0.55 * deep * tint.rgb + 1.5 * deep * heat * heat + 0.5 * power(heat, 5.0), ramp(0.05, 0.012, pixel));
        streamers = mix(1.0, 0.45 + 0.8 * coarse + 0.3 * fine, near * exp(-0.5 * out_));
    }
    vec3 corona = tint.rgb * fade * fade * (1.1 * tint.rgb * exp(-9.0 * out_ / streamers) + 0.26 * streamers / (1.0 + 6.0 * out_ * (1.0 + out_)));
    return solid < along - halfChord(1.0) ? vec4(0.0) : vec4(mix(corona, face, disc), disc);
}

vec4 air() {
    float from = max(along - halfChord(tint.w), 0.0);
    float to = min(along + halfChord(tint.w), solid);
    float stride = max(to - from, 0.0) / float(AIR_SAMPLES);
    vec3 light = vec3(0.0);
    float thickness = 0.0;
    for (int i = 0; i < AIR_SAMPLES; i++) {
        vec3 point = nearest + ray * (from + (float(i) + 0.5) * stride - along);
        float height = max(length(point) - 1.0, 0.0) / (tint.w - 1.0);
        float density = 3.0 * stride * exp(-3.5 * height) * max(1.0 - height, 0.0);
        float sunHeight = dot(normalize(point), sun.xyz);
        vec3 hue = mix(vec3(1.0, 0.36, 0.14), tint.rgb, smoothstep(-0.12, 0.25, sunHeight));
        light += hue * (density * exp(-thickness) * (0.015 + smoothstep(-0.3, 0.25, sunHeight)));
        thickness += density;
    }
    float towardSun = max(dot(ray, sun.xyz), 0.0);
    return vec4(light * (0.85 + 1.6 * power(towardSun, 8.0)), 1.0 - exp(-thickness));
}

// Where the ray meets the plane of the equator, from the middle; w is the distance to there.
vec4 onEquator() {
    float past = -dot(nearest, pole.xyz) / dot(ray, pole.xyz);
    return vec4(nearest + past * ray, along + past);
}

// pole.w is its inner radius.
vec4 ring() {
    vec4 point = onEquator();
    float out_ = length(point.xyz);
    float blur = fwidth(out_) + 0.002;
    float cover = clamp(min(out_ - pole.w, tint.w - out_) / blur + 0.5, 0.0, 1.0) * step(0.0, point.w) * step(point.w, solid);
    float grooves = mix(valueNoise(vec2(90.0 * out_, 0.0), 1024.0), 0.5, min(60.0 * blur, 1.0));
    float behind = min(dot(point.xyz, sun.xyz), 0.0);
    float shadow = smoothstep(0.97, 1.03, length(point.xyz - behind * sun.xyz));
    return cover * (0.55 + 0.4 * grooves) * vec4(tint.rgb * (0.03 + 0.75 * shadow), 1.0);
}

// pole.w is the time in seconds.
vec4 core() {
    vec4 point = onEquator();
    float out_ = length(point.xyz);
    float hole = along > 0.0 ? ramp(1.01, 0.99, miss) : 0.0;
    float angle = 0.9 * pole.w / (out_ * root(out_) + 1.0) * 0.1 + 2.5 * logarithm(out_);
    vec3 swirled = point.xyz * cos(angle) + cross(pole.xyz, point.xyz) * sin(angle);
    float streaks = 0.35 + solidNoise(swirled * 1.6 / root(out_)) * valueNoise(vec2(9.0 * out_, 0.0), 1024.0) * 1.6;
    float disc = smoothstep(1.25, 1.7, out_) * power(1.0 - out_ / tint.w, 2.5) * streaks * step(0.0, point.w) * (point.w > along ? 1.0 - hole : 1.0);
    float fade = max(1.0 - miss / tint.w, 0.0);
    float halo = (1.0 - hole) * step(0.0, along) * (3.0 * exp(-14.0 * abs(miss - 1.04)) + 0.5 * exp(-1.5 * miss) * fade);
    vec3 light = tint.rgb * (3.5 * disc * step(point.w, solid) + halo * step(along, solid)) + vec3(disc * disc) * step(point.w, solid);
    return vec4(light, hole * step(along - 1.0, solid));
}

vec4 field() {
    float grazing = 1.0 - halfChord(1.0);
    return vec4(tint.rgb * power(grazing, 4.0) * ramp(1.0, 0.97, miss) * step(along - halfChord(1.0), solid) * step(0.0, along), 0.0);
}

void main() {
    ray = normalize(sight);
    vec3 middle = place.xyz / place.w;
    along = dot(middle, ray);
    nearest = cross(ray, cross(ray, middle));
    miss = length(nearest);
    solid = distanceToSolid(ray) / place.w;
    if (sun.w == STAR) {
        colour = star();
    } else if (sun.w == AIR) {
        colour = air();
    } else if (sun.w == RING) {
        colour = ring();
    } else if (sun.w == CORE) {
        colour = core();
    } else {
        colour = field();
    }
}
