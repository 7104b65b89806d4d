// From amounts of light to the screen's colours.
#include "guarded.glsl"

in vec2 uv;
uniform sampler2D source;
uniform sampler2D second; // the bloom
uniform vec4 wash; // light added toward the edges; w is the exposure
uniform float bloom;
uniform vec4 unlit; // the middle of an ellipse that bloom keeps out of, and one over its radii
out vec4 colour;

vec3 lightAt(ivec2 offset) {
    return texelFetch(source, clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(0), textureSize(source, 0) - 1), 0).rgb;
}

float lumaAt(ivec2 offset) {
    return dot(lightAt(offset), vec3(0.3, 0.55, 0.15));
}

// Roughly how bright a luma will look.
vec2 looks(vec2 luma) {
    return root(vec3(luma / (luma + 0.5), 0.0)).xy;
}

vec3 spill() {
    return bloom * smoothstep(0.8, 1.05, length((uv - unlit.xy) * unlit.zw)) * texture(second, uv).rgb;
}

vec3 shown(vec3 light) {
    vec2 off = uv - 0.5;
    float edge = 2.0 * dot(off, off);
    light = max(light, 0.0) * wash.w * (1.0 - 0.45 * edge) + wash.rgb * edge * edge;
    // Very bright colours spill into the other channels, as on film.
    light += 0.035 * max(light.r + light.g + light.b - 1.0, 0.0);
    return root(light * (light + 0.012) / (light * (light + 0.55) + 0.028))
        + (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
}
