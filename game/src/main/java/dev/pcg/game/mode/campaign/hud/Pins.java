package dev.pcg.game.mode.campaign.hud;

import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.gl.Box;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Finds where things in the world are on the screen, and puts marks there. */
record Pins(HudState hudState, Overlay overlay, Camera camera) {
    void ring(Vector2f at, int colour) {
        overlay.part("ring " + colour, 20, 20, "", (canvas, box) -> Style.arc(canvas, box.inset(3, 3), 0, 7, 2, colour))
                .around(at.x, at.y, 0, 1);
    }

    void bracket(Vector2f at, int colour, float opacity) {
        overlay.part("bracket " + colour, 48, 48, "", (canvas, box) -> {
                    for (int corner = 0; corner < 4; corner++) {
                        float start = (float) (Math.PI * (corner + 0.22) / 2);
                        Style.arc(canvas, box.inset(3, 3), start, start + 0.88f, 2, colour);
                    }
                })
                .around(at.x, at.y, 0, opacity);
    }

    void label(String name, String text, Vector2f at, float down, int colour) {
        float width = 16 + 8 * text.length();
        Style.label(overlay, "label " + name, text, width, 0.5f, 13, colour).at(at.x - width / 2, at.y + down, 1);
    }

    boolean offer(String name, Vector2f at, float radius, Intent intent, int value) {
        return hudState.offer(name, new Box(at.x - radius, at.y - radius, 2 * radius, 2 * radius), intent, value);
    }

    /** In points. */
    float radius(Figure figure) {
        Vector3d top =
                camera.pose.up(new Vector3d()).mul(figure.appearance.scale).add(figure.pose.position);
        return place(top).distance(place(figure.pose.position));
    }

    /** Far off the screen if it is behind the camera. */
    Vector2f place(Vector3dc point) {
        Vector3f seen = camera.project(point, new Vector3f());
        return seen.z <= 0
                ? new Vector2f(-1e4f)
                : new Vector2f((1 + seen.x) * overlay.width() / 2, (1 - seen.y) * overlay.height() / 2);
    }
}
