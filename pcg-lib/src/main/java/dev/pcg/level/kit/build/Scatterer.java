package dev.pcg.level.kit.build;

import static dev.pcg.level.kit.piece.PieceShape.X;
import static dev.pcg.level.kit.piece.PieceShape.Y;
import static dev.pcg.level.kit.piece.PieceShape.Z;

import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.kit.piece.AxisFit;
import dev.pcg.level.kit.piece.KitPiece;
import dev.pcg.level.kit.piece.PieceShape;
import dev.pcg.level.kit.piece.ScatterRule;
import dev.pcg.level.layout.TileType;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Follows a kit's scatter rules, in order. A prop is shrunk to stay within its tile, and left out where it would be in the way. */
public final class Scatterer {
    private static final double HEADROOM = 0.05;

    private final KitSite site;
    private final Spaces spaces;
    private final WallRuns runs;
    private final FreeFloor floor;
    /** The sides of spaces that have something on them. */
    private final Set<Long> hung = new TreeSet<>();
    /** The widest prop that stays clear of the posts at a tile's corners. */
    private final double widest;

    public Scatterer(KitSite site, Spaces spaces, WallRuns runs) {
        this.site = site;
        this.spaces = spaces;
        this.runs = runs;
        floor = new FreeFloor(site, spaces);
        widest = site.tile - 2 * site.allowance;
        for (Spawn spawn : site.level.spawns()) {
            Space space = spaces.of(spawn);
            if (space != null && spawn.position().y() > space.low() + KitSite.HAIR) {
                Side.COMPASS.forEach(side -> hung.add(key(space, side)));
            }
        }
    }

    public void scatter() {
        for (int index = 0; index < site.kit.scatter().size(); index++) {
            ScatterRule rule = site.kit.scatter().get(index);
            String name = "scatter " + index + " ";
            switch (rule.place()) {
                case WALL ->
                    runs.all.forEach(run ->
                            alongWall(rule, run, site.rng(name + run.front().ordinal(), run.first())));
                case CORNER -> runs.corners.forEach(corner -> inCorner(rule, corner, site.rng(name, corner.last())));
                case FLOOR -> spaces.all().forEach(space -> onFloor(rule, space, site.rng(name, space)));
                case CEILING -> spaces.all().forEach(space -> fromCeiling(rule, space, site.rng(name, space)));
            }
        }
    }

    private void alongWall(ScatterRule rule, WallRun run, Rng rng) {
        if (run.kind() != WallRun.Kind.WALL
                || run.isLeaf()
                || !run.first().hasFloor()
                || run.first().type().isStairs()) {
            return;
        }
        // Rounding by chance gives short walls their share.
        int count = (int) Math.min(run.tiles(), run.tiles() * site.tile / rule.every() + rng.nextDouble());
        for (int i = 0; i < count; i++) {
            Space space = runs.along(run, (int) ((i + 0.5) * run.tiles() / count));
            // Across a corridor, two props would leave little between them.
            boolean isTaken = hung.contains(key(space, run.front()))
                    || hung.contains(key(space, run.front().opposite()));
            if (space.type() != TileType.DOOR && !isTaken) {
                choose(rule, space, rng).ifPresent(piece -> onWall(piece, space, run.front(), rule.height()));
            }
        }
    }

    private void onWall(KitPiece piece, Space space, Side front, double height) {
        PieceShape shape = piece.shape;
        double scale = shrinking(piece, space.high() - space.low() - height);
        // Only what hangs above the plinth can touch the wall's face.
        double gap = height == 0 ? WallFit.lip(site) : KitSite.HAIR;
        boolean isClear = height + piece.offset.y() >= site.walker.height() + HEADROOM
                || gap + scale * shape.size(Z) + piece.offset.z() <= site.allowance;
        if (scale > 0 && (isClear || floor.take(space))) {
            hung.add(key(space, front));
            put(
                    piece,
                    space.frame(site.tile, front)
                            .moved(0, space.low() + height, gap + (scale * shape.size(Z) - site.tile) / 2),
                    scale);
        }
    }

    private void inCorner(ScatterRule rule, WallRuns.Corner corner, Rng rng) {
        Space space = corner.last();
        Side front = corner.before().front();
        if (corner.isInner() && corner.before().kind() == WallRun.Kind.WALL) {
            choose(rule, space, rng).filter(piece -> floor.take(space)).ifPresent(piece -> {
                double scale = shrinking(piece, space.high() - space.low());
                double x = (widest - scale * piece.shape.size(X)) / 2;
                double z = (scale * piece.shape.size(Z) - widest) / 2;
                put(piece, space.frame(site.tile, front).moved(x, space.low(), z), scale);
            });
        }
    }

    private void onFloor(ScatterRule rule, Space space, Rng rng) {
        if (rng.chance(site.tile * site.tile / (rule.every() * rule.every()))) {
            choose(rule, space, rng).filter(piece -> floor.take(space)).ifPresent(piece -> {
                PieceAxes frame = space.frame(site.tile, rng.pick(Side.COMPASS)).moved(0, space.low(), 0);
                put(piece, frame, shrinking(piece, space.high() - space.low()));
            });
        }
    }

    private void fromCeiling(ScatterRule rule, Space space, Rng rng) {
        int spacing = (int) Math.max(1, Math.rint(rule.every() / site.tile));
        boolean isOnGrid = space.x() % spacing == 0 && space.y() % spacing == 0;
        if (isOnGrid
                && space.hasCeiling()
                && !space.isPillar()
                && space.type() != TileType.DOOR
                && !hung.contains(key(space, Side.UP))) {
            choose(rule, space, rng).ifPresent(piece -> {
                double scale = shrinking(piece, space.high() - space.low());
                double bottom = space.high() - scale * piece.shape.size(Y);
                if (bottom + piece.offset.y() >= space.low() + site.walker.height() + HEADROOM) {
                    hung.add(key(space, Side.UP));
                    put(piece, space.frame(site.tile, Side.SOUTH).moved(0, bottom, 0), scale);
                }
            });
        }
    }

    private static Optional<KitPiece> choose(ScatterRule rule, Space space, Rng rng) {
        List<KitPiece> pieces = rule.piecesFor(space.words());
        return pieces.isEmpty() || !rng.chance(rule.chance())
                ? Optional.empty()
                : Optional.of(KitPiece.draw(pieces, rng));
    }

    /** Not above 0 where there is no height for it. */
    private double shrinking(KitPiece piece, double height) {
        PieceShape shape = piece.shape;
        return Math.min(1, Math.min(widest / Math.max(shape.size(X), shape.size(Z)), height / shape.size(Y)));
    }

    /** Stands a prop with the middle of its base on a frame's origin. */
    private void put(KitPiece piece, PieceAxes frame, double scale) {
        PieceShape shape = piece.shape;
        site.place(
                "prop",
                piece,
                frame,
                AxisFit.about(shape.at(X, 0.5), 0, scale),
                AxisFit.about(shape.min(Y), 0, scale),
                AxisFit.about(shape.at(Z, 0.5), 0, scale));
    }

    private static long key(Space space, Side side) {
        return (space.key() << 3) + side.ordinal();
    }
}
