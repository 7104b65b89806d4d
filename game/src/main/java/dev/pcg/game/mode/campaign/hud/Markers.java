package dev.pcg.game.mode.campaign.hud;

import dev.pcg.data.Names;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.campaign.render.BaseView;
import dev.pcg.game.mode.campaign.render.OrbitColours;
import dev.pcg.game.mode.campaign.rules.Advice;
import dev.pcg.game.mode.campaign.rules.BaseModule;
import dev.pcg.game.mode.campaign.rules.BodyKind;
import dev.pcg.game.mode.campaign.rules.BurnPlan;
import dev.pcg.game.mode.campaign.rules.CampaignGauge;
import dev.pcg.game.mode.campaign.rules.CampaignLook;
import dev.pcg.game.mode.campaign.rules.Conic;
import dev.pcg.game.mode.campaign.rules.Cosmos;
import dev.pcg.game.mode.campaign.rules.Ids;
import dev.pcg.game.mode.campaign.rules.Outfit;
import dev.pcg.game.mode.campaign.rules.SnapshotChart;
import dev.pcg.game.mode.campaign.rules.Verdict;
import dev.pcg.space.Orbit;
import java.util.List;
import java.util.Objects;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** What is pinned to things in orbit: names, where they will be, the plan's waypoints, and the base's slots. */
public final class Markers {
    /** The burn's arrow is this share of the camera's distance long, for each metre a second. */
    private static final double ARROW_SCALE = 0.022;

    private static final int[] SECONDS_AHEAD = {5, 10, 15};
    private static final float PICKING_RADIUS = 20;

    private final HudState hudState;
    private final Overlay overlay;
    private final Camera camera;
    private final Snapshot view;
    private final Pins pins;

    Markers(HudState hudState, Camera camera, Snapshot view) {
        this.hudState = hudState;
        this.camera = camera;
        this.view = view;
        overlay = hudState.overlay;
        pins = new Pins(hudState, overlay, camera);
    }

    /** Metres of the burn's arrow to a metre a second. */
    public static double arrowScale(Camera camera, Vector3dc burn) {
        return ARROW_SCALE * camera.pose.position.distance(burn);
    }

    /** The velocity of a figure that has a path, or null. */
    public static @Nullable Vector3d velocity(Snapshot view, int id, Vector3dc at) {
        Figure path = view.find(Ids.pathOf(id));
        return path == null || at.length() < 1 ? null : Conic.of(path).velocityAt(gravity(view), at);
    }

    void drawOrbit(Figure base) {
        int target = view.get(CoreGauge.OBJECTIVE);
        Advice advice = SnapshotChart.choice(view, CampaignGauge.ADVICE, Advice.ALL);
        for (int i = 0; i < view.figures.size(); i++) {
            Figure figure = view.figures.get(i);
            if (figure.appearance.look == CampaignLook.BODY || figure.appearance.look == CampaignLook.BLIP) {
                drawBody(figure, figure.id == target, advice == Advice.CHOOSE_TARGET && figure.id == Ids.FIRST_BODY);
            }
        }
        Vector2f hole = pins.place(new Vector3d());
        if (pins.offer("hole", hole, 1.6f * PICKING_RADIUS, Intent.TARGET, Ids.HOLE)
                || target == Ids.HOLE
                || advice == Advice.ENTER) {
            pins.bracket(hole, OrbitColours.TARGET, target == Ids.HOLE ? 1 : hudState.pulse());
        }
        drawFuture(base, OrbitColours.BASE, view.find(Ids.BURN) == null);
        Vector2f home = pins.place(base.pose.position);
        pins.offer("base", home, PICKING_RADIUS, Intent.SWITCH_VIEW, 0);
        pins.label("base", "Base", home, -pins.radius(base) - 26, OrbitColours.BASE);
        drawPlan();
    }

    void drawSlots(BaseView base) {
        List<BaseModule> slots = Outfit.of(view).slots();
        for (int slot = 0; slot < slots.size(); slot++) {
            boolean isFree = slots.get(slot) == BaseModule.EMPTY;
            Vector2f at = pins.place(base.over(slot, isFree ? 0.5 : 1.1));
            boolean isHovered = pins.offer("slot " + slot, at, 1.5f * PICKING_RADIUS, Intent.CHOOSE_SLOT, slot);
            if (isFree) {
                overlay.part("free slot", 30, 30, "", (canvas, box) -> {
                            canvas.fill(box.inset(3, 3), 12, Style.GLASS);
                            canvas.arc(box.inset(3, 3), 0, 7, 2, Style.ACCENT);
                            canvas.line(2.4f, Style.ACCENT, 9, 15, 21, 15);
                            canvas.line(2.4f, Style.ACCENT, 15, 9, 15, 21);
                        })
                        .around(at.x, at.y, 0, hudState.pulse());
            }
            if (slot == hudState.slot || isHovered) {
                pins.bracket(at, slot == hudState.slot ? OrbitColours.PLAN : Style.TEXT, 1);
                String name = isFree ? "Free slot" : BuildPanel.name(slots.get(slot));
                pins.label(slot == hudState.slot ? "slot" : "hovered", name, at, -46, Style.TEXT);
            }
        }
    }

    private void drawBody(Figure body, boolean isTarget, boolean isUrged) {
        BodyKind kind = SnapshotChart.kindOf(body);
        Vector2f at = pins.place(body.pose.position);
        int colour = isTarget ? OrbitColours.TARGET : OrbitColours.of(body);
        boolean isHovered =
                pins.offer("body " + body.id, at, Math.max(PICKING_RADIUS, pins.radius(body)), Intent.TARGET, body.id);
        float below = Math.max(isTarget || isHovered || isUrged ? 22 : 3, pins.radius(body) + 3);
        drawFuture(body, colour, isTarget);
        if (kind == BodyKind.METEOR) {
            pins.ring(at, OrbitColours.DANGER);
        }
        if (isTarget || isHovered || isUrged) {
            pins.bracket(at, isUrged ? Style.ACCENT : colour, isUrged ? hudState.pulse() : 1);
        }
        if (isHovered) {
            pins.label(
                    "hovered",
                    kind == null ? "Beyond your sensors" : kind.title + ": " + PlannerPanel.contents(body, kind),
                    at,
                    below,
                    Style.TEXT);
        } else if (isUrged) {
            pins.label("urged", "Click this one", at, -below - 22, Style.ACCENT);
        } else if (kind != null && kind.mass > 0 && !isTarget) {
            String text = SnapshotChart.hasPart(body)
                    ? "Lost part"
                    : kind.isSite() ? Style.words(Names.of(kind)) : String.valueOf(kind.mass);
            pins.label(text, text, at, below, kind.isSite() ? OrbitColours.SITE : OrbitColours.MASS);
        }
    }

    /** Dots for where it will be, if nothing changes its orbit. */
    private void drawFuture(Figure figure, int colour, boolean isLabelled) {
        Vector3d velocity = velocity(view, figure.id, figure.pose.position);
        if (velocity == null) {
            return;
        }
        Orbit orbit = Orbit.of(gravity(view), figure.pose.position, velocity, 0);
        for (int seconds : SECONDS_AHEAD) {
            Vector3d then = orbit.positionAt(seconds);
            if (then.length() < Cosmos.HOLE_RADIUS || isPastTheHole(figure, orbit, seconds)) {
                return;
            }
            Vector2f at = pins.place(then);
            float size = isLabelled ? 8 : 5;
            overlay.part(
                            "dot " + colour + isLabelled,
                            10,
                            10,
                            "",
                            (canvas, box) -> canvas.fill(box.inset(5 - size / 2, 5 - size / 2), size / 2, colour))
                    .around(at.x, at.y, 0, isLabelled ? 1 : 0.9f - 0.04f * seconds);
            if (isLabelled) {
                Style.label(overlay, "ahead " + seconds + colour, seconds + " s", 34, 0, 11, colour)
                        .at(at.x + 7, at.y - 17, 1);
            }
        }
    }

    /** Whether it will have gone through the hole by then, though its orbit comes out again. */
    private boolean isPastTheHole(Figure figure, Orbit orbit, int seconds) {
        Figure path = Objects.requireNonNull(view.find(Ids.pathOf(figure.id)));
        return Conic.of(path).periapsis() < Cosmos.HOLE_RADIUS
                && orbit.positionAt(0).dot(orbit.velocityAt(0)) < 0
                && orbit.positionAt(seconds).dot(orbit.velocityAt(seconds)) > 0;
    }

    private void drawPlan() {
        Figure meeting = view.find(Ids.MEETING);
        Figure quarry = view.find(Ids.QUARRY);
        if (meeting != null && quarry != null) {
            Vector2f at = pins.place(meeting.pose.position);
            pins.ring(pins.place(quarry.pose.position), OrbitColours.TARGET);
            pins.ring(at, OrbitColours.PLAN);
            Verdict verdict = SnapshotChart.choice(view, CampaignGauge.VERDICT, Verdict.ALL);
            pins.label(
                    "meeting",
                    (verdict.isCatch() ? "Meet in " : "Closest in ")
                            + HudState.seconds(view.get(CampaignGauge.APPROACH_TICKS)),
                    at,
                    -32,
                    OrbitColours.PLAN);
        }
        Figure burn = view.find(Ids.BURN);
        Vector3d before = burn == null ? null : velocity(view, Ids.BASE, burn.pose.position);
        if (burn != null && before != null) {
            Vector3dc origin = burn.pose.position;
            BurnPlan plan = new BurnPlan(
                    BurnPlan.Phase.DRAFT, 0, view.get(CampaignGauge.PROGRADE), view.get(CampaignGauge.RADIAL));
            Vector2f from = pins.place(origin);
            Vector2f tip = pins.place(
                    plan.change(origin, before).mul(arrowScale(camera, origin)).add(origin));
            for (int dot = 0, dots = (int) Math.min(100, from.distance(tip) / 5); dot < dots; dot++) {
                Vector2f at = from.lerp(tip, (float) dot / dots, new Vector2f());
                overlay.part("arrow", 4, 4, "", (canvas, box) -> canvas.fill(box, 2, Style.TEXT))
                        .around(at.x, at.y, 0, 1);
            }
            pins.ring(from, OrbitColours.PLAN);
            if (view.get(CampaignGauge.PLAN_PHASE) == BurnPlan.Phase.DRAFT.ordinal()) {
                boolean isHovered = pins.offer("handle", tip, 14, Intent.DRAG_BURN, 0);
                overlay.part(
                                "handle",
                                20,
                                20,
                                isHovered,
                                (canvas, box) -> canvas.polygon(
                                        isHovered ? Style.TEXT : OrbitColours.PLAN, 10, 1, 19, 10, 10, 19, 1, 10))
                        .around(tip.x, tip.y, 0, 1);
                pins.label("handle", "Drag", tip, tip.y < from.y ? -30 : 10, OrbitColours.PLAN);
            }
        }
    }

    private static double gravity(Snapshot view) {
        return Math.max(1, view.get(CampaignGauge.GRAVITY));
    }
}
