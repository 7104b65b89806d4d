#include "guarded.glsl"

// Phong point lights. The view is cut into clusters, each with a list of the lights that reach it; see LightGrid.
uniform samplerBuffer lights; // position and one over the radius squared, then colour and the steepness of its fall
uniform isamplerBuffer lightLists; // two numbers for each cluster, then the lists

const ivec3 CLUSTERS = ivec3(32, 18, 24);
const float SLICES_PER_DOUBLING = 4.0;
const float FIRST_SLICE_METRES = 2.0;

vec3 diffuse;
vec3 specular;

void addLight(int light, vec3 toLight, float inverseRange, vec3 normal, vec3 mirrored, float share) {
    vec4 colour = texelFetch(lights, 2 * light + 1);
    float square = dot(toLight, toLight);
    float reach = square * inverseRange;
    // An inverse square, lowered so that it ends at the radius.
    float strength = share * max(1.0 - reach, 0.0) / (1.0 + colour.w * reach);
    float nearness = inverseRoot(square);
    float facing = max(dot(normal, toLight) * nearness, 0.0);
    float shine = max(dot(mirrored, toLight) * nearness, 0.0);
    shine *= shine;
    shine *= shine;
    shine *= shine;
    diffuse += colour.rgb * (strength * facing);
    specular += colour.rgb * (strength * shine * shine * min(4.0 * facing, 1.0));
}

// The loops test at their ends, as a software renderer runs one that tests first once more than it needs to.
vec3 shade(vec3 position, vec3 normal, vec3 albedo, float gloss, vec3 emission) {
    vec3 fromEye = position - eye.xyz;
    float depth = dot(fromEye, forward.xyz);
    float away = length(fromEye);
    vec3 mirrored = reflect(fromEye / away, normal);

    ivec2 tile = ivec2(gl_FragCoord.xy / screen.xy * vec2(CLUSTERS.xy));
    int slice = clamp(int(logarithm2(depth / FIRST_SLICE_METRES) * SLICES_PER_DOUBLING), 0, CLUSTERS.z - 1);
    int cluster = (slice * CLUSTERS.y + tile.y) * CLUSTERS.x + tile.x;
    // Its list's end, and in the lowest three bits how many at its front have shadows.
    int tail = texelFetch(lightLists, 2 * cluster + 1).x;
    int end = tail >> 3;
    int i = texelFetch(lightLists, 2 * cluster).x;

    diffuse = ambient.rgb * (1.0 + 0.35 * normal.y + 0.15 * normal.x);
    specular = vec3(0.0);
#ifdef SHADOWED
    int shadowedEnd = i + (tail & 7);
    if (i < shadowedEnd) {
        do {
            int light = texelFetch(lightLists, i).x;
            vec4 place = texelFetch(lights, 2 * light);
            addLight(light, place.xyz - position, place.w, normal, mirrored, lampLight(light, position - place.xyz, normal));
        } while (++i < shadowedEnd);
    }
#endif
    if (i < end) {
        do {
            int light = texelFetch(lightLists, i).x;
            vec4 place = texelFetch(lights, 2 * light);
            addLight(light, place.xyz - position, place.w, normal, mirrored, 1.0);
        } while (++i < end);
    }
    return mix(haze.rgb, albedo * diffuse + gloss * specular + emission, exp(-haze.w * away));
}
