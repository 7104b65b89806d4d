package dev.pcg.viewer.walk;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.Connection;
import dev.pcg.level.Key;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.mesh.Bounds;
import dev.pcg.viewer.mark.Glyphs;
import dev.pcg.viewer.overlay.Icon;
import dev.pcg.viewer.overlay.LevelOverlays;
import java.util.function.Function;
import java.util.function.Predicate;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What is drawn over a walk: where the walker is and what it holds, a map around it, and the keys to press. */
record WalkDisplay(Canvas canvas, Walk walk, Box view) {
    private static final int PLATE = 0xC811151C;
    private static final float MARGIN = 12;
    private static final float LINE = 24;
    private static final float MAP = 150;
    /** The map shows so many heights of the walker across. */
    private static final float MAP_SPAN = 40;

    void draw(float yaw, String hint) {
        Vector3f middle = walk.middle();
        String place = walk.level.roomAt(middle).map(LevelOverlays::titleOf).orElse("a passage");
        String status =
                place + ", " + Math.round(walk.metres()) + " m walked" + (walk.isFinished() ? ", exit reached" : "");
        float below = drawText(hint, view.bottom() - MARGIN, 0, WidgetColours.FAINT);
        float top = drawText(status, below - 4, 0, WidgetColours.TEXT);
        int count = 0;
        int across = Math.max(1, (int) ((view.width() - 2 * MARGIN) / (LINE + 4)));
        for (Key key : walk.keys()) {
            int row = count / across;
            Box box = new Box(
                    view.x() + MARGIN + count++ % across * (LINE + 4), top - (row + 1) * (LINE + 4), LINE, LINE);
            Glyphs.draw(
                    canvas, Icon.KEY, key.name(), box, 0xFF000000 | key.colour().rgb());
        }
        if (!walk.notice().isEmpty()) {
            drawText(walk.notice(), view.y() + 0.68f * view.height(), 0.5f, WidgetColours.TEXT);
        }
        canvas.fill(view.inset(view.width() / 2 - 1.5f, view.height() / 2 - 1.5f), 1.5f, 0xB0FFFFFF);
        Box map = new Box(view.right() - MAP - MARGIN, view.y() + MARGIN, MAP, MAP);
        canvas.fill(map, 6, PLATE);
        canvas.within(map.inset(3, 3), () -> drawMap(map, middle, yaw));
    }

    /** Returns the top of its plate. */
    private float drawText(String text, float bottom, float share, int colour) {
        float width = Math.min(view.width() - 2 * MARGIN, canvas.width(text, Canvas.TEXT_SIZE) + 22);
        float height = canvas.paragraphHeight(text, width - 18) + 10;
        Box plate = new Box(
                view.x() + MARGIN + share * (view.width() - 2 * MARGIN - width), bottom - height, width, height);
        canvas.fill(plate, 5, PLATE);
        canvas.paragraph(text, plate.inset(9, 5), colour);
        return plate.y();
    }

    /** North is up. Rooms that were entered are filled, and what is on other floors is left out. */
    private void drawMap(Box map, Vector3fc middle, float yaw) {
        float scale = MAP / (MAP_SPAN * walk.walker.height());
        Function<Vector3fc, Vector2f> place = point -> new Vector2f(point.x() - middle.x(), point.z() - middle.z())
                .mul(scale)
                .add(map.x() + MAP / 2, map.y() + MAP / 2);
        Predicate<Vector3fc> isLevel = point -> Math.abs(point.y() - middle.y()) < 1.3f * walk.walker.height();
        for (Connection way : walk.level.connections()) {
            for (int at = 1; at < way.path().size(); at++) {
                Vector2f from = place.apply(way.path().get(at - 1));
                Vector2f to = place.apply(way.path().get(at));
                if (isLevel.test(way.path().get(at - 1))
                        || isLevel.test(way.path().get(at))) {
                    canvas.line(
                            2,
                            way.namedKey() == null
                                    ? WidgetColours.FAINT
                                    : 0xFF000000 | way.namedKey().colour().rgb(),
                            from.x,
                            from.y,
                            to.x,
                            to.y);
                }
            }
        }
        for (Room room : walk.level.rooms()) {
            Bounds bounds = room.bounds();
            if (middle.y() >= bounds.min().y() && middle.y() <= bounds.max().y()) {
                Vector2f corner = place.apply(bounds.min());
                Box box = new Box(
                        corner.x,
                        corner.y,
                        scale * bounds.size().x(),
                        scale * bounds.size().z());
                canvas.fill(
                        box,
                        2,
                        (walk.hasVisited(room) ? 0x90000000 : 0x18000000) | (LevelOverlays.colourOf(room) & 0xFFFFFF));
                canvas.stroke(box, 2, LevelOverlays.colourOf(room));
            }
        }
        for (Spawn spawn : walk.level.spawns()) {
            Key key = spawn.namedKey();
            if ((spawn.kind() == SpawnKind.EXIT || (key != null && !walk.keys().contains(key)))
                    && isLevel.test(spawn.position())) {
                Vector2f at = place.apply(spawn.position());
                Glyphs.draw(
                        canvas,
                        Icon.of(spawn.kind()),
                        "",
                        new Box(at.x - 6, at.y - 6, 12, 12),
                        key == null
                                ? WidgetColours.ACCENT
                                : 0xFF000000 | key.colour().rgb());
            }
        }
        Vector2f ahead = new Vector2f((float) -Math.sin(yaw), (float) -Math.cos(yaw));
        Vector2f at = place.apply(middle);
        canvas.polygon(
                WidgetColours.TEXT,
                at.x + 7 * ahead.x,
                at.y + 7 * ahead.y,
                at.x - 4 * ahead.x - 4 * ahead.y,
                at.y - 4 * ahead.y + 4 * ahead.x,
                at.x - 4 * ahead.x + 4 * ahead.y,
                at.y - 4 * ahead.y - 4 * ahead.x);
    }
}
