// Faint light is rounded up or down by chance, as thousands of equal errors would show as rings.
vec4 haze(vec4 colour, float fade, float seed) {
    float chance = fract(52.98 * fract(dot(gl_FragCoord.xy + 91.0 * fract(seed * 77.0), vec2(0.0671, 0.00584))));
    return vec4(floor(255.0 * colour.rgb * colour.a * fade * fade * (3.0 - 2.0 * fade) + chance) / 255.0, 0.0);
}
