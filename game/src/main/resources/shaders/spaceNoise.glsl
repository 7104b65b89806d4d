#include "noise.glsl"

// Smooth noise from 0 to 1, from slices of the flat kind.
float solidNoise(vec3 at) {
    float slice = floor(at.z);
    vec2 step = vec2(37.0, 17.0);
    return mix(valueNoise(at.xy + slice * step, 1024.0), valueNoise(at.xy + (slice + 1.0) * step, 1024.0), smoothstep(0.0, 1.0, at.z - slice));
}
