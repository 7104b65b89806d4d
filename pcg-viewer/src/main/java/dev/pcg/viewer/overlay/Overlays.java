package dev.pcg.viewer.overlay;

import dev.pcg.Content;
import dev.pcg.Meshable;
import dev.pcg.data.Names;
import dev.pcg.level.Level;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.ConvexHull;
import dev.pcg.mesh.Marker;
import dev.pcg.planet.Body;
import dev.pcg.planet.CubeFace;
import dev.pcg.preview.draw.Inks;
import dev.pcg.ship.Ship;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** The overlays of each kind of content. Any other kind gets one of its markers. */
public final class Overlays {
    private static final List<Integer> COLOURS = List.of(
            0x6CB4F0, 0xF0625A, 0xF2D24B, 0x5FD69A, 0xF5A54A, 0xC77DFF, 0x5FE0E0, 0xF078B8, 0xF2F2F0, 0xB5743C,
            0xB8E04A, 0x4A62E8, 0x2E9C8A, 0xF5C9B0, 0x9A3FB0, 0x8A8F3A);
    private static final int PATCHES_ACROSS = 4;
    private static final int ARC_STEPS = 96;

    private Overlays() {}

    public static List<Overlay> of(Content content) {
        List<Overlay> all = new ArrayList<>();
        if (content instanceof Level level) {
            List<Marker> spawns = level.markers().subList(0, level.spawns().size());
            all.addAll(LevelOverlays.of(level));
            all.add(markers("spawn points", false, spawns, 0.45f * level.cellSize()));
        } else if (content instanceof Body body) {
            all.addAll(List.of(squares("faces", body, 1), squares("patches", body, PATCHES_ACROSS)));
        } else if (content instanceof Meshable shape && !shape.markers().isEmpty()) {
            all.add(markers(
                    content instanceof Ship ? "hardpoints" : "markers",
                    true,
                    shape.markers(),
                    0.07f * shape.mesh().bounds().longestSide()));
        }
        if (content instanceof Ship ship) {
            all.add(collision(ship.collisionShape()));
        }
        return all;
    }

    private static Overlay markers(String name, boolean startsOn, List<Marker> markers, float length) {
        Overlay overlay = new Overlay(name, startsOn);
        List<String> kinds =
                markers.stream().map(Marker::name).distinct().sorted().toList();
        for (Marker marker : markers) {
            String kind = marker.name().replace("spawn_", "");
            int colour = overlay.colour(kind, COLOURS.get(kinds.indexOf(marker.name()) % COLOURS.size()));
            overlay.lines()
                    .dot(marker.position(), colour, 6)
                    .line(
                            marker.position(),
                            new Vector3f(marker.position()).fma(length, marker.facing()),
                            colour,
                            1.6f);
            overlay.things()
                    .add(new Overlay.Thing(kind, new Bounds(marker.position(), marker.position()), marker.details()));
        }
        return overlay;
    }

    private static Overlay collision(ConvexHull hull) {
        Overlay overlay = new Overlay("collision shape", false);
        for (int i = 0; i < hull.triangles().size(); i += 3) {
            overlay.lines()
                    .path(
                            Stream.of(i, i + 1, i + 2)
                                    .map(hull.triangles()::get)
                                    .map(hull.points()::get)
                                    .toList(),
                            overlay.colour("convex hull", 0x5FD69A),
                            1);
        }
        return overlay;
    }

    /** The borders of so many squares across each face. A face's own lie just inside it, so that all six show. */
    private static Overlay squares(String name, Body body, int across) {
        Overlay overlay = new Overlay(name, across == 1);
        for (CubeFace face : CubeFace.values()) {
            int colour = across == 1
                    ? overlay.colour(Names.of(face), COLOURS.get(face.ordinal()))
                    : overlay.colour("quadtree level 2", Inks.DOOR.getRGB());
            for (int line = across == 1 ? 0 : 1; line <= (across == 1 ? 1 : across - 1); line++) {
                double fixed = Math.max(0.005, Math.min(0.995, (double) line / across));
                overlay.lines()
                        .path(
                                arc(body, share -> body.projection().direction(face, fixed, share)),
                                colour,
                                across == 1 ? 2 : 1.2f);
                overlay.lines()
                        .path(
                                arc(body, share -> body.projection().direction(face, share, fixed)),
                                colour,
                                across == 1 ? 2 : 1.2f);
            }
        }
        return overlay;
    }

    private static List<Vector3f> arc(Body body, DoubleFunction<Vector3dc> direction) {
        return IntStream.rangeClosed(0, ARC_STEPS)
                .mapToObj(step -> direction.apply(0.005 + 0.99 * step / ARC_STEPS))
                .map(way -> new Vector3f().set(way).mul((float)
                        (1.006 * body.radius() + body.at(way).height())))
                .toList();
    }
}
