#version 330 core
#include "guarded.glsl"

in vec3 place;
in vec3 facing;
in vec4 along;
in vec2 texel;
in vec3 tint;

uniform sampler2D colours;
uniform sampler2D normals;
uniform sampler2D roughnesses;
uniform sampler2D emissions;
uniform float glow;
uniform float transmission;

uniform sampler2D lights; // as in LightGrid
uniform vec4 gridCorner; // w is the side of a cube
uniform vec3 gridCounts;
uniform float daylight; // 0 where the content lights itself
uniform vec3 light;
uniform vec3 eye;
uniform float bottom;
uniform float ceiling;

out vec4 result;

const float PI = 3.14159265;
const vec3 SUN = vec3(1.2, 1.13, 1.02);
const vec3 SKY = vec3(0.15, 0.17, 0.21);
const float INDOOR_SKY = 0.5;
// Light above this is squeezed into what is left below 1.
const float SHOULDER = 0.6;

struct Surface {
    vec3 normal;
    vec3 toEye;
    vec3 diffuse;
    vec3 mirror;
    float spread;
};

vec4 row(int index) {
    return texelFetch(lights, ivec2(index & 1023, index >> 10), 0);
}

// Lambert's law and a GGX highlight, scaled so that white paint which faces the light gives it all back.
vec3 reflected(Surface surface, vec3 toLight) {
    vec3 halfway = toLight + surface.toEye;
    halfway *= inverseRoot(dot(halfway, halfway));
    float aligned = max(0.0, dot(surface.normal, halfway));
    float lobe = aligned * aligned * (surface.spread - 1.0) + 1.0;
    float grazing = dot(toLight, halfway);
    float highlight = surface.spread / (4.0 * lobe * lobe * max(0.1, grazing * grazing));
    return (surface.diffuse + surface.mirror * min(highlight, 80.0)) * max(0.0, dot(surface.normal, toLight));
}

vec3 lamplight(Surface surface) {
    vec3 cube = clamp(floor((place - gridCorner.xyz) / gridCorner.w), vec3(0.0), gridCounts - 1.0);
    ivec2 list = ivec2(row(int(cube.x + gridCounts.x * (cube.y + gridCounts.y * cube.z))).xy);
    vec3 sum = vec3(0.0);
    for (int entry = list.x; entry < list.y; entry++) {
        int at = int(row(entry).x);
        vec4 lamp = row(at);
        vec3 way = lamp.xyz - place;
        float square = max(dot(way, way), 0.04);
        float spent = square / (lamp.w * lamp.w);
        float fade = max(0.0, 1.0 - spent * spent);
        sum += reflected(surface, way * inverseRoot(square)) * row(at + 1).rgb * (fade * fade / (PI * square));
    }
    return sum;
}

float shown(float amount) {
    float over = max(0.0, amount - SHOULDER);
    float squeezed = min(amount, SHOULDER) + (1.0 - SHOULDER) * over / (over + 1.0 - SHOULDER);
    return max(0.0, 1.055 * power(squeezed, 1.0 / 2.4) - 0.055);
}

void main() {
    vec4 colour = texture(colours, texel);
    vec3 bump = 2.0 * texture(normals, texel).xyz - 1.0;
    vec3 finish = texture(roughnesses, texel).xyz;
    vec3 emission = glow * texture(emissions, texel).rgb;
    if (place.y < bottom || place.y > ceiling) {
        discard;
    }
    vec3 smoothed = facing * inverseRoot(dot(facing, facing));
    vec3 bent = bump.x * along.xyz + bump.y * along.w * cross(smoothed, along.xyz) + bump.z * smoothed;
    bent *= (gl_FrontFacing ? 1.0 : -1.0) * inverseRoot(dot(bent, bent));
    vec3 toEye = (eye - place) * inverseRoot(dot(eye - place, eye - place));
    vec3 albedo = colour.rgb * tint;
    float roughness = max(0.12, finish.y);
    Surface surface = Surface(
            bent, toEye, albedo * (1.0 - 0.75 * finish.z), mix(vec3(0.04), albedo, finish.z), power(roughness, 4.0));

    float rim = power(1.0 - max(0.0, dot(bent, toEye)), 4.0) * (1.0 - roughness);
    vec3 sky = SKY * finish.x * mix(INDOOR_SKY, 1.0, daylight);
    vec3 sum = sky * (surface.diffuse * (1.0 + 0.35 * bent.y) + (surface.mirror + rim) * (1.3 + reflect(-toEye, bent).y));
    sum += reflected(surface, light) * SUN * daylight + lamplight(surface) + emission;
    // Glass shows its far side: what the light that entered meets on its way out.
    vec3 inward = refract(-toEye, bent, 0.65);
    sum = mix(sum, sum * 0.6 + emission * 0.4 + albedo * (0.12 + 0.5 * power(abs(dot(inward, light.yzx)), 2.0)), transmission);
    // What is far too bright burns out to white, as on film.
    sum += 0.06 * max(0.0, max(sum.r, max(sum.g, sum.b)) - 1.0);
    result = vec4(shown(sum.r), shown(sum.g), shown(sum.b), 1.0) * colour.a;
}
