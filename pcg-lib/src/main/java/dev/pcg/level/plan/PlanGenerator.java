package dev.pcg.level.plan;

import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.level.Key;
import dev.pcg.level.plan.growth.RoleAssigner;
import dev.pcg.level.plan.growth.Sketch;
import dev.pcg.level.plan.growth.Zone;
import dev.pcg.random.Rng;
import java.util.Arrays;
import java.util.List;

/**
 * Makes a plan from counts alone: a row of zones, each with the key to the next, and then a boss and the exit.
 *
 * <p>A lock is always the only way into what lies behind it, so every key is needed. For a layout's sake, the plan can
 * be drawn with every room on its outside, no room has more than four links, and each loop has 4, 6 or 8 rooms.
 */
public final class PlanGenerator {
    public static final int FEWEST_ROOMS = 2;

    /** Plans with fewer rooms have no boss. */
    private static final int ROOMS_FOR_BOSS = 5;
    /** How often the last key opens a zone of its own, and not just the boss's door, if each zone can be this large. */
    private static final double OPEN_END_CHANCE = 0.4;

    private static final int ROOMS_OF_ROOMY_ZONE = 7;
    /** How much of its even share of rooms a zone may pass to the next, or take from it. */
    private static final double ZONE_VARIATION = 0.3;

    /** Larger plans have more zones, with no lock between them, since a bushier tree leaves its branches no room. */
    private static final int LARGEST_ZONE = 50;

    private PlanGenerator() {}

    /** The most loops that so many rooms can have, with any number of keys up to {@link #maxKeys}. */
    public static int maxLoops(int rooms) {
        return (rooms - 2) / 3;
    }

    public static int maxKeys(int rooms) {
        return Math.min(Key.MOST, rooms / 3);
    }

    public static Plan generate(Seed seed, int rooms, int loops, int keys) {
        return generate(seed, rooms, loops, keys, PlanStyle.USUAL);
    }

    /** A plan with exactly these counts, and no choices left. */
    public static Plan generate(Seed seed, int rooms, int loops, int keys, PlanStyle style) {
        require("a plan", "rooms", rooms, FEWEST_ROOMS, Plan.MOST_ROOMS);
        require("a plan of that size", "loops", loops, 0, maxLoops(rooms));
        require("a plan of that size", "keys", keys, 0, maxKeys(rooms));
        Rng rng = seed.rng();
        int needed = Zone.fewestRooms(loops) + Math.max(1, keys);
        boolean hasBoss = rooms >= ROOMS_FOR_BOSS && rooms > needed;
        int zoneRooms = rooms - (hasBoss ? 2 : 1);
        boolean isOpenEnded = keys > 0 && zoneRooms >= (keys + 1) * ROOMS_OF_ROOMY_ZONE && rng.chance(OPEN_END_CHANCE);
        int fewest = Math.max(1, keys) + (isOpenEnded ? 1 : 0);
        int[] loopsOf = new int[Math.max(fewest, Math.min(zoneRooms / LARGEST_ZONE, zoneRooms - 2 * loops - 1))];
        int locked = loopsOf.length - (isOpenEnded ? 1 : 0);
        int[] roomsOf = share(zoneRooms, loops, loopsOf, rng);

        Sketch sketch = new Sketch(rooms, rooms - 1 + loops, style);
        int entry = sketch.addRoom();
        Zone zone = null;
        for (int i = 0; i < roomsOf.length; i++) {
            // Where there are more zones than keys, the keys are spread evenly, and the last zone has the last key.
            int key = i < locked && (i + 1) * keys / locked > i * keys / locked ? i * keys / locked : Sketch.NONE;
            zone = new Zone(sketch, entry, key, style, rng, zone);
            entry = sketch.addGate(zone.grow(roomsOf[i], loopsOf[i]), key);
        }
        if (hasBoss) {
            sketch.setRole(entry, RoleAssigner.BOSS);
            sketch.extend(entry);
        }
        new RoleAssigner(sketch, rng).cast(style);
        Sketch.Parts parts = sketch.finish(keys);
        return new Plan(parts.rooms(), parts.links(), parts.ends(), parts.keys(), List.of(), TemplateReuse.ANYWHERE);
    }

    /** Spreads the loops over the zones, and returns how many rooms each zone has. */
    private static int[] share(int rooms, int loops, int[] loopsOf, Rng rng) {
        int zones = loopsOf.length;
        // A zone's first loop takes one room more than its others, so a tight plan has its loops in fewer zones.
        int looped = Math.min(Math.min(zones, loops), rooms - zones - 2 * loops);
        int[] order = Assignment.order(zones, looped < Math.min(zones, loops) ? null : rng);
        for (int loop = 0; loop < loops; loop++) {
            loopsOf[order[loop % looped]]++;
        }
        int[] roomsOf = new int[zones];
        Arrays.setAll(roomsOf, zone -> Zone.fewestRooms(loopsOf[zone]));
        int spare = rooms - zones - 2 * loops - looped;
        for (int zone = 0; zone < zones; zone++) {
            double even = (double) spare / (zones - zone);
            int extra = zone == zones - 1 ? spare : (int) Math.ceil(even * (1 + rng.uniform(-1, 1) * ZONE_VARIATION));
            roomsOf[zone] += Math.min(spare, extra);
            spare -= Math.min(spare, extra);
        }
        return roomsOf;
    }

    private static void require(String plan, String what, int count, int least, int most) {
        if (count < least || count > most) {
            throw new BadInputException(plan + " has from " + least + " to " + most + " " + what + ", not " + count);
        }
    }
}
