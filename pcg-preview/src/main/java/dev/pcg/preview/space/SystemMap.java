package dev.pcg.preview.space;

import dev.pcg.Recipe;
import dev.pcg.data.Names;
import dev.pcg.mesh.Colours;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.preview.draw.Captions;
import dev.pcg.preview.draw.Figure;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.Pen;
import dev.pcg.preview.draw.Signs;
import dev.pcg.space.Belt;
import dev.pcg.space.Satellite;
import dev.pcg.space.StarSystem;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.geom.Arc2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A system from above at time 0, to scale but for what would be too small to see, over portraits of its planets. */
public final class SystemMap implements Figure {
    private static final int SIDE = 1040;
    private static final int ORBIT_STEPS = 160;
    private static final int MOST_ROCKS_OF_BELT = 6000;
    private static final Color COMET_ORBIT = new Color(0x307FB8CC, true);

    private final StarSystem system;
    private final PlanetRow portraits;

    public SystemMap(StarSystem system) {
        this.system = system;
        portraits = new PlanetRow(system);
    }

    @Override
    public String name() {
        return system.star().name();
    }

    @Override
    public Dimension size() {
        return new Dimension(SIDE, SIDE + portraits.height());
    }

    @Override
    public void draw(Pen pen, Rectangle2D area) {
        boolean large = area.getWidth() >= Captions.NARROWEST;
        Rectangle2D above = new Rectangle2D.Double(
                area.getX(), area.getY(), area.getWidth(), area.getHeight() - (large ? portraits.height() : 0));
        Plan plan = new Plan(pen, above, large ? 1 : 0.45);
        plan.draw();
        if (large) {
            plan.caption();
            portraits.draw(pen, area.getX(), above.getMaxY(), area.getWidth());
        }
    }

    @Override
    public List<Entry> legend() {
        List<Entry> entries = new ArrayList<>();
        entries.add(new Entry(Names.of(system.star().type()) + " star", (pen, at) -> drawStar(pen, at, 5, 14)));
        for (Satellite.Kind kind : Satellite.Kind.values()) {
            system.satellites(kind).stream()
                    .findFirst()
                    .ifPresent(first -> entries.add(new Entry(
                            Names.of(kind),
                            (pen, at) -> drawBody(pen, first, at, 1.3 * leastRadius(kind), Math.PI, 0.35))));
        }
        for (Belt belt : system.belts()) {
            entries.add(new Entry(Names.of(belt.composition()) + " asteroids", (pen, at) -> {
                for (int i = -2; i <= 2; i++) {
                    pen.fill(Signs.disc(moved(at, 2.4 * i, 4 * Math.abs(i)), 1.3), new Color(belt.colour()));
                }
            }));
        }
        return entries;
    }

    private void drawStar(Pen pen, Point2D at, double radius, double glare) {
        Color colour = new Color(system.star().colour());
        pen.glow(at, glare, Inks.fade(colour, 0.4));
        pen.glow(at, Math.min(glare, 4 * radius), colour);
        pen.fill(Signs.disc(at, radius), new Color(Colours.shade(colour.getRGB(), 1.3)));
        pen.glow(at, 1.5 * radius, Color.WHITE);
    }

    /** The angle is that of the way from the star, clockwise from the right. A comet's tail has a share of its usual length. */
    private static void drawBody(Pen pen, Satellite body, Point2D at, double radius, double outward, double tail) {
        Color colour = new Color(body.colour());
        switch (body.kind()) {
            case PLANET, MOON -> {
                if (body.air() != 0) {
                    pen.glow(at, 2.4 * radius, Inks.fade(new Color(body.air()), 0.8));
                }
                pen.fill(Signs.disc(at, radius), colour);
                pen.fill(
                        new Arc2D.Double(
                                Signs.disc(at, radius).getBounds2D(), -Math.toDegrees(outward) - 90, 180, Arc2D.CHORD),
                        Inks.fade(Inks.BACKGROUND, 0.62));
            }
            case COMET -> {
                for (int length = 6; length <= 36; length += 6) {
                    pen.stroke(
                            new Line2D.Double(at, moved(at, outward, tail * length)),
                            Inks.fade(colour, 0.1),
                            radius * (1 + length / 30.0));
                }
                pen.fill(Signs.disc(at, radius), colour);
            }
            case DERELICT ->
                pen.stroke(
                        Signs.polygon(
                                moved(at, -Math.PI / 2, 1.2 * radius),
                                moved(at, 0.8, radius),
                                moved(at, Math.PI - 0.8, radius)),
                        colour,
                        0.3 * radius);
            case RELIC ->
                pen.fill(
                        Signs.polygon(
                                moved(at, 0, 0.7 * radius),
                                moved(at, Math.PI / 2, 1.2 * radius),
                                moved(at, Math.PI, 0.7 * radius),
                                moved(at, -Math.PI / 2, 1.2 * radius)),
                        colour);
        }
    }

    /** Most bodies have none, and need not be generated to tell. */
    private static List<Planet.Ring> ringsOf(Satellite body) {
        if (body.kind() != Satellite.Kind.PLANET && body.kind() != Satellite.Kind.MOON) {
            return List.of();
        }
        Recipe<Planet> recipe = body.recipe().as(Planet.class);
        return recipe.get(Planets.RINGS).max() == 0
                ? List.of()
                : recipe.generate().rings();
    }

    private static double leastRadius(Satellite.Kind kind) {
        return kind == Satellite.Kind.MOON || kind == Satellite.Kind.COMET ? 2 : 5;
    }

    private static Point2D moved(Point2D from, double angle, double length) {
        return new Point2D.Double(from.getX() + length * Math.cos(angle), from.getY() + length * Math.sin(angle));
    }

    /** The view from above, in one area. */
    private final class Plan {
        private final Pen pen;
        private final Rectangle2D area;

        /** Pixels to a metre. */
        private final double scale;

        /** How large signs are, as a share of their usual size. */
        private final double signs;

        Plan(Pen pen, Rectangle2D area, double signs) {
            this.pen = pen;
            this.area = area;
            this.signs = signs;
            scale = Math.min(area.getWidth(), area.getHeight())
                    / (1.94 * system.star().reach());
        }

        void draw() {
            drawStar(
                    pen,
                    place(new Vector3d()),
                    scale * system.star().radius(),
                    0.8 * scale * system.star().reach());
            system.belts().forEach(this::drawBelt);
            system.satellites().forEach(this::drawOrbit);
            for (Satellite body : system.satellites()) {
                Vector3d position = system.positionAt(body, 0);
                for (Planet.Ring ring : ringsOf(body)) {
                    pen.stroke(
                            Signs.disc(place(position), scale * (ring.inner() + ring.outer()) / 2),
                            Inks.fade(new Color(ring.colour()), 0.75),
                            scale * (ring.outer() - ring.inner()));
                }
                drawBody(pen, body, place(position), radiusOf(body), Math.atan2(position.z, position.x), signs);
            }
        }

        void caption() {
            Captions captions = new Captions(pen, area);
            captions.scaleBar(scale);
            captions.spare(place(new Vector3d()), scale * system.star().radius());
            system.satellites().forEach(body -> captions.spare(place(system.positionAt(body, 0)), radiusOf(body)));
            for (Satellite body : system.satellites().stream()
                    .sorted(Comparator.comparing(Satellite::kind))
                    .toList()) {
                boolean planet = body.kind() == Satellite.Kind.PLANET;
                // A planet's name stands clear of its rings or, failing that, of its moons.
                for (int tries = 1; tries <= 6 && body.kind() != Satellite.Kind.MOON; tries++) {
                    if (captions.name(
                            body.name(),
                            place(system.positionAt(body, 0)),
                            (tries + (planet ? 1.2 : 0)) * radiusOf(body),
                            planet ? 13.5 : 11,
                            planet ? Inks.TEXT : Inks.shade(new Color(body.colour()), 0.85))) {
                        break;
                    }
                }
            }
            for (Belt belt : system.belts()) {
                for (double angle = -2.2; angle < 4; angle += 0.5) {
                    Point2D rim = moved(place(new Vector3d()), angle, scale * belt.outer());
                    if (captions.name(belt.name(), rim, 0, 12, new Color(Colours.shade(belt.colour(), 1.25)))) {
                        break;
                    }
                }
            }
        }

        private void drawBelt(Belt belt) {
            Color colour = new Color(Colours.shade(belt.colour(), 1.15));
            pen.stroke(
                    Signs.disc(place(new Vector3d()), scale * (belt.inner() + belt.outer()) / 2),
                    Inks.fade(colour, 0.07),
                    scale * (belt.outer() - belt.inner()));
            for (int index = 0; index < Math.min(belt.size(), signs * MOST_ROCKS_OF_BELT); index++) {
                Belt.Rock rock = belt.rock(index);
                double width = signs * (0.7 + 1.6 * Math.sqrt(rock.radius() / Belt.LARGEST));
                pen.fill(Signs.box(place(rock.orbit().positionAt(0)), width, width), Inks.fade(colour, 0.7));
            }
        }

        private void drawOrbit(Satellite body) {
            if (body.kind() == Satellite.Kind.DERELICT || body.kind() == Satellite.Kind.RELIC) {
                return;
            }
            Vector3d centre = system.positionAt(body, 0).sub(body.orbit().positionAt(0));
            List<Point2D> corners = body.orbit().outline(0, ORBIT_STEPS).stream()
                    .map(corner -> place(corner.add(centre)))
                    .toList();
            boolean planet = body.kind() == Satellite.Kind.PLANET;
            Color colour = new Color(Colours.shade(body.colour(), 1.3));
            pen.stroke(
                    Signs.polygon(corners.toArray(Point2D[]::new)),
                    body.kind() == Satellite.Kind.COMET ? COMET_ORBIT : Inks.fade(colour, planet ? 0.34 : 0.24),
                    Math.sqrt(signs) * (planet ? 1.2 : 0.8));
            // A trail that brightens toward the planet shows which way it goes.
            for (int length = 3; planet && length <= 24; length += 3) {
                Path2D trail = new Path2D.Float();
                trail.moveTo(corners.get(0).getX(), corners.get(0).getY());
                for (int back = 1; back <= length; back++) {
                    trail.lineTo(
                            corners.get(ORBIT_STEPS - back).getX(),
                            corners.get(ORBIT_STEPS - back).getY());
                }
                pen.stroke(trail, Inks.fade(colour, 0.11), 2 * signs);
            }
        }

        private double radiusOf(Satellite body) {
            return Math.max(signs * leastRadius(body.kind()), scale * body.radius());
        }

        private Point2D place(Vector3dc point) {
            return new Point2D.Double(area.getCenterX() + scale * point.x(), area.getCenterY() + scale * point.z());
        }
    }
}
