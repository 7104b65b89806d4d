package dev.pcg.game.engine.variable;

import dev.pcg.param.ChoiceType;

/** The value of a variable that is on or off. */
public enum Switch {
    OFF,
    ON;

    public static final ChoiceType<Switch> TYPE = ChoiceType.of(Switch.class);
}
