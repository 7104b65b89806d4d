package dev.pcg.game.mode.campaign.view;

import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;

import dev.pcg.game.engine.audio.Sound;
import dev.pcg.game.engine.client.Client;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.Controls;
import dev.pcg.game.engine.input.MenuKey;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.mode.campaign.hud.HudState;
import dev.pcg.game.mode.campaign.hud.Intent;
import dev.pcg.game.mode.campaign.hud.Markers;
import dev.pcg.game.mode.campaign.rules.BaseModule;
import dev.pcg.game.mode.campaign.rules.BurnPlan;
import dev.pcg.game.mode.campaign.rules.Ids;
import dev.pcg.game.mode.campaign.rules.SnapshotChart;
import dev.pcg.gl.Input;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Reads the mouse, keys and gamepad in a campaign's orbit as wishes and movements of the camera. */
final class CampaignInput {
    /** A control that is held repeats after this long, and then so often. */
    private static final double REPEAT_DELAY = 0.3;

    private static final double REPEAT_SECONDS = 0.05;
    /** Heights of the screen in a second. */
    private static final double PAN_RATE = 0.7;

    private record Nudge(Action action, Intent intent, int way) {}

    private static final List<Nudge> NUDGES = List.of(
            new Nudge(Action.FORWARD, Intent.NUDGE_PROGRADE, 1),
            new Nudge(Action.BACK, Intent.NUDGE_PROGRADE, -1),
            new Nudge(Action.SLIDE_RIGHT, Intent.NUDGE_RADIAL, 1),
            new Nudge(Action.SLIDE_LEFT, Intent.NUDGE_RADIAL, -1),
            new Nudge(Action.ROLL_RIGHT, Intent.NUDGE_WAIT, 1),
            new Nudge(Action.ROLL_LEFT, Intent.NUDGE_WAIT, -1));

    private final Client client;
    private final Controls controls;
    private final CampaignController controller;
    /** What the left button went down on, while it is held. */
    private HudState.@Nullable Spot grabbed;

    private double untilRepeat;

    CampaignInput(Client client, CampaignController controller) {
        this.client = client;
        this.controller = controller;
        controls = client.controls;
    }

    /** Takes one press, release or movement. */
    void handle() {
        HudState hudState = controller.scenery().hudState;
        handleMouse(hudState);
        int choices = SnapshotChart.openChoices(controller.view()).size();
        if (choices > 0) {
            handleChoice(hudState, choices);
            return;
        }
        if (controller.isAtBase()) {
            handleBase(hudState);
        } else {
            handleOrbit();
        }
        // At the base, a pad's arrows choose a module.
        if (!controller.isAtBase() || !(controls.wasPressed(MenuKey.UP) || controls.wasPressed(MenuKey.DOWN))) {
            on(Action.WARP_UP, Intent.WARP, hudState.warp + 1);
            on(Action.WARP_DOWN, Intent.WARP, hudState.warp - 1);
        }
    }

    /** Follows whatever is held, once a frame. */
    void follow(double seconds) {
        OrbitCamera camera = controller.scenery().camera;
        camera.zoom(controls.heldZoom(seconds));
        if (controller.isAtBase()
                || !SnapshotChart.openChoices(controller.view()).isEmpty()) {
            return;
        }
        camera.drag(
                PAN_RATE * seconds * controls.axis(Action.TURN_RIGHT, Action.TURN_LEFT),
                PAN_RATE * seconds * controls.axis(Action.PITCH_DOWN, Action.PITCH_UP));
        for (untilRepeat -= seconds; untilRepeat < 0; untilRepeat += REPEAT_SECONDS) {
            for (Nudge nudge : NUDGES) {
                boolean isClicked = grabbed != null && grabbed.intent() == nudge.intent && grabbed.value() == nudge.way;
                if (isClicked || controls.value(nudge.action) > 0.5) {
                    controller.grant(nudge.intent, nudge.way);
                }
            }
        }
    }

    private void handleMouse(HudState hudState) {
        Input input = controls.input;
        input.mouse().mul(client.mouseScale(), hudState.pointer);
        boolean isLeftDown = input.isButtonDown(GLFW_MOUSE_BUTTON_LEFT);
        // Movement comes before the press or release that it is given with.
        boolean wasDown = input.pressed() == Input.NONE && (isLeftDown || input.isButtonDown(GLFW_MOUSE_BUTTON_RIGHT));
        if (input.motion().lengthSquared() > 0 && (wasDown || input.released() != Input.NONE)) {
            float share = client.mouseScale() / client.renderer.overlay().height();
            if (grabbed == null) {
                controller
                        .scenery()
                        .camera
                        .drag(share * input.motion().x(), share * input.motion().y());
            } else if (grabbed.intent() == Intent.DRAG_BURN) {
                dragBurn(hudState);
            }
        }
        if (input.motion().lengthSquared() > 0) {
            hudState.underPointer()
                    .filter(spot -> spot.intent() == Intent.BUILD)
                    .ifPresent(spot -> hudState.module = BaseModule.ALL.get(spot.value()));
        }
        if (input.pressed() == GLFW_MOUSE_BUTTON_LEFT) {
            grabbed = hudState.underPointer().orElse(null);
            if (grabbed != null && grabbed.intent() != Intent.NOTHING) {
                press(grabbed.intent(), grabbed.value());
            }
        }
        grabbed = isLeftDown ? grabbed : null;
        controller.scenery().zoom(controls.wheelZoom());
    }

    private void dragBurn(HudState hudState) {
        Figure burn = controller.view().find(Ids.BURN);
        Vector3d velocity = burn == null ? null : Markers.velocity(controller.view(), Ids.BASE, burn.pose.position);
        if (burn != null && velocity != null) {
            Overlay overlay = client.renderer.overlay();
            Camera camera = client.renderer.camera();
            Vector3dc origin = burn.pose.position;
            Vector3d change = camera.onPlane(
                            2 * hudState.pointer.x / overlay.width() - 1,
                            1 - 2 * hudState.pointer.y / overlay.height(),
                            1e4)
                    .sub(origin)
                    .div(Markers.arrowScale(camera, origin));
            BurnPlan plan = BurnPlan.of(origin, velocity, 0, change);
            controller.setBurn(plan.prograde(), plan.radial());
        }
    }

    private void handleChoice(HudState hudState, int choices) {
        if (controls.wasPressed(MenuKey.LEFT) || controls.wasPressed(MenuKey.RIGHT)) {
            int way = controls.wasPressed(MenuKey.LEFT) ? -1 : 1;
            hudState.choice = Math.floorMod((hudState.choice < 0 && way < 0 ? 0 : hudState.choice) + way, choices);
            client.audio.signal(Sound.MENU_MOVE);
        } else if (controls.wasPressed(MenuKey.CHOOSE) && hudState.choice >= 0) {
            press(Intent.CHOOSE, hudState.choice);
        }
    }

    private void handleOrbit() {
        NUDGES.forEach(nudge -> on(nudge.action, nudge.intent, nudge.way));
        on(Action.NEXT_TARGET, Intent.NEXT_TARGET, 1);
        on(Action.PREVIOUS_TARGET, Intent.NEXT_TARGET, -1);
        on(Action.PLAN, Intent.ASK_COMPUTER, 0);
        on(Action.ARRIVAL, Intent.NEXT_ARRIVAL, 0);
        on(Action.COMMIT, Intent.COMMIT, 0);
        on(Action.CANCEL, Intent.CANCEL, 0);
    }

    private void handleBase(HudState hudState) {
        int modules = BaseModule.ALL.size() - 1;
        if (controls.wasPressed(MenuKey.LEFT) || controls.wasPressed(MenuKey.RIGHT)) {
            press(Intent.CHOOSE_SLOT, hudState.slot + (controls.wasPressed(MenuKey.LEFT) ? -1 : 1));
        } else if (controls.wasPressed(MenuKey.UP) || controls.wasPressed(MenuKey.DOWN)) {
            int way = controls.wasPressed(MenuKey.UP) ? -1 : 1;
            hudState.module = BaseModule.ALL.get(1 + Math.floorMod(hudState.module.ordinal() - 1 + way, modules));
            client.audio.signal(Sound.MENU_MOVE);
        } else if (controls.wasPressed(Action.CANCEL)) {
            press(Intent.DEMOLISH, 0);
        } else {
            on(Action.COMMIT, Intent.BUILD, hudState.module.ordinal());
            on(Action.PLAN, Intent.REPAIR, 0);
            on(Action.ARRIVAL, Intent.REFINE, 0);
        }
    }

    private void on(Action action, Intent intent, int value) {
        if (controls.wasPressed(action)) {
            press(intent, value);
        }
    }

    private void press(Intent intent, int value) {
        client.audio.signal(Sound.MENU_MOVE);
        untilRepeat = REPEAT_DELAY;
        controller.grant(intent, value);
    }
}
