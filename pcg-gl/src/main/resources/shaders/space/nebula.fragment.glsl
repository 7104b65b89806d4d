#version 330 core
// Paints the clouds of the far sky once, by longitude and latitude.
#include "space/fineNoise.glsl"

in vec2 uv;
uniform vec3 offset;
uniform vec3 warm;
uniform vec3 cool;
out vec3 colour;

float clouds(vec3 at, int octaves) {
    float sum = 0.0;
    for (float weight = 0.5; octaves-- > 0; weight *= 0.56) {
        sum += weight * fineNoise(at);
        at = at.yzx * 2.1 + 5.3;
    }
    return sum;
}

void main() {
    vec2 angles = (uv - 0.5) * vec2(6.2831853, 3.1415927);
    vec3 at = 1.7 * vec3(cos(angles.y) * cos(angles.x), sin(angles.y), cos(angles.y) * sin(angles.x)) + offset;
    float drift = clouds(at + 31.0, 3);
    float gas = smoothstep(0.45, 0.95, clouds(at + 1.4 * drift, 6));
    float dust = smoothstep(0.4, 0.7, clouds(2.0 * at + 11.0, 4));
    colour = mix(cool, warm, smoothstep(0.35, 0.65, drift)) * gas * (0.018 + 0.07 * gas) * (1.0 - 0.7 * dust);
}
