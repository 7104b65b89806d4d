package dev.pcg.level.plan;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.DesignerNames;
import dev.pcg.level.plan.format.MarkerLegend;
import dev.pcg.level.plan.format.TemplateDrawing;
import dev.pcg.level.plan.format.WordLists;
import dev.pcg.param.IntType;
import dev.pcg.param.NumberType;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A room as a designer drew it. Start with {@link #of}. Short rows are padded, missing walls are added and blank margins
 * are cut, and the markers move along.
 *
 * @param rows of equal length, from north to south: {@code #} wall, {@code .} floor, {@code +} a place for a door and a
 *     space for outside. The floor is one piece, with walls all round it. With no {@code +}, any wall may take a door
 * @param markers on floor tiles, at most one to a tile, row by row. A marker's key counts only by its name
 * @param orientations the ways in which it may be laid, as {@link Orientation#allowed} gives them
 * @param roles the roles of the rooms that may take it without naming it
 * @param weight its share among the templates that suit a room
 * @param most how many rooms of one level may take it
 * @param art the layers of the Tiled map that it was read from
 */
public record Template(
        String id,
        List<String> rows,
        List<TileMarker> markers,
        List<Orientation> orientations,
        List<String> roles,
        double weight,
        int most,
        CustomProperties properties,
        TemplateArt art) {
    /** The most templates in a plan or a library. */
    public static final int MOST = 1000;
    /** The most tiles along a side, with its walls. */
    public static final int LARGEST = 128;
    /** The {@code most} of a template that any number of rooms may take. */
    public static final int UNLIMITED = Plan.MOST_ROOMS;

    public static final NumberType WEIGHT = new NumberType(1e-6, 1e6);
    public static final IntType USES = new IntType(1, Integer.MAX_VALUE);

    private static final int MOST_ROLES = 100;

    public Template {
        id = DesignerNames.check("template", id);
        TemplateDrawing drawing = new TemplateDrawing(rows);
        if (!art.isEmpty() && !trimmed(drawing.rows()).equals(trimmed(rows))) {
            throw new BadInputException("rows that go with art need all their walls, and no blank margin");
        }
        rows = drawing.rows();
        markers = drawing.place(markers);
        List<Orientation> allowed = Orientation.allowed(
                orientations.contains(Orientation.RIGHT), orientations.contains(Orientation.MIRRORED));
        if (!orientations.containsAll(allowed) || !allowed.containsAll(orientations)) {
            throw new BadInputException("a template lies upright or in all four turns, with or without mirror images");
        }
        orientations = allowed;
        roles = WordLists.check("role", roles, MOST_ROLES, DesignerNames::role).stream()
                .distinct()
                .collect(toReadOnlyList());
        weight = WEIGHT.check(weight);
        most = Math.min(USES.check(most), UNLIMITED);
    }

    /** A template with no markers, which may be turned and mirrored. */
    public static Template of(String id, List<String> rows) {
        return of(id, rows, Map.of());
    }

    /** The same, where each sign of the legend is floor with a spawn of the kind that the legend gives it. */
    public static Template of(String id, List<String> rows, Map<Character, String> legend) {
        MarkerLegend signs = new MarkerLegend();
        new TreeMap<>(legend).forEach((sign, kind) -> signs.add(sign.toString(), TileMarker.of(kind, 0, 0)));
        return signs.draw(id, rows, TemplateArt.NONE);
    }

    public int width() {
        return rows.get(0).length();
    }

    public int height() {
        return rows.size();
    }

    public boolean turns() {
        return orientations.contains(Orientation.RIGHT);
    }

    public boolean mirrors() {
        return orientations.contains(Orientation.MIRRORED);
    }

    public Template withOrientations(boolean turn, boolean mirror) {
        return new Template(id, rows, markers, Orientation.allowed(turn, mirror), roles, weight, most, properties, art);
    }

    public Template withMarkers(List<TileMarker> others) {
        return new Template(id, rows, others, orientations, roles, weight, most, properties, art);
    }

    public Template withRoles(String... others) {
        return new Template(id, rows, markers, orientations, List.of(others), weight, most, properties, art);
    }

    public Template withWeight(double other) {
        return new Template(id, rows, markers, orientations, roles, other, most, properties, art);
    }

    public Template withMost(int rooms) {
        return new Template(id, rows, markers, orientations, roles, weight, rooms, properties, art);
    }

    public Template withProperties(CustomProperties others) {
        return new Template(id, rows, markers, orientations, roles, weight, most, others, art);
    }

    private static List<String> trimmed(List<String> rows) {
        return rows.stream().map(String::stripTrailing).collect(toReadOnlyList());
    }
}
