package dev.pcg.level.dungeon;

import dev.pcg.level.Room;
import dev.pcg.level.dungeon.edit.ArrangedRoom;
import dev.pcg.level.dungeon.edit.PlannedShape;
import dev.pcg.level.dungeon.stamp.DoorRules;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.dungeon.stamp.Stamp;
import dev.pcg.level.dungeon.stamp.Stamps;
import dev.pcg.level.plan.FloorShape;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.Template;
import dev.pcg.level.plan.TemplateChoice;
import dev.pcg.param.IntRange;
import dev.pcg.param.Values;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each room of a plan its form: its template in every orientation, or a generated shape that suits it. */
final class RoomForms {
    /** With more links than sides, a room becomes a long one, with its neighbours along it. */
    private static final int SIDES = 4;

    private static final int REDRAWS = 4;
    private static final String BOSS = "boss";
    /** A boss's room is larger than the largest by this share of the range of sizes. */
    private static final double BOSS_EXTRA = 0.4;

    private final Values<DungeonLevel> values;
    private final DoorRules doors;
    private final Map<String, List<Stamp>> byTemplate = new TreeMap<>();

    RoomForms(Values<DungeonLevel> values) {
        this.values = values;
        doors = new DoorRules(
                values.get(Dungeon.DOOR_WIDTH),
                values.get(Dungeon.CORRIDOR_WIDTH),
                values.get(Dungeon.DOORS) == DoorPlacing.MIDDLE);
    }

    DoorRules doors() {
        return doors;
    }

    PlannedShape planned(Plan plan, int number) {
        PlanRoom room = plan.rooms().get(number);
        boolean goesByRole = room.templates().isEmpty() && room.shape() == null && room.size() == null;
        return new PlannedShape(
                room.templates(),
                room.shape(),
                room.size(),
                goesByRole && templatesForRole(plan, number).findAny().isPresent(),
                BOSS.equals(room.role()) && room.size() == null);
    }

    /** Whether a room may keep the form that an arrangement has for it. */
    boolean stillSuits(ArrangedRoom was, Plan plan, int number) {
        return was.planned().equals(planned(plan, number))
                && (!was.planned().hasRoleTemplates()
                        || was.template() == null
                        || templatesForRole(plan, number)
                                .anyMatch(template -> template.id().equals(was.template())));
    }

    private Stream<Template> templatesForRole(Plan plan, int number) {
        return Stream.concat(
                        plan.templates().stream().filter(own -> !own.roles().isEmpty()),
                        values.get(Dungeon.TEMPLATES).stream())
                .filter(template ->
                        template.roles().isEmpty() || template.roles().contains(plan.roleOf(number)));
    }

    /**
     * The form that a room of an arrangement had. If its template is gone, it keeps that one's outline.
     *
     * @param keepsRules false to let it have doors anywhere, as a room with many links has
     */
    RoomForm restore(Plan plan, ArrangedRoom room, boolean keepsRules) {
        return Stream.concat(plan.templates().stream(), values.get(Dungeon.TEMPLATES).stream())
                .filter(template -> template.id().equals(room.template()))
                .findFirst()
                .flatMap(template -> stampsOf(template).stream()
                        .filter(stamp -> stamp.orientation() == room.orientation())
                        .findFirst()
                        .map(stamp -> new RoomForm(List.of(stamp), template, false, room)))
                .orElseGet(() -> new RoomForm(
                        List.of(Stamps.of(room.rows(), keepsRules ? doors : doors.anywhere())),
                        null,
                        room.isCave(),
                        room));
    }

    /** How many links a template can have. */
    int doorCapacity(Template template) {
        return stampsOf(template).get(0).separatePlaces(doors.corridorWidth()).size();
    }

    /** The kept forms, and a new one for each room that has null. */
    List<RoomForm> draw(Plan plan, List<@Nullable RoomForm> kept, Rng rng) {
        List<Optional<Template>> templates = TemplateChoice.choose(
                plan,
                values.get(Dungeon.TEMPLATES),
                this::doorCapacity,
                room -> kept.get(room) != null,
                room -> Objects.requireNonNull(kept.get(room)).template(),
                rng);
        List<RoomForm> forms = new ArrayList<>(kept.size());
        for (int room = 0; room < kept.size(); room++) {
            RoomForm form = kept.get(room);
            forms.add(
                    form != null
                            ? form
                            : of(
                                    plan.rooms().get(room),
                                    plan.degree(room),
                                    templates.get(room).orElse(null),
                                    rng));
        }
        return forms;
    }

    private List<Stamp> stampsOf(Template template) {
        return byTemplate.computeIfAbsent(template.id(), id -> Stamps.of(template, doors));
    }

    private RoomForm of(PlanRoom room, int links, @Nullable Template template, Rng rng) {
        if (template != null) {
            return new RoomForm(stampsOf(template), template, false, null);
        }
        FloorShape shape = room.shape() != null ? room.shape() : rng.pick(values.get(Dungeon.SHAPES));
        IntRange widths = room.size() != null ? room.size() : values.get(Dungeon.ROOM_WIDTH);
        IntRange depths = room.size() != null ? room.size() : values.get(Dungeon.ROOM_DEPTH);
        String role = room.size() != null ? "" : room.role() != null ? room.role() : Room.usualRole(false, links);
        // A last fight is better in a room with no corner to hide in.
        shape = room.shape() == null && role.equals(BOSS) && shape == FloorShape.ELL ? FloorShape.OCTAGON : shape;
        int width = side(widths, role, shape, rng);
        int depth = side(depths, role, shape, rng);
        if (shape == FloorShape.ROUND) {
            width = Math.max(widths.min(), Math.min(width, depth + 1));
            depth = Math.max(depths.min(), Math.min(depth, width));
        }
        if (doors.centred()) {
            width = withMiddle(width, widths);
            depth = withMiddle(depth, depths);
        }
        Stamp stamp;
        if (links <= SIDES) {
            stamp = Stamps.of(shape, width, depth, doors, rng);
        } else if (room.size() == null) {
            int pitch = (widths.min() + widths.max()) / 2 + SIDES;
            stamp = Stamps.elongated(shape, Math.max(width, (links - 2) * pitch / 2), depths.max(), doors, rng);
        } else {
            stamp = crowded(shape, width, depth, widths.max(), links, rng);
        }
        return new RoomForm(List.of(withFloorFor(room, stamp, rng)), null, shape == FloorShape.CAVE, null);
    }

    /** A room of a given size and more links than sides: as it was drawn, as large as it may be, or else plain. */
    private Stamp crowded(FloorShape shape, int width, int depth, int largest, int links, Rng rng) {
        Stamp stamp = Stamps.of(shape, width, depth, doors.anywhere(), rng);
        for (int tried = 0; stamp.separatePlaces(doors.corridorWidth()).size() < links; tried++) {
            if (tried == REDRAWS) {
                return Stamps.gallery(links, largest + 2, largest + 2, doors);
            }
            stamp = Stamps.of(shape, largest, largest, doors.anywhere(), rng);
        }
        return stamp;
    }

    /** Dead ends are small, crossings large and a boss's room the largest. A shape gets the size that it needs to show. */
    private static int side(IntRange range, String role, FloorShape shape, Rng rng) {
        int middle = (range.min() + range.max()) / 2;
        int drawn = switch (role) {
            case BOSS -> range.max() + (int) Math.round(BOSS_EXTRA * (range.max() - range.min()));
            case Room.HUB -> rng.between(middle, range.max());
            case Room.TREASURE, Room.ENTRANCE, Room.EXIT -> rng.between(range.min(), middle);
            default -> range.draw(rng);
        };
        int least = switch (shape) {
            case RECTANGLE -> 0;
            case OCTAGON, CAVE -> 5;
            case ELL, ROUND, HALL, CROSS -> 7;
        };
        return Math.max(drawn, Math.min(least, range.max()));
    }

    /** A door is only in the very middle if an even number of tiles are left beside it. */
    private int withMiddle(int side, IntRange range) {
        boolean isOff = (side - doors.doorWidth()) % 2 != 0 && range.min() < range.max();
        return !isOff ? side : side > range.min() ? side - 1 : side + 1;
    }

    /** The stamp, or a plain room large enough for all that the plan puts in it. */
    private Stamp withFloorFor(PlanRoom room, Stamp stamp, Rng rng) {
        int needed = 1 + room.holds().size() + room.spawns().size();
        if (stamp.floor().count(Rect.sized(0, 0, stamp.width(), stamp.height()), needed) >= needed) {
            return stamp;
        }
        int side = Math.max(Math.max(stamp.width(), stamp.height()), (int) Math.sqrt(needed) + 2);
        return Stamps.of(FloorShape.RECTANGLE, side, side, doors.anywhere(), rng);
    }
}
