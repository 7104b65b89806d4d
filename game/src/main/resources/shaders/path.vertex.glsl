#version 330 core
// An arc of a conic in the orbital plane, as a ribbon of even width on the screen.
#include "frame.glsl"
#include "record.glsl"

uniform int segments;
noperspective out float across;
out float along;
out float depth;
out float metres;
flat out vec4 tint; // w is the length of a dash, or 0
flat out vec3 form; // the screen's size, and how far it fades toward its end

vec4 clipAt(vec4 conic, vec2 centre, float angle) {
    vec2 way = vec2(cos(angle), sin(angle));
    vec2 point = centre + way * conic.z / max(1.0 + dot(conic.xy, way), conic.z / 2000.0);
    return viewProjection * vec4(point.x, 0.0, point.y, 1.0);
}

void main() {
    int item = quadNumber() / segments;
    vec4 conic = field(item, 0); // the eccentricity vector, the semi-latus rectum, and half the width in pixels
    vec4 arc = field(item, 1); // its first angle, its sweep, and its focus
    vec2 corner = quadCorner();
    tint = field(item, 2);
    form = field(item, 3).xyz;
    across = corner.y;
    along = (float(quadNumber() % segments) + 0.5 + 0.5 * corner.x) / float(segments);
    float angle = arc.x + arc.y * along;
    metres = arc.y * along * conic.z;
    vec4 here = clipAt(conic, arc.zw, angle);
    vec4 next = clipAt(conic, arc.zw, angle + 0.002);
    vec2 tangent = normalize((next.xy * here.w - here.xy * next.w) * form.xy + 1e-9);
    depth = here.w;
    gl_Position = here + vec4(vec2(-tangent.y, tangent.x) * corner.y * 2.0 * conic.w / form.xy * here.w, 0.0, 0.0);
}
