#version 330 core
// Stretches the soft layer over the scene. Of its four nearest pixels, those that lie at this one's depth count most, which
// keeps the outline of a ship sharp against a fire.

uniform sampler2D source;
uniform sampler2D depths;
uniform vec3 stretch; // the scene's pixels to one of the layer's
out vec4 colour;

// It is in proportion to one over the distance.
float nearness(vec2 pixel) {
    return 1.0 - texelFetch(depths, ivec2(pixel), 0).r + 1e-7;
}

void main() {
    float own = nearness(gl_FragCoord.xy);
    vec2 at = gl_FragCoord.xy / stretch.xy - 0.5;
    vec2 last = vec2(textureSize(source, 0) - 1);
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i & 1, i >> 1);
        vec2 texel = clamp(floor(at) + corner, vec2(0.0), last);
        vec2 shares = 1.001 - abs(fract(at) - corner);
        float gap = (nearness((texel + 0.5) * stretch.xy) - own) / own;
        float weight = shares.x * shares.y / (1.0 + 2000.0 * gap * gap);
        sum += weight * texelFetch(source, ivec2(texel), 0);
        total += weight;
    }
    colour = sum / total;
}
