package dev.pcg.level.dungeon.edit;

import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.DesignerNames;
import dev.pcg.level.plan.Orientation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One room of an {@link Arrangement}.
 *
 * @param x the tile of the first sign of its rows
 * @param rows its outline, in which {@code .} is floor; a rim of other signs goes round that
 * @param template the id of the template that it took, or null
 * @param planned what the plan said of its shape then. If the plan says something else, it gets a new one
 * @param seed the level's seed when it got its contents
 * @param seededAs its id then, so that it keeps its contents under another
 * @param well where its floor is open to the room below, or null
 */
public record ArrangedRoom(
        String id,
        int x,
        int y,
        int floor,
        List<String> rows,
        @Nullable String template,
        Orientation orientation,
        boolean isCave,
        PlannedShape planned,
        Seed seed,
        String seededAs,
        @Nullable TileBox well) {
    public ArrangedRoom {
        id = DesignerNames.check("room", id);
        rows = List.copyOf(rows);
        boolean hasFloor = false;
        for (int row = 0; row < rows.size(); row++) {
            String signs = rows.get(row);
            hasFloor |= signs.contains(".");
            if (signs.length() != rows.get(0).length()
                    || signs.startsWith(".")
                    || signs.endsWith(".")
                    || (signs.contains(".") && (row == 0 || row == rows.size() - 1))) {
                throw new BadInputException(
                        "the rows of " + Names.quote(id) + " must be of one length, with no floor on their rim");
            }
        }
        if (!hasFloor) {
            throw new BadInputException("the room " + Names.quote(id) + " has no floor");
        }
    }

    /** With its walls. */
    public TileBox box() {
        return new TileBox(x, y, rows.get(0).length(), rows.size(), floor);
    }

    ArrangedRoom withId(String other) {
        return new ArrangedRoom(other, x, y, floor, rows, template, orientation, isCave, planned, seed, seededAs, well);
    }
}
