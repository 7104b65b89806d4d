// What the fragments of all globes share. Each kind defines shade(). Lengths here are in the globe's own radii.
#include "frame.glsl"
#include "softness.glsl"
#include "noiseMap.glsl"
#include "space/space.glsl"

in vec3 sight;
flat in vec4 place;
flat in vec4 sun;
flat in vec4 tint;
flat in vec4 pole;
out vec4 colour;

vec3 ray;
vec3 nearest; // the ray's nearest point to the middle, from the middle
float along; // from the eye to that point
float miss;
float solid;

float halfChord(float radius) {
    return root(radius * radius - miss * miss);
}

// Where the ray meets the plane of the equator, from the middle; w is the distance to there.
vec4 onEquator() {
    float past = -dot(nearest, pole.xyz) / dot(ray, pole.xyz);
    return vec4(nearest + past * ray, along + past);
}

vec4 shade();

void main() {
    ray = normalize(sight);
    vec3 middle = place.xyz / place.w;
    along = dot(middle, ray);
    nearest = cross(ray, cross(ray, middle));
    miss = length(nearest);
    solid = unsqueezed(metresToSolid(0.0) / dot(ray, forward.xyz)) / place.w;
    colour = shade();
}
