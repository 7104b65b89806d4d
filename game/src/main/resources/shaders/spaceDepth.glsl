#include "softness.glsl"

// The true distance to the solid behind this pixel, along a unit ray.
float distanceToSolid(vec3 ray) {
    return unsqueezed(metresToSolid(0.0) / dot(ray, forward.xyz));
}
