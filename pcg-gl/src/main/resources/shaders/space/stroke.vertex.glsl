#version 330 core
// A glowing line from one point to another, or a dot where they are the same. It is never thinner than a pixel.
#include "frame.glsl"
#include "record.glsl"
#include "space/space.glsl"

out vec3 drawn;
out vec2 spot;
out vec3 light;

void main() {
    int item = quadNumber();
    vec4 from = field(item, 0); // w is half its width
    vec4 to = field(item, 1);
    vec2 corner = quadCorner();
    vec4 end = corner.x < 0.0 ? from : to;
    float away = length(end.xyz);
    float width = max(end.w, 1.7 * away * radiansPerPixel());
    light = field(item, corner.x < 0.0 ? 2 : 3).rgb;
    if (from.xyz == to.xyz) {
        drawn = squeezed(away * facingCorner(end.xyz / away, corner, width / away));
        spot = corner;
    } else {
        drawn = squeezed(end.xyz + corner.y * width * normalize(cross(to.xyz - from.xyz, end.xyz)));
        spot = vec2(0.0, corner.y);
    }
    gl_Position = viewProjection * vec4(drawn, 1.0);
}
