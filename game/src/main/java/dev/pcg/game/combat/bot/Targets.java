package dev.pcg.game.combat.bot;

import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Look;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Decides what the bot should go for. */
final class Targets {

    private static final double SIGHT_RADIUS = 0.3;
    private static final double LOOT_RANGE = 45;
    private static final double NEVER = Double.POSITIVE_INFINITY;

    private final World world;
    private final Vector3d point = new Vector3d();

    Targets(World world) {
        this.world = world;
    }

    boolean isToShoot(Figure figure) {
        Look look = figure.appearance.look;
        return look == CombatLook.ENEMY || look == CombatLook.CRYSTAL;
    }

    /** An enemy in sight, or else loot in sight, or else what the display points at. */
    int choose(Snapshot view, int current) {
        Vector3dc from = world.position(world.player);
        int best = view.get(CoreGauge.OBJECTIVE);
        double least = NEVER;
        for (int i = 0; i < view.figures.size(); i++) {
            Figure figure = view.figures.get(i);
            double distance = figure.pose.position.distance(from);
            double cost = cost(figure, distance) - (figure.id == current ? 15 : 0);
            if (cost < least && isInSight(figure)) {
                least = cost;
                best = figure.id;
            }
        }
        return best;
    }

    boolean isInSight(Figure figure) {
        Vector3dc from = world.position(world.player);
        return world.isClear(from, middle(figure), isToShoot(figure) ? SIGHT_RADIUS : 0) && world.canSee(from, point);
    }

    /** Valid until the next call. */
    Vector3dc middle(Figure figure) {
        return figure.pose.toWorld(point.set(0, figure.appearance.look == CombatLook.CRYSTAL ? 0.5 : 0, 0));
    }

    private double cost(Figure figure, double distance) {
        if (!(figure.appearance.look instanceof CombatLook look)) {
            return NEVER;
        }
        return switch (look) {
            case ENEMY -> distance - 4 * (figure.appearance.variant % CombatLook.ROLE_STEP) - 1000;
            case SHARD, CRYSTAL -> distance < LOOT_RANGE ? distance : NEVER;
            default -> NEVER;
        };
    }
}
