// GLSL leaves these functions undefined for some arguments, and rounding alone can lead there. One driver then gives
// the limit and another NaN, which bloom spreads over the screen. Shaders call these in their place.
#ifndef GUARDED
#define GUARDED

const float TINY = 1e-30;

// From 0 at one edge to 1 at the other, like smoothstep, but the edges may be in either order, or equal.
float ramp(float zeroAt, float oneAt, float x) {
    float width = oneAt - zeroAt;
    return smoothstep(0.0, 1.0, (x - zeroAt) / (width == 0.0 ? TINY : width));
}

float power(float base, float exponent) {
    return pow(max(base, TINY), exponent);
}

float root(float x) {
    return sqrt(max(x, 0.0));
}

vec3 root(vec3 x) {
    return sqrt(max(x, 0.0));
}

float inverseRoot(float x) {
    return inversesqrt(max(x, TINY));
}

vec4 inverseRoot(vec4 x) {
    return inversesqrt(max(x, TINY));
}

float logarithm(float x) {
    return log(max(x, TINY));
}

float logarithm2(float x) {
    return log2(max(x, TINY));
}

float arcsine(float x) {
    return asin(clamp(x, -1.0, 1.0));
}

// The angle of a point from the x axis; 0 at the origin.
float bearing(float y, float x) {
    return atan(y, x == 0.0 && y == 0.0 ? 1.0 : x);
}

#endif
