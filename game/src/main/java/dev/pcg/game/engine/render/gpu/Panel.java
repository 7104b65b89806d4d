package dev.pcg.game.engine.render.gpu;

/** The kinds of wall surface, in the order of panel.fragment.glsl. */
public enum Panel {
    PLATE,
    QUARTERS,
    VENT,
    PIPES,
    GRATING,
    LAMP,
    BAND,
    CONSOLE,
    RIBS,
    ROCK,
    WINDOW,
    DECK
}
