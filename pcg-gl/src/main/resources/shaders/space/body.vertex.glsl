#version 330 core
#include "frame.glsl"
#include "record.glsl"
#include "space/space.glsl"
#include "mesh.glsl"

out float daylight;
out vec3 grain;
flat out vec4 sun;

void main() {
    vec4 place = field(gl_InstanceID, 0); // w is the scale
    vec4 rotation = field(gl_InstanceID, 1);
    sun = field(gl_InstanceID, 2); // toward it; w is the roughness: positive for a globe, which shades its own far side, and negative for a rock
    vec4 outline = field(gl_InstanceID, 3); // w scales its own lights
    vec3 offset = rotate(rotation, position);
    world = place.xyz + offset * place.w;
    outward = rotate(rotation, normal);
    surface = albedo;
    glow = emission * outline.w;
    rim = outline.rgb;
    grain = position * (sun.w > 0.0 ? 0.07 : 9.0);
    daylight = sun.w > 0.0 ? smoothstep(-0.12, 0.12, dot(normalize(offset), sun.xyz)) : 1.0;
    gl_Position = viewProjection * vec4(squeezed(world), 1.0);
}
