package dev.pcg.level.kit.build;

import static dev.pcg.level.kit.piece.PieceShape.X;
import static dev.pcg.level.kit.piece.PieceShape.Y;
import static dev.pcg.level.kit.piece.PieceShape.Z;

import dev.pcg.Seed;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Level;
import dev.pcg.level.Walker;
import dev.pcg.level.kit.piece.AxisFit;
import dev.pcg.level.kit.piece.KitContents;
import dev.pcg.level.kit.piece.KitPiece;
import dev.pcg.level.kit.piece.PieceKind;
import dev.pcg.level.relief.Relief;
import dev.pcg.mesh.Marker;
import dev.pcg.mesh.Material;
import dev.pcg.random.Rng;
import dev.pcg.scene.Instance;
import dev.pcg.scene.Light;
import dev.pcg.scene.PlacedLight;
import dev.pcg.scene.Scene;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A scene while it is built: the kit, the level's sizes in metres, and what has been placed so far. */
public final class KitSite {
    /** Surfaces that would lie in one plane, and flicker, are kept this far apart. */
    static final double HAIR = 0.01;

    /** What a walker is left on each side, in the narrowest corridor. Engines round obstacles up to their own grid. */
    static final double ELBOW_ROOM = 0.25;

    private static final double SEAM_SHARE_OF_STOREY = 0.015;
    private static final double ALLOWANCE_SHARE_OF_TILE = 0.125;
    private static final int WHITE = 0xFFFFFF;

    final KitContents kit;
    final Level level;
    final Walker walker;
    final double tile;
    final double storey;
    /** How much larger the level's tiles are than the kit's. */
    final double zoom;
    /** How far walls reach into floors and ceilings, so that no light falls through their grooves. */
    final double seam;
    /** How far anything below a walker's head may stand out from a wall. */
    final double allowance;
    /** Stands in for what the kit lacks. */
    final KitPiece block;

    private final Seed seed;
    private final List<Marker> markers;
    private final Map<PieceKind, Map<List<String>, List<KitPiece>>> choices = new EnumMap<>(PieceKind.class);
    private final List<Instance> instances = new ArrayList<>();
    private final List<PlacedLight> lights = new ArrayList<>();

    public KitSite(KitContents kit, Level level, Relief relief) {
        this.kit = kit;
        this.level = level;
        walker = relief.style().walker();
        tile = level.cellSize();
        storey = relief.floorHeight();
        zoom = tile / kit.tile();
        seam = SEAM_SHARE_OF_STOREY * storey;
        allowance =
                Math.max(6 * HAIR, Math.min(ALLOWANCE_SHARE_OF_TILE * tile, tile / 2 - walker.radius() - ELBOW_ROOM));
        block = KitPiece.block("block", Material.matte("block", kit.colour()));
        seed = level.recipe().seed().child("kit");
        markers = level.markers();
    }

    public Scene scene() {
        return new Scene(instances, lights, markers);
    }

    /** The indices of the markers whose names start so, which are in the order of the level's spawns or doors. */
    int[] markers(String prefix) {
        return IntStream.range(0, markers.size())
                .filter(index -> markers.get(index).name().startsWith(prefix))
                .toArray();
    }

    /** The kit's pieces of a kind for a place that these words describe; it may have none. */
    List<KitPiece> pieces(PieceKind kind, List<String> words) {
        return choices.computeIfAbsent(kind, first -> new HashMap<>())
                .computeIfAbsent(words, unseen -> KitPiece.suited(kit.of(kind), words));
    }

    /** Each place has chance of its own, so a change to one room leaves the others as they were. */
    Rng rng(String purpose, Space space) {
        return seed.child(purpose)
                .child(space.floor())
                .child(space.y())
                .child(space.x())
                .rng();
    }

    /** Fits a piece's bounds to a box that is centred on the frame's origin, from one height to another. */
    void stand(String kind, KitPiece piece, PieceAxes frame, double width, double depth, double low, double high) {
        place(
                kind,
                piece,
                frame,
                AxisFit.fitting(piece.shape, X, -width / 2, width / 2),
                AxisFit.fitting(piece.shape, Y, low, high),
                AxisFit.fitting(piece.shape, Z, -depth / 2, depth / 2));
    }

    void place(String kind, KitPiece piece, PieceAxes frame, AxisFit x, AxisFit y, AxisFit z) {
        place(kind, piece, frame, x, y, z, null);
    }

    /** A light with no colour of its own takes that of the key. */
    void place(String kind, KitPiece piece, PieceAxes frame, AxisFit x, AxisFit y, AxisFit z, @Nullable KeyColour key) {
        boolean isSideways = piece.turn % 180 != 0;
        Vector3d shift = new Vector3d(x.shift(), y.shift(), z.shift()).add(piece.offset);
        Vector3d scale = new Vector3d((isSideways ? z : x).scale(), y.scale(), (isSideways ? x : z).scale());
        Instance instance = new Instance(
                kind,
                piece.model,
                new Vector3f().set(frame.rotation().apply(shift).add(frame.origin())),
                frame.rotation().after(piece.rotation),
                new Vector3f().set(scale.mul(piece.scale)),
                frame.owner());
        instances.add(instance);
        Scene.checkSize(instances.size());
        KitPiece.Lamp lamp = piece.lamp;
        if (lamp != null) {
            Integer own = lamp.colour();
            lights.add(new PlacedLight(
                    new Light(own != null ? own : key != null ? key.rgb() : WHITE, lamp.intensity(), lamp.range()),
                    new Vector3f().set(instance.point(new Vector3d(lamp.at()))),
                    frame.owner()));
        }
    }
}
