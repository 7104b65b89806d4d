package dev.pcg.game.combat.weapon;

import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.StateHash;

/** What an entity can take before it is destroyed. */
public final class Hull implements Component {
    public double points;

    @Override
    public void addTo(StateHash hash) {
        hash.add(points);
    }
}
