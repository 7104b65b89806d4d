package dev.pcg.game.mode.raid.bot;

import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.Look;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.mission.Sortie;
import dev.pcg.game.mode.raid.rules.place.Doors;
import dev.pcg.game.mode.raid.rules.place.FlowField;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.random.Rng;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What the bot flies to when it has nothing to shoot: loot that it sees, side rooms that are near, and secret doors that it notices. */
final class Errands {
    private static final double LOOT_RANGE = 28;

    /** It leaves the way for a chest or a key that is at most so many metres' flight away. */
    private static final double DETOUR = 75;

    private static final double SECRET_RANGE = 20;
    private static final double NOTICES_SECRET = 0.55;
    private static final int PATIENCE_TICKS = 14 * World.TICKS_PER_SECOND;
    private static final int SURVEY_TICKS = 2 * World.TICKS_PER_SECOND;

    private final World world;
    private final Sortie sortie;
    private final Doors doors;
    private final FlowField near;
    private final boolean[] notices;

    /** By slot, the id of anything that it has given up on. */
    private final int[] abandoned = new int[Entities.MOST];

    private final Vector3d point = new Vector3d();
    private int errand;
    private int ticksSpent;
    private int surveyed = -SURVEY_TICKS;

    Errands(World world, Sortie sortie, Rng rng) {
        this.world = world;
        this.sortie = sortie;
        doors = sortie.field.doors;
        near = new FlowField(sortie.ground().waypoints, Doors.Traveller.PLAYER);
        notices = new boolean[doors.count()];
        for (int door = 0; door < notices.length; door++) {
            notices[door] = rng.chance(NOTICES_SECRET);
        }
    }

    /** The id of what to fly to. The ticks are those since it last asked. */
    int choose(int tick, int ticks) {
        if (sortie.secondsLeft() > 0 || sortie.objective() != sortie.mission().objective()) {
            return sortie.objective();
        }
        ticksSpent += ticks;
        if (isWanted(errand) && ticksSpent > PATIENCE_TICKS) {
            abandoned[Entities.slot(errand)] = errand;
        }
        if (!isWanted(errand)) {
            errand = nearest(tick);
            ticksSpent = 0;
        }
        return errand == Entities.NONE ? sortie.objective() : errand;
    }

    private int nearest(int tick) {
        Vector3dc from = world.position(world.player);
        boolean surveys = tick - surveyed >= SURVEY_TICKS;
        if (surveys) {
            surveyed = tick;
            near.spread(from, DETOUR);
        }
        int best = Entities.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int place = 0; place < world.appearances.size(); place++) {
            int id = world.appearances.id(place);
            Look look = world.appearances.at(place).look;
            Vector3dc at = world.position(id);
            double distance = at.distance(from);
            if (distance > Math.min(least, DETOUR) || !isWanted(id)) {
                continue;
            }
            boolean isSeen = distance < (look == CombatLook.DOOR ? SECRET_RANGE : LOOT_RANGE)
                    && doors.isInSight(from, from.lerp(at, 0.95, point));
            if (isSeen
                    || (surveys && (look == RaidLook.CHEST || look == RaidLook.KEY) && near.metresFrom(at) < DETOUR)) {
                least = distance;
                best = id;
            }
        }
        return best;
    }

    private boolean isWanted(int id) {
        if (!world.appearances.has(id) || abandoned[Entities.slot(id)] == id) {
            return false;
        }
        Appearance thing = world.appearances.get(id);
        if (thing.look == CombatLook.DOOR) {
            return doors.isSecret(thing.variant) && notices[thing.variant];
        }
        return (thing.look == RaidLook.PICKUP
                        || thing.look == RaidLook.ITEM
                        || thing.look == RaidLook.CHEST
                        || thing.look == RaidLook.KEY)
                && sortie.field.career.wants(thing);
    }
}
