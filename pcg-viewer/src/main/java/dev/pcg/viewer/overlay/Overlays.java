package dev.pcg.viewer.overlay;

import dev.pcg.Content;
import dev.pcg.Meshable;
import dev.pcg.data.Names;
import dev.pcg.io.Export;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Marker;
import dev.pcg.planet.Body;
import dev.pcg.planet.CubeFace;
import dev.pcg.preview.draw.Inks;
import dev.pcg.ship.Ship;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The overlays of each kind of content. Any other kind gets one of its markers. */
public final class Overlays {
    /** The ids of entries that would drown the rest: crystals, which the director does not choose, and a ship's one hull. */
    public static final List<String> HIDDEN_AT_FIRST = List.of("population/crystal", "colliders/one hull");

    private static final List<Integer> COLOURS = List.of(
            0x6CB4F0, 0xF0625A, 0xF2D24B, 0x5FD69A, 0xF5A54A, 0xC77DFF, 0x5FE0E0, 0xF078B8, 0xF2F2F0, 0xB5743C,
            0xB8E04A, 0x4A62E8, 0x2E9C8A, 0xF5C9B0, 0x9A3FB0, 0x8A8F3A);
    private static final int PATCHES_ACROSS = 4;
    private static final int ARC_STEPS = 96;

    private Overlays() {}

    public static List<Layer> of(Export export) {
        Content content = export.content();
        List<Layer> all = new ArrayList<>();
        if (content instanceof Level level) {
            all.addAll(LevelOverlays.of(level, export.mesh()));
        } else if (content instanceof Body body) {
            all.add(Layer.of(
                    "faces", "The six faces of the cube that it is made from", true, squares("faces", body, 1)));
            all.add(Layer.later(
                    "patches",
                    "The squares that a game streams",
                    listener -> squares("patches", body, PATCHES_ACROSS)));
        } else if (content instanceof Meshable shape && !shape.markers().isEmpty()) {
            String name = content instanceof Ship ? "hardpoints" : "markers";
            float length = 0.07f * export.mesh().bounds().longestSide();
            all.add(Layer.of(
                    name, "Named points, and the way that each faces", true, markers(name, shape.markers(), length)));
        }
        if (content instanceof Meshable) {
            all.addAll(EngineOverlays.of(export));
        }
        return all;
    }

    /** One of a series whose neighbours differ. */
    static int colour(int index) {
        return COLOURS.get(index % COLOURS.size());
    }

    private static Overlay markers(String name, List<Marker> markers, float length) {
        Overlay overlay = new Overlay(name);
        List<String> kinds =
                markers.stream().map(Marker::name).distinct().sorted().toList();
        for (Marker marker : markers) {
            Overlay.Entry entry = overlay.entry(marker.name(), colour(kinds.indexOf(marker.name())));
            Vector3fc at = marker.position();
            entry.lines()
                    .dot(at, entry.colour(), 6)
                    .line(at, new Vector3f(at).fma(length, marker.facing()), entry.colour(), 1.6f);
            entry.things().add(new Overlay.Thing(marker.name(), new Bounds(at, at), Room.NONE, null, marker.details()));
        }
        return overlay;
    }

    /** The borders of so many squares across each face. A face's own lie just inside it, so that all six show. */
    private static Overlay squares(String name, Body body, int across) {
        Overlay overlay = new Overlay(name);
        for (CubeFace face : CubeFace.values()) {
            Overlay.Entry entry = across == 1
                    ? overlay.entry(Names.of(face), COLOURS.get(face.ordinal()))
                    : overlay.entry("quadtree level 2", Inks.DOOR.getRGB());
            for (int line = across == 1 ? 0 : 1; line <= (across == 1 ? 1 : across - 1); line++) {
                double fixed = Math.max(0.005, Math.min(0.995, (double) line / across));
                entry.lines()
                        .path(
                                arc(body, share -> body.projection().direction(face, fixed, share)),
                                entry.colour(),
                                across == 1 ? 2 : 1.2f);
                entry.lines()
                        .path(
                                arc(body, share -> body.projection().direction(face, share, fixed)),
                                entry.colour(),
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
