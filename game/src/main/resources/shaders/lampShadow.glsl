// Shadows from the main lamps; see LampShadows, which has the same numbers.
uniform sampler2DShadow lampShadows;

const float LAMP_SLOTS = 4.0, LAMP_TEXELS = 256.0, LAMP_NEAR = 0.6, LAMP_FAR = 80.0;

// The share of a lamp's light that reaches a surface.
float lampLight(int slot, vec3 fromLamp, vec3 normal) {
    // Lifted by a few texels, a surface does not shadow itself.
    fromLamp += normal * (0.06 + 5.0 / LAMP_TEXELS * length(fromLamp));
    vec3 size = abs(fromLamp);
    float axis = size.x >= max(size.y, size.z) ? 0.0 : size.y >= size.z ? 1.0 : 2.0;
    vec3 turned = axis == 0.0 ? fromLamp : axis == 1.0 ? fromLamp.yzx : fromLamp.zxy;
    float along = max(abs(turned.x), LAMP_NEAR);
    vec2 spot = 0.5 + 0.5 * vec2(-sign(turned.x) * turned.y, turned.z) / along;
    spot = clamp(spot, 1.5 / LAMP_TEXELS, 1.0 - 1.5 / LAMP_TEXELS) + vec2(2.0 * axis + step(turned.x, 0.0), float(slot));
    float depth = LAMP_FAR * (1.0 - LAMP_NEAR / along) / (LAMP_FAR - LAMP_NEAR);
    float light = 0.0;
    for (int tap = 0; tap < 2; tap++) {
        vec2 place = (spot + (float(tap) - 0.5) / LAMP_TEXELS) / vec2(6.0, 2.0 * LAMP_SLOTS);
        light += 0.5 * textureLod(lampShadows, vec3(place, depth), 0.0);
    }
    return mix(1.0, light, dot(shadowShares, vec4(equal(ivec4(slot), ivec4(0, 1, 2, 3)))));
}
