package dev.pcg.game.engine.render.scene;

import dev.pcg.gl.render.Tint;

/**
 * The air of a place.
 *
 * @param haze what far things fade to
 * @param density of the haze, for each metre
 * @param ambient the light that reaches everything
 */
public record Atmosphere(Tint haze, float density, Tint ambient) {
    public static final Atmosphere VACUUM = new Atmosphere(Tint.BLACK, 0, Tint.BLACK);
}
