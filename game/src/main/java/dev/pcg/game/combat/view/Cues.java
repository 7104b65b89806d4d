package dev.pcg.game.combat.view;

import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.enemy.PathFollower;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.ui.Pointers;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** What helps in the middle of the view: the crosshair, hits, where damage came from, the way to go, and news. */
public final class Cues {
    private static final float DAMAGE_RING = 130;

    private static final float BRACKETS_FROM_METRES = 7;
    /** For each metre of an enemy's radius, a metre away. */
    private static final float BRACKET_POINTS = 900;

    private static final double DAMAGE_SECONDS = 1.2;
    private static final double HIT_SECONDS = 0.25;
    private static final double NEWS_SECONDS = 2.4;

    private record Blow(Vector3dc direction, double time) {}

    private final List<Blow> blows = new ArrayList<>();
    private final PathFollower guide;
    private final LineOfSight sight;
    private final ModeView mode;
    private final Vector3d point = new Vector3d();
    private final Vector3d way = new Vector3d();
    private final Vector3f onScreen = new Vector3f();
    private boolean hasWay;
    private boolean wayIsEnemy;
    private double clock;
    private double hitTime = -HIT_SECONDS;
    private double newsTime = -NEWS_SECONDS;
    private String news = "";

    public Cues(StageView stage) {
        sight = stage.sight();
        mode = stage.mode();
        guide = new PathFollower(stage.stage(), stage.walls());
    }

    public void advance(Snapshot view, double seconds) {
        clock += seconds;
        blows.removeIf(blow -> clock > blow.time + DAMAGE_SECONDS);
        for (int i = 0; i < view.events.size(); i++) {
            Event event = view.events.get(i);
            if (event.kind == CombatEvent.ENEMY_HIT) {
                hitTime = clock;
            } else if (event.kind == CombatEvent.PLAYER_HIT) {
                blows.add(new Blow(new Vector3d(event.direction), clock));
            }
            String headline = event.kind == CoreEvent.LEVEL_CLEARED ? "LEVEL CLEARED" : mode.news(event);
            if (!headline.isEmpty()) {
                news = headline;
                newsTime = clock;
            }
        }
        Figure player = view.player();
        Figure objective = view.find(view.get(CoreGauge.OBJECTIVE));
        if (player != null && objective != null) {
            guide.setKeys(view.get(CombatGauge.KEYS));
            Vector3dc next = guide.next(player.pose.position, objective.pose.position);
            wayIsEnemy = (objective.appearance.look == CombatLook.ENEMY || mode.isEnemy(objective))
                    && sight.reaches(player.pose.position, objective, view);
            way.lerp(
                    wayIsEnemy ? objective.pose.position : next,
                    hasWay && !wayIsEnemy ? 1 - Math.exp(-10 * seconds) : 1);
        }
        hasWay = player != null && objective != null;
    }

    public void draw(Overlay overlay, Camera camera, Snapshot view, Transform ship) {
        for (int i = 0; i < view.figures.size(); i++) {
            Figure figure = view.figures.get(i);
            if ((figure.appearance.look == CombatLook.ENEMY || mode.isEnemy(figure))
                    && (ship.position.distance(figure.pose.position) < view.get(CombatGauge.SENSOR_RANGE)
                            || sight.reaches(ship.position, figure, view))) {
                drawBrackets(overlay, camera, figure);
            }
        }
        camera.project(ship.toWorld(point.set(0, 0, 40)), onScreen);
        float x = screenX(overlay);
        float y = screenY(overlay);
        overlay.part("crosshair", 48, 48, "", Cues::paintCrosshair).around(x, y, 0, 0.9f);
        overlay.part("hit", 48, 48, "", Cues::paintHit).around(x, y, 0, (float) (1 - (clock - hitTime) / HIT_SECONDS));
        for (Blow blow : blows) {
            camera.project(camera.pose.position.add(blow.direction, point), onScreen);
            Overlay.Part arc = overlay.part("damage", 40, 110, "", (canvas, box) -> {
                canvas.arc(
                        new Box(20 - 2 * DAMAGE_RING, 55 - DAMAGE_RING, 2 * DAMAGE_RING, 2 * DAMAGE_RING),
                        -0.36f,
                        0.36f,
                        6,
                        Style.DANGER);
                canvas.polygon(Style.DANGER, 22, 45, 36, 55, 22, 65);
            });
            Pointers.onRing(overlay, arc, onScreen, DAMAGE_RING, (float) (1 - (clock - blow.time) / DAMAGE_SECONDS));
        }
        if (hasWay) {
            drawPointer(overlay, camera);
        }
        float left = (float) (NEWS_SECONDS - (clock - newsTime));
        Style.label(overlay, "news", news, 700, 0.5f, 26, Style.ACCENT)
                .at(overlay.width() / 2 - 350, 0.2f * overlay.height(), 2 * left);
    }

    private void drawBrackets(Overlay overlay, Camera camera, Figure enemy) {
        camera.project(enemy.pose.position, onScreen);
        Overlay.Part corner = overlay.part(
                "bracket", 16, 16, "", (canvas, box) -> Style.line(canvas, 1.6f, Style.DANGER, 8, 1, 8, 8, 1, 8));
        for (int i = 0; i < 4 && onScreen.z > BRACKETS_FROM_METRES; i++) {
            double angle = i * Math.PI / 2;
            float size = mode.isEnemy(enemy) ? (float) enemy.appearance.scale * BRACKET_POINTS : 1200;
            float radius = 12 + size / onScreen.z;
            corner.around(
                    screenX(overlay) + radius * (float) Math.cos(angle + Math.PI / 4),
                    screenY(overlay) + radius * (float) Math.sin(angle + Math.PI / 4),
                    angle,
                    Math.min(0.85f, (onScreen.z - BRACKETS_FROM_METRES) / 4));
        }
    }

    private void drawPointer(Overlay overlay, Camera camera) {
        camera.project(way, onScreen);
        int colour = wayIsEnemy ? Style.DANGER : Style.WARNING;
        if (onScreen.z > 0 && Math.abs(onScreen.x) < 0.85f && Math.abs(onScreen.y) < 0.8f) {
            Pointers.diamond(overlay, colour).around(screenX(overlay), screenY(overlay), 0, wayIsEnemy ? 0 : 0.9f);
        } else {
            Pointers.drawArrow(overlay, onScreen, colour);
        }
    }

    private float screenX(Overlay overlay) {
        return (1 + onScreen.x) * overlay.width() / 2;
    }

    private float screenY(Overlay overlay) {
        return (1 - onScreen.y) * overlay.height() / 2;
    }

    /** Over a dark outline, so that it shows against a lamp too. */
    private static void paintCrosshair(Canvas canvas, Box box) {
        paintCrosshair(canvas, box, 1.6f + Style.OUTLINE_WIDTH, Style.OUTLINE);
        paintCrosshair(canvas, box, 1.6f, Style.ACCENT);
    }

    private static void paintCrosshair(Canvas canvas, Box box, float width, int colour) {
        float dot = 23.3f - width / 2;
        canvas.fill(box.inset(dot, dot), width, colour);
        canvas.arc(box.inset(9, 9), -0.7f, 0.7f, width, colour);
        canvas.arc(box.inset(9, 9), (float) Math.PI - 0.7f, (float) Math.PI + 0.7f, width, colour);
        canvas.line(width, colour, 2, 24, 9, 24);
        canvas.line(width, colour, 39, 24, 46, 24);
    }

    private static void paintHit(Canvas canvas, Box box) {
        for (int corner = 0; corner < 4; corner++) {
            int x = 1 - 2 * (corner & 1);
            int y = 1 - (corner & 2);
            Style.line(canvas, 2.2f, Style.TEXT, 24 + 7 * x, 24 + 7 * y, 24 + 16 * x, 24 + 16 * y);
        }
    }
}
