package dev.pcg.game.mode.drift.render;

import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.mode.drift.rules.Bulk;
import dev.pcg.game.mode.drift.rules.SpaceBody;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.space.SpaceScene;
import dev.pcg.random.Rng;
import dev.pcg.ship.Hardpoint;
import java.util.ArrayDeque;
import java.util.Deque;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The player in open space: the ship, its field and what that holds, its wake, the tether, and the dust that it passes. */
final class SpaceShip implements AutoCloseable {
    private static final Tint FIELD = Tint.of(0x5CF2C4);
    private static final Tint HURT = Tint.of(0xFF5540);
    private static final Tint MOTE = Tint.of(0xB8D0FF);
    private static final double WAKE_SECONDS = 2.2;
    private static final double THROW_SECONDS = 0.15;
    private static final int ROPE_PIECES = 40;

    private static final int MOTES = 150;

    private record Place(Vector3dc position, double seconds) {}

    private final SpaceScene space;
    private final AbsorbedMatter accretion;
    private final InstancedMesh model;
    private final Deque<Place> wake = new ArrayDeque<>();
    private final Vector3d last = new Vector3d();
    private final Vector3d velocity = new Vector3d();
    /** How far the dust has slid past, in widths of the box that it fills. */
    private final Vector3d slid = new Vector3d();

    private final Transform pose = new Transform();
    private final Vector3d from = new Vector3d();
    private final Vector3d to = new Vector3d();
    private final Vector3d side = new Vector3d();
    private double clock;
    private double bank;
    private double heldSeconds;
    private int figureId;

    SpaceShip(SpaceScene space, SpaceBodies bodies, Stage stage) {
        this.space = space;
        accretion = new AbsorbedMatter(space, bodies);
        model = InstancedMesh.of(stage.models().get(Stage.PLAYER_MODEL), space.bodyShader);
    }

    /** Forgets its wake, as after seeking. */
    void cut() {
        figureId = 0;
    }

    void advance(Figure ship, @Nullable SpaceBody anchor, double seconds) {
        if (ship.id != figureId) {
            figureId = ship.id;
            wake.clear();
        } else if (seconds > 0) {
            velocity.lerp(ship.pose.position.sub(last, from).div(seconds), 1 - Math.exp(-12 * seconds));
            slid.fma(seconds / dustBox(ship), velocity);
        }
        clock += seconds;
        last.set(ship.pose.position);
        if (wake.isEmpty() || clock - wake.getFirst().seconds > 1 / 40.0) {
            wake.addFirst(new Place(new Vector3d(last), clock));
        }
        wake.removeIf(place -> clock - place.seconds > WAKE_SECONDS);
        heldSeconds = anchor == null ? 0 : heldSeconds + seconds;
        double lean = anchor == null
                ? 0
                : 0.9 * Directions.between(last, anchor.position, from).dot(ship.pose.right(side));
        bank += (lean - bank) * (1 - Math.exp(-4 * seconds));
    }

    /** The glow, the hurt and the pace are from 0 to 1. */
    void submit(
            Figure ship, Bulk bulk, @Nullable SpaceBody anchor, Vector3dc sun, float glow, float hurt, double pace) {
        double radius = ship.appearance.scale;
        double scale = AbsorbedMatter.craftShare(bulk) * radius / model.reach;
        pose.set(ship.pose).turn(ship.pose.forward(from), bank);
        space.model(SpaceScene.Solid.CRAFT, model, pose.position, pose.rotation, scale, sun, Tint.BLACK, 2);
        for (Hardpoint engine : model.engines) {
            pose.toWorld(from.set(engine.position()).mul(scale));
            pose.rotation.transformUnit(to.set(engine.direction()));
            double width = scale * (0.15 + 1.6 * engine.radius());
            space.dot(from.fma(0.3 * width, to), 0.9 * width, model.glow, 2);
        }
        space.globe(
                SpaceScene.Globe.FIELD,
                pose.position,
                radius,
                1,
                hurt > 0.1 ? HURT : FIELD,
                0.1f + 1.2f * Math.max(glow, hurt),
                sun,
                sun,
                0);
        accretion.submit(pose, bulk, sun, clock);
        wake(radius, pace);
        if (anchor != null) {
            rope(ship, anchor);
        }
    }

    void submitDust(Figure ship) {
        double box = dustBox(ship);
        Rng rng = new Rng(1);
        for (int i = 0; i < MOTES; i++) {
            from.set(rng.nextDouble(), rng.nextDouble(), rng.nextDouble()).sub(slid);
            from.sub(from.round(to));
            float strength = (float) (Math.max(0, 1 - 2 * from.length())
                    * Math.min(0.5, velocity.length() / (40 * ship.appearance.scale) + 0.1));
            from.mul(box).add(ship.pose.position).fma(0.04, velocity, to);
            space.stroke(from, to, 0, 0, MOTE, strength, 0);
        }
    }

    @Override
    public void close() {
        model.close();
    }

    private double dustBox(Figure ship) {
        return Math.max(36 * ship.appearance.scale, 0.5 * velocity.length());
    }

    private void wake(double radius, double pace) {
        from.set(last);
        float before = 0;
        for (Place place : wake) {
            double left = 1 - (clock - place.seconds) / WAKE_SECONDS;
            // It starts clear of the camera, which flies along it.
            float strength = (float) (0.7
                    * pace
                    * left
                    * left
                    * Math.min(1, Math.pow(space.eye.distance(place.position) / (14 * radius), 3)));
            if (!from.equals(place.position)) {
                space.stroke(from, place.position, 0.2 * radius, 0.2 * radius, FIELD, before, strength);
            }
            from.set(place.position);
            before = strength;
        }
    }

    /** Its pieces are shortest near the ship, where they look longest. It whips as it is thrown, and pulses run up it. */
    private void rope(Figure ship, SpaceBody anchor) {
        double radius = ship.appearance.scale;
        double length = Math.max(0, anchor.position.distance(last) - 0.7 * anchor.radius)
                * Math.min(1, heldSeconds / THROW_SECONDS);
        Vector3d way = Directions.between(last, anchor.position, new Vector3d());
        ship.pose.up(side);
        from.set(last);
        float before = 0;
        double widthBefore = 0.06 * radius;
        for (int i = 1; i <= ROPE_PIECES; i++) {
            double share = Math.pow((double) i / ROPE_PIECES, 3);
            last.fma(share * length, way, to)
                    .fma(
                            0.03
                                    * length
                                    * Math.exp(-5 * heldSeconds)
                                    * Math.sin(Math.PI * share)
                                    * Math.sin(9 * share - 30 * heldSeconds),
                            side);
            float strength = (float) (2.2 + 3 * Math.pow(Math.sin(0.35 * i + 5 * clock), 8));
            double width = 0.06 * radius + 0.003 * share * length;
            space.stroke(from, to, widthBefore, width, FIELD, before, strength);
            from.set(to);
            before = strength;
            widthBefore = width;
        }
        space.dot(
                last.fma(Math.min(length, anchor.position.distance(last) - 1.05 * anchor.radius), way, to),
                8 * widthBefore,
                FIELD,
                3);
    }
}
