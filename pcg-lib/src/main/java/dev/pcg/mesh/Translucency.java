package dev.pcg.mesh;

/**
 * How light passes through a material.
 *
 * @param opacity under 1, what lies behind shows through unbent, as through cloud; a colour map's alpha is used in its place
 * @param transmission the share of light that enters and is bent, as by glass
 * @param refraction the index of refraction
 * @param innerColour sRGB; what white light turns into after {@code depth} metres inside
 */
public record Translucency(float opacity, float transmission, float refraction, int innerColour, float depth) {
    public static final Translucency OPAQUE = new Translucency(1, 0, 1.5f, 0xFFFFFF, 1);
}
