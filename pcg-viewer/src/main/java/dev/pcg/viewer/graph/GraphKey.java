package dev.pcg.viewer.graph;

import dev.pcg.data.Names;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.LinkKind;
import org.joml.Vector2f;

/** Says how each kind of link is drawn. */
public final class GraphKey {
    public static final float HEIGHT = 26;

    private static final float SAMPLE = 22;
    private static final float TEXT_SIZE = 11;

    private GraphKey() {}

    /** Leaves out the kinds for which the box has no room. */
    public static void draw(Ui ui, Box box) {
        Canvas canvas = ui.canvas();
        float x = box.x() + 10;
        for (LinkKind kind : LinkKind.values()) {
            float width = canvas.width(Names.of(kind), TEXT_SIZE) + 1;
            if (x + SAMPLE + 4 + width <= box.right()) {
                Curve sample = Curve.bowed(new Vector2f(x, box.middleY()), new Vector2f(x + SAMPLE, box.middleY()), 0);
                new GraphPainter(canvas, 0.85f)
                        .link(new RoomGraph.Edge(0, 0, 0, null, kind), sample, GraphPainter.Stress.NONE, false);
                canvas.text(
                        Names.of(kind),
                        new Box(x + SAMPLE + 4, box.y(), width, box.height()),
                        0,
                        TEXT_SIZE,
                        WidgetColours.FAINT);
            }
            x += SAMPLE + width + 13;
        }
    }
}
