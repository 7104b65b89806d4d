package dev.pcg.viewer.graph;

import dev.pcg.gl.Box;
import dev.pcg.gl.Lines;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.Level;
import dev.pcg.viewer.overlay.LevelOverlays;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.tool.Tool;
import dev.pcg.viewer.tool.Workbench;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The graph of any level beside its scene, to read and not to change. A room picked in one is marked in the other. */
public final class GraphTool implements Tool {
    private static final float WIDEST = 420;

    private final Workbench bench;
    private final Selection selection = new Selection();
    private final GraphView view;
    private @Nullable Level level;
    private boolean isStale;
    private int drawnLink = Selection.NO_LINK;
    private List<Lines> lines = List.of();

    public GraphTool(Workbench bench) {
        this.bench = bench;
        view = new GraphView(bench.ui(), bench.input(), selection);
    }

    @Override
    public String name() {
        return "Graph";
    }

    @Override
    public String help() {
        return "See its rooms, keys and locks as a graph (R)";
    }

    @Override
    public boolean suits(PreparedScene scene) {
        return scene.level().isPresent();
    }

    @Override
    public void adopt(PreparedScene scene) {
        level = scene.level().orElse(null);
        isStale = true;
        selection.clear();
    }

    @Override
    public float paneWidth(Box window) {
        return Math.round(Math.min(WIDEST, 0.4f * window.width()));
    }

    @Override
    public void drawPane(Box pane) {
        Level shown = level;
        if (shown == null) {
            return;
        }
        if (isStale) {
            view.show(RoomGraph.of(shown), false);
            selection.adopt(bench.options(), shown);
            bench.options().selectedRoom(shown).map(LevelOverlays::titleOf).ifPresent(selection::selectRoom);
        }
        selection.shareWith(bench.options(), shown);
        Ui ui = bench.ui();
        ui.panel(pane, 0);
        Box head = pane.band(8, 8 + Ui.ROW).inset(12, 0);
        ui.label(view.graph().summary(), head.span(0, -60), WidgetColours.FAINT);
        if (ui.action("Tidy", head.span(-56, 0), "Lay the graph out afresh, and show all of it", "")) {
            view.tidy();
        }
        view.draw(pane.band(40, -GraphKey.HEIGHT), GraphView.Marks.NONE, null);
        GraphKey.draw(ui, pane.band(-GraphKey.HEIGHT, 0));
        if (isStale || selection.link() != drawnLink) {
            drawnLink = selection.link();
            lines = drawnLink == Selection.NO_LINK
                            || drawnLink >= shown.connections().size()
                    ? List.of()
                    : List.of(
                            new Lines().path(shown.connections().get(drawnLink).path(), WidgetColours.TEXT, 5));
        }
        isStale = false;
    }

    @Override
    public List<Lines> lines() {
        return lines;
    }
}
