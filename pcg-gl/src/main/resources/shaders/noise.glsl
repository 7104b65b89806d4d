uint scramble(uint bits) {
    bits = (bits ^ bits >> 16) * 0x85EBCA6Bu;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35u;
    return bits ^ bits >> 16;
}

float share(uint bits) {
    return float(bits >> 8) / 16777216.0;
}

float chance(vec2 cell) {
    return share(scramble(uint(int(cell.x)) * 0x9E3779B9u + uint(int(cell.y)) * 0x7F4A7C15u + 1u));
}

// Smooth noise from 0 to 1 that repeats every so many cells.
float valueNoise(vec2 at, float period) {
    vec2 low = mod(floor(at), period);
    vec2 high = mod(low + 1.0, period);
    vec2 blend = smoothstep(0.0, 1.0, fract(at));
    return mix(
        mix(chance(low), chance(vec2(high.x, low.y)), blend.x),
        mix(chance(vec2(low.x, high.y)), chance(high), blend.x),
        blend.y);
}
