package dev.pcg.level.dungeon;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutLink;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.RoomLabel;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanBuilder;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.PlanStyle;
import dev.pcg.level.plan.TemplateChoice;
import dev.pcg.level.plan.TileMarker;
import dev.pcg.param.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The step that gives a dungeon its plan, with every choice made. */
final class Planner {
    private Planner() {}

    static Plan draw(Values<DungeonLevel> values, RoomForms forms, Seed seed) {
        // A plan that names floors keeps them, even on a seed that leaves its upper rooms out.
        Plan drawn = drawRooms(values, forms, seed);
        return values.get(Dungeon.PLAN).floors() > 1 ? drawn : Storeying.spread(drawn, values.get(Dungeon.FLOORS));
    }

    private static Plan drawRooms(Values<DungeonLevel> values, RoomForms forms, Seed seed) {
        Plan written = values.get(Dungeon.PLAN);
        if (!written.isEmpty()) {
            return written.draw(seed, drawn -> TemplateChoice.fits(drawn, forms::doorCapacity));
        }
        return Dungeon.COUNTS.draw(
                values,
                values.get(Dungeon.FLOORS),
                seed,
                new PlanStyle(
                        values.get(Dungeon.BRANCHING),
                        values.get(Dungeon.SECRETS),
                        values.get(Dungeon.ONE_WAYS),
                        values.get(Dungeon.CORRIDORS) == CorridorStyle.CAVE ? LinkKind.OPEN : LinkKind.DOOR));
    }

    /** The plan that a map follows. */
    static Plan of(Layout layout) {
        if (layout.exit().id() == 0) {
            throw new BadInputException("the map has no plan, since its player and its exit are in one room");
        }
        PlanBuilder plan = Plan.builder();
        List<TileMarker> keys =
                layout.markers().stream().filter(marker -> marker.key() != null).collect(toReadOnlyList());
        for (LayoutRoom room : layout.rooms()) {
            RoomLabel label = room.label();
            List<String> holds = new ArrayList<>();
            for (TileMarker marker : keys) {
                Key key = Objects.requireNonNull(marker.key());
                if (layout.roomAt(marker.x(), marker.y(), marker.floor()) == room.id()) {
                    holds.add(key.name());
                    plan.colour(key.name(), key.colour());
                }
            }
            plan.room(PlanRoom.of(room.name())
                    .withRole(room.id() == layout.exit().id() ? Room.EXIT : room.role())
                    .withSafe(label.safe())
                    .withFloor(label.floor())
                    .withHolds(holds.toArray(new String[0]))
                    .withSpawns(label.spawns().toArray(new String[0]))
                    .withProperties(label.properties()));
        }
        for (LayoutLink link : layout.links()) {
            plan.link(new Link(
                    layout.rooms().get(link.from()).name(),
                    layout.rooms().get(link.to()).name(),
                    link.key() == null ? null : link.key().name(),
                    link.kind(),
                    link.properties()));
        }
        return plan.build();
    }
}
