#version 330 core
// The sky: the last stars, bent round the hole, behind the fog.
#include "frame.glsl"
#include "noise.glsl"
#include "rays.glsl"
#include "accretion.glsl"

in vec2 uv;
uniform sampler2D source; // the fog
out vec4 colour;

const vec3 NIGHT = vec3(0.001, 0.002, 0.005);

vec3 stars(vec3 ray) {
    vec3 size = abs(ray);
    vec3 face = size.y > max(size.x, size.z) ? ray.xzy : size.x > size.z ? ray.yzx + vec3(3.0, 3.0, 0.0) * ray.x : ray + vec3(6.0, 6.0, 0.0) * ray.z;
    vec2 place = 44.0 * face.xy / face.z;
    float luck = chance(floor(place));
    vec2 off = fract(place) - 0.25 - 0.5 * fract(luck * vec2(97.0, 331.0));
    float width = max(0.045, 30.0 / screen.y);
    // They go out as the zone closes.
    float bright = smoothstep(0.0, 340.0, hole.z + 60.0) * 0.0016 / (width * width);
    return mix(vec3(1.0, 0.6, 0.45), vec3(0.55, 0.7, 1.0), fract(luck * 53.0)) * bright * exp(23.0 * (luck - 1.0) - dot(off, off) / (width * width));
}

void main() {
    vec3 ray = rayThrough(uv);
    float toNearest = -dot(eye.xyz, ray);
    vec3 nearest = (eye.xyz + max(toNearest, 0.0) * ray) / hole.x;
    float closeness = inverseRoot(dot(nearest, nearest));
    float toPlane = -eye.y / ray.y;
    float cover = toPlane > 0.0 && toPlane < toNearest ? discCover(eye.xyz + toPlane * ray) : 0.0;
    vec3 light = stars(ray - nearest * 1.2 * closeness * closeness * closeness) * (1.0 - cover);
    colour = vec4(NIGHT + light + texture(source, uv).rgb, 1.0);
}
