#include "guarded.glsl"

// Phong point lights. The view is cut into clusters, each with a list of the lights that reach it; see LightGrid.
uniform samplerBuffer lights; // position and one over the radius squared, then colour and the steepness of its fall
uniform isamplerBuffer lightLists; // two numbers for each cluster, then the lists, in groups of four lights

const ivec3 CLUSTERS = ivec3(32, 18, 24);
const float SLICES_PER_DOUBLING = 4.0;
const float FIRST_SLICE_METRES = 2.0;

vec3 diffuse;
vec3 specular;

ivec4 groupAt(int entry) {
    ivec2 pairs = texelFetch(lightLists, entry).xy;
    return (pairs.xxyy >> ivec4(0, 16, 0, 16)) & 0xFFFF;
}

mat4 fetchFour(ivec4 at) {
    return mat4(texelFetch(lights, at.x), texelFetch(lights, at.y), texelFetch(lights, at.z), texelFetch(lights, at.w));
}

// Four go side by side, as a software renderer would otherwise wait for each step of one before it began the next.
void addLights(ivec4 group, vec4 shares, vec3 position, vec3 normal, vec3 mirrored) {
    mat4 places = transpose(fetchFour(2 * group));
    mat3x4 toLight = mat3x4(places[0] - position.x, places[1] - position.y, places[2] - position.z);
    vec4 square = toLight[0] * toLight[0] + toLight[1] * toLight[1] + toLight[2] * toLight[2];
    vec4 nearness = inverseRoot(square);
    vec4 reach = square * places[3];
    mat4 colours = fetchFour(2 * group + 1);
    // An inverse square, lowered so that it ends at the radius.
    vec4 strength = shares * max(1.0 - reach, 0.0) / (1.0 + transpose(colours)[3] * reach);
    vec4 facing = max(toLight * normal * nearness, 0.0);
    vec4 shine = max(toLight * mirrored * nearness, 0.0);
    shine *= shine;
    shine *= shine;
    shine *= shine;
    vec4 scattered = strength * facing;
    vec4 reflected = strength * shine * shine * min(4.0 * facing, 1.0);
    // One at a time, so that the rounding does not depend on how they are grouped.
    for (int member = 0; member < 4; member++) {
        diffuse += colours[member].rgb * scattered[member];
        specular += colours[member].rgb * reflected[member];
    }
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
    // Its list's start; then its end, and in the lowest three bits how many lights at its front have shadows.
    ivec2 list = texelFetch(lightLists, cluster).xy;
    int entry = list.x;
    int end = list.y >> 3;

    diffuse = ambient.rgb * (1.0 + 0.35 * normal.y + 0.15 * normal.x);
    specular = vec3(0.0);
    vec4 shares = vec4(1.0);
#ifdef SHADOWED
    int shadowed = list.y & 7;
    if (shadowed > 0) {
        ivec4 group = groupAt(entry);
        int member = 0;
        do {
            float share = lampLight(group.x, position - texelFetch(lights, 2 * group.x).xyz, normal);
            shares = mix(shares, vec4(share), equal(ivec4(member), ivec4(0, 1, 2, 3)));
            group = group.yzwx;
        } while (++member < shadowed);
    }
#endif
    if (entry < end) {
        do {
            addLights(groupAt(entry), shares, position, normal, mirrored);
            shares = vec4(1.0);
        } while (++entry < end);
    }
    return mix(haze.rgb, albedo * diffuse + gloss * specular + emission, exp(-haze.w * away));
}
