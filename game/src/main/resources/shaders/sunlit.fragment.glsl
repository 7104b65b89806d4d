#version 330 core
// A model in the accretion disc's light, with its faces flat or as a neon wireframe.
#include "guarded.glsl"
#include "frame.glsl"
#include "lighting.glsl"
#include "fog.glsl"

in vec3 world;
in vec3 outward;
in vec4 surface;
in vec3 glow;
in vec3 corner;
flat in vec3 rim;
flat in float wire;
out vec3 colour;

const vec3 SUN = vec3(1.0, 0.62, 0.32), SKY = vec3(0.22, 0.36, 0.62);

void main() {
    vec3 normal = normalize(outward);
    vec3 toEye = normalize(eye.xyz - world);
    float away = length(world);
    // The disc is wide, so its light reaches a little way round.
    float facing = max(0.0, (dot(normal, -world / away) + 0.4) / 1.4);
    float shadow = sunlight(world + 0.7 * normal - 0.004 * world);
    vec3 light = SUN * (facing * shadow * min(5.0, 520.0 / away));
    light += SKY * (0.07 + 0.5 * max(normal.y, 0.0)) + 0.16 * power(dot(normal, toEye), 2.0) * vec3(0.8, 0.85, 1.0);

    vec3 pixels = corner / max(fwidth(corner), 1e-5);
    float edge = 1.0 - ramp(0.2, 0.2 + max(0.7, screen.y / 900.0), min(pixels.x, min(pixels.y, pixels.z)));
    float grazing = 1.0 - abs(dot(normal, toEye));
    vec3 outline = rim * mix(grazing * grazing * grazing, edge, wire);
    colour = shade(world, normal, (1.0 - wire) * surface.rgb, surface.w, glow + outline + (1.0 - 0.97 * wire) * light * surface.rgb);
    colour += fogBefore(world);
}
