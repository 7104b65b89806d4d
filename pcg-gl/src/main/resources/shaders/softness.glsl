uniform sampler2D depths;

// Metres from a depth to the solid behind a pixel of the scene.
float metresToSolid(vec2 pixel, float depth) {
    return forward.w / max(1.0 - texelFetch(depths, ivec2(pixel), 0).r, 1e-7) - depth;
}

float metresToSolid(float depth) {
    return metresToSolid(gl_FragCoord.xy, depth);
}
