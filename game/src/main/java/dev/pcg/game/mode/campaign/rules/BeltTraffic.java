package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.sim.World;
import dev.pcg.random.Rng;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The asteroids and wrecks: it moves them, bounces them off each other, and replaces each one that is gone. */
final class BeltTraffic {
    static final int ROCKS = 24;
    private static final int PLAIN_SITES = 1;
    /** The ticks from which each lost part is in orbit, so that raids are spread over the campaign. */
    private static final List<Integer> PART_TICKS = List.of(0, 25 * Cosmos.UNIT_TICKS, 48 * Cosmos.UNIT_TICKS);

    private static final double RESTITUTION = 0.6;
    /** New bodies come no nearer than this to the base, or to the asteroid of its first rendezvous. */
    private static final double ELBOW_ROOM = 60;
    /** The shares of new asteroids that are bound for the hole, and for the edge. */
    private static final double PLUNGING = 0.08;

    private static final double STRAYING = 0.1;
    private static final int MOST_TRIES = 8;
    private static final List<BodyKind> SIZES =
            List.of(BodyKind.SMALL, BodyKind.SMALL, BodyKind.MEDIUM, BodyKind.MEDIUM, BodyKind.LARGE);

    private final World world;
    private final Voyage voyage;
    private final List<BeltBody> bodies;

    BeltTraffic(World world, Voyage voyage) {
        this.world = world;
        this.voyage = voyage;
        bodies = voyage.bodies;
    }

    /** For the start of a campaign. */
    static SavedOrbit circle(double radius, double angle) {
        return course(Cosmos.GRAVITY, radius, angle, 1, 0, 0);
    }

    /** The first asteroid is a little ahead of the base and above it, and cheap to meet. */
    void fill() {
        Vector3dc home = voyage.base.motion.position;
        voyage.add(
                BodyKind.MEDIUM, false, circle(Cosmos.HOME_RADIUS + 30, StrictMath.atan2(home.z(), home.x()) + 0.36));
        boolean wasShort = true;
        while (wasShort) {
            wasShort = replaceOne();
        }
    }

    void move() {
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).motion().moveTo(voyage.tick);
        }
    }

    void step() {
        for (int i = 0; i < bodies.size(); i++) {
            for (int j = 0; j < i; j++) {
                bounce(bodies.get(i), bodies.get(j));
            }
        }
        double edge = Cosmos.safeRadius(voyage.tick);
        for (int i = bodies.size() - 1; i >= 0; i--) {
            BeltBody body = bodies.get(i);
            boolean isSwallowed = Cosmos.swallows(body.motion());
            boolean isIncoming = body.kind() == BodyKind.METEOR && body.motion().isNearing(voyage.base.motion);
            if (isSwallowed || (body.motion().position.length() > edge && !isIncoming)) {
                world.announce(CampaignEvent.ROCK_LOST, body.motion().position, isSwallowed ? 1 : 0);
                voyage.remove(body);
            }
        }
        if (PART_TICKS.contains(voyage.tick)) {
            voyage.tell(Story.BEACON, world);
        }
        if (voyage.tick % World.TICKS_PER_SECOND == 0) {
            replaceOne();
        }
    }

    /** Returns whether one was missing. */
    private boolean replaceOne() {
        int rocks = 0;
        int plainSites = 0;
        int parts = voyage.base.parts;
        for (BeltBody body : bodies) {
            parts += body.hasPart() ? 1 : 0;
            plainSites += body.kind().isSite() && !body.hasPart() ? 1 : 0;
            rocks += body.kind().isSite() || body.kind() == BodyKind.METEOR ? 0 : 1;
        }
        boolean needsPart = parts < PART_TICKS.size() && voyage.tick >= PART_TICKS.get(parts);
        boolean needsSite = needsPart || plainSites < PLAIN_SITES;
        if (needsSite || rocks < ROCKS) {
            Rng rng = voyage.chance();
            BodyKind kind = rng.pick(needsSite ? List.of(BodyKind.MINE, BodyKind.STATION) : SIZES);
            SavedOrbit course = drawCourse(rng, needsSite);
            for (int i = 0; i < MOST_TRIES && isCrowded(course); i++) {
                course = drawCourse(rng, needsSite);
            }
            voyage.add(kind, needsPart, course);
        }
        return needsSite || rocks < ROCKS;
    }

    private boolean isCrowded(SavedOrbit course) {
        Motion start = course.at(voyage.tick);
        BeltBody first = voyage.find(Ids.FIRST_BODY);
        return start.distanceTo(voyage.base.motion) < ELBOW_ROOM
                || (first != null && start.distanceTo(first.motion()) < ELBOW_ROOM);
    }

    private SavedOrbit drawCourse(Rng rng, boolean isSteady) {
        double edge = Math.max(2 * Cosmos.LOWEST_ORBIT, Cosmos.safeRadius(voyage.tick));
        double radius = rng.uniform(Math.max(1.3 * Cosmos.LOWEST_ORBIT, 0.3 * edge), 0.82 * edge);
        double fate = isSteady ? 1 : rng.nextDouble();
        double along = fate < PLUNGING
                ? rng.uniform(0.2, 0.33)
                : fate < PLUNGING + STRAYING ? rng.uniform(1.25, 1.4) : rng.uniform(0.93, 1.05);
        return course(
                voyage.gravity(), radius, rng.uniform(0, 2 * Math.PI), along, rng.uniform(-0.14, 0.14), voyage.tick);
    }

    /** The speeds along and out are shares of a circle's. */
    private static SavedOrbit course(double gravity, double radius, double angle, double along, double out, int tick) {
        Vector3d up = new Vector3d(StrictMath.cos(angle), 0, StrictMath.sin(angle));
        Vector3d velocity = new Vector3d(-up.z, 0, up.x).mul(along).fma(out, up).mul(Math.sqrt(gravity / radius));
        return new SavedOrbit(gravity, up.mul(radius), velocity, tick);
    }

    /** A site that the base is moored to is held steady. */
    private void bounce(BeltBody first, BeltBody second) {
        Motion one = first.motion();
        Motion other = second.motion();
        double gap = first.kind().radius + second.kind().radius;
        if (one.position.distanceSquared(other.position) < gap * gap
                && one.isNearing(other)
                && first.id() != voyage.moored
                && second.id() != voyage.moored) {
            Vector3d normal = other.position.sub(one.position, new Vector3d()).normalize();
            double closing = (1 + RESTITUTION) * (one.velocity.dot(normal) - other.velocity.dot(normal));
            double share = weight(second) / (weight(first) + weight(second));
            one.push(normal.mul(-closing * share, new Vector3d()));
            other.push(normal.mul(closing * (1 - share), new Vector3d()));
            world.announce(
                    CampaignEvent.ROCKS_COLLIDED,
                    normal.mul(first.kind().radius).add(one.position),
                    0);
        }
    }

    private static double weight(BeltBody body) {
        return Math.max(1, body.kind().mass);
    }
}
