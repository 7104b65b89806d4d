package dev.pcg.level.cave.rock;

import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.dig.ChamberSite;
import dev.pcg.level.cave.dig.ChamberTrails;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Draws each kind of chamber. The numbers are its drawing, as shares of the chamber's size or in metres. */
final class ChamberSculptor {
    private static final int ARCH_LIMBS = 6;
    private static final double FLOOR_FOR_A_PILLAR = 34;
    private static final int MOST_PILLARS = 60;

    private final ChamberSite site;
    private final ChamberTrails trails;
    private final double core;
    private final Rng rng;
    private final Sculpture parts = new Sculpture();
    private final double half;
    private final double radius;
    private final double height;
    private final double depth;

    ChamberSculptor(ChamberSite site, ChamberTrails trails, double core, Rng rng) {
        this.site = site;
        this.trails = trails;
        this.core = core;
        this.rng = rng;
        half = site.body().halfSpine();
        radius = site.body().radius();
        height = site.body().height();
        depth = site.body().depth();
    }

    /** All but its landmark and what stands round that. */
    Sculpture body() {
        switch (site.kind()) {
            case DOME -> vault(0.84, 5);
            case CHASM -> chasm();
            case SHAFT -> shaft();
            case GALLERY -> gallery();
            case GEODE -> geode();
            case ARCHES -> arches();
            case BRIDGE -> bridge();
            case PILLARS -> vault(0.9, 6);
            case TERRACES -> terraces();
            case POOL -> pool();
            case HALL -> parts.vaults.add(new Lobe(0, 0, 0, half + 0.42 * radius, height, 0.92 * radius));
        }
        return parts;
    }

    /** Adds pillars and fallen blocks where they leave the trails and the landmark free. */
    void furnish(Vector3dc landmark) {
        double area = radius * (Math.PI * radius + 4 * half);
        boolean isForest = site.kind() == ChamberKind.PILLARS;
        int wanted = List.of(ChamberKind.HALL, ChamberKind.GEODE, ChamberKind.TERRACES)
                                .contains(site.kind())
                        || depth > radius / 2
                ? 0
                : Math.min(MOST_PILLARS, (int) (area / (isForest ? FLOOR_FOR_A_PILLAR : 4 * FLOOR_FOR_A_PILLAR)));
        List<Vector3dc> taken = new ArrayList<>(List.of(landmark));
        for (int tries = 10 * wanted; tries > 0 && taken.size() <= wanted; tries--) {
            Vector3d place = somewhere();
            double waist = rng.uniform(0.75, 1.1);
            if (trails.gapAt(place) > 0.7 * core + waist
                    && taken.stream().allMatch(other -> Vectors.distance(other, place) > 4)) {
                taken.add(place);
                double roof = parts.roofAt(site.ahead(place.x, place.z), site.aside(place.x, place.z));
                if (isForest || rng.chance(0.5)) {
                    addPillar(parts, place, depth, roof, waist, rng);
                } else {
                    Vector3d foot = new Vector3d(place).sub(0, depth, 0);
                    parts.stones.add(new Limb(
                            foot, 2 * waist, place.add(rng.unitVector()).add(0, 0.4, 0), 1.4 * waist));
                }
            }
        }
    }

    /** A place on the floor, within the walls. */
    Vector3d somewhere() {
        double angle = rng.uniform(0, 2 * Math.PI);
        double out = 0.85 * radius * Math.sqrt(rng.nextDouble());
        return site.point(half * rng.uniform(-1, 1) + out * StrictMath.cos(angle), 0, out * StrictMath.sin(angle));
    }

    static void addPillar(Sculpture parts, Vector3dc place, double depth, double roof, double waist, Rng rng) {
        Vector3d middle =
                new Vector3d(place).add(rng.uniform(-0.3, 0.3), roof * rng.uniform(0.35, 0.55), rng.uniform(-0.3, 0.3));
        parts.stones.add(new Limb(new Vector3d(place).sub(0, depth + waist, 0), 1.9 * waist, middle, waist));
        parts.stones.add(new Limb(middle, waist, new Vector3d(place).add(0, roof + 1.5, 0), 2.2 * waist));
    }

    /** One large lobe, widest a little above the floor so that its walls overhang, and smaller bays round it. */
    private void vault(double share, int bays) {
        parts.vaults.add(new Lobe(0, 0.22 * height, 0, half + share * radius, 0.78 * height, share * radius));
        double start = rng.uniform(0, 2 * Math.PI);
        for (int bay = 0; bay < bays; bay++) {
            double angle = start + 2 * Math.PI * (bay + rng.uniform(-0.3, 0.3)) / bays;
            double size = radius * rng.uniform(0.36, 0.55);
            double tall = Math.max(4, height * rng.uniform(0.4, 0.8));
            double out = radius + 0.5 - size;
            double ahead = (half + out) * StrictMath.cos(angle);
            parts.vaults.add(new Lobe(ahead, 0.3 * tall, out * StrictMath.sin(angle), size, 0.7 * tall, size));
        }
    }

    /** Lobes in a row that wanders from side to side. */
    private void chain(List<Lobe> lobes, int count, double up, double tall, double wide) {
        double side = rng.chance(0.5) ? 1 : -1;
        for (int i = 0; i < count; i++, side = -side) {
            double ahead = half * (2.0 * i / (count - 1) - 1);
            double width = wide * rng.uniform(0.85, 1);
            double length = radius + (i == 0 || i == count - 1 ? 0 : 0.3 * half);
            double aside = side * (radius - width) * rng.uniform(0.5, 1);
            lobes.add(new Lobe(ahead, up, aside, length, tall * rng.uniform(0.75, 1), width));
        }
    }

    private void chasm() {
        chain(parts.vaults, 4, 0.1 * height, 0.9 * height, 0.95 * radius);
        chain(parts.pits, 4, -0.2 * depth, depth, 0.8 * radius);
        parts.pool = -0.72 * depth;
    }

    private void shaft() {
        for (int i = 0; i < 4; i++) {
            double size = radius * rng.uniform(0.8, 0.95);
            Vector3d drift = rng.unitVector().mul(radius - size + 0.6);
            parts.vaults.add(new Lobe(drift.x, height * (0.08 + 0.2 * i), drift.z, size, 0.32 * height, size));
        }
        parts.pits.add(new Lobe(0, -0.25 * depth, 0, 0.85 * radius, depth, 0.85 * radius));
        parts.pool = -0.7 * depth;
    }

    private void gallery() {
        chain(parts.vaults, 5, 0.25 * height, 0.75 * height, 0.92 * radius);
        chain(parts.pits, 4, 0.2, depth + 0.4, 0.5 * radius);
        parts.pool = -0.55;
    }

    private void geode() {
        Lobe ball = new Lobe(0, (height - depth) / 2, 0, radius, (height + depth) / 2, radius);
        parts.vaults.add(ball);
        parts.pits.add(ball);
    }

    private void arches() {
        vault(0.95, 4);
        int count = Math.max(2, (int) Math.rint(half / 3.2 + 1));
        for (int arch = 0; arch < count; arch++) {
            double ahead = half * (2.0 * arch / (count - 1) - 1);
            double skew = rng.uniform(-1.2, 1.2);
            double rise = Math.max(2 * core + 1.6, parts.roofAt(ahead, 0) * rng.uniform(0.55, 0.7));
            double span = radius * rng.uniform(0.55, 0.72);
            Vector3d last = site.point(ahead + skew, -1, span);
            for (int i = 1; i <= ARCH_LIMBS; i++) {
                double cos = StrictMath.cos(Math.PI * i / ARCH_LIMBS);
                double before = StrictMath.cos(Math.PI * (i - 1) / ARCH_LIMBS);
                Vector3d next = site.point(ahead + skew * cos, (rise + 1) * Math.sqrt(1 - cos * cos) - 1, span * cos);
                parts.stones.add(new Limb(last, 0.9 + 0.6 * before * before, next, 0.9 + 0.6 * cos * cos));
                last = next;
            }
        }
    }

    private void bridge() {
        vault(0.95, 4);
        parts.pits.add(new Lobe(0, -0.2 * depth, 0, 0.8 * (half + radius), 0.95 * depth, 0.95 * radius));
        parts.pool = -0.7 * depth;
        for (int side = -1; side <= 1; side += 2) {
            Vector3d abutment = site.point(side * (half + radius), -2.6, 0);
            parts.spans.add(new Limb(site.point(0, -0.3, 0), 1.5, abutment, 3.8));
        }
    }

    /** Widest high up, to leave space above the last step. */
    private void terraces() {
        vault(0.8, 5);
        parts.vaults.add(new Lobe(0, 0.45 * height, 0, radius, 0.5 * height, radius));
    }

    private void pool() {
        vault(0.92, 5);
        Vector3d drift = rng.unitVector().mul(0.18 * radius);
        parts.pits.add(new Lobe(drift.x, 0.5, drift.z, 0.85 * radius, depth + 0.5, 0.75 * radius));
        parts.pool = -0.5;
    }
}
