package dev.pcg.game.mode.drift.rules;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.data.SaveFields;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.World;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Moves the ship through one tick, and settles what it meets on the way: meals, blows, heat and secrets. */
final class Encounters {
    /** Of a body's mass, this much is kept. */
    static final double KEPT = 0.7;

    static final double RELIC_GAIN = 0.35;
    /** The field takes in what comes within so many of its radii. */
    private static final double GRASP = 1.5;
    /** A star burns within so many of its radii, and at its surface takes this share of the mass in a second. */
    static final double CORONA = 2.1;

    private static final double FULL_HEAT_LOSS = 0.6;
    private static final double COMET_LOSS = 0.25;
    private static final double WORST_BLOW_LOSS = 0.2;
    /** Below this share of cruising speed, a bump is harmless. */
    private static final double GENTLE = 0.6;

    private static final double BOUNCE = 0.35;
    private static final int GRACE_TICKS = World.TICKS_PER_SECOND;
    /** A path over uneven ground is sounded at steps of the ship's radius, but at no more places than this. */
    private static final int MOST_SOUNDINGS = 24;

    /** As a save holds it. What can be boarded is a body's id, or 0. */
    record State(Vector3dc rest, double heat, int boardable, int graceTicks) {
        static State read(DataNode node) {
            return new State(
                    SaveFields.vector(node, "rest", DriftShip.MOST_SPEED),
                    SaveFields.number(node, "heat", 0, 1),
                    SaveFields.count(node, "boardable"),
                    SaveFields.whole(node, "graceTicks", 0, GRACE_TICKS));
        }

        void write(DataWriter out) {
            SaveFields.writeVector(out.beginObject().name("rest"), rest);
            out.name("heat").value(heat).name("boardable").value(boardable);
            out.name("graceTicks").value(graceTicks).endObject();
        }
    }

    /** The velocity of whatever is nearest. */
    final Vector3d rest = new Vector3d();
    /** From 0 to 1. */
    double heat;

    @Nullable
    SpaceBody boardable;

    private final World world;
    private final DriftShip ship;
    private final Bubble bubble;
    private final Journal journal;
    private final SpaceGround ground;
    private final Vector3d start = new Vector3d();
    private final Vector3d move = new Vector3d();
    private final Vector3d offset = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private int graceTicks = GRACE_TICKS;
    private double time;

    Encounters(World world, DriftShip ship, Bubble bubble, Journal journal, SpaceGround ground) {
        this.world = world;
        this.ship = ship;
        this.bubble = bubble;
        this.journal = journal;
        this.ground = ground;
    }

    /** Returns whether the ship has fallen into the core. */
    boolean step(double now) {
        time = now;
        heat = 0;
        boardable = null;
        graceTicks = Math.max(0, graceTicks - 1);
        start.set(ship.pose.position);
        ship.pose.position.add(ship.velocity.mul(World.TICK_SECONDS, move));
        double margin = move.length() + GRASP * ship.bulk().radius();
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < bubble.bodies().size(); i++) {
            SpaceBody body = bubble.bodies().get(i);
            double square = body.position.distanceSquared(start);
            double zone = margin + Bulk.COMA * body.radius;
            if (square < nearest) {
                nearest = square;
                rest.set(body.velocity);
            }
            if (body.kind.isSecret()) {
                notice(body, Math.sqrt(square));
            }
            if (square < zone * zone && body.kind != SpaceBody.Kind.DERELICT) {
                meet(body);
            }
        }
        if (heat > 0) {
            lose(FULL_HEAT_LOSS * heat * World.TICK_SECONDS);
        }
        return passes(bubble.core()) < bubble.core().radius;
    }

    State state() {
        return new State(new Vector3d(rest), heat, boardable == null ? 0 : boardable.id, graceTicks);
    }

    void restore(State state) {
        rest.set(state.rest);
        heat = state.heat;
        SpaceBody near = bubble.find(state.boardable);
        boardable = near != null && near.kind == SpaceBody.Kind.DERELICT ? near : null;
        graceTicks = state.graceTicks;
    }

    void addTo(StateHash hash) {
        hash.add(graceTicks).add(rest);
    }

    private void notice(SpaceBody secret, double distance) {
        double radius = ship.bulk().radius();
        if (distance < 900 + 12 * radius && journal.noteSecret(secret)) {
            world.announce(CoreEvent.SECRET_FOUND, secret.position, secret.id);
        }
        if (secret.kind == SpaceBody.Kind.DERELICT && distance < 5 * secret.radius + 6 * radius) {
            boardable = secret;
        }
    }

    private void meet(SpaceBody body) {
        double radius = ship.bulk().radius();
        double distance = passes(body);
        boolean burns = body.kind == SpaceBody.Kind.STAR || body.kind == SpaceBody.Kind.CORE;
        if (ship.bulk().absorbs(body)) {
            if (distance < body.radius + GRASP * radius && body.kind != SpaceBody.Kind.CORE) {
                absorb(body);
            }
            return;
        }
        if (burns) {
            double felt = Math.min(1, (CORONA - (distance - radius) / body.radius) / (CORONA - 1));
            heat = Math.max(heat, felt);
            if (felt > 0) {
                hurt(body, 0);
            }
        } else if (body.kind == SpaceBody.Kind.COMET && distance < Bulk.COMA * body.radius + radius) {
            hurt(body, COMET_LOSS);
        }
        if (body.kind != SpaceBody.Kind.CORE && distance < SpaceGround.HIGHEST * body.radius + radius) {
            collide(body);
        }
    }

    /** The least distance from a body's middle to this tick's path. */
    private double passes(SpaceBody body) {
        double share = body.position.sub(start, offset).dot(move) / Math.max(1e-18, move.lengthSquared());
        return offset.fma(-Math.max(0, Math.min(1, share)), move).length();
    }

    private void absorb(SpaceBody body) {
        Rank before = ship.bulk().rank();
        double size = body.radius / ship.bulk().radius();
        double gain = body.kind == SpaceBody.Kind.RELIC ? RELIC_GAIN : KEPT * size * size * size;
        Objects.requireNonNull(bubble.system(SpaceBody.systemOf(body.id))).remove(SpaceBody.placeOf(body.id));
        journal.noteMeal(body, Math.min(1, size));
        ship.multiplyMass(1 + gain);
        ship.velocity.lerp(body.velocity, gain / (1 + gain));
        if (body.kind == SpaceBody.Kind.STAR) {
            ship.ignite();
        }
        world.announce(DriftEvent.BODY_ABSORBED, body.position, body.id)
                .direction
                .set(0, body.radius, 0);
        journal.noteRank(before, ship.bulk().rank());
    }

    /** Stops the ship where its path first meets the ground, however fast it goes. */
    private void collide(SpaceBody body) {
        double radius = ship.bulk().radius();
        double length = Math.max(1e-9, move.length());
        double middle = body.position.sub(start, offset).dot(move) / length;
        double half = SpaceGround.HIGHEST * body.radius + radius;
        double from = Math.max(0, middle - half);
        double to = Math.min(length, middle + half);
        int soundings = (int) Math.min(MOST_SOUNDINGS, 1 + (to - from) / radius);
        for (int i = 1; i <= soundings; i++) {
            start.fma((from + (to - from) * i / soundings) / length, move, offset);
            double clear = radius + ground.radiusAt(body, Directions.between(body.position, offset, normal), time);
            if (offset.distance(body.position) < clear) {
                body.position.fma(clear, normal, ship.pose.position).sub(start, move);
                double closing = body.velocity.dot(normal) - ship.velocity.dot(normal);
                double cruise = ship.bulk().cruise();
                if (closing > 0) {
                    ship.velocity.fma(closing + Math.min(cruise, BOUNCE * closing), normal);
                }
                if (closing > GENTLE * cruise) {
                    hurt(body, Math.min(WORST_BLOW_LOSS, 0.05 * closing / cruise));
                }
                return;
            }
        }
    }

    private void hurt(SpaceBody by, double share) {
        if (graceTicks == 0) {
            graceTicks = GRACE_TICKS;
            lose(share);
            world.announce(DriftEvent.MASS_LOST, ship.pose.position, by.id);
        }
    }

    private void lose(double share) {
        ship.multiplyMass(world.godMode ? 1 : 1 - share);
    }
}
