package dev.pcg.game.combat.view.walls;

import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Section;
import dev.pcg.level.Side;
import dev.pcg.mesh.Bounds;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * One face of a cell, where it meets the rock.
 *
 * @param folds for the edges toward -tangent, +tangent, -upward and +upward: 1 at a corner, -1 at a ridge, else 0
 * @param room the id of its room, or {@link Room#NONE}
 */
public record WallTile(
        Vector3fc centre, Vector3fc normal, Vector3fc tangent, float width, float height, Vector4fc folds, int room) {
    private static final float JUST_PAST = 0.05f;

    /** The tiles of each section that has any of its own. */
    static List<List<WallTile>> bySection(Level level) {
        List<Bounds> boxes = level.collisionBoxes();
        List<List<Float>> cuts = IntStream.range(0, 3)
                .mapToObj(axis -> cuts(boxes, axis, level.cellSize()))
                .toList();
        Set<Vector3f> done = new HashSet<>();
        List<List<WallTile>> sections = new ArrayList<>();
        for (Section section : level.sections()) {
            List<WallTile> tiles = new ArrayList<>();
            for (Bounds cell : cells(section.bounds(), cuts)) {
                // A tunnel's box may take in cells of rooms and of other tunnels.
                if (!level.isWall(cell.centre()) && done.add(new Vector3f(cell.centre()))) {
                    Side.ALL.stream()
                            .filter(side -> level.isWall(past(cell, cell.centre(), side.direction())))
                            .forEach(side -> tiles.add(of(level, cell, side)));
                }
            }
            if (!tiles.isEmpty()) {
                sections.add(tiles);
            }
        }
        return sections;
    }

    Vector3f upward() {
        return normal.cross(tangent, new Vector3f());
    }

    /** A little way out from its middle. */
    public Vector3d before(float metres) {
        return new Vector3d(centre).fma(metres, normal);
    }

    /** Every plane that a wall lies in, and enough between them that no tile is much larger than a cell. */
    private static List<Float> cuts(List<Bounds> boxes, int axis, float cell) {
        List<Float> cuts = new ArrayList<>();
        for (float plane : boxes.stream()
                .flatMap(box -> Stream.of(box.min().get(axis), box.max().get(axis)))
                .distinct()
                .sorted()
                .toList()) {
            float last = cuts.isEmpty() ? plane : cuts.get(cuts.size() - 1);
            int pieces = Math.round((plane - last) / cell);
            for (int piece = 1; piece < pieces; piece++) {
                cuts.add(last + (plane - last) * piece / pieces);
            }
            cuts.add(plane);
        }
        return cuts;
    }

    private static List<Bounds> cells(Bounds within, List<List<Float>> cuts) {
        List<List<Float>> own = IntStream.range(0, 3)
                .mapToObj(axis -> cuts.get(axis).stream()
                        .filter(cut -> cut > within.min().get(axis) - JUST_PAST
                                && cut < within.max().get(axis) + JUST_PAST)
                        .toList())
                .toList();
        List<Bounds> cells = new ArrayList<>();
        for (int x = 1; x < own.get(0).size(); x++) {
            for (int y = 1; y < own.get(1).size(); y++) {
                for (int z = 1; z < own.get(2).size(); z++) {
                    cells.add(new Bounds(
                            new Vector3f(
                                    own.get(0).get(x - 1),
                                    own.get(1).get(y - 1),
                                    own.get(2).get(z - 1)),
                            new Vector3f(
                                    own.get(0).get(x),
                                    own.get(1).get(y),
                                    own.get(2).get(z))));
                }
            }
        }
        return cells;
    }

    private static float extent(Bounds cell, Vector3fc axis) {
        return Math.abs(cell.size().dot(axis));
    }

    /** From a point midway across a cell to just outside it. */
    private static Vector3f past(Bounds cell, Vector3fc from, Vector3fc way) {
        return from.fma(extent(cell, way) / 2 + JUST_PAST, way, new Vector3f());
    }

    private static WallTile of(Level level, Bounds cell, Side side) {
        Vector3fc normal = side.opposite().direction();
        Vector3f tangent = side.axis() == 1 ? new Vector3f(1, 0, 0) : new Vector3f(0, 1, 0).cross(normal);
        Vector3f upward = normal.cross(tangent, new Vector3f());
        Vector4f folds = new Vector4f();
        for (int edge = 0; edge < 4; edge++) {
            Vector3f beside =
                    past(cell, cell.centre(), new Vector3f(edge < 2 ? tangent : upward).mul(edge % 2 == 0 ? -1 : 1));
            folds.setComponent(
                    edge, level.isWall(beside) ? 1 : level.isWall(past(cell, beside, side.direction())) ? 0 : -1);
        }
        return new WallTile(
                cell.centre().fma(-extent(cell, normal) / 2, normal, new Vector3f()),
                normal,
                tangent,
                extent(cell, tangent),
                extent(cell, upward),
                folds,
                level.roomAt(cell.centre()).map(Room::id).orElse(Room.NONE));
    }
}
