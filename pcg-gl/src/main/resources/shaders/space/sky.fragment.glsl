#version 330 core
// The far clouds and the haze of a near galaxy, in a picture that is smaller than the scene's.
#include "frame.glsl"
#include "space/space.glsl"

in vec2 uv;
uniform sampler2D source; // the clouds
uniform sampler2D second; // the haze
uniform float strength;
out vec3 colour;

void main() {
    vec3 ray = normalize(rayThrough(2.0 * uv - 1.0));
    vec2 angles = vec2(bearing(ray.z, ray.x), arcsine(ray.y));
    colour = vec3(0.0004, 0.0008, 0.002) + strength * textureLod(source, angles / vec2(6.2831853, 3.1415927) + 0.5, 0.0).rgb + texture(second, uv).rgb;
}
