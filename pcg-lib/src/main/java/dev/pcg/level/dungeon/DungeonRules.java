package dev.pcg.level.dungeon;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.level.base.LockRule;
import dev.pcg.level.dungeon.edit.ArrangedRoom;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.TemplateChoice;
import dev.pcg.param.IntRange;
import dev.pcg.param.ParamException;
import dev.pcg.param.Settings;

/** The rules across a dungeon's parameters. What passes them can be laid out on every seed. */
final class DungeonRules {
    /** Unless rooms are set, there are at least so many to a floor. */
    private static final int ROOMS_OF_A_FLOOR = 6;

    private DungeonRules() {}

    static void apply(Settings<DungeonLevel> settings) {
        fitWidths(settings);
        WalkerRules.apply(settings);
        Plan plan = settings.get(Dungeon.PLAN);
        if (settings.get(Dungeon.MAP).isPresent()) {
            if (!settings.get(Dungeon.EDITS).isEmpty()) {
                throw new ParamException(
                        Dungeon.EDITS,
                        "rooms of a map cannot be rerolled or moved; leave out the map, or set edits to none");
            }
            Dungeon.COUNTS.admitAny(settings);
            return;
        }
        LockRule.check(
                Dungeon.LOCKED,
                settings,
                settings.get(Dungeon.ARRANGEMENT).rooms().stream()
                        .map(ArrangedRoom::id)
                        .collect(toReadOnlyList()));
        if (plan.isEmpty()) {
            fitCounts(settings);
        } else {
            Dungeon.COUNTS.admitAny(settings);
            checkPlan(plan, settings);
        }
    }

    private static void fitWidths(Settings<DungeonLevel> settings) {
        settings.adjust(
                Dungeon.CORRIDOR_WIDTH,
                Math.max(settings.get(Dungeon.CORRIDOR_WIDTH), settings.get(Dungeon.DOOR_WIDTH)));
        settings.adjust(
                Dungeon.DOOR_WIDTH, Math.min(settings.get(Dungeon.CORRIDOR_WIDTH), settings.get(Dungeon.DOOR_WIDTH)));
        if (settings.get(Dungeon.DOOR_WIDTH) > settings.get(Dungeon.CORRIDOR_WIDTH)) {
            throw new ParamException(
                    Dungeon.DOOR_WIDTH, "a door cannot be wider than its corridor; raise corridor-width");
        }
    }

    private static void fitCounts(Settings<DungeonLevel> settings) {
        int floors = settings.get(Dungeon.FLOORS);
        Dungeon.COUNTS.fitRooms(settings, ROOMS_OF_A_FLOOR * floors);
        IntRange rooms = settings.get(Dungeon.ROOMS);
        settings.adjust(Dungeon.FLOORS, Math.min(floors, rooms.max()));
        if (settings.get(Dungeon.FLOORS) > rooms.max()) {
            throw new ParamException(Dungeon.FLOORS, floors + " floors need as many rooms; raise rooms");
        }
        Dungeon.COUNTS.fitLinks(settings);
    }

    private static void checkPlan(Plan plan, Settings<DungeonLevel> settings) {
        Dungeon.COUNTS.check(plan, settings);
        if (plan.floors() > 1) {
            settings.adjust(Dungeon.FLOORS, plan.floors());
        }
        if (settings.get(Dungeon.FLOORS) < plan.floors()) {
            throw new ParamException(
                    Dungeon.FLOORS, "the plan has " + plan.floors() + "; leave floors out, or raise it");
        }
        try {
            if (settings.get(Dungeon.FLOORS) == 1) {
                plan.requireFlat();
            }
            TemplateChoice.check(plan, new RoomForms(settings.values())::doorCapacity);
        } catch (BadInputException fault) {
            throw new ParamException(Dungeon.PLAN, fault);
        }
    }
}
