package dev.pcg.game.engine.sim;

import dev.pcg.data.Names;

/** A constant of an enum that a mode brings. Files store its name, so constants may be added in any order. */
public interface Symbol {
    String name();

    int ordinal();

    Class<?> getDeclaringClass();

    /** As files spell it. */
    default String id() {
        return Names.of((Enum<?>) this);
    }
}
