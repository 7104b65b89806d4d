package dev.pcg.level.kit.build;

import dev.pcg.level.Side;
import dev.pcg.scene.Owner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The upright surfaces of a level: wherever a space is open and the one beside it is not, or not as far up or down. */
public final class WallRuns {
    private static final double LEDGE_SHARE_OF_STOREY = 0.1;

    /**
     * Where one run ends and the next starts at a right angle.
     *
     * @param last the space in front of the last tile of {@code before}
     * @param isInner whether it is a corner of the room, and not one that juts into it
     */
    record Corner(WallRun before, WallRun after, Space last, boolean isInner) {
        /** On the corner, at height 0, facing as the run before it does. */
        PieceAxes frame(double tile) {
            return last.frame(tile, before.front()).moved(tile / 2, 0, -tile / 2);
        }
    }

    final List<WallRun> all = new ArrayList<>();
    final List<Corner> corners = new ArrayList<>();

    private final Spaces spaces;
    private final double ledge;
    private final Map<Long, WallRun> byStart = new HashMap<>();

    public WallRuns(Spaces spaces, KitSite site) {
        this.spaces = spaces;
        ledge = LEDGE_SHARE_OF_STOREY * site.storey;
        WallRun.Kind[] kinds = WallRun.Kind.values();
        for (Space space : spaces.all()) {
            for (Side front : Side.COMPASS) {
                Space behind = spaces.beside(space, front.opposite());
                for (WallRun.Kind kind : kinds) {
                    WallRun edge = edge(kind, space, front, behind);
                    if (edge != null
                            && !continues(
                                    edge, spaces.beside(space, edge.right().opposite()))) {
                        add(edge);
                    }
                }
            }
        }
        all.forEach(this::findCorner);
    }

    /** Tells a run from all others. */
    static long key(WallRun run) {
        return key(run.kind(), run.first(), run.front());
    }

    /** The space in front of one of a run's tiles. */
    Space along(WallRun run, int index) {
        Space first = run.first();
        return Objects.requireNonNull(spaces.at(
                first.x() + index * run.right().along(0),
                first.y() + index * run.right().along(2),
                first.floor()));
    }

    private void add(WallRun edge) {
        int tiles = 1;
        while (continues(edge, spaces.beside(along(edge, tiles - 1), edge.right()))) {
            tiles++;
        }
        WallRun run = edge.withTiles(tiles);
        all.add(run);
        byStart.put(key(run), run);
    }

    private boolean continues(WallRun run, @Nullable Space space) {
        WallRun next = space == null
                ? null
                : edge(
                        run.kind(),
                        space,
                        run.front(),
                        spaces.beside(space, run.front().opposite()));
        return next != null && run.isLike(next);
    }

    /** The surface of one kind at the back of one space, if it has one. */
    private @Nullable WallRun edge(WallRun.Kind kind, Space space, Side front, @Nullable Space behind) {
        // From outside, a secret door is a part of the wall.
        int leaf = behind != null && !space.isSecret() ? behind.secret() : Owner.NO_MARKER;
        boolean isUnderLedge = behind == null
                && !space.hasCeiling()
                && spaces.hasFloorAt(space.x() - front.along(0), space.y() - front.along(2), space.floor() + 1);
        double wallTop = isUnderLedge ? space.high() - ledge : space.high();
        double low = kind != WallRun.Kind.HEADER ? space.low() : behind == null ? wallTop : behind.high();
        double high = switch (kind) {
            case WALL -> behind == null || leaf != Owner.NO_MARKER ? wallTop : low;
            case RISER -> behind == null ? low : behind.low();
            case HEADER -> space.high();
        };
        if (!(high - low > KitSite.HAIR)) {
            return null;
        }
        boolean isLeaf = kind == WallRun.Kind.WALL && leaf != Owner.NO_MARKER;
        return new WallRun(
                kind, space, front, 1, low, high, isLeaf ? space.owner().withMarker(leaf) : space.owner());
    }

    private void findCorner(WallRun run) {
        Space last = along(run, run.tiles() - 1);
        WallRun inward = byStart.get(key(run.kind(), last, run.right().opposite()));
        Space next = spaces.beside(last, run.right());
        Space round = next == null ? null : spaces.beside(next, run.front().opposite());
        WallRun outward = round == null ? null : byStart.get(key(run.kind(), round, run.right()));
        if (inward != null) {
            corners.add(new Corner(run, inward, last, true));
        } else if (outward != null && !last.isSecret() && !outward.first().isSecret()) {
            corners.add(new Corner(run, outward, last, false));
        }
    }

    private static long key(WallRun.Kind kind, Space space, Side front) {
        return (space.key() << 4) + 4L * kind.ordinal() + front.ordinal();
    }
}
