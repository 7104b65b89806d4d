#version 330 core
#include "guarded.glsl"
#include "frame.glsl"
#include "space.glsl"

in vec2 uv;
uniform sampler2D source;
uniform sampler2D depths;
uniform float strength;
out vec4 colour;

void main() {
    vec3 ray = normalize(rayThrough(2.0 * uv - 1.0));
    vec2 angles = vec2(bearing(ray.z, ray.x), arcsine(ray.y));
    float isSky = step(1.0, texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r);
    colour = isSky * vec4(strength * textureLod(source, angles / vec2(6.2831853, 3.1415927) + 0.5, 0.0).rgb, 1.0);
}
