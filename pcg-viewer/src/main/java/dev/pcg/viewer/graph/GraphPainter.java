package dev.pcg.viewer.graph;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.mesh.Colours;
import org.joml.Vector2f;

/** Draws the nodes and links of a graph at some zoom. */
record GraphPainter(Canvas canvas, float zoom) {
    private static final int LINK = 0xFF76849B;
    private static final float BADGE = 14;
    private static final float SMALLEST_TEXT = 6;
    private static final float DASH = 9;

    /** How a node or a link stands out. */
    enum Stress {
        NONE,
        HOVERED,
        /** It is the key of the selected lock, or a lock of the selected key. */
        RELATED,
        SELECTED
    }

    void link(RoomGraph.Edge edge, Curve curve, Stress stress, boolean isBlamed) {
        Key key = edge.key();
        int colour = isBlamed
                ? WidgetColours.ERROR
                : key != null ? Badges.colourOf(key) : stress == Stress.NONE ? LINK : WidgetColours.TEXT;
        float width = Math.max(1, (edge.kind() == LinkKind.OPEN ? 1 : 2) * Math.min(1, zoom));
        if (stress.compareTo(Stress.HOVERED) > 0 || isBlamed) {
            canvas.line(
                    width + 6,
                    WidgetColours.faded(stress == Stress.SELECTED ? WidgetColours.ACCENT : colour, 0.4),
                    curve.corners());
        }
        if (edge.kind() == LinkKind.SECRET) {
            int dashes = (int) Math.max(1, Math.min(200, curve.length() / DASH));
            for (int dash = 0; dash < dashes; dash++) {
                Vector2f start = curve.at((float) dash / dashes);
                Vector2f end = curve.at((dash + 0.55f) / dashes);
                canvas.line(width, colour, start.x, start.y, end.x, end.y);
            }
        } else {
            canvas.line(width, colour, curve.corners());
        }
        Badges badges = new Badges(canvas);
        float size = BADGE * Math.min(1.3f, zoom);
        Vector2f middle = curve.at(0.5f);
        if (edge.kind().isDirected()) {
            // A shortcut opens from its far end, and so points back from there to a bar.
            Vector2f way =
                    edge.kind() == LinkKind.ONE_WAY ? curve.way() : curve.way().negate();
            Vector2f at = new Vector2f(middle).fma(key == null ? 0 : size, way);
            badges.arrow(at.x, at.y, way, 0.75f * size, colour);
            if (edge.kind() == LinkKind.SHORTCUT) {
                Vector2f half = new Vector2f(way).perpendicular().mul(0.42f * size);
                at.fma(0.45f * size, way);
                canvas.line(width, colour, at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y);
            }
        }
        if (key != null) {
            badges.lock(key, middle.x, middle.y, size);
        }
        if (isBlamed) {
            Vector2f at = curve.way().perpendicular().mul(size + 3).add(middle);
            badges.fault(at.x, at.y, BADGE);
        }
    }

    void node(RoomGraph.Node node, Box box, Stress stress, boolean isBlamed, boolean isLocked) {
        float corner = 6 * zoom;
        if (stress.compareTo(Stress.HOVERED) > 0 || isBlamed) {
            int glow = isBlamed
                    ? WidgetColours.ERROR
                    : stress == Stress.SELECTED ? WidgetColours.ACCENT : WidgetColours.TEXT;
            canvas.fill(
                    box.inset(-4, -4), corner + 4, WidgetColours.faded(glow, stress == Stress.RELATED ? 0.25 : 0.5));
        }
        canvas.fill(
                box,
                corner,
                0xFF000000 | Colours.mix(WidgetColours.BACKGROUND, node.colour(), stress == Stress.NONE ? 0.3 : 0.48));
        canvas.stroke(
                box,
                corner,
                1.2f,
                isBlamed ? WidgetColours.ERROR : stress == Stress.SELECTED ? WidgetColours.TEXT : node.colour());
        float text = NodePlaces.TEXT_SIZE * zoom;
        if (text >= SMALLEST_TEXT) {
            canvas.text(canvas.fitted(node.id(), box.width() - 4 * zoom, text), box, 0.5f, text, WidgetColours.TEXT);
            if (!node.note().isEmpty()) {
                Box note = new Box(box.middleX() + 4 * zoom, box.bottom(), 100 * zoom, 13 * zoom);
                canvas.text(node.note(), note, 0, 0.85f * text, WidgetColours.FAINT);
            }
        }
        Badges badges = new Badges(canvas);
        float size = BADGE * Math.max(0.6f, Math.min(1.3f, zoom));
        for (int i = 0; i < node.keys().size(); i++) {
            badges.key(node.keys().get(i), box.right() - 3 * zoom - i * (size + 1), box.y() - 1, size);
        }
        if (isLocked) {
            badges.pin(box.x() + zoom, box.y(), size);
        }
        if (isBlamed) {
            badges.fault(box.x(), box.bottom(), BADGE);
        }
    }

    /** The handle from which a new link is dragged. */
    void port(Box box, boolean isHovered) {
        canvas.disc(
                box.middleX(), box.middleY(), box.width() / 2, isHovered ? WidgetColours.TEXT : WidgetColours.ACCENT);
        canvas.fill(Box.around(box.middleX(), box.middleY(), 8, 2), 0, WidgetColours.BACKGROUND);
        canvas.fill(Box.around(box.middleX(), box.middleY(), 2, 8), 0, WidgetColours.BACKGROUND);
    }
}
