package dev.pcg.level.kit.build;

import static dev.pcg.level.kit.piece.PieceShape.X;
import static dev.pcg.level.kit.piece.PieceShape.Y;
import static dev.pcg.level.kit.piece.PieceShape.Z;

import dev.pcg.data.Names;
import dev.pcg.level.Key;
import dev.pcg.level.KeyColour;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Side;
import dev.pcg.level.kit.piece.AxisFit;
import dev.pcg.level.kit.piece.KitPiece;
import dev.pcg.level.kit.piece.Measures;
import dev.pcg.level.kit.piece.PieceKind;
import dev.pcg.level.kit.piece.PieceShape;
import dev.pcg.level.layout.DoorType;
import dev.pcg.level.layout.Doorway;
import dev.pcg.mesh.Material;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Stands a frame and a leaf where each door's slab is. What a frame has round its opening sinks into the walls. */
public final class DoorHanger {
    private static final double FRAME_SHARE_OF_TILE = 0.3;
    private static final double LEAF_SHARE_OF_TILE = 0.25;
    private static final double PLAIN_LEAF_SHARE_OF_TILE = 0.08;
    /** The most that a frame may sink into the wall on each side, in tiles. */
    private static final double DEEPEST_WING = 0.85;
    /** Above this, a frame could show in a sunken floor. */
    private static final double TALLEST_SHARE_OF_STOREY = 0.88;

    private static final double USUAL_HEADROOM = 0.6;
    private static final double LEAST_HEADROOM = 0.25;
    private static final double LOCK_SHARE_OF_HEIGHT = 0.1;
    private static final int WOOD = 0x7A5236;

    /** The space that a leaf fills. */
    private record Gap(double width, double height) {}

    private final KitSite site;
    private final Spaces spaces;
    private final KitPiece slab = KitPiece.block("slab", Material.matte("slab", WOOD));
    private final Map<KeyColour, KitPiece> locks = new EnumMap<>(KeyColour.class);

    public DoorHanger(KitSite site, Spaces spaces) {
        this.site = site;
        this.spaces = spaces;
    }

    public void hang(List<Doorway> doorways) {
        int[] markers = site.markers("door");
        for (int i = 0; i < doorways.size(); i++) {
            DoorType type = doorways.get(i).type();
            if (type.kind() != LinkKind.SECRET && (type.kind() != LinkKind.OPEN || type.key() != null)) {
                hang(doorways.get(i), markers[i]);
            }
        }
    }

    private void hang(Doorway doorway, int marker) {
        Space space = Objects.requireNonNull(spaces.at(doorway.x(), doorway.y(), doorway.floor()));
        Key key = doorway.type().key();
        List<String> words = new ArrayList<>(key == null ? List.of() : List.of(key.name(), "locked"));
        words.add(Names.of(doorway.type().kind()));
        for (Side side : List.of(doorway.facing().opposite(), doorway.facing())) {
            words.addAll(Objects.requireNonNull(spaces.beside(space, side)).words());
        }
        double width = doorway.width() * site.tile;
        double x = doorway.x() * site.tile + (doorway.runsEast() ? width : site.tile) / 2;
        double z = doorway.y() * site.tile + (doorway.runsEast() ? site.tile : width) / 2;
        Rng rng = site.rng("door", space);
        Gap whole = new Gap(width, space.high() - space.low() + site.seam);
        List<KitPiece> frames = site.pieces(PieceKind.DOORWAY, words);
        Gap gap = frames.isEmpty()
                ? whole
                : standFrame(
                        KitPiece.draw(frames, rng),
                        PieceAxes.at(x, space.low(), z, doorway.facing(), space.owner()),
                        whole);

        PieceAxes hinge =
                PieceAxes.at(x, space.low(), z, doorway.facing(), space.owner().withMarker(marker));
        List<KitPiece> leaves = site.pieces(PieceKind.DOOR, words);
        KitPiece leaf = leaves.isEmpty() ? slab : KitPiece.draw(leaves, rng);
        double depth = leaves.isEmpty()
                ? PLAIN_LEAF_SHARE_OF_TILE * site.tile
                : Math.min(LEAF_SHARE_OF_TILE * site.tile, site.zoom * leaf.shape.size(Z));
        site.stand("leaf", leaf, hinge, gap.width, depth, -KitSite.HAIR, gap.height);
        if (key != null && !leaf.uses.contains(key.name())) {
            double size = LOCK_SHARE_OF_HEIGHT * gap.height;
            KitPiece lock = locks.computeIfAbsent(key.colour(), colour -> {
                String name = "lock_" + Names.of(colour);
                return KitPiece.block(name, Material.glowing(name, colour.rgb()));
            });
            // It goes right through the leaf, to show on both sides.
            site.stand("lock", lock, hinge, size, depth + 2 * KitSite.HAIR, gap.height / 2, gap.height / 2 + size);
        }
    }

    /** Returns its opening, or the whole doorway if the walker could not pass that and it is left out. */
    private Gap standFrame(KitPiece piece, PieceAxes frame, Gap whole) {
        PieceShape shape = piece.shape;
        Measures.Opening hole = piece.measures.opening.get().orElseThrow();
        double middle = (hole.left() + hole.right()) / 2;
        double shortWing = Math.min(middle - shape.min(X), shape.max(X) - middle);
        double holeWidth = hole.right() - hole.left();
        double holeHeight = hole.top() - shape.min(Y);
        double across = Math.min(
                Math.max((whole.width - 2 * site.allowance) / holeWidth, whole.width / 2 / shortWing),
                (whole.width / 2 + DEEPEST_WING * site.tile) / (shape.size(X) - shortWing));
        double upward = Math.min(
                Math.max(
                        (whole.height + site.seam) / shape.size(Y),
                        Math.min(whole.height, site.walker.height() + USUAL_HEADROOM) / holeHeight),
                TALLEST_SHARE_OF_STOREY * site.storey / shape.size(Y));
        if (across * holeWidth < 2 * (site.walker.radius() + KitSite.ELBOW_ROOM)
                || upward * holeHeight < site.walker.height() + LEAST_HEADROOM) {
            return whole;
        }
        double depth = Math.min(FRAME_SHARE_OF_TILE * site.tile, site.zoom * shape.size(Z));
        site.place(
                PieceKind.DOORWAY.word(),
                piece,
                frame,
                AxisFit.about(middle, 0, across),
                AxisFit.about(shape.min(Y), -site.seam / 2, upward),
                AxisFit.fitting(shape, Z, -depth / 2, depth / 2));
        return new Gap(across * holeWidth + 2 * KitSite.HAIR, upward * holeHeight);
    }
}
