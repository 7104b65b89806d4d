package dev.pcg.viewer.camera;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.Level;
import dev.pcg.level.RayHit;
import dev.pcg.level.Room;
import dev.pcg.mesh.Bounds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A place in a room to look from, and the level direction to look in. */
public record Standpoint(Vector3fc eye, Vector3fc ahead) {
    private static final float EYE_HEIGHT = 1.7f;
    private static final float ELBOW_ROOM = 1.2f;
    private static final int PLACES_ACROSS = 6;
    /** To either side of the way ahead, in radians, which should be open too. */
    private static final float GLANCE = 0.4f;

    /** The first room with a name, a role or a number. */
    public static Room find(Level level, String word) {
        return level.rooms().stream()
                .filter(room -> word.equals(room.name()) || word.equals(room.role()) || word.equals("" + room.id()))
                .findFirst()
                .orElseThrow(() -> new BadInputException("--focus: "
                        + Names.unknown(
                                "room",
                                word,
                                level.rooms().stream()
                                        .map(Room::role)
                                        .distinct()
                                        .toList())));
    }

    /** Of some places at eye height, the one that sees furthest across the room's middle. */
    public static Standpoint in(Level level, Room room) {
        Bounds bounds = room.bounds();
        List<Standpoint> places = new ArrayList<>();
        for (int place = 0; place < PLACES_ACROSS * PLACES_ACROSS; place++) {
            int row = place / PLACES_ACROSS;
            Vector3f eye = new Vector3f(
                            (place % PLACES_ACROSS + 0.5f) / PLACES_ACROSS, 0.5f, (row + 0.5f) / PLACES_ACROSS)
                    .mul(bounds.size())
                    .add(bounds.min());
            Vector3f ahead = new Vector3f(bounds.centre()).sub(eye).mul(1, 0, 1).normalize();
            if (!level.isWall(eye)) {
                eye.y -= Math.max(
                        0,
                        reach(level, eye, new Vector3f(0, -1, 0), bounds.size().y() / 2) - EYE_HEIGHT);
                // The box round a chamber also holds some of its tunnels.
                if (level.roomAt(eye).filter(room::equals).isPresent()) {
                    places.add(new Standpoint(eye, ahead));
                }
            }
        }
        return places.stream()
                .max(Comparator.comparingDouble(place -> place.outlook(level, bounds.longestSide())))
                .orElseGet(() -> new Standpoint(bounds.centre(), new Vector3f(0, 0, -1)));
    }

    private double outlook(Level level, float most) {
        double tightest = IntStream.range(0, 4)
                .mapToDouble(side ->
                        reach(level, eye, new Vector3f(ahead).rotateY(side * (float) Math.PI / 2), ELBOW_ROOM))
                .min()
                .orElseThrow();
        return tightest
                * IntStream.rangeClosed(-1, 1)
                        .mapToDouble(
                                side -> Math.sqrt(reach(level, eye, new Vector3f(ahead).rotateY(side * GLANCE), most)))
                        .sum();
    }

    private static float reach(Level level, Vector3fc from, Vector3fc direction, float most) {
        return level.raycast(from, direction, most).map(RayHit::distance).orElse(most);
    }
}
