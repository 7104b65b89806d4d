#version 330 core
#include "frame.glsl"
#include "record.glsl"
#include "rotate.glsl"

in vec3 position;
in vec3 normal;
in vec4 albedo; // w is the gloss
in vec3 emission;

out vec3 world;
out vec3 outward;
out vec4 surface;
out vec3 glow;
out vec3 corner; // barycentric, where no triangles share a vertex
flat out vec3 rim;
flat out float wire;

void main() {
    vec4 place = field(gl_InstanceID, 0); // w is the scale
    vec4 rotation = field(gl_InstanceID, 1);
    vec4 light = field(gl_InstanceID, 2); // the colour of its outline; w scales its own lights
    vec4 flash = field(gl_InstanceID, 3);
    world = place.xyz + rotate(rotation, position * place.w);
    outward = rotate(rotation, normal);
    surface = albedo;
    glow = emission * light.w + flash.rgb;
    corner = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
    rim = light.rgb;
    wire = flash.w;
    gl_Position = viewProjection * vec4(world, 1.0);
}
