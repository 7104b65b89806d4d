package dev.pcg.game.mode.raid.rules.fight;

import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.Pool;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.Cause;
import dev.pcg.game.mode.raid.rules.gear.Behaviours;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.gear.Gun;
import dev.pcg.game.mode.raid.rules.place.Doors;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Takes the toll of hits and blasts, with all that a weapon's behaviours add to it. */
public final class Harm {
    /** What is stunned takes this multiple of any damage. */
    public static final double STUNNED_DAMAGE = 2;

    /** The player takes this share of their own blasts. */
    private static final double OWN_BLAST = 0.25;

    private static final double ANY_ANGLE = Double.NEGATIVE_INFINITY;
    private static final double STUN_SECONDS = 1.1;
    private static final double ARC_RANGE = 14;
    private static final double BURST_RADIUS = 6;
    private static final double NOVA_RADIUS = 13;
    private static final double NOVA_REST_SECONDS = 8;

    /** Stands for the cause of a blast that cannot hurt the player. */
    private static final int HARMLESS = -1;

    private static final class Blast {
        final Vector3d at = new Vector3d();
        double radius;
        double points;
        int cause;
        int spared;

        @Nullable
        Gun gun;
    }

    public final Store<Target> targets;
    public final LevelTally tally = new LevelTally();

    /** While the ship flies out, nothing hurts it. */
    public boolean sparesPlayer;

    private final World world;
    private final Doors doors;
    private final Career career;
    private final Systems systems;
    private final double difficulty;

    /** They wait for the end of the tick, as one may set off another. */
    private final Pool<Blast> blasts = new Pool<>(Blast::new);

    private final Vector3d way = new Vector3d();
    private double novaSeconds;

    public Harm(World world, Doors doors, Career career, Systems systems, Difficulty difficulty) {
        this.world = world;
        this.doors = doors;
        this.career = career;
        this.systems = systems;
        this.difficulty = difficulty.damage;
        targets = world.entities.store(Target::new);
    }

    public void clear() {
        tally.clear();
        blasts.clear();
        sparesPlayer = false;
        novaSeconds = 0;
    }

    /** A shot of the player's meets a target, with a share of its gun's damage. */
    public void hit(int id, Gun gun, double share, Vector3dc at, Vector3dc normal) {
        tally.hits++;
        boolean critical = gun.criticalChance() > 0 && world.rng.chance(gun.criticalChance());
        double points = gun.damage() * share * (critical ? 2 : 1);
        wound(id, gun, points, at, normal);
        arc(id, gun, points);
    }

    /** A blast of the player's. It spares what the shot hit. */
    public void explode(Vector3dc at, Gun gun, double share, int spared) {
        Blast blast = queue(at, gun.blastRadius(), gun.damage() * share, Cause.OWN_BLAST);
        blast.gun = gun;
        blast.spared = spared;
    }

    /** A blast of the enemy's, or a hazard's. It harms both sides. */
    public void explode(Vector3dc at, double radius, double points, int cause) {
        queue(at, radius, points, cause);
    }

    /** Harm from a hazard. */
    public void scorch(int id, double points) {
        if (!targets.get(id).isSteadfast) {
            wound(id, null, points, world.position(id), way.set(0, -1, 0));
        }
    }

    public void hurtPlayer(double points, int cause, Vector3dc source) {
        if (sparesPlayer) {
            return;
        }
        Vector3dc ship = world.position(world.player);
        boolean wasShielded = systems.shield > 0;
        tally.suffer(cause, systems.hurt(world.godMode ? 0 : points * difficulty));
        Directions.between(ship, source, world.announce(CombatEvent.PLAYER_HIT, ship, (int) points).direction);
        if (wasShielded && systems.shield <= 0) {
            world.announce(RaidEvent.SHIELD_BROKEN, ship, 0);
            if (career.loadout().nova() > 0 && novaSeconds <= 0) {
                novaSeconds = NOVA_REST_SECONDS;
                queue(ship, NOVA_RADIUS, career.loadout().nova(), HARMLESS);
            }
        }
    }

    /** Sets off the blasts of this tick. */
    public void step() {
        novaSeconds -= World.TICK_SECONDS;
        for (int i = 0; i < blasts.size(); i++) {
            detonate(blasts.get(i));
        }
        blasts.clear();
    }

    /**
     * The target in sight that a homing shot would go for, or {@link Entities#NONE}.
     *
     * @param leastCosine of the angle from the direction; the one most in line is taken
     */
    public int seek(Vector3dc from, Vector3dc direction, double leastCosine, double range) {
        int best = Entities.NONE;
        double most = Double.NEGATIVE_INFINITY;
        for (int place = 0; place < targets.size(); place++) {
            Target target = targets.at(place);
            if (target.isSought && target.isVulnerable() && !target.isArcing) {
                Vector3dc at = world.position(targets.id(place));
                double distance = at.sub(from, way).length();
                double cosine = way.dot(direction) / Math.max(distance, 1e-9);
                double worth = leastCosine == ANY_ANGLE ? -distance : cosine;
                if (distance - target.radius < range
                        && cosine >= leastCosine
                        && worth > most
                        && doors.isInSight(from, at)) {
                    most = worth;
                    best = targets.id(place);
                }
            }
        }
        return best;
    }

    /** The nearest target in sight that shots go for, or {@link Entities#NONE}. */
    public int nearest(Vector3dc from, double range) {
        return seek(from, from, ANY_ANGLE, range);
    }

    private void arc(int first, Gun gun, double points) {
        int from = first;
        for (int jump = 0; jump < gun.behaviours().chain(); jump++) {
            targets.get(from).isArcing = true;
            Vector3dc start = world.position(from);
            int next = nearest(start, ARC_RANGE);
            if (next == Entities.NONE) {
                break;
            }
            world.position(next).sub(start, world.announce(RaidEvent.ARC, start, 0).direction);
            wound(
                    next,
                    gun,
                    Behaviours.ARC_SHARE * points,
                    world.position(next),
                    Directions.between(world.position(next), start, way));
            from = next;
        }
        for (int place = 0; gun.behaviours().chain() > 0 && place < targets.size(); place++) {
            targets.at(place).isArcing = false;
        }
    }

    private void wound(int id, @Nullable Gun gun, double points, Vector3dc at, Vector3dc normal) {
        Target target = targets.get(id);
        target.wasHit = true;
        boolean isBlocked = target.isShielded || target.isCover;
        world.announce(isBlocked ? RaidEvent.SHOT_BLOCKED : CombatEvent.ENEMY_HIT, at, id)
                .direction
                .set(normal);
        if (!target.isVulnerable()) {
            return;
        }
        double armour = target.armour * (gun == null ? 1 : 1 - gun.armourPiercing());
        double dealt = Math.min(
                target.points - target.floor, points * (1 - armour) * (target.stunSeconds > 0 ? STUNNED_DAMAGE : 1));
        target.points = Math.max(target.floor, target.points - dealt);
        if (gun == null) {
            return;
        }
        Behaviours behaviours = gun.behaviours();
        tally.addDamage(gun.slot(), dealt);
        systems.recharge(behaviours.siphon() * dealt);
        boolean canStun = behaviours.stun() > 0 && !target.isSteadfast && target.stunSeconds <= 0;
        if (canStun && world.rng.chance(behaviours.stun() * points / gun.damagePerSecond())) {
            target.stunSeconds = STUN_SECONDS;
        }
        if (target.points <= 0 && behaviours.burst() > 0 && target.isSought) {
            queue(world.position(id), BURST_RADIUS, behaviours.burst() * target.most, HARMLESS);
        }
    }

    private Blast queue(Vector3dc at, double radius, double points, int cause) {
        Blast blast = blasts.add();
        blast.at.set(at);
        blast.radius = radius;
        blast.points = points;
        blast.cause = cause;
        blast.spared = Entities.NONE;
        blast.gun = null;
        return blast;
    }

    private void detonate(Blast blast) {
        world.announce(CombatEvent.BLAST, blast.at, (int) Math.round(blast.radius));
        boolean isOwn = blast.cause == Cause.OWN_BLAST || blast.cause == HARMLESS;
        int first = Entities.NONE;
        for (int place = 0; place < targets.size(); place++) {
            int id = targets.id(place);
            Target target = targets.at(place);
            boolean isExposed = id != blast.spared && target.isVulnerable() && (isOwn || !target.isSteadfast);
            double share = isExposed ? share(blast, world.position(id), target.radius) : 0;
            if (share > 0) {
                first = first == Entities.NONE ? id : first;
                wound(
                        id,
                        blast.gun,
                        blast.points * share,
                        world.position(id),
                        Directions.between(world.position(id), blast.at, way));
            }
        }
        if (blast.gun != null && blast.spared == Entities.NONE && first != Entities.NONE) {
            arc(first, blast.gun, blast.points);
        }
        double share = blast.cause == HARMLESS ? 0 : share(blast, world.position(world.player), Flight.RADIUS);
        if (share > 0) {
            hurtPlayer(blast.points * share * (isOwn ? OWN_BLAST : 1), blast.cause, blast.at);
        }
    }

    private double share(Blast blast, Vector3dc at, double radius) {
        double distance = Math.max(0, blast.at.distance(at) - radius);
        return distance < blast.radius && doors.isInSight(blast.at, at) ? 1 - distance / blast.radius : 0;
    }
}
