package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.World;
import dev.pcg.random.Rng;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** All that harms the base, and the guns that answer it. */
public final class Threats {
    public static final int MOST_RAIDERS = 5;
    static final int RAIDER_HULL = 2;
    /** For one gun; more take turns. */
    static final int RELOAD_TICKS = 2 * World.TICKS_PER_SECOND;

    private static final double GUN_RANGE = 55;
    private static final double SHOT_ENERGY = 0.15;
    /** Points of hull a second, outside the safe zone. */
    private static final double EDGE_DAMAGE = 1.5;

    private static final int METEOR_INTERVAL = 4 * World.TICKS_PER_SECOND;
    private static final int METEOR_WARNING = 10 * World.TICKS_PER_SECOND;
    private static final int RAIDER_APPROACH = 8 * World.TICKS_PER_SECOND;
    private static final int RAIDER_RELOAD = 4 * World.TICKS_PER_SECOND;
    private static final double RAIDER_DAMAGE = 1.2;
    private static final double RAIDER_THEFT = 0.1;

    private final World world;
    private final Voyage voyage;
    private final HomeBase base;
    private final Difficulty difficulty;

    Threats(World world, Voyage voyage, Difficulty difficulty) {
        this.world = world;
        this.voyage = voyage;
        this.difficulty = difficulty;
        base = voyage.base;
    }

    static int raiders(Voyage voyage) {
        return (voyage.raiderHull + RAIDER_HULL - 1) / RAIDER_HULL;
    }

    /** From the base. Raiders have engines, so they spiral in and then circle it. */
    static Vector3d raiderOffset(int raider, int tick, Vector3d result) {
        double far = Math.max(0, 1 - (double) (tick % RandomEvents.INTERVAL) / RAIDER_APPROACH);
        double radius = 21 + 2 * raider + 160 * far * far;
        double angle = 2.4 * raider + 0.45 * tick * World.TICK_SECONDS;
        return result.set(radius * StrictMath.cos(angle), 3 + raider, radius * StrictMath.sin(angle));
    }

    /** Whether a body is flying at the base itself, and not only through its reach. */
    static boolean wouldStrike(BeltBody body, HomeBase base) {
        return base.motion.missDistance(body.motion()) < HomeBase.RADIUS + body.kind().radius;
    }

    /** The later they come, the more there are. */
    void summonRaiders() {
        voyage.raiderHull = RAIDER_HULL * Math.min(MOST_RAIDERS, 2 + voyage.tick / (2 * RandomEvents.INTERVAL));
    }

    void step() {
        int tick = voyage.tick;
        if (voyage.randomEvents.brings(Choice.Threat.METEORS, tick) && tick % METEOR_INTERVAL == 0) {
            throwMeteor();
        }
        voyage.raiderHull = voyage.randomEvents.brings(Choice.Threat.RAIDERS, tick) ? voyage.raiderHull : 0;
        boolean haveArrived = tick % RandomEvents.INTERVAL >= RAIDER_APPROACH;
        for (int raider = 0; raider < raiders(voyage) && haveArrived; raider++) {
            if ((tick + 4 * Cosmos.BEAT * raider) % RAIDER_RELOAD == 0) {
                Vector3d from = raiderPosition(raider);
                base.motion.position.sub(from, world.announce(CampaignEvent.RAIDER_FIRED, from, 0).direction);
                base.gain(-RAIDER_THEFT);
                hurt(RAIDER_DAMAGE);
            }
        }
        if (base.outfit.count(BaseModule.DEFENCE) > 0 && tick >= voyage.gunsReady && base.energy >= SHOT_ENERGY) {
            defend(haveArrived);
        }
        double edge = Cosmos.safeRadius(tick);
        if (base.motion.position.length() > edge) {
            if (base.motion.course().at(tick - Cosmos.BEAT).position.length()
                    <= Cosmos.safeRadius(tick - Cosmos.BEAT)) {
                world.announce(CampaignEvent.ZONE_LEFT, base.motion.position, 0);
            }
            if (tick % World.TICKS_PER_SECOND == 0) {
                hurt(EDGE_DAMAGE);
            }
        }
    }

    /** As a multiple of the usual. */
    double damageTaken() {
        return difficulty.damage * voyage.randomEvents.multiple(Choice.Rates::damage, voyage.tick);
    }

    void hurt(double points) {
        base.hull = Math.max(0, base.hull - (world.godMode ? 0 : points * damageTaken()));
        world.announce(CampaignEvent.BASE_HIT, base.motion.position, (int) Math.ceil(points));
    }

    /** On an orbit that crosses the base's where the base will be, unless it burns. */
    void throwMeteor() {
        Rng rng = voyage.chance();
        Motion then = base.motion.course().at(voyage.tick + METEOR_WARNING);
        double angle = rng.uniform(0, 2 * Math.PI);
        double speed = rng.uniform(8, 11);
        Vector3d closing = new Vector3d(StrictMath.cos(angle), 0, StrictMath.sin(angle)).mul(speed);
        voyage.add(BodyKind.METEOR, false, then.pushed(closing));
    }

    private void defend(boolean raidersAreNear) {
        for (BeltBody body : voyage.bodies) {
            if (isIncoming(body)) {
                fireAt(body.motion().position);
                world.announce(CampaignEvent.ROCK_SHOT, body.motion().position, 0);
                voyage.remove(body);
                return;
            }
        }
        if (raidersAreNear && voyage.raiderHull > 0) {
            Vector3d raider = raiderPosition(raiders(voyage) - 1);
            fireAt(raider);
            if (--voyage.raiderHull % RAIDER_HULL == 0) {
                world.announce(CampaignEvent.RAIDER_DESTROYED, raider, 0);
            }
        }
    }

    /** Orbits curve, so a storm's rock is shot whatever its aim seems to be. */
    private boolean isIncoming(BeltBody body) {
        Motion motion = body.motion();
        if (motion.distanceTo(base.motion) > GUN_RANGE || !motion.isNearing(base.motion)) {
            return false;
        }
        return body.kind() == BodyKind.METEOR
                || (body.id() != voyage.target
                        && !body.kind().isSite()
                        && motion.distanceTo(base.motion) < base.outfit.reach() + GUN_RANGE / 4
                        && motion.speedTo(base.motion) > base.outfit.catchSpeed()
                        && wouldStrike(body, base));
    }

    private void fireAt(Vector3dc place) {
        base.charge(-SHOT_ENERGY);
        voyage.gunsReady = voyage.tick + RELOAD_TICKS / base.outfit.count(BaseModule.DEFENCE);
        place.sub(base.motion.position, world.announce(CampaignEvent.DEFENCE_FIRED, base.motion.position, 0).direction);
    }

    private Vector3d raiderPosition(int raider) {
        return raiderOffset(raider, voyage.tick, new Vector3d()).add(base.motion.position);
    }
}
