package dev.pcg.game.combat.bot;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import org.joml.Vector3dc;

/** What one mode tells the bot about its weapons, and about the things that only it has. */
public interface Tactics {
    /** The cost of something that is not worth going for. */
    double NEVER = Double.POSITIVE_INFINITY;

    double LOOT_RANGE = 45;

    /** The cost of loot. */
    static double ifNear(double distance) {
        return distance < LOOT_RANGE ? distance : NEVER;
    }

    /** Of the chosen weapon, in metres a second; 0 if it hits at once. */
    double shotSpeed();

    default double range() {
        return Double.POSITIVE_INFINITY;
    }

    /** Returns whether the tick goes on an order, with the world standing still. */
    default boolean manage(Command command) {
        return false;
    }

    /** May choose a weapon for a distance, or use a supply. */
    default void arm(Command command, Snapshot view, double distance) {}

    default boolean wantsCrystals(Snapshot view) {
        return true;
    }

    /** Whether one of the mode's own figures is shot at, and not flown to. */
    default boolean isToShoot(Figure figure) {
        return false;
    }

    /** Of going for one of the mode's own figures; the bot takes the least. */
    default double cost(Figure figure, double distance) {
        return NEVER;
    }

    /** Whether a hazard that will pass lies just ahead. */
    default boolean mustWait(Snapshot view, Transform ship, Vector3dc heading) {
        return false;
    }
}
