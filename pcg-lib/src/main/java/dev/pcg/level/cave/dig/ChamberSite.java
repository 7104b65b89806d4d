package dev.pcg.level.cave.dig;

import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.chamber.Landmark;
import dev.pcg.mesh.Vectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where a chamber lies, and the envelope that its walls never pass: an upright prism over a stadium.
 *
 * @param size the radius of a circle that takes about as much ground
 * @param centre the middle of its main floor
 * @param along the level direction of its spine
 * @param radius of the envelope, round the spine
 * @param bottom of the envelope, from the floor, as are the heights after it
 * @param lowestMouth where the trails of tunnels may enter
 */
public record ChamberSite(
        ChamberKind kind,
        Landmark landmark,
        double size,
        Proportions body,
        Vector3dc centre,
        Vector3dc along,
        double radius,
        double bottom,
        double top,
        double lowestMouth,
        double highestMouth) {
    /** What the envelope leaves round the body for rough walls. */
    private static final double MARGIN = 2.4;

    public static final double CHIMNEY_HEIGHT = 6;

    /** A site at the origin. */
    static ChamberSite of(ChamberKind kind, Landmark landmark, double size, Proportions body, DigStyle style) {
        double flying = style.walking() ? 0 : 1;
        double lowest = style.drop() - flying * body.mouthsBelow() * body.depth();
        double highest = style.drop() + flying * body.mouthsAbove() * body.height();
        double roof = body.height() + MARGIN + (landmark == Landmark.SKYLIGHT ? CHIMNEY_HEIGHT : 0);
        return new ChamberSite(
                kind,
                landmark,
                size,
                body,
                new Vector3d(),
                new Vector3d(1, 0, 0),
                Math.max(body.radius() + MARGIN, ChamberTrails.ringRadius(kind, body, style) + style.reach() + 1),
                Math.min(-body.depth() - MARGIN, lowest - style.reach()),
                Math.max(roof, Math.max(highest, ChamberTrails.heightOf(style)) + style.reach()),
                lowest,
                highest);
    }

    ChamberSite placed(Vector3dc otherCentre, Vector3dc otherWay) {
        return new ChamberSite(
                kind, landmark, size, body, otherCentre, otherWay, radius, bottom, top, lowestMouth, highestMouth);
    }

    public double floor() {
        return centre.y();
    }

    /** A point by how far it lies along the spine, above the floor, and across the spine. */
    public Vector3d point(double ahead, double up, double aside) {
        return new Vector3d(along.x() * ahead - along.z() * aside, up, along.z() * ahead + along.x() * aside)
                .add(centre);
    }

    public double ahead(double x, double z) {
        return (x - centre.x()) * along.x() + (z - centre.z()) * along.z();
    }

    public double aside(double x, double z) {
        return (z - centre.z()) * along.x() - (x - centre.x()) * along.z();
    }

    /** The level distance from the spine. */
    public double fromSpine(double x, double z) {
        double beyond = Math.max(0, Math.abs(ahead(x, z)) - body.halfSpine());
        double aside = aside(x, z);
        return Math.sqrt(beyond * beyond + aside * aside);
    }

    /** How far outside the envelope a point is, along the worst of the level and the upright; below zero within. */
    public double outside(double x, double y, double z) {
        return Math.max(fromSpine(x, z) - radius, Math.max(floor() + bottom - y, y - floor() - top));
    }

    public double outside(Vector3dc point) {
        return outside(point.x(), point.y(), point.z());
    }

    /** The point of the spine that is nearest to another. */
    Vector3d onSpine(Vector3dc point) {
        return point(Math.max(-body.halfSpine(), Math.min(body.halfSpine(), ahead(point.x(), point.z()))), 0, 0);
    }

    /** The level direction away from the spine. */
    Vector3d outward(Vector3dc point) {
        Vector3d spine = onSpine(point);
        return Vectors.unit(point.x() - spine.x, 0, point.z() - spine.z);
    }

    /** The height at which a tunnel from some height would best meet it. */
    double mouthNearest(double y) {
        return Math.max(floor() + lowestMouth, Math.min(floor() + highestMouth, y));
    }

    /** The lowest corner of the box round the envelope. */
    public Vector3d min() {
        return point(body.halfSpine(), 0, 0).min(point(-body.halfSpine(), 0, 0)).add(-radius, bottom, -radius);
    }

    public Vector3d max() {
        return point(body.halfSpine(), 0, 0).max(point(-body.halfSpine(), 0, 0)).add(radius, top, radius);
    }
}
