package dev.pcg.viewer.gallery;

import dev.pcg.Recipe;
import dev.pcg.batch.Batch;
import dev.pcg.batch.SeedRange;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Theme;
import dev.pcg.gl.Ui;
import dev.pcg.io.Export;
import dev.pcg.preview.ContactSheet;
import dev.pcg.preview.Picture;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.session.Session;
import dev.pcg.viewer.work.Worker;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A page of seeds with the draft's settings. Pictures arrive one by one, and a click opens that seed. */
public final class Gallery implements AutoCloseable {
    private static final int COLUMNS = 5;
    private static final int ROWS = 4;

    private final Ui ui;
    private final Session session;
    private final Worker worker;
    private final List<Integer> tiles = new ArrayList<>();
    private @Nullable Draft drawnFor;
    private int reloads;
    private long first;
    private boolean open;

    public Gallery(Ui ui, Session session, Runnable wake) {
        this.ui = ui;
        this.session = session;
        worker = new Worker(wake);
    }

    public Worker worker() {
        return worker;
    }

    public boolean isOpen() {
        return open && session.draft().generator() != null;
    }

    public void toggle() {
        open = !open;
        clear();
    }

    public void turnPage(int by) {
        session.stepSeed(by * COLUMNS * ROWS);
    }

    public void draw(Box view) {
        if ((!session.draft().equals(drawnFor) || session.reloads() != reloads)
                && !session.seed().isEmpty()) {
            fill(session.draft());
        }
        ui.panel(view, 0);
        float height = (view.height() - 52) / ROWS;
        for (int i = 0; i < COLUMNS * ROWS; i++) {
            int row = i / COLUMNS;
            Box box = new Box(view.x() + 4, view.y() + 48 + row * height, view.width() - 8, height - 4)
                    .column(i % COLUMNS, COLUMNS);
            String seed = Long.toString(first + i);
            ui.canvas().fill(box, 4, Theme.BACKGROUND);
            if (i < tiles.size()) {
                ui.canvas().image(tiles.get(i), box);
            } else {
                ui.canvas().text(seed, box, 0.5f, Canvas.TEXT_SIZE, Theme.FAINT);
            }
            if (ui.isOver(box)) {
                ui.canvas().stroke(box, 4, Theme.ACCENT);
            }
            if (ui.clicked("tile " + i, box)) {
                open = false;
                session.change(old -> old.with(Draft.SEED, seed));
            }
        }
    }

    @Override
    public void close() {
        worker.close();
    }

    private void fill(Draft draft) {
        clear();
        drawnFor = draft;
        reloads = session.reloads();
        worker.start(
                job -> {
                    Recipe<?> recipe = draft.recipe().recipe();
                    long start = Math.min(recipe.seed().bits(), Long.MAX_VALUE - COLUMNS * ROWS);
                    job.deliver(() -> first = start);
                    if (Picture.exists(recipe.generator().type())) {
                        Batch.run(
                                new SeedRange(start, start + COLUMNS * ROWS - 1),
                                Runtime.getRuntime().availableProcessors(),
                                seed -> ContactSheet.tile(
                                        new Export(recipe.withSeed(seed).generate(job), job)),
                                tile -> {
                                    job.deliver(() -> tiles.add(ui.canvas().remember(tile)));
                                    return true;
                                });
                    }
                    return start;
                },
                start -> {},
                session::complain);
    }

    private void clear() {
        worker.cancel();
        tiles.forEach(ui.canvas()::forget);
        tiles.clear();
        drawnFor = null;
    }
}
