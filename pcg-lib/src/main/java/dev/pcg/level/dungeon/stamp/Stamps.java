package dev.pcg.level.dungeon.stamp;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.Side;
import dev.pcg.level.plan.FloorShape;
import dev.pcg.level.plan.Orientation;
import dev.pcg.level.plan.Template;
import dev.pcg.random.Rng;
import java.util.List;
import org.joml.Vector2ic;

/** Makes stamps of templates and of generated shapes. */
public final class Stamps {
    /** Beyond so many times its breadth, a cave's outline would break into pieces. */
    private static final int LONGEST_CAVE = 4;

    private Stamps() {}

    /** The template in each of its orientations. */
    public static List<Stamp> of(Template template, DoorRules rules) {
        return template.orientations().stream()
                .map(orientation -> of(template, orientation, rules))
                .collect(toReadOnlyList());
    }

    /** A room of a shape, with a floor of up to the given size. */
    public static Stamp of(FloorShape shape, int width, int height, DoorRules rules, Rng rng) {
        Rect box = Rect.sized(0, 0, width + 2, height + 2);
        BitPlane floor = new BitPlane(box);
        Outlines.draw(shape, box.grown(-1), floor, rng);
        return new Stamp(box, floor, null, Orientation.UPRIGHT, new DoorFinder(box, floor, null, null, rules)::find);
    }

    /** The room that {@link Stamp#rows} describes. */
    public static Stamp of(List<String> rows, DoorRules rules) {
        Rect box = Rect.sized(0, 0, rows.get(0).length(), rows.size());
        BitPlane floor = new BitPlane(box);
        for (int y = 0; y < rows.size(); y++) {
            for (int x = rows.get(y).indexOf('.'); x >= 0; x = rows.get(y).indexOf('.', x + 1)) {
                floor.set(x, y, true);
            }
        }
        return new Stamp(box, floor, null, Orientation.UPRIGHT, new DoorFinder(box, floor, null, null, rules)::find);
    }

    /** A room for many doors along its two long sides: a cave or an octagon if that is asked for, and otherwise a hall. */
    public static Stamp elongated(FloorShape shape, int width, int height, DoorRules rules, Rng rng) {
        boolean isShort = width <= LONGEST_CAVE * height;
        FloorShape outline = switch (shape) {
            case CAVE -> isShort ? FloorShape.CAVE : FloorShape.OCTAGON;
            case ROUND, OCTAGON -> FloorShape.OCTAGON;
            default -> FloorShape.HALL;
        };
        return of(outline, width, height, rules.anywhere(), rng);
    }

    /** A rectangle that is sure to have separate places for so many doors. Its size takes in its walls. */
    public static Stamp gallery(int doors, int leastWidth, int height, DoorRules rules) {
        int width = (doors + 1) / 2 * (rules.corridorWidth() + 1) + 4;
        Rect box = Rect.sized(0, 0, Math.max(leastWidth, width), height);
        BitPlane floor = new BitPlane(box);
        floor.fill(box.grown(-1), true);
        return new Stamp(
                box, floor, null, Orientation.UPRIGHT, new DoorFinder(box, floor, null, null, rules.anywhere())::find);
    }

    /** Nothing but one door, with its first tile at 0, 0. */
    public static Stamp outlet(int width, Side side) {
        DoorPlace door = new DoorPlace(0, 0, width, side);
        return new Stamp(
                door.tiles(),
                new BitPlane(door.tiles()),
                null,
                Orientation.UPRIGHT,
                way -> way == side ? new DoorPlace[] {door} : new DoorPlace[0]);
    }

    private static Stamp of(Template template, Orientation orientation, DoorRules rules) {
        Rect box = orientation.swaps()
                ? Rect.sized(0, 0, template.height(), template.width())
                : Rect.sized(0, 0, template.width(), template.height());
        BitPlane floor = tiles(template, orientation, box, '.');
        BitPlane doors = tiles(template, orientation, box, '+');
        BitPlane thick = tiles(template, orientation, box, '#');
        floor.dilated().forEachRun((x0, x1, y) -> thick.fill(new Rect(x0, y, x1, y + 1), false));
        BitPlane thickWalls = thick.isClear(box) ? null : thick;
        DoorFinder finder = new DoorFinder(box, floor, thickWalls, doors.isClear(box) ? null : doors, rules);
        return new Stamp(box, floor, thickWalls, orientation, finder::find);
    }

    private static BitPlane tiles(Template template, Orientation orientation, Rect box, char sign) {
        BitPlane tiles = new BitPlane(box);
        for (int y = 0; y < template.height(); y++) {
            String row = template.rows().get(y);
            for (int x = row.indexOf(sign); x >= 0; x = row.indexOf(sign, x + 1)) {
                Vector2ic at = orientation.apply(x, y, template.width(), template.height());
                tiles.set(at.x(), at.y(), true);
            }
        }
        return tiles;
    }
}
