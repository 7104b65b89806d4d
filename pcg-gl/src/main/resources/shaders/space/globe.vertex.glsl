#version 330 core
// A quad over all that a sphere can cover. The fragments follow their own rays.
#include "guarded.glsl"
#include "frame.glsl"
#include "record.glsl"
#include "space/space.glsl"

out vec3 sight;
flat out vec4 place; // w is its radius
flat out vec4 sun; // toward it
flat out vec4 tint; // w is how many radii out it ends
flat out vec4 pole; // w depends on the kind

void main() {
    int item = quadNumber();
    place = field(item, 0);
    sun = field(item, 1);
    tint = field(item, 2);
    pole = field(item, 3);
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
