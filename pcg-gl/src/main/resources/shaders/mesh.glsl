// What the vertex shaders of models share: the mesh's attributes, and what they pass on.
#include "rotate.glsl"

in vec3 position;
in vec3 normal;
in vec4 albedo; // w is the gloss
in vec3 emission;

out vec3 world;
out vec3 outward;
out vec4 surface;
out vec3 glow;
flat out vec3 rim;
