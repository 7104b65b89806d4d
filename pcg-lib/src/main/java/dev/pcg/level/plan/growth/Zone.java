package dev.pcg.level.plan.growth;

import static dev.pcg.level.plan.growth.Sketch.NONE;

import dev.pcg.internal.IntList;
import dev.pcg.level.plan.PlanStyle;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Grows the rooms between two locks: a main way from its entry, then a branch to its key, then side branches.
 *
 * <p>The more of the zone is built, the sooner a branch ends, and the next starts from any room. That is Aldous's way to
 * draw a tree evenly, and it keeps the rooms within a distance to about that distance squared, so they fit on a plane.
 */
public final class Zone {
    /** The share of a zone's spare rooms that may go to making its loops longer and setting them apart. */
    private static final double LOOP_SHARE = 0.5;

    private static final double APART_CHANCE = 0.85;
    /** How often a loop that could have 6 rooms or 8 has 4, and how often one that could have 8 does. */
    private static final double SHORT_LOOP_CHANCE = 0.15;

    private static final double LONG_LOOP_CHANCE = 0.35;
    /** How often the lock lies back in the zone before, and how far from the end of that zone's main way. */
    private static final double BACKTRACK_CHANCE = 0.35;

    private static final int FARTHEST_BACKTRACK = 4;
    /** How often the key lies on a loop that passes its lock, if the zone has one with a way back. */
    private static final double KEY_LOOP_CHANCE = 0.8;
    /** How often the branch to the key starts at its lock. */
    private static final double KEY_BY_LOCK_CHANCE = 0.6;

    private static final int MOST_KEPT_FOR_KEY = 3;
    /** A key any nearer to its lock would be no errand. */
    private static final int FEWEST_STEPS_TO_KEY = 2;
    /** Times the branching, the share of the loose rooms that are set aside for side branches. */
    private static final double SIDE_SHARE = 0.7;

    /** Times the branching and the share that is built, the chance that a branch ends. */
    private static final double BRANCH_RATE = 1.6;

    private static final double CROSSROADS_CHANCE = 0.15;

    private final Sketch sketch;
    private final int entry;
    private final int key;
    private final PlanStyle style;
    private final Rng rng;
    private final IntList earlierWay;
    private final IntList mainWay = new IntList();
    private final List<Knot> knots = new ArrayList<>();
    private int size;
    /** The rooms that are still to be added, and belong to no knot. */
    private int loose;
    /** The first knot starts in a room that is there already. */
    private boolean hasKnot;

    /** Takes its first room, the key that it holds or {@link Sketch#NONE}, and the zone before it. */
    public Zone(Sketch sketch, int entry, int key, PlanStyle style, Rng rng, @Nullable Zone earlier) {
        this.sketch = sketch;
        this.entry = entry;
        this.key = key;
        this.style = style;
        this.rng = rng;
        earlierWay = earlier == null ? new IntList() : earlier.mainWay;
    }

    /** With its entry. */
    public static int fewestRooms(int loops) {
        return loops == 0 ? 1 : 1 + Knot.FIRST_LOOP_ROOMS + (loops - 1) * Knot.FURTHER_LOOP_ROOMS;
    }

    /** Returns the room that keeps a link for the gate to the next zone. */
    public int grow(int rooms, int loops) {
        size = rooms;
        loose = rooms - fewestRooms(loops);
        planKnots(loops);
        int aside = (int) (loose * SIDE_SHARE * style.branching() + rng.nextDouble());
        aside = Math.max(0, Math.min(aside, loose - 1));
        loose -= aside;
        int gate = key == NONE ? keepGate(growMainWay(0)) : growToKey();
        loose += aside;
        while (hasMore()) {
            growBranch(anyFork(NONE));
        }
        return gate;
    }

    private void planKnots(int loops) {
        int pairs = (int) Math.round(loose * LOOP_SHARE / 2);
        for (int left = loops; left > 0; left--) {
            int allowed = (pairs + rng.below(left)) / left;
            int spent = 0;
            if (knots.isEmpty() || (allowed > 0 && rng.chance(APART_CHANCE))) {
                spent += knots.isEmpty() ? 0 : 1;
                knots.add(new Knot(sketch, style, rng));
            }
            int wanted = rng.chance(SHORT_LOOP_CHANCE) ? 0 : rng.chance(LONG_LOOP_CHANCE) ? 2 : 1;
            int stretch = Math.min(wanted, allowed - spent);
            knots.get(knots.size() - 1).addLoop(stretch);
            pairs -= spent + stretch;
            loose -= 2 * (spent + stretch);
        }
        rng.shuffle(knots);
    }

    /** In each of its three ways, the player is likely to pass the lock before they find the key. */
    private int growToKey() {
        for (Knot knot : knots) {
            if (knot.hasWayBack() && rng.chance(KEY_LOOP_CHANCE)) {
                knots.remove(knot);
                return keepGate(knot.buildAroundKey(startOfKnot(growMainWay(0)), key));
            }
        }
        int earlierGate = rng.chance(BACKTRACK_CHANCE) ? earlierFork() : NONE;
        if (earlierGate != NONE) {
            sketch.putKey(growMainWay(0), key);
            return keepGate(earlierGate);
        }
        int gate = keepGate(growMainWay(Math.min(MOST_KEPT_FOR_KEY, (2 * loose + 2) / 3)));
        if (loose >= FEWEST_STEPS_TO_KEY && canFork(gate, Sketch.MOST_LINKS) && rng.chance(KEY_BY_LOCK_CHANCE)) {
            sketch.putKey(growBranch(addPiece(gate, loose)), key);
        } else if (hasMore()) {
            sketch.putKey(growBranch(anyFork(gate)), key);
        } else {
            sketch.putKey(lastRoomBesides(gate), key);
        }
        return gate;
    }

    private int keepGate(int room) {
        sketch.keepGate(room);
        return room;
    }

    /** Leaves some loose rooms for later, and returns its last room. It takes in a knot if the zone has any. */
    private int growMainWay(int kept) {
        int tip = entry;
        mainWay.add(tip);
        while ((loose > kept || !knots.isEmpty()) && ((!hasKnot && !knots.isEmpty()) || !endsHere())) {
            tip = addPiece(tip, loose - kept);
            mainWay.add(tip);
        }
        return tip;
    }

    private int growBranch(int fork) {
        int tip = fork;
        do {
            tip = addPiece(tip, loose);
        } while (hasMore() && !endsHere());
        return tip;
    }

    private int addPiece(int tip, int looseRooms) {
        if (rng.below(looseRooms + knots.size()) < knots.size()) {
            return knots.remove(knots.size() - 1).build(startOfKnot(tip));
        }
        loose--;
        return sketch.extend(tip);
    }

    private int startOfKnot(int tip) {
        int start = hasKnot ? sketch.extend(tip) : tip;
        hasKnot = true;
        return start;
    }

    private boolean hasMore() {
        return loose > 0 || !knots.isEmpty();
    }

    private boolean endsHere() {
        return rng.chance(BRANCH_RATE * style.branching() * (sketch.rooms() - entry - 1) / size);
    }

    /** For a key's branch, neither its gate nor the entrance. Failing all else, the newest room has a link to spare. */
    private int anyFork(int gate) {
        int rooms = sketch.rooms() - entry;
        int first = rng.below(rooms);
        for (int links = rng.chance(CROSSROADS_CHANCE) ? 4 : 3; links <= Sketch.MOST_LINKS; links++) {
            for (int i = 0; i < rooms; i++) {
                int room = entry + (first + i) % rooms;
                boolean isShunned = gate != NONE && (room == gate || room == Sketch.ENTRANCE);
                if (!isShunned && canFork(room, links)) {
                    return room;
                }
            }
        }
        return sketch.rooms() - 1;
    }

    private int earlierFork() {
        for (int back = Math.min(earlierWay.size(), rng.between(2, FARTHEST_BACKTRACK)); back > 0; back--) {
            if (canFork(earlierWay.get(earlierWay.size() - back), Sketch.MOST_LINKS - 1)) {
                return earlierWay.get(earlierWay.size() - back);
            }
        }
        return NONE;
    }

    private boolean canFork(int room, int mostLinks) {
        return sketch.degree(room) < mostLinks && (room == Sketch.ENTRANCE || sketch.isPlain(room));
    }

    private int lastRoomBesides(int gate) {
        for (int room = sketch.rooms() - 1; room >= entry; room--) {
            if (room != gate && sketch.isPlain(room)) {
                return room;
            }
        }
        return gate;
    }
}
