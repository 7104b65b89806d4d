package dev.pcg.viewer.pacing;

import dev.pcg.director.Director;
import dev.pcg.director.Encounter;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.viewer.camera.Viewport;
import dev.pcg.viewer.mark.Glyphs;
import dev.pcg.viewer.overlay.Icon;
import dev.pcg.viewer.overlay.LevelOverlays;
import dev.pcg.viewer.overlay.SpawnOverlays;
import dev.pcg.viewer.panel.Folds;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.tool.Workbench;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/** The pacing curve under a level, and the director's settings. Hovering the curve shows its place in the level. */
public final class PacingPanel {
    private static final float HEADER = 28;
    private static final float CHART = 90;
    private static final float MARGIN = 14;
    private static final float SIGN = 13;
    private static final float STRIP = 6;
    private static final float SETTING = 190;
    private static final double LEAST_PRESSURE = 0.3;
    private static final double MOST_PRESSURE = 3;
    private static final int MOST_CLEARED = 30;
    private static final int THREAT = SpawnOverlays.colourOf(SpawnKind.ENEMY);

    private final Workbench bench;
    private final Ui ui;
    private final Canvas canvas;
    private double pressure = 1;
    private int cleared;
    private boolean open = true;
    private @Nullable Level level;
    private @Nullable Pacing pacing;
    private OptionalDouble hovered = OptionalDouble.empty();

    public PacingPanel(Workbench bench) {
        this.bench = bench;
        ui = bench.ui();
        canvas = ui.canvas();
    }

    public void adopt(PreparedScene scene) {
        level = scene.level().orElse(null);
        pacing = null;
    }

    public float height() {
        return level == null ? 0 : HEADER + (open ? CHART : 0);
    }

    /** The metres along the route that the mouse points at. */
    public OptionalDouble hoveredMetres() {
        return hovered.stream().map(along -> along * pacing().length).findFirst();
    }

    public void draw(Box box, Viewport view) {
        ui.panel(box, 0);
        canvas.fill(new Box(box.x(), box.y(), box.width(), 1), 0, WidgetColours.CONTROL);
        drawHeader(new Box(box.x() + MARGIN, box.y() + 2, box.width() - 2 * MARGIN, HEADER - 2));
        hovered = OptionalDouble.empty();
        if (!open) {
            return;
        }
        Box chart = new Box(box.x() + MARGIN, box.y() + HEADER, box.width() - 2 * MARGIN, CHART - 4);
        Box plot = new Box(chart.x(), chart.y() + 2, chart.width(), chart.height() - 2 - STRIP - SIGN - 6);
        drawCurve(plot);
        drawRooms(new Box(plot.x(), plot.bottom() + 2, plot.width(), STRIP));
        drawSigns(new Box(plot.x(), chart.bottom() - SIGN - 1, plot.width(), SIGN));
        boolean clicked = ui.clicked("pacing curve", chart);
        if (ui.isOver(chart)) {
            double along = (bench.input().mouse().x() - chart.x()) / chart.width();
            hovered = OptionalDouble.of(along);
            drawCursor(along, plot, view);
            if (clicked) {
                goTo(along);
            }
        }
    }

    private Pacing pacing() {
        if (pacing == null) {
            pacing = new Pacing(Objects.requireNonNull(level), new Director(true, 1, pressure, 1, cleared, List.of()));
            bench.layers().replace(SpawnOverlays.POPULATION, SpawnOverlays.population(pacing.level, pacing.population));
        }
        return pacing;
    }

    private void drawHeader(Box row) {
        open = Folds.heading(ui, "pacing", row.span(0, 70), open);
        ui.help(
                row.span(0, 70),
                "Threat along the route, from start to exit. A side room counts where its way branches off.\n"
                        + String.join(" ", pacing().population.reasons()));
        int settings = Math.min(2, (int) ((row.width() - 80) / SETTING));
        Box summary = row.span(80, -settings * SETTING);
        String text = Math.round(pacing().length) + " m, "
                + pacing().population.of(SpawnKind.ENEMY).size() + " enemies";
        if (canvas.width(text, Canvas.TEXT_SIZE) <= summary.width()) {
            ui.label(text, summary, WidgetColours.FAINT);
        }
        if (settings > 0) {
            double span = Math.log(MOST_PRESSURE / LEAST_PRESSURE);
            setting(
                            "pressure",
                            Math.round(100 * pressure) + "%",
                            Math.log(pressure / LEAST_PRESSURE) / span,
                            row.span(-settings * SETTING, -(settings - 1) * SETTING),
                            "How much threat the director deals out. It gives a weak player less, and a strong one more.")
                    .ifPresent(share ->
                            direct(Math.round(20 * LEAST_PRESSURE * Math.exp(share * span)) / 20.0, cleared));
        }
        if (settings > 1) {
            setting(
                            "progress",
                            "" + cleared,
                            (double) cleared / MOST_CLEARED,
                            row.span(-SETTING, 0),
                            "The levels that the player has cleared. Enemies grow harder with each.")
                    .ifPresent(share -> direct(pressure, (int) Math.round(share * MOST_CLEARED)));
        }
    }

    private OptionalDouble setting(String name, String value, double share, Box box, String help) {
        ui.label(name, box.span(10, 70), WidgetColours.FAINT);
        ui.help(box.span(10, 70), help);
        canvas.text(value, box.span(-40, 0), 0, Canvas.TEXT_SIZE, WidgetColours.TEXT);
        return ui.slider(name, box.span(70, -44), share, share);
    }

    private void direct(double newPressure, int newCleared) {
        if (newPressure != pressure || newCleared != cleared) {
            pressure = newPressure;
            cleared = newCleared;
            pacing = null;
        }
    }

    private void drawCurve(Box plot) {
        float[] line = new float[2 * Pacing.SAMPLES];
        double top = topOfScale();
        for (int sample = 0; sample < Pacing.SAMPLES; sample++) {
            line[2 * sample] = xOf(Pacing.alongOf(sample), plot);
            line[2 * sample + 1] = yOf(sample, top, plot);
        }
        float[] area = Arrays.copyOf(line, line.length + 4);
        System.arraycopy(new float[] {plot.right(), plot.bottom(), plot.x(), plot.bottom()}, 0, area, line.length, 4);
        canvas.fill(plot, 3, WidgetColours.BACKGROUND);
        canvas.polygon(0x40000000 | (THREAT & 0xFFFFFF), area);
        canvas.line(1.5f, THREAT, line);
        for (Pacing.Landmark landmark : pacing().landmarks) {
            float x = Math.max(plot.x() + SIGN / 2, Math.min(plot.right() - SIGN / 2, xOf(landmark.along(), plot)));
            int colour = landmark.key().colour().rgb();
            canvas.line(1, 0x70000000 | colour, x, plot.y() + SIGN, x, plot.bottom());
            Glyphs.draw(
                    canvas,
                    landmark.icon(),
                    "",
                    new Box(x - SIGN / 2 - 1, plot.y() + 1, SIGN + 2, SIGN + 2),
                    0xFF000000 | colour);
        }
    }

    private void drawRooms(Box strip) {
        List<Optional<Room>> rooms = pacing().rooms;
        canvas.fill(strip.inset(0, 2), 0, WidgetColours.CONTROL);
        for (int first = 0, end = 1; first < rooms.size(); end++) {
            if (end == rooms.size() || !rooms.get(end).equals(rooms.get(first))) {
                Box stay = strip.span(strip.width() * first / rooms.size(), strip.width() * end / rooms.size());
                rooms.get(first).ifPresent(room -> canvas.fill(stay.inset(0.5f, 0), 2, LevelOverlays.colourOf(room)));
                first = end;
            }
        }
    }

    /** Health and chests, as far as they fit. */
    private void drawSigns(Box row) {
        float free = row.x();
        for (Encounter encounter : pacing().population.encounters()) {
            SpawnKind kind = encounter.spawn().kind();
            float wanted = Math.min(row.right() - SIGN, xOf(encounter.along(), row) - SIGN / 2);
            if ((kind == SpawnKind.HEALTH || kind == SpawnKind.CHEST)
                    && free <= Math.min(wanted + SIGN + 1, row.right() - SIGN)) {
                Box box = new Box(Math.max(free, wanted), row.y(), SIGN, SIGN);
                Glyphs.draw(canvas, Icon.of(kind), "", box, SpawnOverlays.colourOf(kind));
                free = box.right() + 1;
            }
        }
    }

    private void drawCursor(double along, Box plot, Viewport view) {
        int sample = Pacing.sampleAt(along);
        float x = xOf(along, plot);
        List<Encounter> near = pacing().near(along);
        canvas.line(1, WidgetColours.TEXT, x, plot.y(), x, plot.bottom() + 2 + STRIP);
        canvas.fill(around(new Vector2f(x, yOf(sample, topOfScale(), plot)), 3.5f), 3.5f, WidgetColours.TEXT);
        canvas.within(view.box(), () -> {
            for (Encounter encounter : near) {
                view.project(encounter.spawn().position())
                        .ifPresent(at -> canvas.fill(
                                around(at, 2.5f),
                                2.5f,
                                SpawnOverlays.colourOf(encounter.spawn().kind())));
            }
            view.project(pacing().pointAt(along)).ifPresent(at -> {
                canvas.line(1, 0x80FFFFFF, x, view.box().bottom(), at.x, at.y + 15);
                canvas.fill(around(at, 15), 15, 0x40FFFFFF);
                canvas.arc(around(at, 15), 0, 2 * (float) Math.PI, 2, WidgetColours.TEXT);
                canvas.fill(around(at, 3), 3, WidgetColours.TEXT);
            });
            String text = describe(along, near);
            float width = Math.min(view.box().width() - 8, canvas.width(text, Canvas.TEXT_SIZE) + 20);
            float height = canvas.paragraphHeight(text, width - 16) + 10;
            Box plate = new Box(
                    Math.max(view.box().x() + 4, Math.min(view.box().right() - width - 4, x - width / 2)),
                    view.box().bottom() - height - 4,
                    width,
                    height);
            canvas.fill(plate, 4, WidgetColours.HOVER);
            canvas.paragraph(text, plate.inset(8, 5), WidgetColours.TEXT);
        });
    }

    private String describe(double along, List<Encounter> near) {
        Map<String, Long> counts = near.stream()
                .map(Encounter::spawn)
                .sorted(Comparator.comparing(Spawn::kind))
                .collect(Collectors.groupingBy(Spawn::name, LinkedHashMap::new, Collectors.counting()));
        String place = pacing().rooms
                .get(Pacing.sampleAt(along))
                .map(LevelOverlays::titleOf)
                .orElse("a passage");
        return Math.round(along * pacing().length) + " m, " + place + ": "
                + (near.isEmpty()
                        ? "quiet"
                        : counts.entrySet().stream()
                                .map(count -> count.getValue() + " \u00D7 " + count.getKey())
                                .collect(Collectors.joining(", ")));
    }

    private void goTo(double along) {
        pacing().rooms
                .get(Pacing.sampleAt(along))
                .ifPresent(room -> bench.options().selectRoom(pacing().level, room));
        if (!bench.camera().isInside()) {
            bench.camera().centreOn(pacing().pointAt(along), 1);
        }
    }

    /** The scale is that of a usual pressure, so that more of it shows as a higher curve, until that fills the plot. */
    private double topOfScale() {
        return Arrays.stream(pacing().threat).max().orElse(0) * Math.max(1.05, 1.4 / pressure);
    }

    private float yOf(int sample, double top, Box plot) {
        return plot.bottom() - (float) (pacing().threat[sample] / Math.max(1e-9, top)) * plot.height();
    }

    private static float xOf(double along, Box box) {
        return box.x() + (float) along * box.width();
    }

    private static Box around(Vector2fc at, float radius) {
        return new Box(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
    }
}
