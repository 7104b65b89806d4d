#include "space/globe.glsl"

// pole.w is the time in seconds.
vec4 shade() {
    float pixel = along * radiansPerPixel();
    float out_ = max((along > 0.0 ? miss : length(place.xyz) / place.w) - 1.0, 0.0);
    float fade = max(1.0 - out_ / (tint.w - 1.0), 0.0);
    float streamers = 1.0;
    float disc = along > 0.0 ? clamp((1.0 - miss) / pixel + 0.5, 0.0, 1.0) : 0.0;
    vec3 face = tint.rgb * 5.0;
#ifdef NEAR
    if (pixel < 0.12) {
        float near = ramp(0.12, 0.04, pixel);
        vec3 point = miss < 1.0 ? nearest - ray * halfChord(1.0) : nearest / miss;
        float coarse = solidNoise(point * 5.0 + 0.07 * pole.w);
        float fine = solidNoise(point * 23.0 + 3.0 * coarse - 0.2 * pole.w);
        float heat = (0.3 + 0.7 * halfChord(1.0)) * (0.45 + 0.5 * coarse + 0.6 * fine);
        vec3 deep = tint.rgb * tint.rgb;
        face = mix(face, 0.55 * deep * tint.rgb + 1.5 * deep * heat * heat + 0.5 * power(heat, 5.0), ramp(0.05, 0.012, pixel));
        streamers = mix(1.0, 0.45 + 0.8 * coarse + 0.3 * fine, near * exp(-0.5 * out_));
    }
#endif
    vec3 corona = tint.rgb * fade * fade * (1.1 * tint.rgb * exp(-9.0 * out_ / streamers) + 0.26 * streamers / (1.0 + 6.0 * out_ * (1.0 + out_)));
    return solid < along - halfChord(1.0) ? vec4(0.0) : vec4(mix(corona, face, disc), disc);
}
