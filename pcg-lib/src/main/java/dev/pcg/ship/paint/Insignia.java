package dev.pcg.ship.paint;

import dev.pcg.mesh.Vectors;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Puts a ship's number and its faction's emblem on the largest facets that are in plain view, alike on both sides. */
final class Insignia {
    /** In dots: half the height of the smallest and of the largest. */
    private static final double SMALLEST = 6;

    private static final double LARGEST = 64;
    /** The share of a facet's room that a mark takes. */
    private static final double FILL = 0.8;
    /** No point of a mark may see less of the sky, so none runs under a fin or a gun. */
    private static final double LEAST_OPENNESS = 0.5;
    /** Marks keep this share of the ship's length apart. */
    private static final double SPACING = 0.13;
    /** A mark also falls on facets within this share of the length above its own, which lean from it by less than this cosine. */
    private static final double DEPTH = 0.004;

    private static final double LEAST_FACING = 0.4;

    private final PaintJob job;
    private final List<HullPlate> free;
    private final List<HullPlate> painted;
    private final BitSet marked = new BitSet();
    private final List<Vector3dc> places = new ArrayList<>();

    private Insignia(PaintJob job, List<HullPlate> facets, List<HullPlate> painted) {
        this.job = job;
        this.painted = painted;
        double smallest = 2 * SMALLEST / job.dotsPerMetre();
        free = new ArrayList<>(facets);
        free.removeIf(plate -> plate.facet().area() < smallest * smallest);
    }

    /**
     * Gives the indices of the facets that it marked.
     *
     * @param facets those that a mark may be centred on
     * @param painted all that one may fall on
     */
    static BitSet paint(PaintJob job, List<HullPlate> facets, List<HullPlate> painted) {
        Insignia insignia = new Insignia(job, facets, painted);
        String number = Integer.toString(job.seed().child("number").rng().between(101, 999));
        String shortNumber = job.hasDecks() ? number : number.substring(1);
        Predicate<Vector3dc> flank = normal -> Math.abs(normal.x()) > 0.5 && normal.y() > -0.5;
        Predicate<Vector3dc> back = normal -> normal.y() > 0.75;
        insignia.mark(flank, shortNumber);
        insignia.mark(back, "");
        insignia.mark(flank, "");
        insignia.mark(back, job.scheme().letters() + "-" + shortNumber);
        insignia.mark(flank, job.scheme().letters() + "-" + shortNumber);
        insignia.mark(normal -> normal.y() < -0.75, "");
        return insignia.marked;
    }

    /** Empty text stands for the emblem. */
    private void mark(Predicate<Vector3dc> faces, String text) {
        double aspect = text.isEmpty() ? 1 : Lettering.aspect(text);
        HullPlate best = null;
        double bestSize = SMALLEST;
        for (HullPlate plate : free) {
            if (faces.test(plate.facet().normal()) && !marked.get(plate.facet().index()) && facesOutward(plate)) {
                Stencil stencil = job.stencil(plate, wayOn(plate, aspect));
                double size = FILL * stencil.room(0, 0, aspect, 1);
                if (size > bestSize && isApart(plate) && isInView(stencil, aspect * size, size)) {
                    best = plate;
                    bestSize = size;
                }
            }
        }
        if (best != null) {
            Vector3d twin = best.centre().mul(-1, 1, 1);
            places.addAll(List.of(best.centre(), twin));
            for (HullPlate plate : free) {
                if (plate.facet().index() == best.facet().index()
                        || Vectors.distance(plate.centre(), twin) < 1e-5 * job.length()) {
                    project(plate, text, aspect, Math.min(LARGEST, bestSize));
                }
            }
        }
    }

    private static boolean facesOutward(HullPlate plate) {
        Vector3dc normal = plate.facet().normal();
        return normal.x() * Math.signum(plate.centre().x) > -0.5;
    }

    /** Upright, but on a deck text may run fore and aft if it has more room that way. */
    private Vector3d wayOn(HullPlate plate, double aspect) {
        Vector3d level = PaintJob.levelOn(plate);
        Vector3dc normal = plate.facet().normal();
        if (aspect == 1 || Math.abs(normal.y()) < 0.85) {
            return level;
        }
        Vector3d turned = Vectors.unit(Vectors.cross(new Vector3d(plate.centre().x < 0 ? 1 : -1, 0, 0), normal));
        return job.stencil(plate, turned).room(0, 0, aspect, 1)
                        > 1.2 * job.stencil(plate, level).room(0, 0, aspect, 1)
                ? turned
                : level;
    }

    private boolean isApart(HullPlate plate) {
        Vector3d centre = plate.centre();
        return places.stream().allMatch(place -> Vectors.distance(place, centre) > SPACING * job.length());
    }

    private boolean isInView(Stencil stencil, double halfWidth, double halfHeight) {
        for (int across = -4; across <= 4; across++) {
            for (int down = -3; down <= 3; down++) {
                double x = across * halfWidth / 4;
                double y = down * halfHeight / 3;
                if (job.opennessAt(stencil.canvasX(x, y), stencil.canvasY(x, y)) < LEAST_OPENNESS) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Also paints whatever lies just over the plate, such as a slab of armour. */
    private void project(HullPlate plate, String text, double aspect, double size) {
        Vector3dc facing = plate.facet().normal();
        Vector3d centre = plate.centre();
        Vector3d right = wayOn(plate, aspect);
        double reach = Vectors.length(aspect, 1, 0) * size / job.dotsPerMetre();
        for (HullPlate other : painted) {
            if (Vectors.dot(other.facet().normal(), facing) > LEAST_FACING) {
                Vector3d offset = other.centre().sub(centre);
                if (Math.abs(Vectors.dot(offset, facing)) < DEPTH * job.length()
                        && Vectors.length(offset.x, offset.y, offset.z) < 1.5 * reach) {
                    marked.set(other.facet().index());
                    draw(
                            new Stencil(job.canvas(), other, centre, right, facing, job.dotsPerMetre()),
                            plate.material().colour(),
                            text,
                            size);
                }
            }
        }
    }

    private void draw(Stencil stencil, int under, String text, double size) {
        if (text.isEmpty()) {
            int accent = job.paints().accent().colour();
            Ink ground = under == accent ? Ink.against(under) : Ink.paint(accent);
            job.scheme().emblem().paint(stencil, size, ground, Ink.against(ground.colour()));
        } else {
            Lettering.write(stencil, text, 0, 0, size, Ink.against(under).faded(0.94));
        }
    }
}
