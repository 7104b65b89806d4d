package dev.pcg.scene;

/**
 * A point light.
 *
 * @param colour sRGB, as {@code 0xRRGGBB}
 * @param intensity in candela
 * @param range the metres beyond which it may be left out
 */
public record Light(int colour, float intensity, float range) {}
