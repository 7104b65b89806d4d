#version 330 core
#include "guarded.glsl"
#include "frame.glsl"
#include "record.glsl"
#include "space.glsl"
#include "spaceSpeck.glsl"

in vec4 puff; // from the galaxy's centre, and then its own radius, in the galaxy's radii
in vec3 hue;

void main() {
    vec4 galaxy = field(0, 0); // w is its radius
    vec4 strength = field(0, 1); // of its haze and of its grains; how much wider its haze is drawn; how many puffs of that
    vec3 point = galaxy.xyz + puff.xyz * galaxy.w;
    bool isGrain = puff.w < 0.01;
    float radians = puff.w * (isGrain ? 1.0 : strength.z) * galaxy.w / length(point);
    // Haze thins away as it is neared, and a grain never looks larger than a star.
    vec3 colour = hue * (isGrain ? strength.y : strength.x * ramp(0.3, 0.12, radians) * step(float(gl_InstanceID), strength.w));
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    speck(point, corner, isGrain ? min(radians, 0.0021) : radians, colour);
}
