package dev.pcg.level.cave.rock;

import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.dig.ChamberSite;
import dev.pcg.level.cave.dig.ChamberTrails;
import dev.pcg.random.Rng;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Draws each landmark. The numbers are its drawing, as shares of its size and of the roof's height, or in metres. */
final class LandmarkSculptor {
    /** How far above the floor the mound under a prop ends. */
    static final double MOUND_HEIGHT = 0.5;

    private static final int PLACES_TRIED = 24;
    private static final int WINDOW_LIMBS = 8;
    private static final double GOLDEN_ANGLE = 2.399963;

    private final ChamberSite site;
    private final Sculpture parts;
    private final Rng rng;
    private final Vector3dc place;
    private final double size;
    private final double roof;

    /** Takes the place, of some that are offered, that has most space beside the trails and under the roof. */
    LandmarkSculptor(
            ChamberSite site, ChamberTrails trails, double core, Sculpture parts, Supplier<Vector3dc> places, Rng rng) {
        this.site = site;
        this.parts = parts;
        this.rng = rng;
        Vector3dc best = site.centre();
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < PLACES_TRIED; i++) {
            Vector3dc tried = i == 0 ? site.centre() : places.get();
            double space = Math.min(trails.gapAt(tried), 0.75 * roofAt(tried)) + 0.25 * roofAt(tried);
            // The steps of terraces would bury it.
            space += i == 0 && site.kind() == ChamberKind.TERRACES ? site.body().radius() : 0;
            if (space > most) {
                most = space;
                best = tried;
            }
        }
        place = best;
        roof = site.kind() == ChamberKind.HALL ? site.body().height() : Math.max(4, roofAt(place));
        size = Math.max(1.5, Math.min(trails.gapAt(place) - 0.8 * core, 0.3 * roof));
    }

    Vector3dc place() {
        return place;
    }

    /** The radius of its foot. */
    double size() {
        return size;
    }

    double roof() {
        return roof;
    }

    void draw() {
        switch (site.landmark()) {
            case SPIRE -> spikes(-1, 0.78 * roof, 3);
            case COLUMN ->
                ChamberSculptor.addPillar(parts, place, site.body().depth(), roof, Math.max(1, 0.42 * size), rng);
            case CHANDELIER -> spikes(roof + 1.5, Math.max(0.3 * roof, 2.2), 5);
            case HOODOO -> hoodoo();
            case WINDOW -> window();
            case CASCADE -> cascade();
            case SKYLIGHT -> skylight();
            case CRYSTAL, GROVE, MENHIRS -> mound();
        }
    }

    private double roofAt(Vector3dc point) {
        return parts.roofAt(site.ahead(point.x(), point.z()), site.aside(point.x(), point.z()));
    }

    private Vector3d at(double height) {
        return new Vector3d(place).add(0, height, 0);
    }

    private Vector3d beside(double height, double angle, double distance) {
        return at(height).add(distance * StrictMath.cos(angle), 0, distance * StrictMath.sin(angle));
    }

    private void spikes(double root, double tip, int lesser) {
        if (root < 0) {
            pedestal(root, size);
        }
        parts.stones.add(new Limb(at(root), 1.1 * size, beside(tip, rng.uniform(0, 6), 0.3), 0.35));
        for (int i = 0; i < lesser; i++) {
            double end = root + (tip - root) * rng.uniform(0.45, 0.75);
            parts.stones.add(new Limb(
                    beside(root, GOLDEN_ANGLE * i, 0.8 * size),
                    0.65 * size,
                    beside(end, GOLDEN_ANGLE * i, 1.05 * size),
                    0.3));
        }
    }

    private void hoodoo() {
        double neck = 0.5 * roof;
        pedestal(0, size);
        parts.stones.add(new Limb(at(0), 0.8 * size, at(neck), 0.7));
        parts.stones.add(new Limb(beside(neck + 0.6, 0, 0.3), 1.15 * size, beside(neck + 0.7, 3, 0.3), size, 2));
    }

    private void window() {
        double radius = Math.max(1.8, Math.min(size, 0.27 * roof));
        // On a stem where the roof allows, so that the trails pass beneath its widest part.
        double lift = Math.max(0, Math.min(3.2, roof - 2.2 * radius - 2.5));
        double angle = site.body().halfSpine() > 0
                ? StrictMath.atan2(site.along().z(), site.along().x())
                : rng.uniform(0, 3);
        pedestal(-0.3, 0.9 * size);
        parts.stones.add(new Limb(at(-0.5), 1.5, at(lift), 1));
        for (int i = 0; i < WINDOW_LIMBS; i++) {
            parts.stones.add(new Limb(
                    onRing(i, radius, angle).add(0, lift, 0),
                    0.85,
                    onRing(i + 1, radius, angle).add(0, lift, 0),
                    0.85));
        }
    }

    private Vector3d onRing(int corner, double radius, double angle) {
        double turn = 2 * Math.PI * corner / WINDOW_LIMBS;
        return beside(0.5 + radius * (1 - 1.1 * StrictMath.cos(turn)), angle, radius * StrictMath.sin(turn));
    }

    private void cascade() {
        pedestal(0, size);
        int tiers = (int) Math.max(3, Math.min(5, roof / 2.4));
        for (int tier = 0; tier < tiers; tier++) {
            double radius = 0.9 + size * (1 - (tier + 0.5) / tiers);
            Vector3d middle = beside(0.5 + 1.75 * tier, GOLDEN_ANGLE * tier, 0.3);
            parts.stones.add(new Limb(middle, radius, middle, radius, Math.max(1, radius / 0.9)));
        }
        parts.stones.add(new Limb(at(0), Math.max(1.2, 0.6 * size), at(1.75 * (tiers - 1)), 0.9));
    }

    private void skylight() {
        mound();
        double top = site.body().height() + ChamberSite.CHIMNEY_HEIGHT - 2;
        parts.chimneys.add(new Limb(at(roof - 1), 0.9 * size + 0.6, at(top), 0.5 * size + 0.7));
    }

    private void mound() {
        pedestal(MOUND_HEIGHT, 1.15 * size);
    }

    /** A flat-topped foot, which goes down to the bottom of any pit. */
    private void pedestal(double top, double radius) {
        double flatness = 2.5;
        Vector3d foot = at(Math.min(top - radius, -site.body().depth() - 1));
        parts.stones.add(new Limb(foot, 1.15 * radius, at(top - radius / flatness), radius, flatness));
    }
}
