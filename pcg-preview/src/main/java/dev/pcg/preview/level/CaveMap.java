package dev.pcg.preview.level;

import dev.pcg.data.Names;
import dev.pcg.level.Section;
import dev.pcg.level.cave.CaveLevel;
import dev.pcg.level.cave.chamber.Chamber;
import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.preview.draw.Figure;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.Pen;
import dev.pcg.preview.draw.RoleInks;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3fc;

/** A cave from above, with its roof off: the floors in relief, paler where they are higher, and the pools between them. */
public final class CaveMap implements Figure {
    private static final int USUAL_SIDE = 1100;
    private static final int LARGE_SIDE = 2600;
    private static final int MOST_ROOMS_OF_USUAL_SIDE = 40;
    private static final int FINENESS = 2;

    /** In a smaller scale, names would hide the chambers. */
    private static final double LEAST_NAMED_SCALE = 3;

    private static final int POOL = 0x2F86A8;
    private static final int ROCK = 0xB4AA9A;
    private static final double ROLE_SHARE = 0.55;
    private static final double DARKEST_DEPTH = 0.62;

    private final CaveLevel cave;
    private final Bounds bounds;

    public CaveMap(CaveLevel cave) {
        this.cave = cave;
        bounds = cave.bounds();
    }

    @Override
    public Dimension size() {
        Vector3fc size = bounds.size();
        int side = cave.rooms().size() > MOST_ROOMS_OF_USUAL_SIDE ? LARGE_SIDE : USUAL_SIDE;
        double scale = side / Math.max(size.x(), size.z());
        return new Dimension((int) Math.max(side / 2.0, scale * size.x()), (int) (scale * size.z()));
    }

    @Override
    public void draw(Pen pen, Rectangle2D area) {
        Vector3fc size = bounds.size();
        double scale = Math.min(area.getWidth() / size.x(), area.getHeight() / size.z());
        double left = area.getCenterX() - scale * size.x() / 2;
        double top = area.getCenterY() - scale * size.z() / 2;
        Function<Vector3fc, Point2D> place = point -> new Point2D.Double(
                left + scale * (point.x() - bounds.min().x()),
                top + scale * (point.z() - bounds.min().z()));
        pen.image(floors(FINENESS * scale), new Rectangle2D.Double(left, top, scale * size.x(), scale * size.z()));
        LevelMarks.draw(pen, cave, area, scale * cave.cellSize(), place, (from, to) -> true);
        for (Chamber chamber : scale < LEAST_NAMED_SCALE ? List.<Chamber>of() : cave.chambers()) {
            Bounds room = cave.rooms().get(chamber.room()).bounds();
            String name = Names.of(chamber.kind()) + ", " + Names.of(chamber.landmark());
            pen.label(
                    name,
                    place.apply(room.centre()).getX(),
                    place.apply(room.max()).getY() - 6,
                    12,
                    Inks.TEXT);
        }
    }

    @Override
    public List<Entry> legend() {
        return LevelMarks.legend(cave, "tunnel", new Color(ROCK), Inks.DOOR);
    }

    /** The highest floor under each pixel. */
    private BufferedImage floors(double scale) {
        int width = (int) (scale * bounds.size().x()) + 1;
        int height = (int) (scale * bounds.size().z()) + 1;
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        float[] highest = new float[width * height];
        Arrays.fill(highest, Float.NEGATIVE_INFINITY);
        List<Chamber> chambers = cave.chambers();
        RoleInks inks = new RoleInks(cave);
        for (Section section : cave.sections()) {
            String role = section.role();
            int colour = role != null ? Colours.mix(ROCK, inks.of(role).getRGB(), ROLE_SHARE) : ROCK;
            double pool = role != null
                    ? chambers.get(section.id()).pool().orElse(Double.NEGATIVE_INFINITY)
                    : Double.NEGATIVE_INFINITY;
            Mesh mesh = cave.rock(section).mesh(section.name(), Material.matte("rock", ROCK));
            float[] vertices = mesh.vertexArray(Attribute.POSITION, Attribute.NORMAL);
            for (int at = 0; at < vertices.length; at += 6) {
                vertices[at] = (float) (scale * (vertices[at] - bounds.min().x()));
                vertices[at + 2] =
                        (float) (scale * (vertices[at + 2] - bounds.min().z()));
            }
            int[] corners = mesh.indexArray();
            for (int i = 0; i < corners.length; i += 3) {
                fill(vertices, 6 * corners[i], 6 * corners[i + 1], 6 * corners[i + 2], colour, pool, highest, image);
            }
        }
        return image;
    }

    private void fill(float[] v, int a, int b, int c, int colour, double pool, float[] highest, BufferedImage image) {
        float area = (v[b + 2] - v[a + 2]) * (v[c] - v[a]) - (v[b] - v[a]) * (v[c + 2] - v[a + 2]);
        int right = (int) Math.max(v[a], Math.max(v[b], v[c]));
        int bottom = (int) Math.max(v[a + 2], Math.max(v[b + 2], v[c + 2]));
        for (int y = (int) Math.ceil(Math.min(v[a + 2], Math.min(v[b + 2], v[c + 2]))); area > 0 && y <= bottom; y++) {
            for (int x = (int) Math.ceil(Math.min(v[a], Math.min(v[b], v[c]))); x <= right; x++) {
                float ofB = ((y - v[a + 2]) * (v[c] - v[a]) - (x - v[a]) * (v[c + 2] - v[a + 2])) / area;
                float ofC = ((v[b + 2] - v[a + 2]) * (x - v[a]) - (v[b] - v[a]) * (y - v[a + 2])) / area;
                float ofA = 1 - ofB - ofC;
                float level = ofA * v[a + 1] + ofB * v[b + 1] + ofC * v[c + 1];
                if (Math.min(ofA, Math.min(ofB, ofC)) > -1e-4 && level > highest[y * image.getWidth() + x]) {
                    highest[y * image.getWidth() + x] = level;
                    double light = ofA * lightOn(v, a) + ofB * lightOn(v, b) + ofC * lightOn(v, c);
                    double depth = (bounds.max().y() - level) / bounds.size().y();
                    int shaded = level < pool
                            ? POOL
                            : Colours.shade(colour, Math.max(0.2, light) * (1.25 - DARKEST_DEPTH * depth));
                    image.setRGB(x, y, 0xFF000000 | shaded);
                }
            }
        }
    }

    /** From the north-west, as on any relief map. */
    private static double lightOn(float[] vertices, int at) {
        return 0.2 + 0.72 * vertices[at + 4] - 0.35 * (vertices[at + 3] + vertices[at + 5]);
    }
}
