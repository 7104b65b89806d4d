package dev.pcg.game.mode.campaign.rules;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.data.SaveFields;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.World;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * One burn.
 *
 * @param tick the beat on which it is made
 * @param prograde along the velocity, in centimetres a second
 * @param radial at right angles to that, away from the hole
 */
public record BurnPlan(Phase phase, int tick, int prograde, int radial) {
    public static final int STEPS_PER_SPEED = 100;
    public static final int MOST_STEPS = Command.MOST_BURN;
    public static final int LONGEST_WAIT = 120 * World.TICKS_PER_SECOND;
    static final BurnPlan NONE = new BurnPlan(Phase.NONE, 0, 0, 0);

    /** How far it has got. Replays store them by position. */
    public enum Phase {
        NONE,
        /** The orbits stand still while it is drawn up. */
        DRAFT,
        WAITING,
        /** The burn is made, and the base is on its way to the target. */
        COASTING;

        public static final List<Phase> ALL = List.of(values());
    }

    /** The draft that comes nearest to a change of velocity. */
    public static BurnPlan of(Vector3dc position, Vector3dc velocity, int tick, Vector3dc change) {
        return new BurnPlan(Phase.DRAFT, tick, (int) Math.round(STEPS_PER_SPEED * change.dot(ahead(velocity))), (int)
                Math.round(STEPS_PER_SPEED * change.dot(outward(position, velocity))));
    }

    static BurnPlan read(DataNode node, int now) {
        Phase phase = SaveFields.choice(node, "phase", Phase.class);
        boolean isAhead = phase == Phase.DRAFT || phase == Phase.WAITING;
        int tick = SaveFields.whole(node, "tick", isAhead ? now + 1 : 0, now + LONGEST_WAIT);
        if (tick % Cosmos.BEAT != 0) {
            throw node.required("tick").error("expected a multiple of " + Cosmos.BEAT + ", found " + tick);
        }
        return new BurnPlan(
                phase,
                tick,
                SaveFields.whole(node, "prograde", -MOST_STEPS, MOST_STEPS),
                SaveFields.whole(node, "radial", -MOST_STEPS, MOST_STEPS));
    }

    /** The direction of a prograde burn. */
    public static Vector3d ahead(Vector3dc velocity) {
        return velocity.lengthSquared() < 1e-12 ? new Vector3d(1, 0, 0) : velocity.normalize(new Vector3d());
    }

    /** The direction of a radial burn. */
    public static Vector3d outward(Vector3dc position, Vector3dc velocity) {
        Vector3d ahead = ahead(velocity);
        Vector3d across = new Vector3d(ahead.z, 0, -ahead.x);
        return across.dot(position) < 0 ? across.negate() : across;
    }

    /** The change of velocity, for a base that has got to the burn. */
    public Vector3d change(Vector3dc position, Vector3dc velocity) {
        return ahead(velocity)
                .mul(prograde)
                .fma(radial, outward(position, velocity))
                .div(STEPS_PER_SPEED);
    }

    public double speed() {
        return Math.sqrt((double) prograde * prograde + (double) radial * radial) / STEPS_PER_SPEED;
    }

    /** Whether its burn is still to be made. */
    public boolean isAhead() {
        return phase == Phase.DRAFT || phase == Phase.WAITING;
    }

    boolean isUnderWay() {
        return phase == Phase.WAITING || phase == Phase.COASTING;
    }

    BurnPlan in(Phase next) {
        return new BurnPlan(next, tick, prograde, radial);
    }

    void write(DataWriter out) {
        out.beginObject().name("phase").constant(phase).name("tick").value(tick);
        out.name("prograde").value(prograde).name("radial").value(radial).endObject();
    }
}
