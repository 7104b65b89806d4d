package dev.pcg.viewer.edit;

import dev.pcg.data.BadInputException;
import dev.pcg.level.DesignerNames;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.cave.Cave;
import dev.pcg.level.cave.edit.CaveArrangement;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.dungeon.edit.Arrangement;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.Occurrence;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.level.plan.TemplateReuse;
import dev.pcg.param.Param;
import dev.pcg.viewer.draft.Edits;
import dev.pcg.viewer.graph.RoomGraph;
import dev.pcg.viewer.graph.Selection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What can be done to the plan. None is refused for making it unsound, as the next change may mend it.
 *
 * @param onNewRoom told the id of each room that is about to be added
 */
public record PlanChanges(EditedLevel piece, Selection selection, Consumer<String> onNewRoom) {
    private static final String NEW_ROOM = "room";
    /** Rooms that are tried as the place of a new key. */
    private static final int MOST_TRIED = 60;

    public void change(UnaryOperator<PlanSketch> change) {
        piece.awaitLayout();
        piece.plan().ifPresent(plan -> piece.change("", edits -> with(edits, plan, change.apply(plan))));
    }

    public void changeRoom(String id, UnaryOperator<PlanRoom> change) {
        change(plan -> plan.changeRoom(id, change));
    }

    public void changeLink(int link, UnaryOperator<Link> change) {
        change(plan -> plan.changeLink(link, change));
    }

    /** The plan's room that is selected, or that a selected room of the level is a repeat of. */
    public Optional<PlanRoom> selectedRoom() {
        return piece.plan()
                .flatMap(plan -> plan.rooms().stream()
                        .filter(room -> standsFor(room, selection.room()))
                        .max(Comparator.comparingInt(room -> room.id().length())));
    }

    public OptionalInt selectedLink() {
        int links = piece.plan().map(plan -> plan.links().size()).orElse(0);
        return selection.link() >= 0 && selection.link() < links
                ? OptionalInt.of(selection.link())
                : OptionalInt.empty();
    }

    /** Returns its id. It is linked to from a room, unless that is empty. */
    public String addRoom(String from) {
        String id = freeId();
        change(plan -> from.isEmpty()
                ? plan.withRoom(PlanRoom.of(id))
                : plan.withRoom(PlanRoom.of(id).withFloor(plan.room(from).floor()))
                        .withLink(usual(Link.of(from, id))));
        selection.selectRoom(id);
        return id;
    }

    public void splitLink(int link) {
        String id = freeId();
        change(plan -> {
            int floor = plan.rooms().stream()
                    .filter(room -> room.id().equals(plan.links().get(link).from()))
                    .mapToInt(PlanRoom::floor)
                    .findFirst()
                    .orElse(0);
            return plan.withRoomOn(link, PlanRoom.of(id).withFloor(floor))
                    .changeLink(plan.links().size(), this::usual);
        });
        selection.selectRoom(id);
    }

    public void link(String from, String to) {
        change(plan -> {
            selection.selectLink(plan.links().size());
            return plan.withLink(usual(Link.of(from, to)));
        });
    }

    public void deleteSelected() {
        Optional<PlanRoom> room = selectedRoom();
        OptionalInt link = selectedLink();
        selection.clear();
        room.ifPresent(own -> change(plan -> plan.withoutRoom(own.id())));
        link.ifPresent(number -> change(plan -> withoutSpareKey(
                plan.withoutLink(number), plan.links().get(number).key())));
    }

    /** A plan has one entrance and one exit, so the room that had the role loses it. */
    public void setRole(String id, @Nullable String role) {
        change(plan -> {
            PlanSketch changed = plan;
            for (PlanRoom other : plan.rooms()) {
                if (role != null
                        && role.equals(other.role())
                        && (role.equals(Room.ENTRANCE) || role.equals(Room.EXIT))) {
                    changed = changed.changeRoom(other.id(), room -> room.withRole(null));
                }
            }
            return changed.changeRoom(id, room -> room.withRole(role));
        });
    }

    /** A key whose last lock goes is taken away too. */
    public void setLock(int link, @Nullable String key) {
        change(plan -> withoutSpareKey(
                plan.changeLink(link, own -> own.withKey(key)),
                plan.links().get(link).key()));
    }

    /** Its key goes in the newest dead end from which the plan is sound, or else in the last room that is. */
    public void lockWithNewKey(int link) {
        change(plan -> {
            String key = plan.freeKey();
            PlanSketch locked = withoutSpareKey(
                    plan.changeLink(link, own -> own.withKey(key)),
                    plan.links().get(link).key());
            List<PlanRoom> rooms = new ArrayList<>(plan.rooms());
            Collections.reverse(rooms);
            Map<String, Long> degrees = plan.links().stream()
                    .flatMap(own -> Stream.of(own.from(), own.to()))
                    .collect(Collectors.groupingBy(id -> id, Collectors.counting()));
            rooms.sort(Comparator.comparing(room -> degrees.getOrDefault(room.id(), 0L) > 1
                    || !room.holds().isEmpty()
                    || Room.ENTRANCE.equals(room.role())
                    || Room.EXIT.equals(room.role())));
            return rooms.stream()
                    .limit(MOST_TRIED)
                    .map(room -> locked.withKeyIn(key, room.id()))
                    .filter(PlanChanges::isSound)
                    .findFirst()
                    .orElseGet(
                            () -> locked.withKeyIn(key, plan.links().get(link).from()));
        });
    }

    /** It keeps its place, its contents, its paint and its lock, as do its repeats. */
    public void rename(String id, String typed) {
        piece.awaitLayout();
        piece.plan()
                .ifPresent(plan -> piece.change("", edits -> {
                    String name = DesignerNames.check("room", typed);
                    PlanSketch renamed = plan.changeRoom(id, room -> room.withId(name));
                    UnaryOperator<String> follow =
                            room -> room.equals(id) || (standsFor(plan.room(id), room) && plan.indexOf(room) < 0)
                                    ? name + room.substring(id.length())
                                    : room;
                    selection.selectRoom(name);
                    Edits all = map(
                            edits,
                            piece.lockedParam(),
                            rooms -> rooms.stream().map(follow).toList());
                    all = map(all, Dungeon.ARRANGEMENT, arrangement -> arrangement.renamed(follow));
                    all = map(all, Cave.ARRANGEMENT, arrangement -> arrangement.renamed(follow));
                    return map(
                                    all,
                                    Dungeon.PAINT,
                                    paint -> paint.stream()
                                            .map(each -> each.room() == null
                                                    ? each
                                                    : each.in(follow.apply(each.room()), each.x(), each.y()))
                                            .toList())
                            .withPlan(renamed);
                }));
    }

    /** An entrance and an exit, with nothing kept of the level before but its templates. */
    public void startAfresh() {
        PlanSketch old = piece.plan().orElse(null);
        PlanSketch fresh = new PlanSketch(
                List.of(
                        PlanRoom.of(Room.ENTRANCE).withRole(Room.ENTRANCE),
                        PlanRoom.of(Room.EXIT).withRole(Room.EXIT)),
                List.of(usual(Link.of(Room.ENTRANCE, Room.EXIT))),
                Map.of(),
                old == null ? List.of() : old.templates(),
                TemplateReuse.ANYWHERE);
        restart(() -> fresh);
    }

    /** Leaves a map's tiles behind, and lays its rooms and links out anew. */
    public void takePlanOfMap() {
        restart(() -> PlanSketch.of(piece.level().plan()));
    }

    private void restart(Supplier<PlanSketch> plan) {
        selection.clear();
        piece.change("", edits -> {
            Edits bare = Edits.NONE.withPlan(plan.get()).with(piece.lockedParam(), List.of());
            return piece.level() instanceof DungeonLevel
                    ? bare.with(Dungeon.MAP, Optional.empty())
                            .with(Dungeon.ARRANGEMENT, Arrangement.NONE)
                            .with(Dungeon.EDITS, List.of())
                            .with(Dungeon.PAINT, List.of())
                    : bare.with(Cave.ARRANGEMENT, CaveArrangement.NONE);
        });
    }

    /** A room that is gone is no longer locked. */
    private Edits with(Edits edits, PlanSketch before, PlanSketch plan) {
        return plan.equals(before)
                ? edits
                : map(
                                edits,
                                piece.lockedParam(),
                                rooms -> rooms.stream()
                                        .filter(name -> plan.rooms().stream().anyMatch(room -> standsFor(room, name)))
                                        .toList())
                        .withPlan(plan);
    }

    /** A cave's tunnels have no doors unless they are given one. */
    private Link usual(Link link) {
        return piece.level() instanceof DungeonLevel ? link : link.withKind(LinkKind.OPEN);
    }

    private String freeId() {
        piece.awaitLayout();
        String id = piece.plan().map(plan -> plan.freeId(NEW_ROOM)).orElse(NEW_ROOM);
        onNewRoom.accept(id);
        return id;
    }

    private static boolean standsFor(PlanRoom room, String name) {
        return room.occurrence().equals(Occurrence.ONCE)
                ? room.id().equals(name)
                : RoomGraph.standsFor(room.id(), name);
    }

    private static <V> Edits map(Edits edits, Param<?, V> param, UnaryOperator<V> change) {
        return edits.get(param)
                .map(change)
                .map(value -> edits.with(param, value))
                .orElse(edits);
    }

    private static PlanSketch withoutSpareKey(PlanSketch plan, @Nullable String key) {
        return key != null && plan.links().stream().noneMatch(link -> key.equals(link.key()))
                ? plan.withoutKey(key)
                : plan;
    }

    private static boolean isSound(PlanSketch plan) {
        try {
            return !plan.build().isEmpty();
        } catch (BadInputException fault) {
            return false;
        }
    }
}
