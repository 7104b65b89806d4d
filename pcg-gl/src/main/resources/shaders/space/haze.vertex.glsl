#version 330 core
// A galaxy's haze, in a picture that is smaller than the scene's.
#include "frame.glsl"
#include "record.glsl"
#include "space/space.glsl"
#include "space/puffs.glsl"

uniform mat4 view;
uniform vec4 galaxy; // its centre from the eye, in its radii; w is the picture's radians to a pixel
uniform vec3 look; // its strength, how much wider it is drawn, and the radians at which a puff is gone

out vec2 spot;
out vec3 light;

void main() {
    vec4 puff = puffPlace(quadNumber());
    vec3 point = galaxy.xyz + puff.xyz;
    float radians = puff.w * look.y / length(point);
    float shown = max(radians, 2.0 * galaxy.w);
    // It thins away as it is neared.
    float strength = look.x * ramp(look.z, 0.4 * look.z, radians);
    light = puffColour(quadNumber()) * (strength * radians * radians / (shown * shown));
    spot = 0.9 * quadCorner();
    gl_Position = strength > 0.0 ? view * vec4(facingCorner(normalize(point), spot, shown), 1.0) : NOWHERE;
}
