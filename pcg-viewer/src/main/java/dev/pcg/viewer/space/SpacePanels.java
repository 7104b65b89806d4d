package dev.pcg.viewer.space;

import dev.pcg.data.Names;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Rows;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector2f;

/** The words of the view of space: names beside the sights, and a list of them to fly to. */
final class SpacePanels {
    private static final int MOST_NAMED_STARS = 24;

    /** The names of stars keep so many points apart, so that they do not hide the galaxy. */
    private static final float STAR_NAME_SPACING = 46;

    private static final float NAME_SIZE = 12;

    private final Ui ui;
    private final Consumer<Sight> flyTo;
    private boolean showsOrbits = true;
    private boolean showsNames = true;

    SpacePanels(Ui ui, Consumer<Sight> flyTo) {
        this.ui = ui;
        this.flyTo = flyTo;
    }

    boolean showsOrbits() {
        return showsOrbits;
    }

    void drawNames(Vista vista, Optional<Vista.Seen> pointedAt) {
        List<Box> taken = new ArrayList<>();
        vista.focus.star().map(vista::see).ifPresent(sun -> taken.add(around(sun, 0)));
        pointedAt.ifPresent(seen -> {
            ui.canvas().arc(around(seen, 6), 0, 2 * (float) Math.PI, 1.2f, WidgetColours.ACCENT);
            drawName(seen, WidgetColours.TEXT, 0, taken);
        });
        for (Vista.Seen seen : showsNames ? named(vista) : List.<Vista.Seen>of()) {
            Sight.Kind kind = seen.sight().kind;
            boolean isOwn = kind == Sight.Kind.PLANET || vista.focus.lineage().contains(seen.sight());
            if (!vista.isHidden(seen)) {
                int colour = faded(
                        isOwn || kind == Sight.Kind.STAR ? WidgetColours.TEXT : WidgetColours.FAINT,
                        vista.clarity(seen.sight()));
                drawName(seen, colour, kind == Sight.Kind.STAR && !isOwn ? STAR_NAME_SPACING : 0, taken);
            }
        }
    }

    void drawList(Box box, Vista vista) {
        Sight focus = vista.focus;
        ui.panel(box, 0);
        ui.column("sights", box, rows -> {
            showsOrbits = ui.toggle("orbits", rows.next(20), showsOrbits);
            showsNames = ui.toggle("names", rows.next(20), showsNames);
            rows.next(4);
            focus.lineage().forEach(sight -> button(sight, rows.next(), sight.equals(focus)));
            ui.label(focus.description, rows.next(15), WidgetColours.ACCENT);
            fact(focus.parent == null ? "black hole" : "radius", length(focus.looks.radius()), rows);
            if (focus.solid != null) {
                fact("one orbit", Math.round(focus.solid.orbit().period() / 60) + " min", rows);
            }
            fact("seen from", length(vista.see(focus).place().length()), rows);
            rows.next(4);
            vista.all.stream()
                    .map(Vista.Seen::sight)
                    .filter(sight -> focus.equals(sight.parent) && sight.kind != Sight.Kind.ROCK)
                    .sorted(Comparator.comparing(sight -> sight.kind == Sight.Kind.STAR ? sight.name : ""))
                    .forEach(sight -> {
                        Box row = rows.next();
                        if (row.bottom() > box.y() && row.y() < box.bottom()) {
                            button(sight, row, false);
                        }
                    });
        });
    }

    /** The system's own first; then, from outside it, the stars that look largest. */
    private static List<Vista.Seen> named(Vista vista) {
        List<Vista.Seen> inView = vista.all.stream()
                .filter(seen -> seen.scale() > 0 && vista.view.contains(new Vector2f(seen.x(), seen.y())))
                .filter(seen -> seen.sight().kind != Sight.Kind.ROCK && seen.sight().kind != Sight.Kind.GALAXY)
                .toList();
        Optional<Sight> sun = vista.focus.star();
        Stream<Vista.Seen> own = inView.stream()
                .filter(seen -> seen.sight().star().equals(sun) && vista.clarity(seen.sight()) > 0.3)
                .sorted(Comparator.comparing(seen -> seen.sight().kind));
        Stream<Vista.Seen> others = inView.stream()
                .filter(seen -> !seen.sight().star().equals(sun))
                .sorted(Comparator.comparingDouble(seen -> -seen.radius()))
                .limit(vista.immersion() > 0.5 ? 0 : MOST_NAMED_STARS);
        return Stream.concat(own, others).toList();
    }

    private void drawName(Vista.Seen seen, int colour, float spacing, List<Box> taken) {
        String name = seen.sight().name;
        Box plate = new Box(
                seen.x() + (float) seen.radius() + 8, seen.y() - 8, ui.canvas().width(name, NAME_SIZE) + 8, 16);
        Box room = plate.inset(-spacing, -spacing);
        if (taken.stream()
                .noneMatch(other -> other.x() < room.right()
                        && room.x() < other.right()
                        && other.y() < room.bottom()
                        && room.y() < other.bottom())) {
            taken.add(plate);
            ui.canvas().fill(plate, 5, faded(0x05070C, (colour >>> 24) / 460.0));
            ui.canvas().text(name, plate, 0.5f, NAME_SIZE, colour);
        }
    }

    private void button(Sight sight, Box row, boolean selected) {
        if (ui.button(Names.of(sight.kind) + " " + sight.name, "", row, selected)) {
            flyTo.accept(sight);
        }
        ui.canvas().fill(new Box(row.x() + 7, row.y() + 8, 8, 8), 4, faded(sight.looks.colour(), 1));
        ui.label(sight.name, row.span(22, -3), WidgetColours.TEXT);
    }

    private void fact(String name, String value, Rows rows) {
        Box row = rows.next(15);
        ui.label(name, row, WidgetColours.FAINT);
        ui.canvas().text(value, row, 1, Canvas.TEXT_SIZE, WidgetColours.TEXT);
    }

    private static Box around(Vista.Seen seen, float margin) {
        float radius = (float) seen.radius() + margin;
        return new Box(seen.x(), seen.y(), 0, 0).inset(-radius, -radius);
    }

    private static String length(double metres) {
        return metres < 10_000 ? Math.round(metres) + " m" : Math.round(metres / 1000) + " km";
    }

    /** A colour as {@code 0xAARRGGBB}. */
    private static int faded(int rgb, double opacity) {
        return ((int) Math.round(255 * opacity) << 24) | (rgb & 0xFFFFFF);
    }
}
