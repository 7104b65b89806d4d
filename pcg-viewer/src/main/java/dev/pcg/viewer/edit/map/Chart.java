package dev.pcg.viewer.edit.map;

import dev.pcg.gl.Box;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.mesh.Colours;
import dev.pcg.viewer.graph.Pan;
import dev.pcg.viewer.overlay.LevelOverlays;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector2fc;
import org.joml.Vector2ic;

/** One level as it is seen from above. Its unit is a dungeon's tile, or a cave's metre. */
interface Chart extends AutoCloseable {
    Level level();

    int floors();

    Box extent();

    Box boxOf(Room room);

    int floorOf(Room room);

    Optional<Room> roomAt(Vector2fc point, int floor);

    /** The ids of those in which it draws a key, the player or another sign. */
    Set<Integer> roomsWithSigns();

    void draw(Pan pan, Box view, int floor);

    /** Draws a line round a room, which may be moved. */
    void outline(Room room, Pan pan, Vector2ic moved, float width, int colour);

    @Override
    default void close() {}

    /** A room's colour as a floor has it. */
    static int floorColour(Room room) {
        return 0xFF000000 | Colours.mix(WidgetColours.BACKGROUND, LevelOverlays.colourOf(room), 0.68);
    }
}
