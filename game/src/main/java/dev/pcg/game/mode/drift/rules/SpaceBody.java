package dev.pcg.game.mode.drift.rules;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.planet.Composition;
import dev.pcg.random.Rng;
import dev.pcg.space.Belt;
import dev.pcg.space.Galaxy;
import dev.pcg.space.Orbit;
import dev.pcg.space.Satellite;
import dev.pcg.space.Star;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Anything out there, where it is just now. Positions are in metres from the middle of the active chunk. */
public final class SpaceBody {
    public static final int CORE_ID = 1;
    /** Within a system the star is 0, its satellites follow, and its asteroids start here. */
    static final int FIRST_ROCK = 256;

    private static final int SYSTEM_SHIFT = 16;
    /** Its orbit is solved once in this time, and a parabola fills in, to within a millimetre or two. */
    private static final double SECONDS_PER_SOLUTION = 4;

    private static final Vector3dc UP = new Vector3d(0, 1, 0);

    /** What it is. */
    public enum Kind {
        CORE,
        STAR,
        PLANET,
        MOON,
        COMET,
        DERELICT,
        RELIC,
        ROCK;

        public boolean isSecret() {
            return this == DERELICT || this == RELIC;
        }
    }

    /** The same for a body whenever its galaxy is the active one. */
    public final int id;

    public final Kind kind;
    public final String name;
    public final double radius;
    public final int colour;
    public final Vector3d position = new Vector3d();
    public final Vector3d velocity = new Vector3d();
    /** Absorbed or destroyed. */
    public boolean isGone;

    private @Nullable SpaceBody parent;
    private @Nullable Orbit orbit;
    private @Nullable Satellite satellite;
    private Vector3dc pole = UP;
    private double day = 1;
    private int model;

    private final Vector3d solvedPosition = new Vector3d();
    private final Vector3d solvedVelocity = new Vector3d();
    private double solvedTime = Double.NaN;
    private double pull;

    private SpaceBody(int id, Kind kind, String name, double radius, int colour) {
        this.id = id;
        this.kind = kind;
        this.name = name;
        this.radius = radius;
        this.colour = colour;
    }

    public static int idOf(int system, int place) {
        return (system + 1) << SYSTEM_SHIFT | place;
    }

    /** The index of an id's system, or -1 for the core. */
    public static int systemOf(int id) {
        return (id >> SYSTEM_SHIFT) - 1;
    }

    public static int placeOf(int id) {
        return id & ((1 << SYSTEM_SHIFT) - 1);
    }

    static SpaceBody core(Galaxy galaxy) {
        SpaceBody core = new SpaceBody(CORE_ID, Kind.CORE, "Core of " + galaxy.name(), galaxy.coreRadius(), 0xFFB070);
        core.position.set(galaxy.centre());
        core.pole = galaxy.axis(UP);
        return core;
    }

    static SpaceBody star(int id, Star star, Vector3dc position) {
        SpaceBody body = new SpaceBody(id, Kind.STAR, star.name(), star.radius(), star.colour());
        body.position.set(position);
        return body;
    }

    static SpaceBody satellite(int id, Satellite satellite, SpaceBody parent) {
        SpaceBody body = new SpaceBody(
                id, Kind.valueOf(satellite.kind().name()), satellite.name(), satellite.radius(), satellite.colour());
        body.satellite = satellite;
        body.model = SpaceModels.rock(Composition.ICE, id);
        return body.circling(parent, satellite.orbit(), satellite.pole(), satellite.day());
    }

    static SpaceBody rock(int id, Belt belt, int index, SpaceBody star) {
        Belt.Rock rock = belt.rock(index);
        Rng rng = rock.seed().child("tumble").rng();
        SpaceBody body = new SpaceBody(id, Kind.ROCK, "Asteroid", rock.radius(), belt.colour());
        body.model = SpaceModels.rock(belt.composition(), index);
        return body.circling(star, rock.orbit(), rng.unitVector(), rng.uniform(1, 3) * (14 + rock.radius()));
    }

    /** Its descriptor, unless it is a star, an asteroid or the core. */
    public Satellite satellite() {
        return Objects.requireNonNull(satellite);
    }

    /** What it goes round; a star or the core gives itself. */
    public SpaceBody parent() {
        return parent == null ? this : parent;
    }

    public Vector3dc pole() {
        return pole;
    }

    /** For an asteroid or a comet, which of the stage's models it is. */
    public int model() {
        return model;
    }

    public Transform pose(double time, Transform result) {
        result.set(position)
                .rotation
                .set(pole.z(), 0, -pole.x(), 1 + pole.y() + 1e-12)
                .normalize();
        result.turn(pole, 2 * Math.PI * (time / day % 1));
        return result;
    }

    /** Its parent must have been moved first. Where it ends up depends on the time alone. */
    void moveTo(double time) {
        if (orbit == null || parent == null) {
            return;
        }
        // Bodies take their turns at being solved, so that no tick has many.
        double phase = (id & 255) * (SECONDS_PER_SOLUTION / 256);
        double nearest = Math.rint((time - phase) / SECONDS_PER_SOLUTION) * SECONDS_PER_SOLUTION + phase;
        if (nearest != solvedTime) {
            solvedTime = nearest;
            orbit.stateAt(nearest, solvedPosition, solvedVelocity);
            pull = -orbit.gravity() / (solvedPosition.lengthSquared() * solvedPosition.length());
        }
        double since = time - nearest;
        parent.position
                .fma(1 + pull * since * since / 2, solvedPosition, position)
                .fma(since, solvedVelocity);
        parent.velocity.fma(pull * since, solvedPosition, velocity).add(solvedVelocity);
    }

    private SpaceBody circling(SpaceBody centre, Orbit path, Vector3dc axis, double secondsPerTurn) {
        parent = centre;
        orbit = path;
        pole = axis;
        day = secondsPerTurn;
        return this;
    }
}
