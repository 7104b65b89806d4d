package dev.pcg.level.dungeon;

import dev.pcg.data.Names;
import dev.pcg.level.Side;
import dev.pcg.level.dungeon.edit.ArrangedCorridor;
import dev.pcg.level.dungeon.edit.ArrangedRoom;
import dev.pcg.level.dungeon.edit.TileBox;
import dev.pcg.level.dungeon.place.Corridor;
import dev.pcg.level.dungeon.place.Piece;
import dev.pcg.level.dungeon.place.Remains;
import dev.pcg.level.dungeon.place.Storeys;
import dev.pcg.level.dungeon.place.Stretch;
import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.dungeon.stamp.Stamp;
import dev.pcg.level.graph.Graph;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanException;
import dev.pcg.param.ParamException;
import dev.pcg.random.Rng;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Matches an arrangement with a plan, which may have changed since: which rooms keep their forms, and which corridors still fit. */
final class Restoration {
    private final Keeping keeping;
    private final Plan plan;
    private final RoomForms forms;
    private final Storeys storeys;
    private final Map<String, List<TileBox>> doors = new HashMap<>();
    private final List<@Nullable RoomForm> kept;
    private final List<RoomForm> all;

    /** @param onlyLocked whether every other room is made afresh */
    Restoration(Keeping keeping, RoomForms forms, Storeys storeys, boolean onlyLocked, Rng rng) {
        this.keeping = keeping;
        this.forms = forms;
        this.storeys = storeys;
        plan = keeping.plan();
        for (ArrangedCorridor way : keeping.arrangement().corridors()) {
            doors.computeIfAbsent(way.from(), id -> new ArrayList<>()).add(way.fromDoor());
            doors.computeIfAbsent(way.to(), id -> new ArrayList<>()).add(way.toDoor());
        }
        kept = new ArrayList<>(Collections.nCopies(plan.rooms().size(), null));
        for (int room = 0; room < kept.size(); room++) {
            kept.set(room, onlyLocked && !isLocked(room) ? null : restore(room));
        }
        all = withNewForms(rng);
    }

    /** The form of every room. Those that were kept know their {@link RoomForm#origin}. */
    List<RoomForm> forms() {
        return all;
    }

    /** @param keepsDoors whether a locked room may use only the doors that it had, which leaves its spawns where they are */
    Remains remains(Graph graph, PaintLayer paint, boolean keepsDoors) {
        Remains remains = new Remains(graph);
        @Nullable Piece[] pieces = new Piece[all.size()];
        for (int room = 0; room < all.size(); room++) {
            ArrangedRoom was = keeping.arranged(idOf(room));
            Stamp stamp = all.get(room).stamps().get(0);
            if (was == null || was.floor() != plan.rooms().get(room).floor()) {
                continue;
            }
            if (kept.get(room) != null) {
                Piece piece = new Piece(stamp, was.x(), was.y(), was.floor());
                pieces[room] = piece;
                remains.reserve(paint.openedIn(was.id(), piece));
                piece = keepsDoors && isLocked(room) ? withOldDoors(piece, room) : piece;
                remains.keep(room, paint.sparing(was.id(), piece), isLocked(room) || paint.covers(was.id()));
            } else if (keeping.keepsAll()) {
                remains.keepNear(room, rectOf(was.box()));
            }
        }
        if (keeping.arrangement().params().get(Dungeon.CORRIDOR_WIDTH)
                == forms.doors().corridorWidth()) {
            keepCorridors(pieces, remains);
        }
        return remains;
    }

    private @Nullable RoomForm restore(int room) {
        ArrangedRoom was = keeping.arranged(idOf(room));
        if (was == null || (!isLocked(room) && !forms.stillSuits(was, plan, room))) {
            return null;
        }
        if (isLocked(room) && was.floor() != plan.rooms().get(room).floor()) {
            throw locked(room, "lies on floor " + was.floor() + "; raise floors");
        }
        RoomForm form = forms.restore(plan, was, true);
        Piece piece = new Piece(form.stamps().get(0), was.x(), was.y(), was.floor());
        if (plan.degree(room) > Side.COMPASS.size()
                || doorsOf(room).stream().anyMatch(door -> placeOf(door, piece) == null)) {
            form = forms.restore(plan, was, false);
        }
        Stamp stamp = form.stamps().get(0);
        int things = 1
                + plan.rooms().get(room).holds().size()
                + plan.rooms().get(room).spawns().size();
        boolean hasWall = plan.degree(room) <= doorsOf(room).size()
                || stamp.separatePlaces(forms.doors().corridorWidth()).size() >= plan.degree(room);
        boolean hasFloor = things == 1 || form.freeTiles() >= things - (form.template() == null ? 0 : 1);
        if (isLocked(room) && !(hasWall && hasFloor)) {
            throw locked(
                    room, hasWall ? "has too little floor for its keys and spawns" : "has no wall for another door");
        }
        boolean isRedrawn = was.template() != null
                && (form.template() == null || !stamp.rows().equals(was.rows()));
        return isLocked(room) || (hasWall && hasFloor && !isRedrawn) ? form : null;
    }

    /** The rules for the reuse of templates may have become stricter, and the rooms that took one then draw again. */
    private List<RoomForm> withNewForms(Rng rng) {
        try {
            return forms.draw(plan, kept, rng);
        } catch (PlanException tooFewTemplates) {
            for (int room = 0; room < kept.size(); room++) {
                RoomForm form = kept.get(room);
                kept.set(room, form != null && form.template() != null && !isLocked(room) ? null : form);
            }
            return forms.draw(plan, kept, rng);
        }
    }

    private Piece withOldDoors(Piece piece, int room) {
        List<DoorPlace> old = new ArrayList<>();
        for (TileBox door : doorsOf(room)) {
            DoorPlace place = placeOf(door, piece);
            if (place != null) {
                old.add(place.moved(-piece.x(), -piece.y()));
            }
        }
        return old.size() < plan.degree(room) ? piece : piece.withDoors(old::contains);
    }

    private void keepCorridors(@Nullable Piece[] pieces, Remains remains) {
        Map<List<String>, Deque<ArrangedCorridor>> ways = new HashMap<>();
        for (ArrangedCorridor way : keeping.arrangement().corridors()) {
            ways.computeIfAbsent(pair(way.from(), way.to()), pair -> new ArrayDeque<>())
                    .add(way);
        }
        for (int number = 0; number < plan.links().size(); number++) {
            Link link = plan.links().get(number);
            ArrangedCorridor way = ways.getOrDefault(pair(link.from(), link.to()), new ArrayDeque<>())
                    .poll();
            Piece from = pieces[plan.from(number)];
            Piece to = pieces[plan.to(number)];
            Corridor corridor = way == null || from == null || to == null
                    ? null
                    : corridorOf(way.from().equals(link.from()) ? way : way.reversed(), from, to);
            if (corridor != null) {
                remains.keep(number, corridor);
            }
        }
    }

    /** Null if its doors or stairs are no longer allowed. */
    private @Nullable Corridor corridorOf(ArrangedCorridor way, Piece from, Piece to) {
        DoorPlace start = placeOf(way.fromDoor(), from);
        DoorPlace end = placeOf(way.toDoor(), to);
        List<Stretch> tiles = new ArrayList<>();
        boolean suits = true;
        for (TileBox box : way.tiles()) {
            tiles.add(new Stretch(rectOf(box), box.floor(), false));
            suits &= box.floor() < storeys.count();
        }
        for (TileBox box : way.stairs()) {
            tiles.add(new Stretch(rectOf(box), box.floor(), true));
            int length = box.width() * box.height() / forms.doors().corridorWidth();
            suits &= box.floor() + 1 < storeys.count() && length >= storeys.flight();
        }
        return start == null || end == null || !suits
                ? null
                : new Corridor(start, from.floor(), end, to.floor(), tiles);
    }

    private static @Nullable DoorPlace placeOf(TileBox door, Piece piece) {
        for (Side side : Side.COMPASS) {
            for (DoorPlace place : piece.stamp().places(side)) {
                if (piece.x() + place.x() == door.x()
                        && piece.y() + place.y() == door.y()
                        && place.width() == door.width() * door.height()) {
                    return place.moved(piece.x(), piece.y());
                }
            }
        }
        return null;
    }

    static Rect rectOf(TileBox box) {
        return Rect.sized(box.x(), box.y(), box.width(), box.height());
    }

    private static List<String> pair(String one, String other) {
        return one.compareTo(other) < 0 ? List.of(one, other) : List.of(other, one);
    }

    private List<TileBox> doorsOf(int room) {
        return doors.getOrDefault(idOf(room), List.of());
    }

    private String idOf(int room) {
        return plan.rooms().get(room).id();
    }

    private boolean isLocked(int room) {
        return keeping.isLocked(idOf(room));
    }

    private ParamException locked(int room, String problem) {
        return new ParamException(Dungeon.LOCKED, "the room " + Names.quote(idOf(room)) + " is locked, and " + problem);
    }
}
