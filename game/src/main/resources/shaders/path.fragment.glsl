#version 330 core
// A bright core in a soft glow. It is drawn at the screen's own size, so it stays sharp at low quality.
#include "frame.glsl"
#include "rays.glsl"

noperspective in float across;
in float along;
in float depth;
in float metres;
flat in vec4 tint;
flat in vec3 form;
out vec4 colour;

void main() {
    float inside = 1.0 - abs(across);
    float amount = smoothstep(0.62, 0.95, inside) + 0.3 * inside * inside;
    amount *= 1.0 - form.z * along;
    if (tint.w > 0.0) {
        amount *= 0.12 + 0.88 * smoothstep(0.15, 0.25, abs(fract(metres / tint.w) - 0.5));
    }
    amount *= step(depth, depthAt(gl_FragCoord.xy / form.xy));
    // It covers as well as glows, or lines that run together would add up to white.
    colour = vec4(tint.rgb, max(tint.r, max(tint.g, tint.b))) * min(amount, 1.0);
}
