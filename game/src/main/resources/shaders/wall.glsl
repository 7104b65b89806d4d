#include "frame.glsl"
#ifdef SHADOWED
#include "lampShadow.glsl"
#endif
#include "lighting.glsl"

// The textures are laid out by WallMaterial. Colours are stored as square roots.
uniform sampler2D albedos; // a is the gloss
uniform sampler2D slopes;
uniform sampler2D emissions;
uniform float glow;

in vec3 world;
in vec3 outward;
in vec4 along;
in vec2 uv;
in vec3 shading;
out vec3 colour;

void main() {
    vec4 surface = texture(albedos, uv);
    vec2 slope = 2.0 * texture(slopes, uv).xy - 1.0;
    vec3 normal = normalize(outward + slope.x * along.xyz + slope.y * along.w * cross(outward, along.xyz));
    vec3 emission = vec3(0.0);
#ifdef GLOWS
    emission = texture(emissions, uv).rgb;
    emission *= glow * emission;
#endif
    colour = shade(world, normal, surface.rgb * surface.rgb * shading, surface.a * shading.g, emission);
}
