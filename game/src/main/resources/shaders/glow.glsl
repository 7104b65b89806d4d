#include "soft.glsl"

const float HALO = 0.0, BOLT = 1.0, RING = 2.0;

vec4 glow() {
    float within = inside();
    float amount = form.z == RING ? smoothstep(0.0, 0.03, within) * exp(-16.0 * within) : within * within * within;
    float core = form.z == BOLT ? smoothstep(0.76, 0.9, within) : 0.0;
    return tint * amount + vec4(vec3(core * 0.35 * max(tint.r, max(tint.g, tint.b))), 0.0);
}
