#version 330 core
// Anti-aliasing, first pass: whether there is an edge at each pixel's left and at its bottom.

uniform sampler2D source; // with its luma in w
out vec2 edges;

float luma(int x, int y) {
    return texelFetch(source, clamp(ivec2(gl_FragCoord.xy) + ivec2(x, y), ivec2(0), textureSize(source, 0) - 1), 0).w;
}

void main() {
    float own = luma(0, 0);
    vec2 before = vec2(luma(-1, 0), luma(0, -1));
    vec2 contrast = abs(own - before);
    edges = step(0.06, contrast);
    if (edges.x + edges.y > 0.0) {
        // An edge beside a much stronger one is only its shading.
        vec2 around = max(contrast, max(abs(own - vec2(luma(1, 0), luma(0, 1))), abs(before - vec2(luma(-2, 0), luma(0, -2)))));
        edges *= step(max(around.x, around.y), 2.0 * contrast);
    }
    if (edges.x + edges.y == 0.0) {
        discard;
    }
}
