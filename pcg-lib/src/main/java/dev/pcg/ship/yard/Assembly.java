package dev.pcg.ship.yard;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.solid.Solid;
import dev.pcg.ship.Hardpoint;
import dev.pcg.ship.Mount;
import dev.pcg.ship.Symmetry;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A ship's pieces, and the choice of those that fit its budget of triangles. */
public final class Assembly {
    /** What is given up last comes first. A piece must come after the one that carries it, and be of no earlier tier. */
    public enum Tier {
        CORE,
        SHAPE,
        FITTING,
        /** Is added only after the panels of the others. */
        DETAIL
    }

    /** A piece, or the port half of a pair. */
    private record Piece(
            String name,
            Tier tier,
            Solid solid,
            boolean paired,
            List<Hardpoint> hardpoints,
            @Nullable Joint joint) {
        int copies() {
            return paired ? 2 : 1;
        }

        Piece with(Solid shape, @Nullable Joint other) {
            return new Piece(name, tier, shape, paired, hardpoints, other);
        }
    }

    private record Joint(Mount.Kind kind, Vector3dc pivot, Vector3fc axis) {}

    /** Where a piece ends up: on the port side, 1, or mirrored to starboard, -1. */
    private record Copy(String name, int side, double middle, double scale) {
        Vector3fc place(Vector3dc point) {
            return new Vector3f().set(new Vector3d(point).sub(0, 0, middle).mul(side * scale, scale, scale));
        }

        Hardpoint place(Hardpoint point) {
            return new Hardpoint(point.kind(), place(new Vector3d(point.position())), point.direction(), (float)
                    (point.radius() * scale));
        }
    }

    private final Symmetry symmetry;
    private final List<Piece> pieces = new ArrayList<>();

    public Assembly(Symmetry symmetry) {
        this.symmetry = symmetry;
    }

    /** Adds a piece, with its mirror image if it is paired. A lopsided ship's details are never paired. */
    public void add(String name, Tier tier, boolean paired, Solid solid, Hardpoint... hardpoints) {
        pieces.add(new Piece(
                name,
                tier,
                solid,
                paired && (symmetry == Symmetry.MIRRORED || tier != Tier.DETAIL),
                List.of(hardpoints),
                null));
    }

    /** Lets the last piece turn about an axis, or come off. A barrel is carried by the piece before it. */
    public void mountLast(Mount.Kind kind, Vector3dc pivot, Vector3fc axis) {
        Piece last = pieces.remove(pieces.size() - 1);
        pieces.add(last.with(last.solid, new Joint(kind, pivot, axis)));
    }

    public boolean keepsItsShapeWithin(int budget) {
        return pieces.stream()
                        .filter(piece -> piece.tier.compareTo(Tier.SHAPE) <= 0)
                        .mapToInt(piece -> piece.copies() * piece.solid.triangleCount())
                        .sum()
                <= budget;
    }

    /** Keeps the pieces that fit a budget of triangles, and scales them to a length in metres. */
    public Structure finish(int budget, double length) {
        List<Piece> kept = within(budget);
        DoubleSummaryStatistics along = new DoubleSummaryStatistics();
        kept.forEach(piece ->
                piece.solid.faces().forEach(face -> face.corners().forEach(corner -> along.accept(corner.z()))));
        double scale = length / (along.getMax() - along.getMin());
        double middle = (along.getMax() + along.getMin()) / 2;
        int triangles = kept.stream()
                .mapToInt(piece -> piece.copies() * piece.solid.triangleCount())
                .sum();
        MeshBuilder mesh = new MeshBuilder(2 * triangles + triangles / 8, triangles);
        List<Hardpoint> hardpoints = new ArrayList<>();
        List<Mount> mounts = new ArrayList<>();
        Map<String, Integer> uses = new HashMap<>();
        for (Piece piece : kept) {
            int use = uses.merge(piece.name, 1, Integer::sum);
            String name = piece.name + (use == 1 ? "" : "_" + use);
            Solid solid = piece.solid.moved(
                    point -> new Vector3d(point).sub(0, 0, middle).mul(scale));
            List<Copy> copies = piece.paired
                    ? List.of(
                            new Copy(name + "_port", 1, middle, scale),
                            new Copy(name + "_starboard", -1, middle, scale))
                    : List.of(new Copy(name, 1, middle, scale));
            for (Copy copy : copies) {
                (copy.side > 0 ? solid : solid.mirrored()).addTo(mesh, copy.name, null);
                Joint joint = piece.joint;
                if (joint != null) {
                    mounts.add(new Mount(
                            copy.name,
                            joint.kind,
                            joint.kind == Mount.Kind.BARREL
                                    ? Optional.of(mounts.get(mounts.size() - copies.size()))
                                    : Optional.empty(),
                            copy.place(joint.pivot),
                            joint.axis,
                            piece.hardpoints.stream().map(copy::place).collect(toReadOnlyList())));
                }
            }
            piece.hardpoints.forEach(point -> copies.forEach(copy -> hardpoints.add(copy.place(point))));
        }
        return new Structure(mesh.build(), List.copyOf(hardpoints), List.copyOf(mounts));
    }

    /** Takes pieces in order until one does not fit, so none is kept without the piece that carries it. */
    private List<Piece> within(int budget) {
        List<Piece> kept = new ArrayList<>();
        int left = budget;
        for (Tier tier : Tier.values()) {
            for (int i = 0; tier == Tier.DETAIL && i < kept.size(); i++) {
                Piece piece = kept.get(i);
                int cost = piece.copies() * piece.solid.detailTriangleCount();
                if (cost > 0 && cost <= left) {
                    kept.set(i, piece.with(piece.solid.detailed(), piece.joint));
                    left -= cost;
                }
            }
            for (Piece piece : pieces) {
                if (piece.tier == tier) {
                    left -= piece.copies() * piece.solid.triangleCount();
                    if (left < 0) {
                        return kept;
                    }
                    kept.add(piece);
                }
            }
        }
        return kept;
    }
}
