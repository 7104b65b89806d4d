package dev.pcg.level.dungeon;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.level.dungeon.edit.ArrangedCorridor;
import dev.pcg.level.dungeon.edit.ArrangedRoom;
import dev.pcg.level.dungeon.edit.Arrangement;
import dev.pcg.level.dungeon.edit.TileBox;
import dev.pcg.level.dungeon.place.Board;
import dev.pcg.level.dungeon.place.Corridor;
import dev.pcg.level.dungeon.place.Piece;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.Well;
import dev.pcg.level.plan.Plan;
import dev.pcg.param.ParamException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A layout that was made from a plan, with the board that it was painted from. */
final class PlanMaking implements Making {
    private static final Rect NOWHERE = new Rect(0, 0, 0, 0);

    private final Recipe<DungeonLevel> recipe;
    private final Keeping keeping;
    private final RoomForms forms;
    private final Board board;
    private final List<RoomForm> rooms;
    /** The numbers of the rooms that keep their forms and contents, by id. */
    private final Map<String, Integer> kept = new HashMap<>();

    private final Repainting painted;

    PlanMaking(Recipe<DungeonLevel> recipe, Keeping keeping, RoomForms forms, Draft draft) {
        this.recipe = recipe;
        this.keeping = keeping;
        this.forms = forms;
        board = draft.board();
        rooms = draft.rooms();
        for (int room = 0; room < rooms.size(); room++) {
            if (rooms.get(room).origin() != null) {
                kept.put(keeping.plan().rooms().get(room).id(), room);
            }
        }
        Layout bare = paintTiles();
        Rect bounds = kept.isEmpty() ? NOWHERE : board.bounds();
        painted = draft.repaint(Galleries.open(
                bare, recipe.get(Dungeon.GALLERIES), recipe.seed().child("galleries"), id -> keptWell(id, bounds)));
    }

    @Override
    public Repainting painted() {
        return painted;
    }

    @Override
    public Plan plan() {
        return keeping.plan();
    }

    @Override
    public Seed seedOf(String room) {
        ArrangedRoom origin = originOf(room);
        return origin == null ? recipe.seed() : origin.seed();
    }

    @Override
    public String seededAs(String room) {
        ArrangedRoom origin = originOf(room);
        return origin == null ? room : origin.seededAs();
    }

    @Override
    public Recipe<DungeonLevel> settled() {
        return recipe.with(Dungeon.ARRANGEMENT, arrangement())
                .with(Dungeon.EDITS, List.of())
                .with(Dungeon.PAINT, painted.inRooms());
    }

    @Override
    public Arrangement arrangement() {
        Rect bounds = board.bounds();
        int east = painted.west() - bounds.x0();
        int south = painted.north() - bounds.y0();
        Map<String, TileBox> wells = new HashMap<>();
        for (Well well : painted.base().wells()) {
            wells.put(
                    painted.base().rooms().get(well.gallery()).name(),
                    new TileBox(
                            well.x() + painted.west(),
                            well.y() + painted.north(),
                            well.width(),
                            well.height(),
                            well.floor()));
        }
        List<ArrangedRoom> arranged = new ArrayList<>();
        for (int room = 0; room < rooms.size(); room++) {
            arranged.add(describe(room, board.piece(room).moved(east, south), wells));
        }
        List<ArrangedCorridor> corridors = new ArrayList<>();
        for (int link = 0; link < plan().links().size(); link++) {
            Corridor way = board.corridor(link);
            List<TileBox> tiles = new ArrayList<>();
            List<TileBox> stairs = new ArrayList<>();
            way.tiles()
                    .forEach(part -> (part.isStairs() ? stairs : tiles)
                            .add(boxOf(part.area().moved(east, south), part.floor())));
            corridors.add(new ArrangedCorridor(
                    plan().links().get(link).from(),
                    plan().links().get(link).to(),
                    boxOf(way.start().tiles().moved(east, south), way.startFloor()),
                    boxOf(way.end().tiles().moved(east, south), way.endFloor()),
                    tiles,
                    stairs));
        }
        return new Arrangement(
                recipe.seed(), keeping.planSeed(), recipe.values().only(Dungeon.SHAPING), arranged, corridors);
    }

    /** An arrangement's file may have been changed by hand, so that its corridors no longer make the plan's links. */
    private Layout paintTiles() {
        if (kept.isEmpty()) {
            return Painter.paint(plan(), board, rooms);
        }
        try {
            Layout layout = Painter.paint(plan(), board, rooms);
            if (layout.rooms().size() != rooms.size()
                    || layout.links().size() != plan().links().size()) {
                throw new BadInputException("its rooms and corridors are not those of the plan");
            }
            return layout;
        } catch (BadInputException fault) {
            throw new ParamException(
                    Dungeon.ARRANGEMENT, fault.getMessage() + "; take out the corridor or room that was changed");
        }
    }

    private ArrangedRoom describe(int room, Piece piece, Map<String, TileBox> wells) {
        String id = plan().rooms().get(room).id();
        RoomForm form = rooms.get(room);
        ArrangedRoom origin = form.origin();
        return new ArrangedRoom(
                id,
                piece.x(),
                piece.y(),
                piece.floor(),
                piece.stamp().rows(),
                form.template() == null ? null : form.template().id(),
                piece.stamp().orientation(),
                form.isCave(),
                origin == null ? forms.planned(plan(), room) : origin.planned(),
                seedOf(id),
                seededAs(id),
                wells.get(id));
    }

    /** Where a room that was kept had its well, on today's map. */
    private @Nullable Rect keptWell(String id, Rect bounds) {
        Integer room = kept.get(id);
        ArrangedRoom origin = originOf(id);
        if (room == null || origin == null) {
            return null;
        }
        Piece piece = board.piece(room);
        return origin.well() == null
                ? NOWHERE
                : Restoration.rectOf(origin.well())
                        .moved(piece.x() - bounds.x0() - origin.x(), piece.y() - bounds.y0() - origin.y());
    }

    private @Nullable ArrangedRoom originOf(String id) {
        Integer room = kept.get(id);
        return room == null ? null : rooms.get(room).origin();
    }

    private static TileBox boxOf(Rect area, int floor) {
        return new TileBox(area.x0(), area.y0(), area.width(), area.height(), floor);
    }
}
