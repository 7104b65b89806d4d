package dev.pcg.game.mode.raid.rules.fight;

import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.StateHash;

/** Anything that the player can shoot: a sphere with a hull. */
public final class Target implements Component {
    public double radius;
    public double points;
    public double most;

    /** No blow takes it below this, so that no phase of a boss is skipped. */
    public double floor;

    /** The share of damage that it turns aside, unless pierced. */
    public double armour;

    public double stunSeconds;

    /** Nothing harms it. */
    public boolean isShielded;

    /** Shots pass through it, as through a shield that is lowered. */
    public boolean isAbsent;

    /** It guards something else, and piercing shots ignore it. */
    public boolean isCover;

    /** Homing shots, arcs and mines go for it. */
    public boolean isSought;

    /** Shots cannot stun it, nor the enemy's own blasts harm it. */
    public boolean isSteadfast;

    /** Set by each hit, for its owner to notice and clear. */
    public boolean wasHit;

    /** The arc that is being traced has reached it. */
    boolean isArcing;

    public Target set(double newRadius, double hull, double newArmour) {
        radius = newRadius;
        points = hull;
        most = hull;
        armour = newArmour;
        floor = 0;
        stunSeconds = 0;
        isShielded = false;
        isAbsent = false;
        isCover = false;
        isSought = false;
        isSteadfast = false;
        wasHit = false;
        isArcing = false;
        return this;
    }

    /** Whether a shot that reached it would hurt it. */
    public boolean isVulnerable() {
        return points > 0 && !isShielded && !isAbsent;
    }

    @Override
    public void addTo(StateHash hash) {
        hash.add(points).add(stunSeconds);
    }
}
