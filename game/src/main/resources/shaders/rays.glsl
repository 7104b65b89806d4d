// The ray through a point of the screen, and how far it gets.
uniform sampler2D depths;

const float FAR_AWAY = 6000.0;

vec3 rayThrough(vec2 place) {
    vec3 right = vec3(viewProjection[0][0], viewProjection[1][0], viewProjection[2][0]);
    vec3 up = vec3(viewProjection[0][1], viewProjection[1][1], viewProjection[2][1]);
    vec2 off = 2.0 * place - 1.0;
    return normalize(forward.xyz + off.x * right / dot(right, right) + off.y * up / dot(up, up));
}

// Along the camera's own axis.
float depthAt(vec2 place) {
    return min(FAR_AWAY, forward.w / max(1.0 - texelFetch(depths, ivec2(place * screen.xy), 0).r, 1e-7));
}
