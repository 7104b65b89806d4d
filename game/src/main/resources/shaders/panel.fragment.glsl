#version 330 core
// Bakes one kind of wall panel: its brightness, its slope, and a mask that is paint below a half and glow above.
#include "guarded.glsl"
#include "noise.glsl"

in vec2 uv;
uniform int kind; // as in Panel
uniform float variation;
uniform int one = 1; // hides the length of loops, which unrolled take a software renderer 40 seconds to compile
out vec4 baked;

const int PLATE = 0, QUARTERS = 1, VENT = 2, PIPES = 3, GRATING = 4, LAMP = 5, BAND = 6, CONSOLE = 7, RIBS = 8, ROCK = 9;
const int WINDOW = 10, DECK = 11;

struct Spot {
    float height;
    float brightness;
    float mask;
};

// 1 within a box with cut corners, falling to 0 over a bevel.
float slab(vec2 at, vec2 centre, vec2 halfSize, float cut, float bevel) {
    vec2 beyond = abs(at - centre) - halfSize;
    return clamp(-max(max(beyond.x, beyond.y), (beyond.x + beyond.y + cut) * 0.7) / bevel, 0.0, 1.0);
}

float grime(vec2 at) {
    float sum = 0.0;
    for (float cells = 4.0; cells < 200.0 * float(one); cells *= 2.0) {
        sum += (valueNoise(at * cells + variation, cells) - 0.5) * power(4.0 / cells, 0.6);
    }
    return sum;
}

void bolts(inout Spot spot, vec2 at, vec2 centre, vec2 offset) {
    float head = 1.0 - smoothstep(0.007, 0.013, length(abs(at - centre) - offset));
    spot.height += 0.5 * head;
    spot.brightness += 0.2 * head;
}

void recess(inout Spot spot, float amount, float brightness) {
    spot.height -= amount;
    spot.brightness = mix(spot.brightness, brightness, amount);
}

// Facets: each point takes the tilted plane of the nearest of some scattered seeds.
float facets(vec2 at, float cells, out float crack) {
    at *= cells;
    float nearest = 9.0, second = 9.0, height = 0.0;
    for (int i = 0; i < 9 * one; i++) {
        vec2 cell = floor(at) + vec2(i % 3, i / 3) - 1.0;
        vec2 id = mod(cell, cells) + variation;
        vec2 offset = at - cell - vec2(chance(id), chance(id + 31.0));
        float away = length(offset);
        second = min(second, max(away, nearest));
        if (away < nearest) {
            nearest = away;
            height = dot(offset, vec2(chance(id + 57.0), chance(id + 83.0)) - 0.5);
        }
    }
    crack = smoothstep(0.0, 0.12, second - nearest);
    return (height * crack + 0.08 * crack) / cells;
}

Spot rock(vec2 at) {
    float rough = grime(at);
    vec2 bent = at + 0.035 * vec2(rough, grime(at.yx + 0.37));
    float wide, fine;
    float height = facets(bent, 5.0, wide) + 0.7 * facets(bent, 13.0, fine);
    float vein = (1.0 - smoothstep(0.0, 0.25, wide)) * smoothstep(0.72, 0.85, valueNoise(at * 6.0, 6.0));
    return Spot(110.0 * height + 2.2 * rough, (0.62 + 0.3 * rough) * mix(0.55, 1.0, wide) * mix(0.85, 1.0, fine), 0.12 * vein);
}

Spot panel(vec2 at) {
    vec2 middle = vec2(0.5);
    float plate = slab(at, middle, vec2(0.496), 0.0, 0.012);
    Spot spot = Spot(plate, mix(0.15, 0.62, plate), 0.0);
    if (kind == PLATE) {
        float groove = slab(at, middle, vec2(0.41), 0.1, 0.008) - slab(at, middle, vec2(0.39), 0.09, 0.008);
        recess(spot, 0.6 * groove, 0.2);
        spot.brightness += 0.08 * slab(at, middle, vec2(0.39), 0.09, 0.008);
        bolts(spot, at, middle, vec2(0.44));
    } else if (kind == QUARTERS) {
        vec2 cell = floor(at * 2.0);
        vec2 centre = cell / 2.0 + 0.25;
        recess(spot, plate - slab(at, centre, vec2(0.247), 0.0, 0.01), 0.15);
        spot.brightness *= 0.8 + 0.35 * chance(cell + variation);
        bolts(spot, at, centre, vec2(0.21));
    } else if (kind == VENT) {
        float hole = slab(at, middle, vec2(0.34, 0.26), 0.06, 0.012);
        float slat = fract(at.y * 15.0);
        recess(spot, hole, 0.04 + 0.5 * slat * slat);
        spot.height += hole * slat;
        spot.mask = -0.9 * (slab(at, middle, vec2(0.39, 0.31), 0.08, 0.004) - slab(at, middle, vec2(0.35, 0.27), 0.06, 0.004));
        bolts(spot, at, middle, vec2(0.44));
    } else if (kind == PIPES) {
        float trench = clamp((0.24 - abs(at.y - 0.5)) / 0.01, 0.0, 1.0);
        float across = fract((at.y - 0.275) / 0.15) * 2.0 - 1.0;
        float pipe = root(1.0 - 1.5 * across * across) * step(abs(at.y - 0.5), 0.225);
        float clip = slab(vec2(abs(at.x - 0.5), at.y), vec2(0.3, 0.5), vec2(0.025, 0.25), 0.0, 0.006);
        recess(spot, trench, 0.05 + 0.75 * pipe);
        spot.height += 4.0 * pipe + clip;
        spot.brightness = mix(spot.brightness, 0.3, clip);
        spot.mask = -step(abs(at.y - 0.5), 0.075) * (1.0 - clip);
        bolts(spot, at, middle, vec2(0.44, 0.3));
    } else if (kind == GRATING) {
        float field = slab(at, middle, vec2(0.42), 0.05, 0.008);
        recess(spot, field * (0.3 + 0.7 * slab(fract(at * vec2(14.0, 7.0)), middle, vec2(0.36, 0.42), 0.0, 0.15)), 0.08);
        bolts(spot, at, middle, vec2(0.455));
    } else if (kind == LAMP) {
        recess(spot, slab(at, middle, vec2(0.38, 0.17), 0.07, 0.02), 0.15);
        spot.mask = slab(vec2(at.x, abs(at.y - 0.5)), vec2(0.5, 0.062), vec2(0.31, 0.036), 0.02, 0.008);
        bolts(spot, at, middle, vec2(0.44));
    } else if (kind == BAND) {
        float band = clamp((0.17 - abs(at.y - 0.5)) / 0.005, 0.0, 1.0);
        float chevron = smoothstep(0.22, 0.26, abs(fract(at.x * 3.0 + abs(at.y - 0.5) * 2.5) - 0.5));
        spot.mask = -band * chevron * smoothstep(-0.6, -0.3, grime(at.yx));
        spot.brightness *= 1.0 - 0.7 * band * (1.0 - chevron);
        recess(spot, 0.6 * (1.0 - smoothstep(0.002, 0.01, abs(abs(at.y - 0.5) - 0.2))), 0.1);
        bolts(spot, at, middle, vec2(0.44));
    } else if (kind == CONSOLE) {
        float bay = slab(at, middle, vec2(0.38, 0.33), 0.08, 0.012);
        recess(spot, bay, 0.16);
        vec2 grid = at * vec2(18.0, 24.0);
        float lit = step(0.45, chance(floor(grid) + variation)) * slab(fract(grid), middle, vec2(0.36, 0.22), 0.0, 0.1);
        spot.mask = 0.3 * lit * step(abs(at.x - 0.5), 5.0 / 18.0) * step(abs(at.y - 0.625), 0.125);
        float box = slab(vec2(abs(at.x - 0.5), at.y), vec2(0.15, 0.34), vec2(0.13, 0.09), 0.02, 0.012);
        spot.height += box;
        spot.brightness += 0.35 * box;
    } else if (kind == WINDOW) {
        float glass = slab(at, middle, vec2(0.41, 0.27), 0.12, 0.008) * smoothstep(0.006, 0.012, abs(abs(at.x - 0.5) - 0.14));
        spot.height += slab(at, middle, vec2(0.45, 0.31), 0.14, 0.015);
        recess(spot, glass, 0.0);
        vec2 sky = at * 46.0;
        float star = step(0.9, chance(floor(sky))) * (1.0 - ramp(0.02, 0.2 * chance(floor(sky) + 9.0) + 0.04, length(fract(sky) - 0.5)));
        spot.mask = glass * (star + 0.012 + 0.05 * power(valueNoise(at * 4.0, 4.0), 3.0));
    } else if (kind == DECK) {
        vec2 grid = at * vec2(4.0, 2.0);
        recess(spot, 0.5 * (1.0 - slab(fract(grid), middle, vec2(0.49, 0.495), 0.06, 0.02)), 0.2);
        spot.brightness *= 0.72 + 0.1 * chance(floor(grid));
    } else if (kind == RIBS) {
        float rib = smoothstep(0.14, 0.22, abs(fract(at.x * 4.0) - 0.5));
        recess(spot, slab(at, middle, vec2(0.5, 0.43), 0.0, 0.02) * (1.0 - rib), 0.32);
    }
    float rough = grime(at);
    spot.brightness *= 1.0 + (kind > ROCK ? 0.3 : 1.0) * (0.3 * rough - 0.15 * valueNoise(at * vec2(48.0, 3.0), 48.0));
    spot.height += 0.06 * rough;
    return spot;
}

void main() {
    float texel = dFdx(uv.x);
    Spot spot;
    vec2 slope = vec2(0.0);
    for (int tap = 0; tap < 3 * one; tap++) {
        vec2 aside = vec2(tap == 0, tap == 1);
        spot = kind == ROCK ? rock(uv + texel * aside) : panel(uv + texel * aside);
        slope += spot.height * (tap == 2 ? vec2(-1.0) : aside) / texel / 300.0;
    }
    baked = vec4(spot.brightness, 0.5 - slope / (1.0 + length(slope)), 0.5 + 0.5 * spot.mask);
}
