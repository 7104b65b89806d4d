package dev.pcg.level.cave.rock;

import dev.pcg.Seed;
import dev.pcg.field.ScalarField;
import dev.pcg.internal.SpatialGrid;
import dev.pcg.level.cave.dig.CaveLayout;
import dev.pcg.level.cave.dig.CaveTunnel;
import dev.pcg.level.cave.dig.ChamberSite;
import dev.pcg.level.cave.dig.DigStyle;
import dev.pcg.mesh.solid.Segment;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;

/** A whole cave as one field: about the metres to the nearest rock, up to {@link #FAR} either way. */
public final class CaveField implements ScalarField {
    /** Nothing further from a point than this changes the field there. */
    public static final double FAR = 2.5;

    private static final double BUCKET = 5;
    private static final double HALF_DIAGONAL = BUCKET * Math.sqrt(0.75);

    /** The pieces of one tunnel that come near a bucket. */
    private static final class Run {
        final TunnelForm tunnel;
        final int first;
        int end;

        Run(TunnelForm tunnel, int first) {
            this.tunnel = tunnel;
            this.first = first;
        }
    }

    /** What comes near one cube of space. */
    private static final class Bucket {
        final List<ChamberForm> chambers = new ArrayList<>(1);
        final List<Run> runs = new ArrayList<>(1);
    }

    private final Grain grain;
    private final List<ChamberForm> chambers;
    private final SpatialGrid<Bucket> buckets = new SpatialGrid<>(BUCKET, Bucket::new);

    public CaveField(CaveLayout layout, Grain grain, Seed seed) {
        this.grain = grain;
        DigStyle style = layout.style();
        List<ChamberForm> forms = new ArrayList<>();
        for (ChamberSite site : layout.sites()) {
            Rng rng = seed.child("chambers").child(forms.size()).rng();
            ChamberForm form = new ChamberForm(site, layout.trails().get(forms.size()), style, rng);
            forms.add(form);
            buckets.fill(
                    site.min(),
                    site.max(),
                    FAR,
                    middle -> site.outside(middle) < FAR + HALF_DIAGONAL,
                    bucket -> bucket.chambers.add(form));
        }
        chambers = List.copyOf(forms);
        Rng rng = seed.child("tunnels").rng();
        for (CaveTunnel tunnel : layout.tunnels()) {
            List<Vector3dc> line = layout.wholeLine(tunnel);
            TunnelForm form = new TunnelForm(layout, tunnel, grain, rng);
            for (int piece = 0; piece < line.size() - 1; piece++) {
                int number = piece;
                Segment way = new Segment(line.get(piece), line.get(piece + 1));
                double reach = style.reach() + FAR;
                buckets.fill(
                        way.from(),
                        way.to(),
                        reach,
                        middle -> way.distanceTo(middle) < reach + HALF_DIAGONAL,
                        bucket -> add(form, number, bucket.runs));
            }
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private static void add(TunnelForm tunnel, int piece, List<Run> runs) {
        if (runs.isEmpty() || runs.get(runs.size() - 1).tunnel != tunnel) {
            runs.add(new Run(tunnel, piece));
        }
        runs.get(runs.size() - 1).end = piece + 1;
    }

    public Grain grain() {
        return grain;
    }

    /** By the numbers of their rooms. */
    public List<ChamberForm> chambers() {
        return chambers;
    }

    @Override
    public double at(double x, double y, double z) {
        Bucket bucket = buckets.at(x, y, z);
        if (bucket == null) {
            return -FAR;
        }
        double swell = grain.swell(x, y, z);
        double facet = grain.facet(x, y, z);
        double wear = grain.wear(x, y, z, swell, facet);
        double air = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < bucket.chambers.size(); i++) {
            air = Math.max(air, bucket.chambers.get(i).air(x, y, z, swell, facet, wear));
        }
        for (int i = 0; i < bucket.runs.size(); i++) {
            Run run = bucket.runs.get(i);
            air = run.tunnel.joined(air, run.first, run.end, x, y, z, swell, facet, wear);
        }
        return Math.max(-FAR, Math.min(FAR, air));
    }
}
