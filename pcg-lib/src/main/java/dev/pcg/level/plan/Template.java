package dev.pcg.level.plan;

import dev.pcg.level.CustomProperties;
import java.util.List;

/**
 * A room as a designer drew it.
 *
 * @param rows of equal length, from north to south: {@code #} wall, {@code .} floor, {@code +} a place for a door and a
 *     space for outside. The floor is one piece, with walls all round it. With no {@code +}, any wall may take a door
 * @param markers on floor tiles, at most one to a tile
 * @param orientations the ways in which it may be laid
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
    public Template {
        rows = List.copyOf(rows);
        markers = List.copyOf(markers);
        orientations = List.copyOf(orientations);
        roles = List.copyOf(roles);
    }

    public int width() {
        return rows.get(0).length();
    }

    public int height() {
        return rows.size();
    }
}
