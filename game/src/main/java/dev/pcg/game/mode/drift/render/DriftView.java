package dev.pcg.game.mode.drift.render;

import dev.pcg.game.combat.view.SignalColours;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.drift.rules.AbsorbedBodies;
import dev.pcg.game.mode.drift.rules.Bubble;
import dev.pcg.game.mode.drift.rules.Bulk;
import dev.pcg.game.mode.drift.rules.DriftEvent;
import dev.pcg.game.mode.drift.rules.DriftGauge;
import dev.pcg.game.mode.drift.rules.Rank;
import dev.pcg.game.mode.drift.rules.SpaceBody;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.space.SpaceScene;
import dev.pcg.random.Rng;
import dev.pcg.space.Chunk;
import dev.pcg.space.Galaxy;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Executor;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Open space as it is drawn. It keeps a bubble of its own, from the seed and what snapshots say, and tells the rules nothing. */
public final class DriftView implements AutoCloseable {
    private static final double SWALLOWING_SECONDS = 0.45;
    private static final double SPARK_SECONDS = 0.8;
    private static final int SPARKS = 36;
    private static final Tint EDIBLE = new Tint(0.03f, 0.22f, 0.14f);
    private static final Tint AIMED_EDIBLE = new Tint(0.3f, 2.4f, 1.5f);
    private static final Tint AIMED = new Tint(1.6f, 0.9f, 0.2f);

    /** A body on its way into the field, from where it was beside the ship. */
    private record Meal(SpaceBody body, Vector3dc offset, double start) {}

    private final Renderer renderer;
    private final SpaceScene space;
    private final Bubble bubble;
    private final SpaceBodies bodies;
    private final StarField stars;
    private final SpacePaths paths;
    private final SpaceShip ship;
    private final List<Meal> meals = new ArrayList<>();
    private final Vector3d point = new Vector3d();
    private final Vector3d way = new Vector3d();
    private double orbitSeconds = Double.NaN;
    private double clock;
    private double hurtTime = -SPARK_SECONDS;
    private float glow;
    private float hurt;

    /** Meshes are made on the worker, and nothing but {@link #settle} waits for it. */
    public DriftView(Renderer renderer, Stage stage, Galaxy first, Executor worker) {
        this.renderer = renderer;
        space = new SpaceScene(renderer.pipeline);
        bubble = new Bubble(first, chunk -> first.universe().galaxy(chunk).generate(), (chunk, index) -> new BitSet());
        bodies = new SpaceBodies(space, stage, worker);
        stars = new StarField(space, stage.seed("sky"), worker);
        paths = new SpacePaths(space);
        ship = new SpaceShip(space, bodies, stage);
    }

    public static Bulk bulkOf(Snapshot view, Figure player) {
        return new Bulk(player.appearance.scale, Rank.at(view.get(DriftGauge.RANK)));
    }

    public Bubble bubble() {
        return bubble;
    }

    /** From 0 to 1. */
    public float hurt() {
        return hurt;
    }

    /** Takes in the time that has passed, and its events. */
    public void advance(Snapshot view, Figure player, double seconds) {
        clock += seconds;
        glow *= (float) Math.exp(-5 * seconds);
        hurt *= (float) Math.exp(-3 * seconds);
        meals.removeIf(meal -> clock > meal.start + SWALLOWING_SECONDS);
        for (int i = 0; i < view.events.size(); i++) {
            Event event = view.events.get(i);
            SpaceBody body = bubble.find(event.value);
            if (event.kind == DriftEvent.BODY_ABSORBED && body != null) {
                meals.add(new Meal(body, body.position.sub(player.pose.position, new Vector3d()), clock));
                glow = (float) Math.max(glow, Math.min(1, body.radius / player.appearance.scale));
            } else if (event.kind == DriftEvent.MASS_LOST || event.kind == CoreEvent.PLAYER_DESTROYED) {
                hurt = 1;
                hurtTime = clock;
            }
        }
        follow(view, player);
        ship.advance(player, bubble.find(view.get(DriftGauge.TETHER)), seconds);
    }

    /** Brings the bubble to a snapshot's place and time, by any jump. */
    public void follow(Snapshot view, Figure player) {
        if (view.clock == orbitSeconds) {
            return;
        }
        Chunk chunk =
                new Chunk(view.get(DriftGauge.CHUNK_X), view.get(DriftGauge.CHUNK_Y), view.get(DriftGauge.CHUNK_Z));
        if (view.clock > orbitSeconds - World.TICK_SECONDS && view.clock < orbitSeconds + 5) {
            bubble.update(chunk, player.pose.position, view.clock);
        } else {
            bubble.settle(chunk, player.pose.position, view.clock);
            ship.cut();
        }
        orbitSeconds = view.clock;
        AbsorbedBodies.apply(view, bubble);
    }

    /** Puts the eye at a distance from what it follows, and fixes the view. */
    public void lookFrom(Transform pose, double metres, double verticalDegrees) {
        renderer.camera().pose.set(pose).position.zero();
        renderer.focus(verticalDegrees);
        space.lookFrom(pose.position, metres, renderer.camera().viewProjection);
    }

    /** As {@link Camera#project} does, for a point in the active chunk. */
    public Vector3f project(Vector3dc place, Vector3f result) {
        return renderer.camera().project(space.fromEye(place, point).normalize(100), result);
    }

    public void submit(Snapshot view, Figure player, @Nullable SpaceBody aimed, boolean isMap) {
        double detail = renderer.quality().particleShare;
        SpaceBody sun = bubble.systems().stream()
                .map(live -> live.star)
                .filter(star -> !star.isGone)
                .min(Comparator.comparingDouble(star -> star.position.distance(player.pose.position)))
                .orElse(bubble.core());
        space.light(sun.colour, (int) (4 * detail * detail));
        bodies.detail = detail;
        bodies.keepOnly(bubble);
        stars.submit(bubble, orbitSeconds, detail);
        paths.submit(bubble, orbitSeconds, isMap, detail);
        Bulk bulk = bulkOf(view, player);
        for (SpaceBody body : bubble.bodies()) {
            boolean edible = bulk.absorbs(body) && !isMap;
            Tint outline = body.equals(aimed)
                    ? (edible ? AIMED_EDIBLE : AIMED)
                    : edible && !bulk.overlooks(body) ? EDIBLE : Tint.BLACK;
            if (!body.isGone) {
                bodies.submit(body, body.position, 1, orbitSeconds, outline, bubble);
            }
        }
        for (Meal meal : meals) {
            double left = 1 - Math.pow((clock - meal.start) / SWALLOWING_SECONDS, 2);
            bodies.submit(
                    meal.body,
                    player.pose.position.fma(left, meal.offset, way),
                    Math.max(0.01, left * left),
                    orbitSeconds,
                    AIMED_EDIBLE,
                    bubble);
        }
        if (view.get(CoreGauge.HEALTH) > 0) {
            ship.submit(
                    player,
                    bulk,
                    bubble.find(view.get(DriftGauge.TETHER)),
                    new Vector3d(bodies.sunFor(player.pose.position, sun, bubble)),
                    glow,
                    hurt,
                    Math.min(1, view.get(DriftGauge.SPEED) / (2 * bulk.cruise())));
        }
        if (!isMap) {
            ship.submitDust(player);
            submitSparks(player);
            float heat = view.get(DriftGauge.HEAT) / 100f;
            renderer.wash.set(0.2f * hurt + 0.7f * heat, 0.15f * heat, 0, 1);
        }
    }

    /** Waits for every mesh that the last frame asked for. */
    public void settle() {
        bodies.settle();
        stars.settle();
    }

    @Override
    public void close() {
        bodies.close();
        stars.close();
        ship.close();
    }

    /** The mass that a blow knocks off. */
    private void submitSparks(Figure player) {
        double age = (clock - hurtTime) / SPARK_SECONDS;
        double radius = player.appearance.scale;
        Rng rng = new Rng(Double.doubleToLongBits(hurtTime));
        for (int i = 0; i < SPARKS && age < 1; i++) {
            player.pose.position.fma(radius * (1 + rng.uniform(1, 5) * Math.sqrt(age)), rng.unitVector(way), point);
            space.stroke(
                    point,
                    way.mul(0.5 * radius).add(point),
                    0.03 * radius,
                    0.03 * radius,
                    SignalColours.FIRE,
                    0,
                    (float) (6 * (1 - age)));
        }
    }
}
