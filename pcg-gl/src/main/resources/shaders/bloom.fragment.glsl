#version 330 core
// Four blended taps around each pixel: on the way down to smaller pictures, and again on the way back up.

in vec2 uv;
uniform sampler2D source;
uniform float threshold;
uniform float gain;
uniform float spread; // in the source's pixels
out vec3 colour;

void main() {
    vec2 reach = spread / vec2(textureSize(source, 0));
    vec3 sum = texture(source, uv + reach).rgb + texture(source, uv - reach).rgb
        + texture(source, uv + vec2(reach.x, -reach.y)).rgb + texture(source, uv - vec2(reach.x, -reach.y)).rgb;
    float peak = max(0.25 * max(sum.r, max(sum.g, sum.b)), 1e-5);
    colour = 0.25 * gain * sum * peak / (peak + threshold);
}
