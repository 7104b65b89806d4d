#version 330 core
#include "frame.glsl"
#include "record.glsl"
#include "mesh.glsl"

out vec3 corner; // barycentric, where no triangles share a vertex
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
