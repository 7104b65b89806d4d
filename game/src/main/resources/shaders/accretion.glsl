#include "guarded.glsl"

// What the disc's gas and its particles share. Radii are in those of the hole.
uniform vec4 hole; // its radius, the orbits' time, the safe zone's radius, and the disc's brightness

const float DISC_INSIDE = 1.2, DISC_OUTSIDE = 3.9;

// White hot at the inner edge, and dull red at the outer.
vec3 discColour(float radius) {
    float heat = clamp((DISC_OUTSIDE - radius) / (DISC_OUTSIDE - DISC_INSIDE), 0.0, 1.0);
    return hole.w * heat * (vec3(0.42, 0.07, 0.03) + heat * heat * vec3(0.9, 0.42, 0.07) + power(heat, 7.0) * vec3(0.9, 1.0, 0.9));
}

// How much of what is behind it the disc hides, at a point of its plane.
float discCover(vec3 point) {
    float radius = length(point) / hole.x;
    return 0.92 * ramp(DISC_OUTSIDE, 0.7 * DISC_OUTSIDE, radius) * ramp(1.0, DISC_INSIDE, radius);
}

// Gas that comes toward the eye is brighter.
float beaming(vec3 position) {
    vec3 motion = normalize(vec3(-position.z, 0.0, position.x));
    return exp(0.75 * dot(motion, normalize(eye.xyz - position)));
}
