package dev.pcg.viewer;

import dev.pcg.gl.Box;
import dev.pcg.gl.Ui;
import dev.pcg.gl.Window;
import dev.pcg.viewer.camera.Viewport;
import dev.pcg.viewer.mark.Marks;
import dev.pcg.viewer.pacing.PacingPanel;
import dev.pcg.viewer.panel.Inspector;
import dev.pcg.viewer.panel.LegendPanel;
import dev.pcg.viewer.panel.Notices;
import dev.pcg.viewer.panel.RecipePanel;
import dev.pcg.viewer.panel.Toolbar;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.session.Session;
import dev.pcg.viewer.session.UnsavedDialog;
import dev.pcg.viewer.steps.StepBar;
import dev.pcg.viewer.tool.Tool;
import dev.pcg.viewer.tool.Workbench;
import dev.pcg.viewer.work.Worker;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Shares out the window, and draws the panels in it. */
final class Screen {
    /** A smaller view has no pacing curve under it. */
    private static final float LEAST_WIDTH_WITH_DOCK = 260;

    private static final float LEAST_HEIGHT_WITH_DOCK = 360;
    private static final float BELOW_EDITORS_BAR = 36;
    /** In space, the bar of steps stands on that of time. */
    private static final float ABOVE_CLOCK = 56;

    /** Those that are not on show have no area. */
    record Panes(Box whole, Toolbar bar, Box left, Box view, Box dock, Box right) {}

    private final Workbench bench;
    private final Ui ui;
    private final Session session;
    private final Views views;
    private final Commands commands;
    private final RecipePanel recipe;
    private final LegendPanel legend;
    private final Inspector inspector;
    private final PacingPanel pacing;
    private final Notices notices;
    private final Marks marks;
    private OptionalInt card = OptionalInt.empty();

    Screen(Workbench bench, Views views, Commands commands) {
        this.bench = bench;
        ui = bench.ui();
        session = bench.session();
        this.views = views;
        this.commands = commands;
        recipe = new RecipePanel(bench, views.browser());
        legend = new LegendPanel(bench);
        inspector = new Inspector(bench);
        pacing = new PacingPanel(bench);
        notices = new Notices(ui, session);
        marks = new Marks(bench);
    }

    Marks marks() {
        return marks;
    }

    PacingPanel pacing() {
        return pacing;
    }

    void adopt(PreparedScene scene) {
        card.ifPresent(ui.canvas()::forget);
        card = scene.card() == null
                ? OptionalInt.empty()
                : OptionalInt.of(ui.canvas().remember(scene.card()));
        pacing.adopt(scene);
    }

    Panes layOut() {
        Window window = bench.window();
        Box whole = new Box(0, 0, window.pixels().x / window.scale(), window.pixels().y / window.scale());
        SidePanels sides = views.sides();
        float wanted = paneOwner(whole).map(tool -> tool.paneWidth(whole)).orElse(RecipePanel.WIDTH);
        sides.fit(whole.width() - wanted - LegendPanel.WIDTH);
        Toolbar bar = new Toolbar(ui, whole.width(), commands.buttons());
        if (views.tools().open().filter(Tool::fillsWindow).isPresent()) {
            Box none = new Box(0, 0, 0, 0);
            return new Panes(whole, bar, none, whole, none, none);
        }
        boolean hasLegend = session.scene().map(PreparedScene::mesh).isPresent()
                || views.space().isOpen();
        float left = sides.showsLeft() || paneOwner(whole).isPresent() ? wanted : 0;
        float right = sides.showsRight() && hasLegend && !views.tools().hideLegend() ? LegendPanel.WIDTH : 0;
        float top = bar.height();
        float width = Math.max(1, whole.width() - left - right);
        float height = Math.max(1, whole.height() - top);
        boolean hasDock = !session.recordsSteps()
                && !views.tools().hideLegend()
                && width >= LEAST_WIDTH_WITH_DOCK
                && height >= LEAST_HEIGHT_WITH_DOCK;
        float dock = hasDock ? pacing.height() : 0;
        return new Panes(
                whole,
                bar,
                new Box(0, top, left, height),
                new Box(left, top, width, height - dock),
                new Box(left, whole.bottom() - dock, width, dock),
                new Box(left + width, top, right, height));
    }

    /** @param workers those whose progress is shown */
    void draw(Panes panes, Viewport viewport, List<Worker> workers) {
        ui.frame(panes.whole, () -> {
            drawPanels(panes, viewport, workers);
            views.browser().draw();
            new UnsavedDialog(ui, bench.input(), session, bench.exports()).draw();
            if (commands.showsKeys()) {
                notices.drawKeys(panes.whole, bench.shortcuts().help());
            }
        });
    }

    private void drawPanels(Panes panes, Viewport viewport, List<Worker> workers) {
        Box view = panes.view;
        Box rest = new Box(view.x(), view.y(), panes.whole.right() - view.x(), panes.whole.bottom() - view.y());
        if (views.gallery().isOpen()) {
            views.gallery().draw(rest);
        } else if (views.space().isOpen()) {
            views.space().drawPanels(view, panes.right);
            drawSteps(view.band(0, -ABOVE_CLOCK));
        } else {
            drawAroundScene(panes, viewport);
        }
        if (panes.left.width() > 0) {
            paneOwner(panes.whole).ifPresentOrElse(tool -> tool.drawPane(panes.left), () -> recipe.draw(panes.left));
        }
        if (view.y() > 0) {
            panes.bar.draw();
        }
        boolean isCovered = views.gallery().isOpen() || view.width() < LEAST_WIDTH_WITH_DOCK;
        float lowered = Math.max(0, panes.whole.height() - 160);
        notices.drawStatus(
                isCovered
                        ? new Box(
                                Math.max(0, panes.whole.width() - 600),
                                lowered,
                                Math.min(600, panes.whole.width()),
                                200)
                        : views.tools().hideLegend() ? view.band(BELOW_EDITORS_BAR, 0) : view,
                views.tools().hideLegend() ? List.of(bench.exports().worker()) : workers);
    }

    private void drawAroundScene(Panes panes, Viewport viewport) {
        Box view = panes.view;
        card.ifPresent(image -> ui.canvas().image(image, view.inset(Math.max(20, (view.width() - 480) / 2), 30)));
        boolean isStepping = session.scene()
                .filter(scene -> views.steps().shown() < scene.steps().count())
                .isPresent();
        ui.canvas().within(view, () -> {
            if (!views.tools().hideScene()) {
                marks.draw(
                        viewport,
                        views.tools().open().map(tool -> tool.uncovered(view)).orElse(view),
                        session.scene().flatMap(PreparedScene::level).filter(level -> !isStepping));
            }
            views.tools().open().ifPresent(tool -> tool.drawOver(viewport));
        });
        drawSteps(view);
        if (panes.dock.height() > 0) {
            pacing.draw(panes.dock, viewport);
        }
        Box right = panes.right;
        // With the legend folded away, the details float where it would be.
        Box side = right.width() > 0 ? right : view.span(Math.max(0, view.width() - LegendPanel.WIDTH), 0);
        float details = views.tools().hideLegend() ? 0 : inspector.height(side);
        if (right.width() > 0) {
            legend.draw(new Box(right.x(), right.y(), right.width(), right.height() - details));
        }
        Optional.ofNullable(bench.options().selected)
                .filter(thing -> details > 0)
                .ifPresent(thing -> inspector.draw(
                        new Box(side.x(), side.bottom() - details, side.width(), details),
                        thing,
                        commands.buttonsFor(thing)));
    }

    private void drawSteps(Box view) {
        if (session.recordsSteps()) {
            new StepBar(ui, views.steps()).draw(view, session.worker().current().isPresent());
        }
    }

    private Optional<Tool> paneOwner(Box whole) {
        return views.tools().open().filter(tool -> tool.paneWidth(whole) > 0);
    }
}
