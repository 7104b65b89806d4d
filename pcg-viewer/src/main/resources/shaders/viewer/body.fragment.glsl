#version 330 core
#include "guarded.glsl"

in vec3 place;
in vec3 fromMiddle;
in vec3 facing;
in vec4 paint;

uniform vec3 sun;
uniform vec3 air;
uniform float radius; // of a planet, whose rings lie further out; 0 for anything else

out vec4 result;

void main() {
    vec3 light = normalize(sun - place);
    vec3 normal = normalize(facing);
    float along = dot(fromMiddle, light);
    float day = power(dot(normal, light), 0.6);
    vec3 haze = vec3(0.0);
    if (radius > 0.0 && length(fromMiddle) > 1.15 * radius) {
        // Dust shines from both sides, except in the planet's shadow.
        day = along > 0.0 ? 0.75 : 0.75 * smoothstep(0.97, 1.03, length(fromMiddle - along * light) / radius);
    } else if (radius > 0.0) {
        vec3 up = normalize(fromMiddle);
        float risen = smoothstep(-0.15, 0.2, dot(up, light));
        day *= risen;
        haze = 0.6 * air * risen * power(1.0 - max(0.0, dot(up, normalize(-place))), 3.0);
    }
    result = vec4(paint.rgb * mix(vec3(0.13, 0.15, 0.2) + day, vec3(1.1), paint.a) + haze, 1.0);
}
