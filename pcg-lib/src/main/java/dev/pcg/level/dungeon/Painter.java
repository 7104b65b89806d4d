package dev.pcg.level.dungeon;

import dev.pcg.level.CustomProperties;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.place.Board;
import dev.pcg.level.dungeon.place.Corridor;
import dev.pcg.level.dungeon.place.Piece;
import dev.pcg.level.dungeon.place.Stretch;
import dev.pcg.level.dungeon.stamp.BitPlane;
import dev.pcg.level.dungeon.stamp.DoorPlace;
import dev.pcg.level.dungeon.stamp.Rect;
import dev.pcg.level.dungeon.stamp.Stamp;
import dev.pcg.level.layout.DoorType;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutBuilder;
import dev.pcg.level.layout.RoomLabel;
import dev.pcg.level.layout.TemplateUse;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.Orientation;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.Template;
import dev.pcg.level.plan.TileMarker;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.jspecify.annotations.Nullable;

/** Turns placed rooms and corridors into a layout, with the plan's names, locks and keys. */
final class Painter {
    private final Plan plan;
    private final Rect bounds;
    private final LayoutBuilder layout;

    private Painter(Plan plan, Board board) {
        this.plan = plan;
        bounds = board.bounds();
        layout = Layout.builder(bounds.width(), bounds.height(), usedFloors(board));
    }

    static Layout paint(Plan plan, Board board, List<RoomForm> forms) {
        Painter painter = new Painter(plan, board);
        // Tiles first, since a builder with no markers or doors has none to look for as it fills.
        for (int room = 0; room < forms.size(); room++) {
            painter.paintTiles(board.piece(room));
        }
        for (int link = 0; link < plan.links().size(); link++) {
            board.corridor(link).tiles().forEach(part -> painter.dig(part));
        }
        for (int link = 0; link < plan.links().size(); link++) {
            painter.hangDoors(plan.links().get(link), board.corridor(link));
        }
        for (int room = 0; room < forms.size(); room++) {
            painter.furnish(
                    plan.rooms().get(room), board.piece(room), forms.get(room).template());
        }
        return painter.layout.build();
    }

    private void paintTiles(Piece piece) {
        layout.onFloor(piece.floor());
        paint(piece.stamp().floor(), piece, TileType.FLOOR);
        BitPlane thickWalls = piece.stamp().thickWalls();
        if (thickWalls != null) {
            paint(thickWalls, piece, TileType.WALL);
        }
    }

    private void paint(BitPlane tiles, Piece piece, TileType type) {
        int east = piece.x() - bounds.x0();
        int south = piece.y() - bounds.y0();
        tiles.forEachRun((x0, x1, y) -> layout.fill(x0 + east, y + south, x1 - x0, 1, type));
    }

    private static int usedFloors(Board board) {
        int top = 0;
        for (int link = 0; link < board.graph().edges() && top + 1 < board.floors(); link++) {
            top = Math.max(top, board.corridor(link).startFloor());
            for (Stretch part : board.corridor(link).tiles()) {
                top = Math.max(top, part.floor());
            }
        }
        return top + 1;
    }

    private void dig(Stretch part) {
        Rect area = part.area();
        TileType type = part.isStairs() ? TileType.STAIRS_UP : TileType.CORRIDOR;
        layout.onFloor(part.floor())
                .fill(area.x0() - bounds.x0(), area.y0() - bounds.y0(), area.width(), area.height(), type);
    }

    /** The first door has the lock or the direction. A secret or open link is that at both ends. */
    private void hangDoors(Link link, Corridor corridor) {
        if (!corridor.tiles().isEmpty()) {
            hang(
                    corridor.end(),
                    corridor.endFloor(),
                    DoorType.of(link.kind().isDirected() ? LinkKind.OPEN : link.kind()));
        }
        Key key = link.key() == null ? null : plan.key(link.key());
        hang(
                corridor.start(),
                corridor.startFloor(),
                new DoorType(link.kind(), key, corridor.start().side().opposite(), link.properties()));
    }

    private void hang(DoorPlace door, int floor, DoorType type) {
        Rect tiles = door.tiles();
        for (int y = tiles.y0(); y < tiles.y1(); y++) {
            for (int x = tiles.x0(); x < tiles.x1(); x++) {
                layout.onFloor(floor).door(x - bounds.x0(), y - bounds.y0(), type);
            }
        }
    }

    private void furnish(PlanRoom room, Piece piece, @Nullable Template template) {
        int east = piece.x() - bounds.x0();
        int south = piece.y() - bounds.y0();
        Orientation orientation = piece.stamp().orientation();
        List<TileMarker> drawn = template == null ? List.of() : turned(template, orientation);
        List<TileMarker> markers = new ArrayList<>();
        for (TileMarker marker : drawn) {
            if (marker.kind() != SpawnKind.PLAYER
                    && marker.kind() != SpawnKind.EXIT
                    && marker.kind() != SpawnKind.KEY) {
                markers.add(marker);
            }
        }
        if (Room.ENTRANCE.equals(room.role()) || Room.EXIT.equals(room.role())) {
            addStop(
                    Room.EXIT.equals(room.role()) ? SpawnKind.EXIT : SpawnKind.PLAYER,
                    null,
                    piece.stamp(),
                    drawn,
                    markers);
        }
        room.holds().forEach(key -> addStop(SpawnKind.KEY, plan.key(key), piece.stamp(), drawn, markers));
        markers.forEach(marker ->
                layout.marker(marker.at(marker.x() + east, marker.y() + south).onFloor(piece.floor())));
        Vector2ic middle = nearestMiddle(piece.stamp(), List.of());
        layout.label(new RoomLabel(
                room.id(),
                middle.x() + east,
                middle.y() + south,
                room.role(),
                room.safe(),
                template == null ? null : new TemplateUse(template.id(), east, south, orientation),
                room.spawns(),
                template == null ? room.properties() : template.properties().with(room.properties()),
                piece.floor()));
    }

    private static List<TileMarker> turned(Template template, Orientation orientation) {
        List<TileMarker> turned = new ArrayList<>();
        for (TileMarker marker : template.markers()) {
            Vector2ic at = orientation.apply(marker.x(), marker.y(), template.width(), template.height());
            Side facing = marker.facing() == null ? null : orientation.apply(marker.facing());
            turned.add(new TileMarker(marker.name(), at.x(), at.y(), facing, marker.key(), marker.properties()));
        }
        return turned;
    }

    /** Puts the player, the exit or a key where the template has a place for it, and otherwise near the middle. */
    private static void addStop(
            SpawnKind kind, @Nullable Key key, Stamp stamp, List<TileMarker> drawn, List<TileMarker> markers) {
        for (TileMarker place : drawn) {
            if (place.kind() == kind && suits(place, key) && isFree(place.x(), place.y(), markers)) {
                markers.add(
                        new TileMarker(place.name(), place.x(), place.y(), place.facing(), key, place.properties()));
                return;
            }
        }
        Vector2ic at = nearestMiddle(stamp, markers);
        markers.add(new TileMarker(kind.word(), at.x(), at.y(), null, key, CustomProperties.NONE));
    }

    private static boolean suits(TileMarker place, @Nullable Key key) {
        return place.key() == null || (key != null && place.key().name().equals(key.name()));
    }

    /** Looks in ever larger diamonds. The plan's checks leave a room a free tile for each thing that it must hold. */
    private static Vector2ic nearestMiddle(Stamp stamp, List<TileMarker> markers) {
        int middleX = (stamp.width() - 1) / 2;
        int middleY = (stamp.height() - 1) / 2;
        for (int reach = 0; reach < stamp.width() + stamp.height(); reach++) {
            for (int i = 0; i < 4 * reach + 2; i++) {
                int south = reach - i / 2;
                int x = middleX + (i % 2 == 0 ? 1 : -1) * (reach - Math.abs(south));
                if (stamp.floor().get(x, middleY + south) && isFree(x, middleY + south, markers)) {
                    return new Vector2i(x, middleY + south);
                }
            }
        }
        throw new IllegalStateException("a room has no free tile");
    }

    private static boolean isFree(int x, int y, List<TileMarker> markers) {
        return markers.isEmpty() || markers.stream().noneMatch(marker -> marker.x() == x && marker.y() == y);
    }
}
