#version 330 core
#include "guarded.glsl"

in vec2 offset;
flat in vec4 tint;
flat in int kind;
flat in float points;
flat in vec3 light;

out vec4 result; // premultiplied, so light with no alpha adds to what is behind it

#include "viewer/glow.kinds.glsl"
#include "viewer/haze.glsl"

void main() {
    float away = length(offset);
    float disc = clamp((1.0 - away) * points + 0.5, 0.0, 1.0);
    float fade = max(0.0, 1.0 - away / REACH[kind]);
    float facing = root(1.0 - away * away);
    if (kind == HAZE) {
        result = haze(tint, fade, points);
    } else if (kind == STAR) {
        vec3 glare = tint.rgb * fade * (0.3 * fade * fade + 0.75 * exp(-2.2 * max(0.0, away - 1.0)));
        result = tint.a * vec4(mix(glare, mix(tint.rgb, vec3(1.0), 0.15 + 0.8 * facing), disc), max(disc, 0.5 * glare.r));
    } else if (kind == AIR) {
        float depth = ramp(REACH[AIR], 0.97, away) * smoothstep(0.9, 0.99, away);
        float day = smoothstep(-0.4, 0.6, dot(offset / max(0.01, away), light.xy) + 0.4 * abs(light.z));
        result = vec4(0.7 * tint.rgb * tint.a * depth * depth * depth * day, 0.0);
    } else if (kind == BALL) {
        float day = 0.15 + 0.95 * max(0.0, dot(vec3(offset, facing), light));
        result = vec4(tint.rgb * mix(1.15, day, smoothstep(1.5, 5.0, points)), 1.0) * tint.a * disc;
    } else {
        result = vec4(tint.rgb * fade * (0.35 * fade + exp(-5.0 * max(0.0, away - 1.0))) * (1.0 - disc), disc);
    }
}
