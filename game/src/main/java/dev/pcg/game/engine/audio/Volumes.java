package dev.pcg.game.engine.audio;

import dev.pcg.game.engine.variable.Variable;
import dev.pcg.game.engine.variable.Variables;

/** The mixer's channels. */
public final class Volumes {
    public final Variables variables = new Variables();
    public final Variable<Double> master = variables.number("master-volume", 0, 1, 0.8, "All sound");
    public final Variable<Double> music = variables.number("music-volume", 0, 1, 0.6, "The music");
    public final Variable<Double> effects =
            variables.number("effects-volume", 0, 1, 1, "Shots, explosions and crystals");
    public final Variable<Double> menus = variables.number("interface-volume", 0, 1, 0.8, "Menus and signals");
}
