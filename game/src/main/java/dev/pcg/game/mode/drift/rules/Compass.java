package dev.pcg.game.mode.drift.rules;

import dev.pcg.space.Galaxy;
import java.util.Objects;
import org.joml.Intersectiond;
import org.joml.Vector3dc;

/** Where to go next: the best meal for the time that it takes, or else a fresh system, or in the end the core. */
final class Compass {
    /** A system is left when nothing in it would add this share of the mass for each second spent. */
    private static final double LEAST_RATE = 0.0035;

    private static final double HANDLING_SECONDS = 3;
    /** The marker keeps its body unless another is this much better. */
    private static final double LOYALTY = 1.6;
    /** A metre nearer to the core makes up for this much of a metre's more flight. */
    private static final double INWARD_BIAS = 0.35;

    /** What a meal is worth if reeling it in would drag the ship into something larger. */
    private static final double HIDDEN_SHARE = 0.02;

    private Compass() {}

    /** Returns a body's id. A star's may be outside the bubble. */
    static int choose(DriftShip ship, Bubble bubble, Journal journal, int current) {
        Bulk bulk = ship.bulk();
        if (bulk.rank() == Rank.STAR) {
            return SpaceBody.CORE_ID;
        }
        double pace = 2.5 * bulk.cruise();
        double bestRate = LEAST_RATE;
        int best = 0;
        for (int i = 0; i < bubble.bodies().size(); i++) {
            SpaceBody body = bubble.bodies().get(i);
            if (bulk.absorbs(body) && !bulk.overlooks(body) && (!body.kind.isSecret() || journal.knows(body.id))) {
                double size = body.radius / bulk.radius();
                double gain = switch (body.kind) {
                    case RELIC -> Encounters.RELIC_GAIN;
                    case STAR -> 100;
                    default -> Encounters.KEPT * size * size * size;
                };
                double rate = gain
                        * (body.id == current ? LOYALTY : 1)
                        / (HANDLING_SECONDS + body.position.distance(ship.pose.position) / pace);
                if (rate > bestRate && isHidden(body, ship, bubble)) {
                    rate *= HIDDEN_SHARE;
                }
                best = rate > bestRate ? body.id : best;
                bestRate = Math.max(bestRate, rate);
            }
        }
        if (best != 0) {
            return best;
        }
        boolean underWay = SpaceBody.placeOf(current) == 0
                && current != 0
                && (!journal.knows(current) || bubble.system(SpaceBody.systemOf(current)) == null);
        return underWay ? current : freshSystem(ship.pose.position, bubble.galaxy(), journal);
    }

    private static boolean isHidden(SpaceBody meal, DriftShip ship, Bubble bubble) {
        LiveSystem system = Objects.requireNonNull(bubble.system(SpaceBody.systemOf(meal.id)));
        for (SpaceBody world : system.worlds) {
            double danger = (world.kind == SpaceBody.Kind.STAR ? Encounters.CORONA : 1) * world.radius
                    + ship.bulk().radius();
            if (!world.isGone
                    && !ship.bulk().absorbs(world)
                    && Intersectiond.testLineSegmentSphere(
                            ship.pose.position, meal.position, world.position, danger * danger)) {
                return true;
            }
        }
        return false;
    }

    private static int freshSystem(Vector3dc from, Galaxy galaxy, Journal journal) {
        int best = SpaceBody.CORE_ID;
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < galaxy.size(); index++) {
            double cost = galaxy.position(index).distance(from)
                    + INWARD_BIAS * galaxy.position(index).distance(galaxy.centre());
            if (cost < least && !journal.knows(SpaceBody.idOf(index, 0))) {
                least = cost;
                best = SpaceBody.idOf(index, 0);
            }
        }
        return best;
    }
}
