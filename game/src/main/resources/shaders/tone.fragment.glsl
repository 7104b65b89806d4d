#version 330 core
// From amounts of light to the screen's colours.
#include "guarded.glsl"

in vec2 uv;
uniform sampler2D source;
uniform sampler2D second; // the bloom
uniform vec4 wash; // light added toward the edges; w is the exposure
uniform float bloom;
uniform vec4 unlit; // the middle of an ellipse that bloom keeps out of, and one over its radii
out vec4 colour;

void main() {
    vec2 off = uv - 0.5;
    float edge = 2.0 * dot(off, off);
    float spill = bloom * smoothstep(0.8, 1.05, length((uv - unlit.xy) * unlit.zw));
    vec3 light = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb + spill * texture(second, uv).rgb;
    light = light * wash.w * (1.0 - 0.45 * edge) + wash.rgb * edge * edge;
    // Very bright colours spill into the other channels, as on film.
    light += 0.035 * max(light.r + light.g + light.b - 1.0, 0.0);
    vec3 shown = root(light * (light + 0.012) / (light * (light + 0.55) + 0.028));
    shown += (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
    colour = vec4(shown, dot(shown, vec3(0.3, 0.55, 0.15)));
}
