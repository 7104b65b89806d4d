#version 330 core
#include "frame.glsl"

in vec3 position;
in vec3 normal;
in vec4 tangent; // w is -1 where the image is mirrored
in vec2 place; // in the material's textures
in vec4 tint; // with the occlusion that the mesher baked

out vec3 world;
out vec3 outward;
out vec4 along;
out vec2 uv;
out vec3 shading;

void main() {
    world = position;
    outward = normal;
    along = tangent;
    uv = place;
    shading = tint.rgb;
    gl_Position = viewProjection * vec4(position, 1.0);
}
