#version 330 core
// A quad over all that a sphere can cover. The fragments follow their own rays.
#include "guarded.glsl"
#include "frame.glsl"
#include "record.glsl"
#include "space/space.glsl"
#include "space/globeFields.glsl"

void main() {
    readGlobe(quadNumber());
    float away = length(place.xyz);
    // What is smaller than a pixel is drawn as one, and fainter, so that it does not flicker.
    float least = 0.7 * away * radiansPerPixel();
    tint.rgb *= min(1.0, place.w / least);
    place.w = max(place.w, least);
    float sine = tint.w * place.w / away;
    if (sine > 0.85) {
        sight = rayThrough(quadCorner());
        gl_Position = vec4(quadCorner(), 0.0, 1.0);
    } else {
        sight = facingCorner(place.xyz / away, quadCorner(), sine * inverseRoot(1.0 - sine * sine));
        gl_Position = viewProjection * vec4(sight, 1.0);
    }
}
