package dev.pcg.level.kit.build;

import static dev.pcg.level.kit.piece.PieceShape.X;
import static dev.pcg.level.kit.piece.PieceShape.Y;
import static dev.pcg.level.kit.piece.PieceShape.Z;

import dev.pcg.level.Side;
import dev.pcg.level.kit.piece.AxisFit;
import dev.pcg.level.kit.piece.KitPiece;
import dev.pcg.level.kit.piece.Measures;
import dev.pcg.level.kit.piece.PieceKind;
import dev.pcg.level.kit.piece.PieceShape;
import dev.pcg.level.relief.Flight;
import dev.pcg.level.relief.Relief;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Vectors;
import dev.pcg.scene.Rotation;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;

/** Builds flights, and the railings round wells. */
public final class StairBuilder {
    /** A piece's steps are kept this far below the highest that the walker climbs. */
    private static final double STEP_SHARE = 0.9;

    private final KitSite site;
    private final Spaces spaces;

    public StairBuilder(KitSite site, Spaces spaces) {
        this.site = site;
        this.spaces = spaces;
    }

    public void build(Relief relief) {
        relief.flights().forEach(this::climb);
        relief.railings().forEach(this::fence);
    }

    private void climb(Flight flight) {
        Bounds bounds = flight.bounds();
        Space space = spaceAtFoot(bounds);
        double length = bounds.size().get(flight.up().axis());
        double width = bounds.size().get(2 - flight.up().axis());
        double rise = bounds.size().y();
        PieceAxes foot = PieceAxes.at(
                        bounds.centre().x(),
                        bounds.min().y(),
                        bounds.centre().z(),
                        flight.up().opposite(),
                        space.owner())
                .moved(0, 0, length / 2);
        // Steps stay out of the planes in which walls end.
        PieceAxes first = foot.moved(0, -KitSite.HAIR / 2, KitSite.HAIR / 2);
        List<KitPiece> stairs = site.pieces(PieceKind.STAIRS, space.words());
        if (flight.steps() == 0) {
            slope(space, foot, width, length, rise);
        } else if (stairs.isEmpty()) {
            double tread = length / flight.steps();
            double riser = rise / flight.steps();
            for (int step = 0; step < flight.steps(); step++) {
                site.stand(
                        "stairs",
                        site.block,
                        first.moved(0, step * riser, -(step + 0.5) * tread),
                        width,
                        tread,
                        0,
                        riser);
            }
        } else {
            KitPiece piece = KitPiece.draw(stairs, site.rng("stairs", space));
            Measures.Treads treads = piece.measures.treads.get().orElseThrow();
            // The piece is repeated until its steps are about as high as the flight's, and low enough for the walker.
            double riser = rise * treads.riser() / (treads.top() - piece.shape.min(Y));
            int count = (int) Math.max(
                    Math.ceil(riser / (STEP_SHARE * site.walker.step())), Math.rint(riser * flight.steps() / rise));
            for (int i = 0; i < count; i++) {
                site.place(
                        "stairs",
                        piece,
                        first.moved(0, i * rise / count, -i * length / count),
                        AxisFit.between(treads.left(), treads.right(), -width / 2, width / 2),
                        AxisFit.between(piece.shape.min(Y), treads.top(), 0, rise / count),
                        AxisFit.fitting(piece.shape, Z, -length / count, 0));
            }
        }
    }

    /** A ramp is the floor, tilted. */
    private void slope(Space space, PieceAxes foot, double width, double length, double rise) {
        KitPiece piece = FloorLayer.smallest(site.pieces(PieceKind.FLOOR, space.words()));
        PieceAxes tilted = foot.turned(Rotation.pitch(StrictMath.atan2(rise, length)));
        double slant = Vectors.length(length, rise, 0);
        int rows = (int) Math.max(1, Math.rint(slant / site.tile / FloorLayer.tiles(site, piece, Z)));
        int columns = (int) Math.max(1, Math.rint(width / site.tile / FloorLayer.tiles(site, piece, X)));
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                PieceAxes middle =
                        tilted.moved(((column + 0.5) / columns - 0.5) * width, 0, -(row + 0.5) * slant / rows);
                FloorLayer.layFloor(site, "ramp", piece, middle, width / columns, slant / rows);
            }
        }
    }

    /** The sides that run north and south stop short of the others. */
    private void fence(Bounds side) {
        Space space = spaceAtFoot(side);
        boolean runsEast = side.size().x() > side.size().z();
        double thickness = Math.min(side.size().x(), side.size().z());
        double reach = runsEast ? side.size().x() / 2 : side.size().z() / 2 - thickness;
        PieceAxes frame = PieceAxes.at(
                side.centre().x(), side.min().y(), side.centre().z(), runsEast ? Side.SOUTH : Side.EAST, space.owner());
        List<KitPiece> railings = site.pieces(PieceKind.RAILING, space.words());
        List<KitPiece> pieces = railings.isEmpty() ? site.pieces(PieceKind.WALL, space.words()) : railings;
        for (RowPiece course : RowPiece.fill(site, pieces, -reach, reach, site.rng("railing", space))) {
            PieceShape shape = course.piece().shape;
            site.place(
                    "railing",
                    course.piece(),
                    frame,
                    course.along(),
                    AxisFit.fitting(shape, Y, 0, side.size().y()),
                    AxisFit.fitting(shape, Z, -thickness / 2, thickness / 2));
        }
    }

    private Space spaceAtFoot(Bounds bounds) {
        return Objects.requireNonNull(spaces.holding(
                new Vector3f(bounds.centre()).setComponent(Y, bounds.min().y())));
    }
}
