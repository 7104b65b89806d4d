// One step of one particle. The compute shader and the transform feedback both call it.
#include "guarded.glsl"
#include "noise.glsl"

struct Particle {
    vec4 place; // w is its age
    vec4 velocity; // w is its life
    vec4 colour; // w is its radius
    vec4 nature; // drag, growth over its life, streak in seconds, opacity
};

// Five vectors for each burst: position and first particle; direction and count; colour and radius; nature; and
// speed, life, spread and scatter.
uniform vec4 bursts[5 * 40];
uniform int burstCount;
uniform int capacity;
uniform int seed;
uniform float seconds;

float roll(inout uint state) {
    state = scramble(state + 0x9E3779B9u);
    return share(state);
}

Particle born(int burst, int index) {
    uint state = uint(index) * 0x2545F491u + uint(seed);
    vec4 range = bursts[burst + 4];
    float height = 2.0 * roll(state) - 1.0;
    float around = 6.2831853 * roll(state);
    vec3 anyWay = vec3(root(1.0 - height * height) * vec2(cos(around), sin(around)), height);
    vec3 velocity = (bursts[burst + 1].xyz + range.z * anyWay) * range.x * mix(0.15, 1.0, roll(state));
    vec3 position = bursts[burst].xyz + anyWay * range.w * roll(state);
    float life = range.y * mix(0.45, 1.0, roll(state));
    vec4 colour = bursts[burst + 2] * mix(0.6, 1.2, roll(state));
    return Particle(vec4(position, 0.0), vec4(velocity, life), colour, bursts[burst + 3]);
}

Particle advance(Particle particle, int index) {
    for (int burst = 0; burst < 5 * burstCount; burst += 5) {
        if (((index - int(bursts[burst].w)) & (capacity - 1)) < int(bursts[burst + 1].w)) {
            particle = born(burst, index);
        }
    }
    particle.velocity.xyz *= exp(-particle.nature.x * seconds);
    particle.place += vec4(particle.velocity.xyz, 1.0) * seconds;
    return particle;
}
