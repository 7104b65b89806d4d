#version 330 core
#include "soft.glsl"
#include "noiseMap.glsl"

uniform vec3 stretch; // the scene's pixels to one of this layer's

void main() {
    float billow = flatNoise(spot * 2.2 + 4.0 * form.w) + 0.5 * flatNoise(spot * 5.5 + 4.0 * form.w);
    colour = tint * (smoothstep(0.0, 0.9, inside() * billow * 1.3 - 0.1) * softness(gl_FragCoord.xy * stretch.xy));
}
