package dev.pcg.level.kit;

import static dev.pcg.level.kit.Shape.X;
import static dev.pcg.level.kit.Shape.Y;
import static dev.pcg.level.kit.Shape.Z;

import dev.pcg.level.Side;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Builds walls with their corners, pillars, and the trims along risers and headers. A wall's face lies on the edge of
 * its tile, with its body sunk in the tile and its plinth standing out:
 *
 * <pre>
 *   room  |  wall tile
 *         |##
 *         |##
 *        #|###
 * </pre>
 */
final class WallLayer {
    private static final double LIP_SHARE_OF_ALLOWANCE = 0.6;
    private static final double DEEPEST_SHARE_OF_TILE = 0.4;
    private static final double TRIM_SHARE_OF_TILE = 0.12;
    /** The arm of a corner may take this share of a run, which leaves some for the corner at its other end. */
    private static final double LONGEST_ARM = 0.4;

    private static final double KERB = 3 * Site.HAIR;

    private final Site site;
    private final Spaces spaces;
    private final Runs runs;
    /** For each run, how much corners take from its start and its end. */
    private final Map<Long, double[]> cuts = new TreeMap<>();

    WallLayer(Site site, Spaces spaces, Runs runs) {
        this.site = site;
        this.spaces = spaces;
        this.runs = runs;
    }

    /** How far a wall's plinth may stand out. */
    static double lip(Site site) {
        return LIP_SHARE_OF_ALLOWANCE * site.allowance + Site.HAIR;
    }

    void lay() {
        for (Runs.Corner corner : runs.corners) {
            if (corner.before().kind() != Run.Kind.WALL) {
                mitre(corner);
            } else if (!corner.isInner() || !corner.last().type().isStairs()) {
                turnCorner(corner);
            }
        }
        for (Run run : runs.all) {
            double from = cutsOf(run)[0];
            double to = run.tiles() * site.tile - cutsOf(run)[1];
            if (run.kind() == Run.Kind.WALL) {
                layWall(run, from, to);
            } else {
                layTrim(run, from, to);
            }
        }
        for (Space space : spaces.all()) {
            if (space.isPillar()) {
                Piece piece = Piece.draw(site.pieces(PieceKind.PILLAR, space.words()), site.rng("pillar", space));
                double low = space.low() - (space.hasFloor() ? site.seam : 0);
                double high = space.high() + (space.hasCeiling() ? site.seam : 0);
                site.stand("pillar", piece, space.frame(site.tile, Side.SOUTH), site.tile, site.tile, low, high);
            }
        }
    }

    private void layWall(Run run, double from, double to) {
        List<Piece> walls = wallsOf(run);
        Rng rng = site.rng("wall " + run.front().ordinal(), run.first());
        int rows = rowsOf(run);
        for (int row = 0; row < rows; row++) {
            for (Course course : Course.fill(site, walls, from, to, rng)) {
                Piece piece = course.piece();
                site.place(
                        run.isLeaf() ? "leaf" : "wall",
                        piece,
                        run.frame(site.tile).moved(0, 0, batter(run, row)),
                        course.along(),
                        upward(piece, run, row),
                        sunk(piece));
            }
        }
    }

    private int rowsOf(Run run) {
        double height =
                Math.max(site.tile / 2, site.zoom * wallsOf(run).get(0).shape.size(Y));
        return (int) Math.max(1, Math.rint((run.high() - run.low()) / height));
    }

    /** A wall's notched top reaches into the row above, so each row stands a little before that one. */
    private double batter(Run run, int row) {
        return Site.HAIR / 2 * ((run.first().hasCeiling() ? 1 : 2) * rowsOf(run) - 1 - row);
    }

    private Stretch upward(Piece piece, Run run, int row) {
        double height = (top(run) - foot(run)) / rowsOf(run);
        return Stretch.between(
                piece.shape.min(Y),
                piece.measures.solidTop.get(),
                foot(run) + row * height,
                foot(run) + (row + 1) * height);
    }

    /** A wall is made thinner until its plinth leaves the way clear, and its back stays within its tile. */
    private Stretch sunk(Piece wall) {
        double face = wall.measures.face.get();
        double outward = (lip(site) - Site.HAIR) / Math.max(0, wall.shape.max(Z) - face);
        double inward = DEEPEST_SHARE_OF_TILE * site.tile / Math.max(0, face - wall.shape.min(Z));
        return Stretch.about(face, Site.HAIR, Math.min(site.zoom, Math.min(outward, inward)));
    }

    private void turnCorner(Runs.Corner corner) {
        Run before = corner.before();
        Space last = corner.last();
        PieceKind kind = corner.isInner() ? PieceKind.INNER_CORNER : PieceKind.OUTER_CORNER;
        Piece wall = wallsOf(before).get(0);
        Stretch thickness = sunk(wall);
        Space next = spaces.beside(last, before.right());
        int acrossX = last.x() + before.right().along(0) - before.front().along(0);
        int acrossY = last.y() + before.right().along(2) - before.front().along(2);
        Space across = spaces.at(acrossX, acrossY, last.floor());
        // Two tiles that meet only at this corner share one post, which must not reach far into either.
        boolean isPinch = corner.isInner()
                && next == null
                && across != null
                && spaces.beside(last, before.front().opposite()) == null;
        if (isPinch && before.front().sign() < 0) {
            return;
        }
        double behind = isPinch ? 0 : Math.min(site.allowance, Math.max(0, -thickness.apply(wall.shape.at(Z, 0.5))));
        Frame frame = corner.frame(site.tile).moved(corner.isInner() ? behind : -behind, 0, -behind);
        Rng rng = site.rng("corner " + before.front().ordinal(), last);
        List<Piece> fitting = site.pieces(kind, last.words()).stream()
                .filter(piece -> piece.measures.elbow.get().isEmpty()
                        || (!isPinch && hasRoomForArms(corner, piece, thickness.scale(), behind)))
                .toList();
        List<Piece> pillars = site.pieces(PieceKind.PILLAR, last.words());
        Piece piece =
                Piece.draw(!fitting.isEmpty() ? fitting : !pillars.isEmpty() ? pillars : List.of(site.block), rng);
        Optional<Measures.Elbow> elbow = fitting.isEmpty() ? Optional.empty() : piece.measures.elbow.get();
        if (elbow.isPresent()) {
            double[] arms = arms(corner, piece, thickness.scale(), behind);
            cutsOf(before)[1] = arms[0];
            cutsOf(corner.after())[0] = arms[1];
            for (int row = 0; row < rowsOf(before); row++) {
                layElbow(corner, piece, frame, thickness.scale(), row);
            }
            return;
        }
        double width = 2 * (behind + site.allowance);
        double high = Math.max(postTop(before), postTop(corner.after()));
        if (!last.hasCeiling() && spaces.hasFloorAt(acrossX, acrossY, last.floor() + 1)) {
            high -= KERB;
        }
        site.stand(kind.word(), piece, frame, width, width, Math.min(foot(before), foot(corner.after())), high);
    }

    /** The elbow moves forward with its row, while the ends of its arms stay where the walls end. */
    private void layElbow(Runs.Corner corner, Piece piece, Frame frame, double scale, int row) {
        Measures.Elbow elbow = piece.measures.elbow.get().orElseThrow();
        double forward = batter(corner.before(), row);
        double endX = piece.shape.min(X);
        double endZ = corner.isInner() ? piece.shape.max(Z) : piece.shape.min(Z);
        site.place(
                (corner.isInner() ? PieceKind.INNER_CORNER : PieceKind.OUTER_CORNER).word(),
                piece,
                frame,
                Stretch.between(endX, elbow.x(), scale * (endX - elbow.x()), corner.isInner() ? -forward : forward),
                upward(piece, corner.before(), row),
                Stretch.between(elbow.z(), endZ, forward, scale * (endZ - elbow.z())));
    }

    private boolean hasRoomForArms(Runs.Corner corner, Piece piece, double scale, double behind) {
        double[] arms = arms(corner, piece, scale, behind);
        return corner.before().isLike(corner.after())
                && !corner.before().isLeaf()
                && arms[0] <= LONGEST_ARM * corner.before().tiles() * site.tile
                && arms[1] <= LONGEST_ARM * corner.after().tiles() * site.tile;
    }

    /** How much of the run before a corner, and of the one after it, a piece with arms covers. */
    private static double[] arms(Runs.Corner corner, Piece piece, double scale, double behind) {
        Measures.Elbow elbow = piece.measures.elbow.get().orElseThrow();
        double first = elbow.x() - piece.shape.min(X);
        double second = corner.isInner() ? piece.shape.max(Z) - elbow.z() : elbow.z() - piece.shape.min(Z);
        double past = corner.isInner() ? -behind : behind;
        return new double[] {scale * first + past, scale * second + past};
    }

    /** Trims that meet do not overlap: the one that runs east and west takes the corner. */
    private void mitre(Runs.Corner corner) {
        boolean takes = corner.before().front().axis() == Z;
        cutsOf(corner.before())[1] = mitreCut(takes, corner.isInner(), corner.after());
        cutsOf(corner.after())[0] = mitreCut(!takes, corner.isInner(), corner.before());
    }

    private double mitreCut(boolean takesCorner, boolean isInner, Run other) {
        double depth = TRIM_SHARE_OF_TILE * site.tile;
        return takesCorner ? -(isInner ? depth : overhang(other)) : isInner ? overhang(other) : depth;
    }

    private void layTrim(Run run, double from, double to) {
        boolean isRiser = run.kind() == Run.Kind.RISER;
        double low = run.low() - (isRiser ? site.seam : KERB);
        double high = run.high() + (!isRiser && run.first().hasCeiling() ? site.seam / 2 : Site.HAIR);
        List<Piece> trims = site.pieces(PieceKind.TRIM, run.first().words());
        List<Course> courses = trims.isEmpty()
                ? List.of(new Course(site.block, Stretch.fitting(site.block.shape, X, from, to)))
                : Course.fill(
                        site, trims, from, to, site.rng("trim " + run.front().ordinal(), run.first()));
        for (Course course : courses) {
            Shape shape = course.piece().shape;
            Stretch depth = Stretch.fitting(shape, Z, -TRIM_SHARE_OF_TILE * site.tile, overhang(run));
            site.place(
                    "trim",
                    course.piece(),
                    run.frame(site.tile),
                    course.along(),
                    Stretch.fitting(shape, Y, low, high),
                    depth);
        }
    }

    /** A header carries the plinth of a wall above it, or a railing. Over a secret door it hides behind the leaf. */
    private double overhang(Run trim) {
        Space behind = spaces.beside(trim.first(), trim.front().opposite());
        if (behind != null && behind.isSecret()) {
            return Site.HAIR / 2;
        }
        return trim.kind() == Run.Kind.RISER
                ? KERB
                : trim.first().hasCeiling() ? lip(site) + Site.HAIR : site.allowance - Site.HAIR;
    }

    private double foot(Run run) {
        return run.low() - (run.first().hasFloor() ? site.seam : 0);
    }

    private double top(Run run) {
        return run.high() + (run.first().hasCeiling() ? site.seam : 0);
    }

    /** Under a ceiling, a post also covers the tops of its walls, which overlap. */
    private double postTop(Run run) {
        double notches = Measures.DEEPEST_NOTCH * (top(run) - foot(run)) + Site.HAIR;
        return top(run) + (run.first().hasCeiling() ? notches : 0);
    }

    private List<Piece> wallsOf(Run run) {
        return site.pieces(PieceKind.WALL, run.first().words());
    }

    private double[] cutsOf(Run run) {
        return cuts.computeIfAbsent(Runs.key(run), none -> new double[2]);
    }
}
