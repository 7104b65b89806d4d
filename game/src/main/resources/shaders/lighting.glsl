#include "guarded.glsl"

// Phong point lights. The view is cut into clusters, each with a list of the lights that reach it; see LightGrid.
uniform samplerBuffer lights; // position and radius, then colour and cutoff, plus 1 more than any shadow's slot
uniform isamplerBuffer lightLists; // where each cluster's list starts, then the lists

const ivec3 CLUSTERS = ivec3(32, 18, 24);
const float SLICES_PER_DOUBLING = 4.0;
const float FIRST_SLICE_METRES = 2.0;

vec3 shade(vec3 position, vec3 normal, vec3 albedo, float gloss, vec3 emission) {
    vec3 fromEye = position - eye.xyz;
    float depth = dot(fromEye, forward.xyz);
    float away = length(fromEye);
    vec3 mirrored = reflect(fromEye / away, normal);

    bool culled = screen.z > 0.0;
    ivec2 tile = ivec2(gl_FragCoord.xy / screen.xy * vec2(CLUSTERS.xy));
    int slice = clamp(int(logarithm2(depth / FIRST_SLICE_METRES) * SLICES_PER_DOUBLING), 0, CLUSTERS.z - 1);
    int cluster = (slice * CLUSTERS.y + tile.y) * CLUSTERS.x + tile.x;
    int start = culled ? texelFetch(lightLists, cluster).x : 0;
    int end = culled ? texelFetch(lightLists, cluster + 1).x : int(screen.w);

    vec3 diffuse = ambient.rgb * (1.0 + 0.35 * normal.y + 0.15 * normal.x);
    vec3 specular = vec3(0.0);
    for (int i = start; i < end; i++) {
        int light = i;
        if (culled) {
            light = texelFetch(lightLists, i).x;
        }
        vec4 place = texelFetch(lights, 2 * light);
        vec3 toLight = place.xyz - position;
        float square = dot(toLight, toLight);
        float reach = square / (place.w * place.w);
        if (reach < 1.0) {
            // An inverse square that is down to the cutoff at the radius, lowered so that it ends there.
            vec4 colour = texelFetch(lights, 2 * light + 1);
            float cutoff = fract(colour.w);
            float strength = cutoff * (1.0 - reach) / (cutoff + (1.0 - cutoff) * reach);
#ifdef SHADOWED
            if (colour.w >= 1.0) {
                strength *= lampLight(floor(colour.w) - 1.0, -toLight, normal);
            }
#endif
            toLight *= inverseRoot(square + 1e-6);
            float facing = max(dot(normal, toLight), 0.0);
            float shine = max(dot(mirrored, toLight), 0.0);
            shine *= shine;
            shine *= shine;
            shine *= shine;
            diffuse += colour.rgb * (strength * facing);
            specular += colour.rgb * (strength * shine * shine * min(4.0 * facing, 1.0));
        }
    }
    return mix(haze.rgb, albedo * diffuse + gloss * specular + emission, exp(-haze.w * away));
}
