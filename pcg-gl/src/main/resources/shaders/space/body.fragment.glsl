#version 330 core
#include "guarded.glsl"
#include "space/fineNoise.glsl"

in vec3 world;
in vec3 outward;
in vec4 surface;
in vec3 glow;
in float daylight;
in vec3 grain;
flat in vec4 sun;
flat in vec3 rim;
uniform vec3 sunlight;
uniform int octaves;
out vec3 colour;

const vec3 STARLIGHT = vec3(0.035, 0.05, 0.085);

// Roughness finer than the mesh, from -0.5 to 0.5 or so. Each octave fades out before it would shimmer.
float roughness() {
    float perPixel = length(fwidth(grain));
    float sum = 0.0;
    float scale = 1.0;
    int octave = 0;
    do {
        sum += (fineNoise(grain * scale) - 0.5) * ramp(0.7, 0.2, perPixel * scale) / scale;
        scale *= 2.7;
    } while (++octave < octaves && perPixel * scale < 0.7);
    return octaves > 0 ? sum : 0.0;
}

void main() {
    vec3 normal = normalize(outward);
    float rough = roughness() * abs(sun.w) * ramp(0.6, 0.3, surface.w);
    vec3 across = dFdx(world);
    vec3 down = dFdy(world);
    vec3 slope = (dFdx(rough) * cross(down, normal) + dFdy(rough) * cross(normal, across)) / max(dot(across, cross(down, normal)), 0.2 * length(across) * length(down));
    normal = normalize(normal - 0.4 * slope * length(across) / max(length(dFdx(grain)), 1e-9));
    vec3 toEye = -normalize(world);
    float facing = max(dot(normal, toEye), 0.0);
    float lit = max(dot(normal, sun.xyz), 0.0) * daylight;
    float shine = power(dot(normal, normalize(sun.xyz + toEye)), 10.0 + 140.0 * surface.w * surface.w);
    float grazing = (1.0 - facing) * (1.0 - facing);
    // Starlight from the eye's side keeps the night side of a rock readable; a planet's is left darker.
    vec3 fill = STARLIGHT * (sun.w > 0.0 ? 0.5 : sun.w < 0.0 ? 0.7 + 1.5 * facing * facing : 3.0 + 7.0 * facing);
    colour = surface.rgb * (1.0 + 0.45 * rough) * (sunlight * lit + fill) + sunlight * (0.6 * surface.w * surface.w * shine * min(4.0 * lit, 1.0)) + glow + rim * grazing * grazing;
}
