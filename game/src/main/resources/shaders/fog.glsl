// Marches through the dust of the orbital plane, gathering the light that reaches it from the centre.
#include "noiseMap.glsl"
#include "shadow.glsl"
#include "accretion.glsl"

const float HALF_THICKNESS = 11.0, SCALE_HEIGHT = 4.0, REACH = 560.0, SHORTEST_STRIDE = 3.5;

float density(vec3 at, mat2 turn) {
    vec2 place = turn * at.xz;
    float broad = flatNoise(place / 58.0 + 0.012 * at.y);
    float fine = flatNoise(place / 15.0 + 3.0 * broad + 0.09 * at.y);
    return exp(-at.y * at.y / (2.0 * SCALE_HEIGHT * SCALE_HEIGHT)) * (0.2 + 1.7 * broad * (0.25 + fine * fine));
}

// From the eye along a unit ray, for so many metres. The offset, from 0 to 1, is where in its stride each step falls.
vec3 fog(vec3 ray, float metres, int mostSteps, float offset) {
    float climb = abs(ray.y) < 1e-4 ? 1e-4 : ray.y;
    vec2 slab = (vec2(-HALF_THICKNESS, HALF_THICKNESS) - eye.y) / climb;
    float start = max(0.0, min(slab.x, slab.y));
    float span = min(min(max(slab.x, slab.y), start + REACH), metres) - start;
    bool isMet = span > 0.0 && length((eye.xyz + start * ray).xz) < REACH + span;
    int steps = isMet ? min(mostSteps, int(ceil(span / SHORTEST_STRIDE))) : 1;
    float stride = isMet ? span / float(steps) : 0.0;
    float spin = 0.02 * hole.y;
    mat2 turn = mat2(cos(spin), -sin(spin), sin(spin), cos(spin));
    vec3 gathered = vec3(0.0);
    float clear = 1.0;
    int i = 0;
    do {
        vec3 at = eye.xyz + ray * (start + stride * (float(i) + offset));
        float away = length(at);
        float amount = 1.0 - exp(-0.022 * stride * density(at, turn) * ramp(1.2 * hole.x, 3.0 * hole.x, away));
        vec3 tint = mix(vec3(0.9, 0.27, 0.14), vec3(0.17, 0.24, 0.95), smoothstep(40.0, 250.0, away));
        tint = mix(tint, vec3(0.5, 0.04, 0.08), ramp(hole.z - 3.0, hole.z + 12.0, away));
        float strength = hole.w * 0.26 / (1.0 + away * away / 42000.0) * ramp(REACH, 0.55 * REACH, away);
        gathered += clear * amount * strength * tint * (0.08 + sunlight(at));
        clear *= 1.0 - amount;
    } while (++i < steps);
    return gathered;
}

// The fog in front of a solid, which is seldom deep. Each solid adds its own, so its outline stays sharp.
vec3 fogBefore(vec3 point) {
    return fog(normalize(point - eye.xyz), distance(point, eye.xyz), 2, 0.5);
}
