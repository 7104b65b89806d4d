package dev.pcg.level.prop;

import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.function.ToIntFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Adds closed solids that face outward to a {@link TriangleBatch}. Points and lengths are those of the current {@link Pose}.
 * Let solids sink into each other: two that share an edge exactly are no longer a surface.
 */
public final class Solids {
    private static final int MOST_SIDES = 32;
    /** By the number of sides: the cosine and sine of each corner. A side, and not a corner, faces along x. */
    private static final double[][] CIRCLES = circles();

    private final TriangleBatch batch;
    private Pose pose = Pose.WORLD;
    private int tint = TriangleBatch.WHITE;
    private ToIntFunction<Vector3dc> shade = point -> TriangleBatch.WHITE;
    private boolean smooth;

    public Solids(TriangleBatch batch) {
        this.batch = batch;
    }

    private static double[][] circles() {
        double[][] circles = new double[MOST_SIDES + 1][];
        for (int sides = 0; sides <= MOST_SIDES; sides++) {
            circles[sides] = new double[2 * sides];
            for (int corner = 0; corner < sides; corner++) {
                circles[sides][2 * corner] = StrictMath.cos(2 * Math.PI * (corner + 0.5) / sides);
                circles[sides][2 * corner + 1] = StrictMath.sin(2 * Math.PI * (corner + 0.5) / sides);
            }
        }
        return circles;
    }

    public TriangleBatch batch() {
        return batch;
    }

    public Pose pose() {
        return pose;
    }

    public Solids at(Pose other) {
        pose = other;
        return this;
    }

    /** What follows has a slot's material, with no tint, and flat faces. */
    public Solids slot(String slot) {
        batch.slot(slot);
        tint = TriangleBatch.WHITE;
        smooth = false;
        return this;
    }

    /** Multiplies the colours of what follows, until the next slot. */
    public Solids tint(int colour) {
        tint = colour;
        return this;
    }

    /** Shades what follows as if it were round, but for its sharp edges, until the next slot. */
    public Solids smooth() {
        smooth = true;
        return this;
    }

    /** Gives a further tint, such as ambient occlusion, to each later vertex by where it finally lies. */
    public Solids shade(ToIntFunction<Vector3dc> other) {
        shade = other;
        return this;
    }

    /** A box between two corners. */
    public Solids box(double x0, double y0, double z0, double x1, double y1, double z1) {
        Pose own = pose;
        return at(own.moved((x0 + x1) / 2, 0, (z0 + z1) / 2))
                .stack(x1 - x0, z1 - z0, 0, y0, 0, y1)
                .at(own);
    }

    /** Rectangles about the y axis, one above another. Each pair of numbers is an inset from the sides, and a height. */
    public Solids stack(double width, double depth, double... profile) {
        Vector3d[][] rings = new Vector3d[profile.length / 2][];
        for (int ring = 0; ring < rings.length; ring++) {
            double x = width / 2 - profile[2 * ring];
            double z = depth / 2 - profile[2 * ring];
            double y = profile[2 * ring + 1];
            rings[ring] = new Vector3d[] {
                new Vector3d(-x, y, z), new Vector3d(x, y, z), new Vector3d(x, y, -z), new Vector3d(-x, y, -z)
            };
        }
        return loft(false, rings);
    }

    /** A shape turned about the y axis. Each pair of numbers is a radius and a height; at an end, 0 gives a tip. */
    public Solids lathe(int sides, double... profile) {
        return loft(false, turn(sides, profile));
    }

    /** The same, with each point moved at random by up to a share of its radius. */
    public Solids lump(int sides, double roughness, Rng rng, double... profile) {
        Vector3d[][] rings = turn(sides, profile);
        for (int ring = 0; ring < rings.length; ring++) {
            // No ring may pass its neighbours, and those at the ends stay flat for their caps.
            double slack = ring == 0 || ring == rings.length - 1
                    ? 0
                    : Math.min(
                            Math.abs(profile[2 * ring + 1] - profile[2 * ring - 1]),
                            Math.abs(profile[2 * ring + 3] - profile[2 * ring + 1]));
            for (Vector3d point : rings[ring]) {
                double swell = 1 + rng.uniform(-roughness, roughness);
                point.mul(swell, 1, swell).add(0, slack * rng.uniform(-roughness, roughness), 0);
            }
        }
        return loft(false, rings);
    }

    /** A straight beam. Its height is as nearly along y as can be; a bevel above 0 cuts its four long edges. */
    public Solids beam(Vector3dc from, Vector3dc to, double width, double height, double bevel) {
        double x = width / 2;
        double y = height / 2;
        double[] section = bevel == 0
                ? new double[] {-x, -y, x, -y, x, y, -x, y}
                : new double[] {
                    bevel - x, -y, x - bevel, -y, x, bevel - y, x, y - bevel, x - bevel, y, bevel - x, y, -x, y - bevel,
                    -x, bevel - y
                };
        return sweep(
                section,
                Pose.of(from, new Vector3d(to).sub(from), Pose.WORLD.y(), 1).x(),
                from,
                to);
    }

    /** A round pipe along a line, with mitred bends. */
    public Solids tube(int sides, double radius, Vector3dc... line) {
        double[] section = CIRCLES[sides].clone();
        for (int i = 0; i < section.length; i++) {
            section[i] *= radius;
        }
        Vector3d first = new Vector3d(line[1]).sub(line[0]);
        return sweep(section, Pose.of(line[0], first, Pose.WORLD.y(), 1).x(), line);
    }

    /**
     * A cross-section carried along a line, with mitred bends.
     *
     * @param section pairs of numbers: along {@code across}, and along its cross product with the line's way
     * @param across a unit vector square to the first stretch
     */
    public Solids sweep(double[] section, Vector3dc across, Vector3dc... line) {
        Vector3d[][] rings = new Vector3d[line.length][section.length / 2];
        Vector3d way = Vectors.unit(new Vector3d(line[1]).sub(line[0]));
        Vector3d other = Vectors.cross(across, way);
        for (int corner = 0; corner < rings[0].length; corner++) {
            rings[0][corner] = new Vector3d(across)
                    .mul(section[2 * corner])
                    .add(new Vector3d(other).mul(section[2 * corner + 1]))
                    .add(line[0]);
        }
        for (int ring = 1; ring < line.length; ring++) {
            Vector3d next = ring + 1 < line.length ? Vectors.unit(new Vector3d(line[ring + 1]).sub(line[ring])) : way;
            Vector3d mitre = new Vector3d(way).add(next);
            for (int corner = 0; corner < rings[0].length; corner++) {
                Vector3dc last = rings[ring - 1][corner];
                double run = Vectors.dot(new Vector3d(line[ring]).sub(last), mitre) / Vectors.dot(way, mitre);
                rings[ring][corner] = new Vector3d(way).mul(run).add(last);
            }
            way = next;
        }
        return loft(true, rings);
    }

    /**
     * A skin over two or more rings with the same number of points. The first or last may be a single tip; otherwise it
     * is flat, and all of it can be seen from its first point.
     *
     * @param lengthwise whether a texture's u, and so a timber's grain, runs from ring to ring and not round them
     */
    public Solids loft(boolean lengthwise, Vector3dc[]... rings) {
        Vector3dc[][] placed = new Vector3dc[rings.length][];
        for (int ring = 0; ring < rings.length; ring++) {
            placed[ring] = new Vector3dc[rings[ring].length];
            for (int corner = 0; corner < placed[ring].length; corner++) {
                placed[ring][corner] = pose.point(rings[ring][corner]);
            }
        }
        new Loft(batch, placed, smooth, lengthwise, point -> TriangleBatch.multiply(tint, shade.applyAsInt(point)))
                .add();
        return this;
    }

    private static Vector3d[][] turn(int sides, double[] profile) {
        Vector3d[][] rings = new Vector3d[profile.length / 2][];
        for (int ring = 0; ring < rings.length; ring++) {
            double radius = profile[2 * ring];
            rings[ring] = new Vector3d[radius == 0 ? 1 : sides];
            for (int corner = 0; corner < rings[ring].length; corner++) {
                rings[ring][corner] = new Vector3d(
                        radius * CIRCLES[sides][2 * corner],
                        profile[2 * ring + 1],
                        -radius * CIRCLES[sides][2 * corner + 1]);
            }
        }
        return rings;
    }
}
