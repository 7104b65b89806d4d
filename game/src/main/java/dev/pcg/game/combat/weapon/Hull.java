package dev.pcg.game.combat.weapon;

import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.StateHash;

/** What an entity can take before it is destroyed. */
public final class Hull implements Component {
    public double points;
    public double most;

    /** The share of damage that it turns aside, unless pierced. At 1, nothing gets through. */
    public double armour;

    public void set(double newPoints, double newArmour) {
        points = newPoints;
        most = newPoints;
        armour = newArmour;
    }

    @Override
    public void addTo(StateHash hash) {
        hash.add(points).add(armour);
    }
}
