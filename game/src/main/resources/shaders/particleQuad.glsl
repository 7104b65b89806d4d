// Puffs and sparks share one ring, and are drawn in turn.
#include "frame.glsl"
#include "record.glsl"
#include "billboard.glsl"

uniform samplerBuffer particles;
uniform int capacity;

void particleQuad(bool drawsPuffs) {
    int index = (first + quadNumber()) & (capacity - 1);
    vec4 place = texelFetch(particles, 4 * index);
    vec4 velocity = texelFetch(particles, 4 * index + 1);
    vec4 colour = texelFetch(particles, 4 * index + 2);
    vec4 nature = texelFetch(particles, 4 * index + 3);
    float age = min(place.w / max(velocity.w, 1e-6), 1.0);
    float left = 1.0 - age;
    // What grows is a puff of fire or smoke, and fire cools toward red.
    bool puff = nature.y > 0.0;
    vec3 light = colour.rgb * left * (puff && nature.w < 0.5 ? vec3(left, left * left, left * left * left) : vec3(1.0));
    float radius = colour.w * (1.0 + nature.y * (1.0 - left * left));
    billboard(place.xyz, radius, velocity.xyz * nature.z, vec4(light, nature.w * left), 0.0, float(index & 63));
    if (place.w >= velocity.w || puff != drawsPuffs) {
        gl_Position = NOWHERE;
    }
}
