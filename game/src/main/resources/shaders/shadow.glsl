// Shadows from the light at the origin; see ShadowCube, which has the same planes.
uniform samplerCubeShadow shadows;

const float SHADOW_NEAR = 16.0, SHADOW_FAR = 1200.0;

float sunlight(vec3 position) {
    vec3 size = abs(position);
    float along = max(size.x, max(size.y, size.z));
    float depth = SHADOW_FAR * (1.0 - SHADOW_NEAR / along) / (SHADOW_FAR - SHADOW_NEAR);
    return texture(shadows, vec4(position, min(depth, 1.0)));
}
