package dev.pcg.viewer.gallery;

import dev.pcg.Content;
import dev.pcg.Generator;
import dev.pcg.Metrics;
import dev.pcg.Recipe;
import dev.pcg.batch.Batch;
import dev.pcg.batch.SeedRange;
import dev.pcg.cli.report.Facts;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Rows;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import dev.pcg.io.Export;
import dev.pcg.io.RecipeFile;
import dev.pcg.preview.ContactSheet;
import dev.pcg.preview.Picture;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.session.Session;
import dev.pcg.viewer.tool.Workbench;
import dev.pcg.viewer.work.Worker;
import java.awt.image.BufferedImage;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Many seeds with the draft's settings, or the user's favourites. Each appears when it is made, and a click opens it. */
public final class Gallery implements AutoCloseable {
    private static final List<String> PAGES = List.of("20 seeds", "60 seeds", "200 seeds");
    private static final float LEAST_WIDTH = 170;
    /** The height of a picture as a share of its width, without the caption that it comes with. */
    private static final float SHAPE = 244f / 320;

    private static final float CAPTION = 22;
    private static final float BAR = 72;
    private static final int GOLD = 0xFFF2C94C;

    private final Workbench bench;
    private final Ui ui;
    private final Session session;
    private final Favourites favourites;
    private final Worker worker;
    private final Map<Integer, GalleryTile> tiles = new TreeMap<>();
    private List<Object> filledFor = List.of();
    private Query query = Query.ALL;
    private int page = 20;
    private int expected;
    private boolean showsFavourites;
    private boolean open;

    public Gallery(Workbench bench, Favourites favourites) {
        this.bench = bench;
        ui = bench.ui();
        session = bench.session();
        this.favourites = favourites;
        worker = new Worker(bench.window()::wake);
    }

    public Worker worker() {
        return worker;
    }

    public boolean isOpen() {
        return open && session.draft().generator() != null;
    }

    /** Its tiles stay while it is shut, if all have come. */
    public void toggle() {
        open = !open;
        favourites.refresh();
        if (tiles.size() < expected || showsFavourites) {
            clear();
        }
    }

    public void turnPage(int by) {
        if (!showsFavourites) {
            session.stepSeed(by * page);
        }
    }

    public void draw(Box box) {
        Generator<?> generator = Objects.requireNonNull(session.draft().generator());
        if (!filledFor.equals(wanted(session.draft())) && !session.seed().isEmpty()) {
            fill(generator);
        }
        ui.panel(box, 0);
        ui.canvas().fill(box.span(0, 1), 0, WidgetColours.CONTROL);
        Rows bar = new Rows(box.x() + 14, box.y() + 10, box.width() - 28);
        drawSources(bar.next(), generator);
        bar.next(0);
        query = new QueryBar(ui, session::complain).draw(bar.next(), query, tiles.values());
        ui.column("gallery", new Box(box.x(), box.y() + BAR, box.width(), box.height() - BAR), this::drawTiles);
    }

    @Override
    public void close() {
        worker.close();
        favourites.close();
    }

    private void drawSources(Box row, Generator<?> generator) {
        if (ui.button("Seeds", "Seeds", row.span(0, 64), !showsFavourites)) {
            showsFavourites = false;
        }
        if (ui.button(
                "Favourites", "Favourites " + favourites.of(generator).size(), row.span(68, 174), showsFavourites)) {
            showsFavourites = true;
        }
        if (!showsFavourites) {
            ui.choice("page", page + " seeds", PAGES, row.span(188, 288), WidgetColours.TEXT)
                    .ifPresent(name -> page = Integer.parseInt(name.replace(" seeds", "")));
            if (ui.button("last page", "\u2190", row.span(292, 320), false)) {
                turnPage(-1);
            }
            if (ui.button("next page", "\u2192", row.span(324, 352), false)) {
                turnPage(1);
            }
        }
        String count = (tiles.size() < expected ? tiles.size() + " of " + expected + " made" : "")
                + (query.filters() ? "    " + query.applyTo(tiles.values()).size() + " match" : "");
        ui.canvas().text(count, row.span(356, 0), 1, Canvas.TEXT_SIZE, WidgetColours.FAINT);
    }

    /** Unsorted, each seed has its place from the start, so that none moves from under the mouse. */
    private void drawTiles(Rows rows) {
        List<GalleryTile> sorted = query.applyTo(tiles.values());
        boolean isFixed = query.order() == Query.Order.BY_SEED && !query.filters();
        int count = isFixed ? expected : sorted.size();
        if (count == 0 && worker.current().isEmpty()) {
            ui.label(
                    expected > 0
                            ? "None is within those bounds."
                            : showsFavourites
                                    ? "Click the star on a seed to keep it here."
                                    : "This generator has no pictures.",
                    rows.next(),
                    WidgetColours.FAINT);
        }
        int columns = Math.max(1, (int) (rows.width() / LEAST_WIDTH));
        for (int first = 0; first < count; first += columns) {
            Box row = rows.next(SHAPE * rows.width() / columns + CAPTION);
            for (int at = first; at < Math.min(count, first + columns); at++) {
                Box box = row.column(at - first, columns);
                GalleryTile tile = isFixed ? tiles.get(at) : sorted.get(at);
                ui.canvas().fill(box, 4, WidgetColours.BACKGROUND);
                if (tile != null) {
                    drawTile(tile, at, box);
                }
            }
        }
    }

    private void drawTile(GalleryTile tile, int place, Box box) {
        Canvas canvas = ui.canvas();
        Box caption = new Box(box.x(), box.bottom() - CAPTION, box.width(), CAPTION);
        canvas.within(
                new Box(box.x(), box.y(), box.width(), Math.min(box.height() - CAPTION, SHAPE * box.width())),
                () -> canvas.image(tile.image(), new Box(box.x(), box.y(), box.width(), 264f / 320 * box.width())));
        canvas.fill(caption, 4, WidgetColours.CONTROL);
        double value = tile.value(query.metric());
        String text = Double.isNaN(value)
                ? ""
                : Facts.number(Math.abs(value) >= 100 ? Math.rint(value) : Math.rint(100 * value) / 100);
        ui.label(
                "seed " + tile.recipe().seed(),
                caption.span(8, -canvas.width(text, Canvas.TEXT_SIZE) - 16),
                WidgetColours.FAINT);
        canvas.text(text, caption.inset(8, 0), 1, Canvas.TEXT_SIZE, WidgetColours.TEXT);
        ui.help(
                caption,
                "seed " + tile.recipe().seed()
                        + tile.metrics().entrySet().stream()
                                .filter(metric -> Double.isFinite(metric.getValue()))
                                .map(metric ->
                                        "\n" + Names.spaced(metric.getKey()) + ": " + Facts.number(metric.getValue()))
                                .collect(Collectors.joining()));
        if (ui.isOver(box)) {
            canvas.stroke(box, 4, WidgetColours.ACCENT);
        }
        Box star = new Box(box.right() - 28, box.y() + 2, 26, 26);
        drawStar(star, favourites.has(tile.name()) ? GOLD : ui.isOver(star) ? WidgetColours.TEXT : WidgetColours.HOVER);
        // Of two widgets under a press, the later one takes it.
        boolean picked = ui.clicked("tile " + place, box);
        if (ui.clicked("star " + place, star)) {
            star(tile);
        } else if (picked) {
            show(tile);
        }
    }

    private void drawStar(Box box, int colour) {
        float[] corners = new float[20];
        for (int tip = 0; tip < 10; tip++) {
            double reach = tip % 2 == 0 ? 9 : 4;
            corners[2 * tip] = box.x() + box.width() / 2 + (float) (reach * Math.sin(tip * Math.PI / 5));
            corners[2 * tip + 1] = box.y() + box.height() / 2 - (float) (reach * Math.cos(tip * Math.PI / 5));
        }
        ui.canvas().polygon(colour, corners);
    }

    private void star(GalleryTile tile) {
        try {
            favourites.toggle(tile.name(), tile.recipe());
        } catch (BadInputException | UncheckedIOException fault) {
            session.complain("It cannot be kept: " + fault.getMessage());
        }
    }

    /** The page stays as it is, though the seed is now one within it. */
    private void show(GalleryTile tile) {
        if (showsFavourites) {
            session.change(old -> Draft.ofFile(favourites.fileOf(tile.name()), bench.catalog()));
        } else {
            session.change(old -> old.with(Draft.SEED, tile.recipe().seed().toString()));
            filledFor = wanted(session.draft());
        }
        toggle();
    }

    private List<Object> wanted(Draft draft) {
        return showsFavourites
                ? List.of(Objects.requireNonNull(draft.generator()))
                : List.of(draft, page, session.reloads());
    }

    private void fill(Generator<?> generator) {
        clear();
        Draft draft = session.draft();
        filledFor = wanted(draft);
        List<String> kept = showsFavourites ? favourites.of(generator) : List.of();
        boolean isKept = showsFavourites;
        int count = !Picture.exists(generator.type()) ? 0 : isKept ? kept.size() : page;
        expected = count;
        if (count == 0) {
            return;
        }
        worker.start(
                job -> {
                    Recipe<?> first = isKept ? null : draft.recipe().recipe();
                    List<String> faults = new ArrayList<>();
                    Batch.run(
                            new SeedRange(0, count - 1),
                            Math.max(1, Runtime.getRuntime().availableProcessors() - 1),
                            index -> {
                                try {
                                    Recipe<?> recipe = first == null
                                            ? RecipeFile.read(favourites.fileOf(kept.get((int) index)), generator)
                                                    .recipe()
                                            : first.withSeed(
                                                    Math.min(first.seed().bits(), Long.MAX_VALUE - count) + index);
                                    make(
                                            (int) index,
                                            recipe,
                                            isKept ? kept.get((int) index) : Favourites.nameOf(recipe),
                                            job);
                                    return "";
                                } catch (BadInputException fault) {
                                    return String.valueOf(fault.getMessage());
                                }
                            },
                            fault -> fault.isEmpty() || faults.add(fault));
                    return faults;
                },
                faults -> faults.stream().findFirst().ifPresent(session::complain),
                session::complain);
    }

    /** Runs on any thread. */
    private void make(int index, Recipe<?> recipe, String name, Worker.Job job) {
        Content content = recipe.generate(job);
        BufferedImage picture = ContactSheet.tile(new Export(content, job));
        Metrics measures = content.metrics();
        Map<String, Double> metrics = new LinkedHashMap<>();
        measures.names().forEach(metric -> metrics.put(metric, measures.get(metric)));
        job.deliver(() -> tiles.put(
                index, new GalleryTile(index, recipe, name, metrics, ui.canvas().remember(picture))));
    }

    private void clear() {
        worker.cancel();
        tiles.values().forEach(tile -> ui.canvas().forget(tile.image()));
        tiles.clear();
        filledFor = List.of();
    }
}
