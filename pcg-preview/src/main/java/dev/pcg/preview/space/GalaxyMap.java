package dev.pcg.preview.space;

import dev.pcg.data.Names;
import dev.pcg.mesh.Colours;
import dev.pcg.preview.draw.Captions;
import dev.pcg.preview.draw.Figure;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.Pen;
import dev.pcg.preview.draw.Signs;
import dev.pcg.space.Galaxy;
import dev.pcg.space.Star;
import dev.pcg.space.StarClass;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A galaxy from above its pole, with its brightest stars named, and below that from its edge. */
public final class GalaxyMap implements Figure {
    private static final int SIDE = 1040;
    private static final int EDGE_VIEW = 250;
    private static final int MOST_NAMES = 32;

    /** Names keep this many pixels apart, so that they spread over the whole map. */
    private static final double NAME_SPACING = 105;

    private static final int PUFFS_PER_PIXEL_OF_WIDTH = 220;
    private static final Color CORE_RIM = new Color(0xFFE9C4);

    private final Galaxy galaxy;
    private final List<Star> stars;

    public GalaxyMap(Galaxy galaxy) {
        this.galaxy = galaxy;
        stars = IntStream.range(0, galaxy.size()).mapToObj(galaxy::star).toList();
    }

    @Override
    public String name() {
        return galaxy.name();
    }

    @Override
    public Dimension size() {
        return new Dimension(SIDE, SIDE + EDGE_VIEW);
    }

    @Override
    public void draw(Pen pen, Rectangle2D area) {
        boolean large = area.getWidth() >= Captions.NARROWEST;
        Rectangle above = area.getBounds();
        above.height -= large ? EDGE_VIEW : 0;
        double side = Math.min(above.width, above.height);
        double scale = side / (2.08 * galaxy.radius());
        List<Galaxy.Haze> haze = galaxy.haze((int) (PUFFS_PER_PIXEL_OF_WIDTH * side));
        Function<Vector3dc, Point2D> place = view(above, scale, new Vector3d(0, 0, 1));
        pen.image(Starlight.expose(haze, place, above, 0.2 * side * side), above);
        drawStars(pen, place, above, large ? 1 : 0.3);
        drawCore(pen, place.apply(galaxy.centre()), Math.max(large ? 4.5 : 1.5, scale * galaxy.coreRadius()));
        if (large) {
            Rectangle beside = new Rectangle(above.x, above.y + above.height, above.width, EDGE_VIEW);
            Function<Vector3dc, Point2D> edgeOn = view(beside, scale, new Vector3d(0, -1, 0));
            pen.image(Starlight.expose(haze, edgeOn, beside, 0.075 * side * side), beside);
            drawStars(pen, edgeOn, beside, 0.5);
            pen.text(
                    Names.of(galaxy.shape()) + ", in chunk " + galaxy.chunk(), above.x, above.y, 13.5, Inks.FAINT_TEXT);
            pen.text("from the edge", beside.x, beside.y + 30, 13.5, Inks.FAINT_TEXT);
            Captions captions = new Captions(pen, above);
            captions.scaleBar(scale);
            nameStars(captions, place);
        }
    }

    @Override
    public List<Entry> legend() {
        List<Entry> entries = new ArrayList<>();
        for (StarClass type : StarClass.values()) {
            long count = stars.stream().filter(star -> star.type() == type).count();
            entries.add(new Entry(Names.of(type) + " stars: " + count, (pen, at) -> drawStar(pen, at, type, 1.5)));
        }
        entries.add(new Entry("black hole", (pen, at) -> drawCore(pen, at, 4.5)));
        entries.add(
                new Entry("a system's --index", (pen, at) -> pen.label("17", at.getX(), at.getY(), 11.5, Inks.TEXT)));
        return entries;
    }

    /** A parallel view with the galaxy's own x to the right, and another of its axes downward. */
    private Function<Vector3dc, Point2D> view(Rectangle area, double scale, Vector3dc ownDown) {
        Vector3d right = galaxy.axis(new Vector3d(scale, 0, 0));
        Vector3d down = galaxy.axis(ownDown).mul(scale);
        double left = area.getCenterX() - right.dot(galaxy.centre());
        double top = area.getCenterY() - down.dot(galaxy.centre());
        return point -> new Point2D.Double(left + right.dot(point), top + down.dot(point));
    }

    private void drawStars(Pen pen, Function<Vector3dc, Point2D> place, Rectangle area, double size) {
        for (int index = 0; index < stars.size(); index++) {
            Point2D at = place.apply(galaxy.position(index));
            if (area.contains(at)) {
                drawStar(pen, at, stars.get(index).type(), size);
            }
        }
    }

    private void nameStars(Captions captions, Function<Vector3dc, Point2D> place) {
        captions.spare(place.apply(galaxy.centre()), 30);
        List<Point2D> named = new ArrayList<>();
        for (int index : IntStream.range(0, stars.size())
                .boxed()
                .sorted(Comparator.comparingDouble(each -> -stars.get(each).radius()))
                .toList()) {
            Point2D at = place.apply(galaxy.position(index));
            if (named.size() < MOST_NAMES
                    && named.stream().allMatch(other -> other.distance(at) > NAME_SPACING)
                    && captions.name(index + " " + stars.get(index).name(), at, 4, 11.5, Inks.TEXT)) {
                named.add(at);
                captions.spare(at, 4);
            }
        }
    }

    private static void drawStar(Pen pen, Point2D at, StarClass type, double size) {
        double radius = size * (1.15 + 0.3 * type.ordinal());
        pen.glow(at, 5 * radius, Inks.fade(new Color(type.colour()), 0.75));
        pen.fill(Signs.disc(at, radius), new Color(Colours.shade(type.colour(), 1.35)));
    }

    private static void drawCore(Pen pen, Point2D at, double radius) {
        pen.glow(at, 3.5 * radius, CORE_RIM);
        pen.fill(Signs.disc(at, radius), Color.BLACK);
    }
}
