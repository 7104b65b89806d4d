package dev.pcg.game.mode.drift.render;

import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.mode.drift.rules.Bulk;
import dev.pcg.game.mode.drift.rules.Rank;
import dev.pcg.game.mode.drift.rules.SpaceModels;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.space.SpaceScene;
import dev.pcg.random.Rng;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * What the ship has absorbed, by which its rank can be told at a glance. Rubble circles it, packs into a mountain under
 * it, and rounds into a moon. Then come an atmosphere, rings and moons of its own, and at last it burns as a star.
 * Lengths are in the ship's radii.
 */
final class AbsorbedMatter {
    private static final Tint AIR = Tint.of(0x5A9CFF);
    private static final Tint GIANT_AIR = Tint.of(0xFFB070);
    private static final Tint RING = Tint.of(0xD8C8A8);
    private static final Tint STARLIGHT = Tint.of(0xFFB860);

    /** Rocks that circle it: so many more for each doubling of its radius, up to a limit. */
    private static final double RUBBLE_PER_DOUBLING = 7;

    private static final int MOST_RUBBLE = 28;

    /** The mass that the ship rides on, at the start of each rank and at the end of the last. */
    private static final double[] CORE_RADII = {0, 0.2, 0.36, 0.5, 0.58, 0.64, 0.68, 0.68};

    /** The ship rides this far over it. */
    private static final double CLEARANCE = 0.12;

    private static final int CRAGS = 14;

    private final SpaceScene space;
    private final SpaceBodies bodies;
    private final Transform pose = new Transform();
    private final Vector3d centre = new Vector3d();
    private final Vector3d pole = new Vector3d();
    private final Vector3d axis = new Vector3d();
    private final Vector3d way = new Vector3d();

    AbsorbedMatter(SpaceScene space, SpaceBodies bodies) {
        this.space = space;
        this.bodies = bodies;
    }

    /** The craft itself is an ever smaller part of the whole. */
    static double craftShare(Bulk bulk) {
        return 1 - 0.65 * coreRadius(bulk);
    }

    void submit(Transform ship, Bulk bulk, Vector3dc sun, double clock) {
        double radius = bulk.radius();
        double core = coreRadius(bulk) * radius;
        ship.toWorld(centre.set(0, -core - CLEARANCE * radius, 0));
        ship.rotation.transformUnit(pole.set(0.28, 1, -0.12).normalize());
        Rank rank = bulk.rank();
        if (rank == Rank.STAR) {
            space.globe(SpaceScene.Globe.STAR, centre, core, 2.2, STARLIGHT, 1, sun, pole, clock);
        } else if (core > 0) {
            core(ship, core, rank.compareTo(Rank.MOON) >= 0, sun, clock);
        }
        if (rank == Rank.WORLD || rank == Rank.GIANT) {
            space.globe(SpaceScene.Globe.AIR, centre, core, 1.3, rank == Rank.WORLD ? AIR : GIANT_AIR, 1, sun, pole, 0);
        }
        if (rank.compareTo(Rank.GIANT) >= 0) {
            space.globe(SpaceScene.Globe.RING, centre, core, 1.8, RING, 1, sun, pole, 1.42);
        }
        rubble(ship, bulk, sun, clock);
    }

    private static double coreRadius(Bulk bulk) {
        int rank = bulk.rank().ordinal();
        return CORE_RADII[rank] + bulk.growth() * (CORE_RADII[rank + 1] - CORE_RADII[rank]);
    }

    /** A heap of rocks, which sink in as it rounds. */
    private void core(Transform ship, double radius, boolean isRound, Vector3dc sun, double clock) {
        Rng rng = new Rng(3);
        for (int i = 0; i < CRAGS; i++) {
            pose.set(ship).position.set(centre);
            pose.turn(pole, 0.25 * clock);
            pose.rotation.transformUnit(rng.unitVector(way));
            pose.position.fma(radius * (isRound ? 0.16 : 0.5), way);
            pose.turn(way, i);
            bodies.rock(model(i), pose, radius * (isRound ? 0.72 : rng.uniform(0.3, 0.5)), sun, Tint.BLACK);
        }
    }

    /** A swarm at first, which settles into a belt. */
    private void rubble(Transform ship, Bulk bulk, Vector3dc sun, double clock) {
        double radius = bulk.radius();
        double count = Math.min(MOST_RUBBLE, RUBBLE_PER_DOUBLING * Math.log(radius / Bulk.FIRST_RADIUS) / Math.log(2));
        double settled = Math.min(1, coreRadius(bulk) / CORE_RADII[Rank.MOON.ordinal()]);
        Rng rng = new Rng(2);
        for (int i = 0; i < count; i++) {
            rng.unitVector(axis).mul(1.05 - settled).fma(settled, pole).normalize();
            pose.set(ship.position).turn(axis, clock * rng.uniform(0.5, 1.1) + 2.4 * i);
            pose.position
                    .lerp(centre, settled)
                    .fma(
                            radius * rng.uniform(0.85, 1) * (1 + 0.45 * settled),
                            pose.rotation.transformUnit(Directions.across(axis, way)));
            // The newest swells from nothing.
            bodies.rock(model(i), pose, radius * rng.uniform(0.05, 0.11) * Math.min(1, count - i), sun, Tint.BLACK);
        }
    }

    private static int model(int any) {
        return SpaceModels.FIRST_ROCK_MODEL + any % SpaceModels.ROCK_MODELS;
    }
}
