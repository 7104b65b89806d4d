package dev.pcg.level.plan.growth;

import dev.pcg.internal.IntList;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.plan.PlanStyle;
import dev.pcg.random.Rng;

/**
 * Loops of a generated plan that share links, like the rungs of a ladder. The first starts and ends in one room, and each
 * other on a link of the one before.
 *
 * <pre>
 *   start - 1 - 2 - 3
 *       \           |
 *        5 -------- 4      5 closes the loop: it is the prize, the danger or the hidden room
 * </pre>
 */
final class Knot {
    /** The rooms of a loop of four, besides those that it starts from. */
    static final int FIRST_LOOP_ROOMS = 3;

    static final int FURTHER_LOOP_ROOMS = 2;

    /** Of the ways back, the share that can be used both ways once they are open. */
    private static final double SHORTCUT_SHARE = 0.6;

    private static final int ROOMS_FOR_RIVALS = 5;

    /** For each loop, how many pairs of rooms it has more than the shortest. */
    private final IntList stretches = new IntList();

    private final Sketch sketch;
    private final PlanStyle style;
    private final Rng rng;
    private LoopPattern firstPattern;

    Knot(Sketch sketch, PlanStyle style, Rng rng) {
        this.sketch = sketch;
        this.style = style;
        this.rng = rng;
        firstPattern = drawPattern();
    }

    void addLoop(int stretch) {
        stretches.add(stretch);
    }

    boolean hasWayBack() {
        return firstPattern == LoopPattern.SHORT_WAY_BACK;
    }

    /** Builds it so that the way leads past a gate to a key, and returns the gate's room. */
    int buildAroundKey(int start, int key) {
        int gate = sketch.rooms();
        firstPattern = LoopPattern.LOCK_BEFORE_KEY;
        build(start);
        sketch.putKey(gate + FIRST_LOOP_ROOMS + 2 * stretches.get(0) - 1, key);
        return gate;
    }

    /** Starts in a room of one link at most, and returns the room from which the way goes on. */
    int build(int start) {
        int from = start;
        int to = start;
        int onward = start;
        for (int loop = 0; loop < stretches.size(); loop++) {
            int rooms = (loop == 0 ? FIRST_LOOP_ROOMS : FURTHER_LOOP_ROOMS) + 2 * stretches.get(loop);
            int first = sketch.rooms();
            int farthest = buildLoop(from, to, rooms, loop == 0 ? firstPattern : drawPattern());
            // One further loop is a detour, but the way runs through a whole ladder.
            onward = loop == 0 || stretches.size() > 2 ? farthest : onward;
            from = first + (rooms - 2) / 2;
            to = from + 1;
        }
        return onward;
    }

    /** Leads a row of new rooms from one room to the same or the next. Only its last room may be hard to reach. */
    private int buildLoop(int from, int to, int rooms, LoopPattern wanted) {
        LoopPattern pattern =
                wanted == LoopPattern.RIVAL_ROUTES && rooms < ROOMS_FOR_RIVALS ? LoopPattern.RING : wanted;
        int before = from;
        for (int i = 1; i < rooms; i++) {
            before = sketch.extend(before, style.ordinary(), pattern);
        }
        boolean isHidden = pattern == LoopPattern.SECRET_WAY && rooms > FURTHER_LOOP_ROOMS;
        int last = sketch.extend(before, isHidden ? LinkKind.SECRET : style.ordinary(), pattern);
        if (pattern == LoopPattern.LOCK_BEFORE_KEY || pattern == LoopPattern.SHORT_WAY_BACK) {
            if (rng.chance(SHORTCUT_SHARE)) {
                sketch.link(to, last, LinkKind.SHORTCUT, pattern);
            } else {
                sketch.link(last, to, LinkKind.ONE_WAY, pattern);
            }
            sketch.markFarEnd(last);
            return last;
        }
        sketch.link(to, last, pattern == LoopPattern.SECRET_WAY ? LinkKind.SECRET : style.ordinary(), pattern);
        if (isHidden || pattern == LoopPattern.RIVAL_ROUTES) {
            sketch.setRole(last, isHidden ? Room.TREASURE : RoleAssigner.DANGER);
            sketch.markFarEnd(isHidden ? last : before);
        }
        return before;
    }

    private LoopPattern drawPattern() {
        if (rng.chance(style.secrets())) {
            return LoopPattern.SECRET_WAY;
        }
        return rng.chance(style.oneWays()) ? LoopPattern.SHORT_WAY_BACK : LoopPattern.RIVAL_ROUTES;
    }
}
