// Smooth noise from 0 to 1 for one fetch; see NoiseMap. It is too coarse to take slopes of.
uniform sampler2D noiseMap;

const float NOISE_CELLS = 256.0;
const vec2 NOISE_SLICE = vec2(37.0, 17.0);

vec2 noiseSlices(vec2 at) {
    return textureLod(noiseMap, (floor(at) + smoothstep(0.0, 1.0, fract(at)) + 0.5) / NOISE_CELLS, 0.0).xy;
}

float flatNoise(vec2 at) {
    return noiseSlices(at).x;
}

float solidNoise(vec3 at) {
    vec2 slices = noiseSlices(at.xy + mod(floor(at.z) * NOISE_SLICE, NOISE_CELLS));
    return mix(slices.x, slices.y, smoothstep(0.0, 1.0, fract(at.z)));
}
