package dev.pcg.preview.space;

import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.preview.draw.Captions;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.Pen;
import dev.pcg.preview.draw.Typeface;
import dev.pcg.preview.shade.MeshPortrait;
import dev.pcg.space.Satellite;
import dev.pcg.space.StarSystem;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Portraits of a system's planets from the innermost, made from their recipes, each over its measures. */
final class PlanetRow {
    private static final int MOST_IN_ROW = 8;
    private static final int PORTRAIT = 124;
    private static final int ROW = PORTRAIT + 96;
    /** The quads along each edge of a planet's cube: one for so many pixels of its portrait, but never too few to be round. */
    private static final int PIXELS_PER_QUAD = 4;

    private static final int LEAST_RESOLUTION = 12;

    private final StarSystem system;
    private final List<Satellite> planets;

    PlanetRow(StarSystem system) {
        this.system = system;
        planets = system.satellites(Satellite.Kind.PLANET);
    }

    int height() {
        return ROW * rows();
    }

    void draw(Pen pen, double left, double top, double width) {
        double largest = planets.stream().mapToDouble(Satellite::radius).max().orElse(1);
        List<Consumer<Pen>> drawings = IntStream.range(0, planets.size())
                .parallel()
                .mapToObj(i -> {
                    int columns = (planets.size() + rows() - 1) / rows();
                    int row = i / columns;
                    double space = width / columns;
                    return render(
                            planets.get(i),
                            left + (i % columns + 0.5) * space,
                            top + row * ROW + 20,
                            space - 6,
                            largest);
                })
                .toList();
        drawings.forEach(drawing -> drawing.accept(pen));
    }

    /** Does the slow part, which needs no pen, and returns the rest. */
    private Consumer<Pen> render(Satellite body, double middle, double top, double space, double largest) {
        double height = PORTRAIT * Math.sqrt(body.radius() / largest);
        Planet planet = body.recipe()
                .as(Planet.class)
                .with(Planets.RESOLUTION, Math.max(LEAST_RESOLUTION, (int) height / PIXELS_PER_QUAD))
                .generate();
        double width = Math.min(space, planet.rings().isEmpty() ? height : 1.8 * height);
        Rectangle area =
                new Rectangle2D.Double(middle - width / 2, top + (PORTRAIT - height) / 2, width, height).getBounds();
        BufferedImage portrait = new MeshPortrait(planet.mesh(), planet).image(area.width, area.height);
        return pen -> {
            pen.image(portrait, area);
            caption(pen, body, middle, top, space);
        };
    }

    private void caption(Pen pen, Satellite body, double middle, double top, double space) {
        int index = system.satellites().indexOf(body);
        long moons = system.satellites().stream()
                .filter(moon -> moon.parent() == index)
                .count();
        List<String> lines = List.of(
                body.name(),
                body.description(),
                Captions.kilometres(2 * body.radius())
                        + (moons == 0 ? "" : moons == 1 ? ", 1 moon" : ", " + moons + " moons"),
                "year of " + Math.round(body.orbit().period() / 60) + " min");
        for (int line = 0; line < lines.size(); line++) {
            double size = line == 0 ? 13.5 : 12;
            Color colour = line == 0 ? Inks.TEXT : Inks.FAINT_TEXT;
            String text = Typeface.fit(lines.get(line), size, space);
            pen.text(text, middle - Typeface.width(text, size) / 2, top + PORTRAIT + 20 + 17 * line, size, colour);
        }
    }

    private int rows() {
        return (planets.size() + MOST_IN_ROW - 1) / MOST_IN_ROW;
    }
}
