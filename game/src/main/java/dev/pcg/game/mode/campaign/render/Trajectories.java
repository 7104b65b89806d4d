package dev.pcg.game.mode.campaign.render;

import dev.pcg.game.combat.CombatGauge;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.mode.campaign.rules.CampaignLook;
import dev.pcg.game.mode.campaign.rules.Conic;
import dev.pcg.game.mode.campaign.rules.Cosmos;
import dev.pcg.game.mode.campaign.rules.Ids;
import dev.pcg.game.mode.campaign.rules.Outfit;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.Vec4;
import java.nio.ByteBuffer;
import org.joml.Vector3dc;

/** Glowing orbits and rings: the base's, its plan's, and those of every body that the sensors reach. */
final class Trajectories {
    private static final int SEGMENTS = 96;
    private static final double TURN = 2 * Math.PI;

    /**
     * How a line is drawn.
     *
     * @param points half the width of its glow
     * @param dash in metres, or 0 for an unbroken line
     * @param fade the share of its light that is gone by its end
     */
    private record Pen(int rgb, float strength, float points, float dash, float fade) {
        Pen in(int otherRgb) {
            return new Pen(otherRgb, strength, points, dash, fade);
        }
    }

    private static final Pen OWN = new Pen(OrbitColours.BASE, 0.85f, 5, 0, 0.75f);
    private static final Pen OTHER = new Pen(0, 0.42f, 3, 0, 1);
    private static final Pen TARGET = new Pen(OrbitColours.TARGET, 0.85f, 4.5f, 0, 0.8f);
    private static final Pen PLANNED = new Pen(OrbitColours.PLAN, 1, 6, 0, 0);
    private static final Pen AFTERWARDS = new Pen(OrbitColours.PLAN, 0.6f, 3.5f, 9, 0.5f);
    private static final Pen EDGE = new Pen(OrbitColours.DANGER, 0.6f, 5, 0, 0);
    private static final Pen REACH = new Pen(OrbitColours.BASE, 0.4f, 3, 0, 0);
    private static final Pen SENSORS = new Pen(OrbitColours.BASE, 0.14f, 3, 5, 0);

    private final Renderer renderer;
    private final DrawQueue.Drawable ribbons;
    private float opacity;

    Trajectories(Renderer renderer) {
        this.renderer = renderer;
        Shader shader = renderer.passes.shader("path", "path");
        shader.integer("segments").accept(SEGMENTS);
        ribbons = (first, count) -> {
            shader.integer("first").accept(first);
            renderer.passes.quads(shader, SEGMENTS * count);
        };
    }

    void submit(Snapshot view, Figure base, double safeRadius, float newOpacity) {
        opacity = newOpacity;
        ring(DrawList.NO_STREAK, safeRadius, EDGE);
        ring(base.pose.position, view.get(CombatGauge.SENSOR_RANGE), SENSORS);
        ring(base.pose.position, Outfit.of(view).reach(), REACH);
        for (int i = 0; i < view.figures.size(); i++) {
            Figure figure = view.figures.get(i);
            if (figure.id == view.get(CoreGauge.OBJECTIVE)) {
                ahead(view, figure, TURN, TARGET);
            } else if (figure.appearance.look == CampaignLook.BODY) {
                ahead(view, figure, TURN / 3, OTHER.in(OrbitColours.of(figure)));
            }
        }
        ahead(view, base, TURN, OWN);
        Figure burn = view.find(Ids.BURN);
        Figure meeting = view.find(Ids.MEETING);
        if (meeting != null) {
            Figure start = burn == null ? base : burn;
            Figure path = view.find(Ids.pathOf(start.id));
            double way = path == null || Conic.of(path).isPrograde() ? 1 : -1;
            double sweep = way * (angle(meeting) - angle(start));
            ahead(view, start, sweep - TURN * Math.floor(sweep / TURN), PLANNED);
            ahead(view, meeting, TURN, AFTERWARDS);
        } else if (burn != null) {
            ahead(view, burn, TURN, PLANNED);
        }
    }

    /** A figure's path from where it is, for an angle or until it meets the hole or flies out of sight. */
    private void ahead(Snapshot view, Figure figure, double most, Pen pen) {
        Figure path = view.find(Ids.pathOf(figure.id));
        if (path != null) {
            Conic conic = Conic.of(path);
            double way = conic.isPrograde() ? 1 : -1;
            double start = angle(figure);
            double sweep = 0;
            while (sweep < most && isInView(conic, start + way * sweep)) {
                sweep = Math.min(most, sweep + TURN / SEGMENTS);
            }
            arc(conic, DrawList.NO_STREAK, start, way * sweep, pen);
        }
    }

    private static boolean isInView(Conic conic, double angle) {
        double nearness = (1 + conic.eccentricityX() * Math.cos(angle) + conic.eccentricityZ() * Math.sin(angle))
                / conic.semiLatusRectum();
        return nearness < 1 / Cosmos.HOLE_RADIUS && nearness > 0.5 / Cosmos.FIRST_SAFE_RADIUS;
    }

    private void ring(Vector3dc centre, double radius, Pen pen) {
        arc(new Conic(0, 0, radius, true), centre, 0, TURN, pen);
    }

    private void arc(Conic conic, Vector3dc focus, double start, double sweep, Pen pen) {
        Overlay overlay = renderer.overlay();
        ByteBuffer record = renderer.scene.queue.submit(DrawQueue.Queue.INTERFACE, ribbons, 0);
        double strength = opacity * pen.strength / 255;
        Vec4.put(
                record,
                conic.eccentricityX(),
                conic.eccentricityZ(),
                conic.semiLatusRectum(),
                pen.points * overlay.scale());
        Vec4.put(record, start, sweep, focus.x(), focus.z());
        Vec4.put(
                record,
                strength * (pen.rgb >> 16 & 255),
                strength * (pen.rgb >> 8 & 255),
                strength * (pen.rgb & 255),
                pen.dash);
        Vec4.put(record, overlay.width() * overlay.scale(), overlay.height() * overlay.scale(), pen.fade, 0);
    }

    private static double angle(Figure figure) {
        return Math.atan2(figure.pose.position.z, figure.pose.position.x);
    }
}
