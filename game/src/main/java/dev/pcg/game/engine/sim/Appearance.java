package dev.pcg.game.engine.sim;

import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.StateHash;

/** How an entity is drawn. */
public final class Appearance implements Component {
    public static final int FULL_GLOW = 15;

    public Look look = CoreLook.PLAYER;

    /** An index into the stage's models. */
    public int model;

    public int variant;
    public double scale;

    /** 0 for a ship that sleeps, and {@link #FULL_GLOW} for one about to fire. */
    public int glow;

    public Appearance set(Look newLook, int newModel, int newVariant, double newScale) {
        look = newLook;
        model = newModel;
        variant = newVariant;
        scale = newScale;
        glow = 0;
        return this;
    }

    public void set(Appearance other) {
        set(other.look, other.model, other.variant, other.scale).glow = other.glow;
    }

    @Override
    public void addTo(StateHash hash) {
        hash.add(look.ordinal()).add(model).add(variant);
    }
}
