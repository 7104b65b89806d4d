#include "guarded.glsl"

// In open space the eye is at the origin, and lengths are in units of about the camera's distance from what it follows.
// Points are drawn nearer than they are, along their own line of sight, by a logarithm of their distance. They keep
// their place on the screen and their order, and the depth buffer then tells apart 0.05% of any distance.
const float TRUE_UNITS = 4.0;

vec3 squeezed(vec3 point) {
    float away = max(length(point), TRUE_UNITS);
    return point * (TRUE_UNITS * (1.0 + logarithm(away / TRUE_UNITS)) / away);
}

float unsqueezed(float away) {
    return away < TRUE_UNITS ? away : TRUE_UNITS * exp(min(away / TRUE_UNITS - 1.0, 40.0));
}

vec3 screenAxis(int row) {
    return vec3(viewProjection[0][row], viewProjection[1][row], viewProjection[2][row]);
}

float radiansPerPixel() {
    return 2.0 / (length(screenAxis(1)) * screen.y);
}

vec3 rayThrough(vec2 spot) {
    vec3 right = screenAxis(0);
    vec3 up = screenAxis(1);
    return forward.xyz + spot.x * right / dot(right, right) + spot.y * up / dot(up, up);
}

// A corner of a square that faces the eye one unit away, with half its side given.
vec3 facingCorner(vec3 direction, vec2 corner, float halfSide) {
    vec3 across = normalize(cross(direction, vec3(0.31, 0.93, 0.17)));
    return direction + halfSide * (corner.x * across + corner.y * cross(direction, across));
}
