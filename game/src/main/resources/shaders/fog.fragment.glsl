#version 330 core
// Marches through the dust of the orbital plane, gathering the light that reaches it from the centre.
#include "guarded.glsl"
#include "frame.glsl"
#include "noise.glsl"
#include "rays.glsl"
#include "shadow.glsl"
#include "accretion.glsl"

in vec2 uv;
uniform int steps;
out vec4 colour; // w is the depth, for the blur

const float HALF_THICKNESS = 11.0, SCALE_HEIGHT = 4.0, REACH = 560.0;

float density(vec3 at, mat2 turn) {
    vec2 place = turn * at.xz;
    float broad = valueNoise(place / 58.0 + 0.012 * at.y, 64.0);
    float fine = valueNoise(place / 15.0 + 3.0 * broad + 0.09 * at.y, 64.0);
    return exp(-at.y * at.y / (2.0 * SCALE_HEIGHT * SCALE_HEIGHT)) * (0.2 + 1.7 * broad * (0.25 + fine * fine));
}

void main() {
    vec3 ray = rayThrough(uv);
    float depth = depthAt(uv);
    float climb = abs(ray.y) < 1e-4 ? 1e-4 : ray.y;
    vec2 slab = (vec2(-HALF_THICKNESS, HALF_THICKNESS) - eye.y) / climb;
    float start = max(0.0, min(slab.x, slab.y));
    float end = min(min(max(slab.x, slab.y), start + REACH), depth / dot(ray, forward.xyz));
    vec3 gathered = vec3(0.0);
    if (end > start && length((eye.xyz + start * ray).xz) < REACH + end - start) {
        float stride = (end - start) / float(steps);
        float offset = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
        float spin = 0.02 * hole.y;
        mat2 turn = mat2(cos(spin), -sin(spin), sin(spin), cos(spin));
        float clear = 1.0;
        for (int i = 0; i < steps; i++) {
            vec3 at = eye.xyz + ray * (start + stride * (float(i) + offset));
            float away = length(at);
            float amount = 1.0 - exp(-0.022 * stride * density(at, turn) * ramp(1.2 * hole.x, 3.0 * hole.x, away));
            vec3 tint = mix(vec3(0.9, 0.27, 0.14), vec3(0.17, 0.24, 0.95), smoothstep(40.0, 250.0, away));
            tint = mix(tint, vec3(0.5, 0.04, 0.08), ramp(hole.z - 3.0, hole.z + 12.0, away));
            float strength = hole.w * 0.26 / (1.0 + away * away / 42000.0) * ramp(REACH, 0.55 * REACH, away);
            gathered += clear * amount * strength * tint * (0.08 + sunlight(at));
            clear *= 1.0 - amount;
        }
    }
    colour = vec4(gathered, depth);
}
