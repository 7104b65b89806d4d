package dev.pcg.level.plan.growth;

import dev.pcg.level.Room;
import dev.pcg.level.plan.PlanStyle;
import dev.pcg.random.Rng;

/** Gives the rooms of a grown plan the roles that their places suggest. The rest keep the usual ones. */
public final class RoleAssigner {
    public static final String BOSS = "boss";
    /** The short one of two rival routes. */
    static final String DANGER = "danger";

    private static final String SHOP = "shop";
    private static final String SHRINE = "shrine";
    private static final int ROOMS_PER_SAFE_ROOM = 12;

    private final Sketch sketch;
    private final Rng rng;

    public RoleAssigner(Sketch sketch, Rng rng) {
        this.sketch = sketch;
        this.rng = rng;
    }

    static boolean isSafe(String role) {
        return role.equals(SHOP) || role.equals(SHRINE);
    }

    public void cast(PlanStyle style) {
        int rooms = sketch.rooms();
        for (int room = 1; room < rooms - 1; room++) {
            if (sketch.isFarEnd(room) && sketch.degree(room) == 2 && sketch.isPlain(room)) {
                sketch.setRole(room, Room.TREASURE);
            }
        }
        int safeRooms = rooms / ROOMS_PER_SAFE_ROOM;
        for (int i = 0; i < safeRooms; i++) {
            // A shop is of no use before there is anything to spend, so each lies late in its part of the plan.
            int end = rooms * (i + 1) / safeRooms;
            addSafeRoom(i % 2 == 0 ? SHOP : SHRINE, end - rooms / safeRooms * 2 / 3, end);
        }
        for (int room = 1; room < rooms; room++) {
            if (sketch.degree(room) == 1 && sketch.isPlain(room) && rng.chance(style.secrets())) {
                sketch.hide(room);
            }
        }
    }

    /** A shop takes a dead end if there is one, and a shrine may as well lie on the way. */
    private void addSafeRoom(String role, int start, int end) {
        int first = rng.below(end - start);
        for (int links = role.equals(SHOP) ? 1 : 2; links <= Sketch.MOST_LINKS; links++) {
            for (int i = 0; i < end - start; i++) {
                int room = start + (first + i) % (end - start);
                if (sketch.degree(room) <= links && sketch.isPlain(room) && !sketch.isByEntrance(room)) {
                    sketch.setRole(room, role);
                    return;
                }
            }
        }
    }
}
