package dev.pcg.ship.yard;

import dev.pcg.internal.Numbers;
import dev.pcg.mesh.Vectors;
import dev.pcg.mesh.solid.Solid;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A wing, fin or strut, grown outward from its root one panel at a time. */
public final class Wing {
    /** Along the chord from the leading edge, then across it in half thicknesses. */
    private static final double[] AIRFOIL = {0, 0, 0.2, 1, 0.72, 0.85, 1, 0, 0.72, -0.85, 0.2, -1};

    private static final double[] COARSE_AIRFOIL = {0, 0, 0.4, 1, 1, 0, 0.4, -1};

    private record Rib(Vector3dc lead, double chord, double thickness, double degrees) {}

    private final List<Rib> ribs = new ArrayList<>();
    private double degrees;

    /**
     * Starts at the leading edge of the root.
     *
     * @param thickness half of it
     * @param degrees the way that it grows: 0 is +x, and 90 is up
     */
    public Wing(double x, double y, double z, double chord, double thickness, double degrees) {
        this.degrees = degrees;
        ribs.add(new Rib(new Vector3d(x, y, z), chord, thickness, degrees));
    }

    /** Turns the way that the next panels grow. */
    public Wing bend(double by) {
        Rib last = ribs.remove(ribs.size() - 1);
        ribs.add(new Rib(last.lead, last.chord, last.thickness, degrees + by / 2));
        degrees += by;
        return this;
    }

    /** Adds a panel whose leading edge trails by {@code sweep} for each unit of span, and whose chord shrinks to a share. */
    public Wing extend(double span, double sweep, double taper) {
        Rib last = ribs.get(ribs.size() - 1);
        double radians = Numbers.radians(degrees);
        Vector3d lead = new Vector3d(StrictMath.cos(radians), StrictMath.sin(radians), -sweep)
                .mul(span)
                .add(last.lead);
        ribs.add(new Rib(lead, last.chord * taper, last.thickness * (0.25 + 0.72 * taper), degrees));
        return this;
    }

    public int panels() {
        return ribs.size() - 1;
    }

    /** A point inside it, so many panels out and so far back along the chord. */
    public Vector3d point(double panel, double chordShare) {
        int inner = Math.min(panels() - 1, (int) panel);
        Rib a = ribs.get(inner);
        Rib b = ribs.get(inner + 1);
        return Vectors.between(a.lead, b.lead, panel - inner)
                .sub(0, 0, chordShare * (a.chord + (panel - inner) * (b.chord - a.chord)));
    }

    /** The painter's bands are 0 for the leading edge, 1 for the middle and 2 for the trailing edge. */
    public Solid solid(boolean coarse, Pod.Painter painter) {
        double[] airfoil = coarse ? COARSE_AIRFOIL : AIRFOIL;
        List<List<Vector3dc>> rings = new ArrayList<>();
        for (Rib rib : ribs) {
            double sine = StrictMath.sin(Numbers.radians(rib.degrees));
            double cosine = StrictMath.cos(Numbers.radians(rib.degrees));
            List<Vector3dc> ring = new ArrayList<>();
            for (int i = 0; i < airfoil.length; i += 2) {
                double lift = airfoil[i + 1] * rib.thickness;
                ring.add(new Vector3d(-sine * lift, cosine * lift, -airfoil[i] * rib.chord).add(rib.lead));
            }
            rings.add(ring);
        }
        return Solid.loft(rings, (panel, side) -> painter.paint(panel, coarse ? 1 : Math.min(side, 5 - side)));
    }
}
