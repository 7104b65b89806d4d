package dev.pcg.game.client;

import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;

import dev.pcg.game.client.audio.Sound;
import dev.pcg.game.client.hud.campaign.Desk;
import dev.pcg.game.client.hud.campaign.Markers;
import dev.pcg.game.client.hud.campaign.Wish;
import dev.pcg.game.client.input.Action;
import dev.pcg.game.client.input.Controls;
import dev.pcg.game.client.input.MenuKey;
import dev.pcg.game.client.render.Camera;
import dev.pcg.game.client.render.Overlay;
import dev.pcg.game.sim.Figure;
import dev.pcg.game.sim.campaign.BaseModule;
import dev.pcg.game.sim.campaign.Ids;
import dev.pcg.game.sim.campaign.Plan;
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
    /** Heights of the screen, and steps of the wheel, in a second. */
    private static final double PAN_RATE = 0.7;

    private static final double ZOOM_RATE = 7;

    private record Nudge(Action action, Wish wish, int way) {}

    private static final List<Nudge> NUDGES = List.of(
            new Nudge(Action.FORWARD, Wish.NUDGE_PROGRADE, 1),
            new Nudge(Action.BACK, Wish.NUDGE_PROGRADE, -1),
            new Nudge(Action.SLIDE_RIGHT, Wish.NUDGE_RADIAL, 1),
            new Nudge(Action.SLIDE_LEFT, Wish.NUDGE_RADIAL, -1),
            new Nudge(Action.ROLL_RIGHT, Wish.NUDGE_WAIT, 1),
            new Nudge(Action.ROLL_LEFT, Wish.NUDGE_WAIT, -1));

    private final Client client;
    private final Controls controls;
    private final CampaignDeck deck;
    /** What the left button went down on, while it is held. */
    private Desk.@Nullable Spot grabbed;

    private double untilRepeat;

    CampaignInput(Client client, CampaignDeck deck) {
        this.client = client;
        this.deck = deck;
        controls = client.controls;
    }

    /** Takes one press, release or movement. */
    void handle() {
        Desk desk = deck.scenery().desk;
        handleMouse(desk);
        if (deck.isAtBase()) {
            handleBase(desk);
        } else {
            handleOrbit();
        }
        // At the base, a pad's arrows choose a module.
        if (!deck.isAtBase() || !(controls.wasPressed(MenuKey.UP) || controls.wasPressed(MenuKey.DOWN))) {
            on(Action.WARP_UP, Wish.WARP, desk.warp + 1);
            on(Action.WARP_DOWN, Wish.WARP, desk.warp - 1);
        }
    }

    /** Follows whatever is held, once a frame. */
    void follow(double seconds) {
        OrbitCamera camera = deck.scenery().camera;
        camera.zoom(ZOOM_RATE * seconds * controls.axis(Action.ZOOM_OUT, Action.ZOOM_IN));
        if (deck.isAtBase()) {
            return;
        }
        camera.drag(
                PAN_RATE * seconds * controls.axis(Action.TURN_RIGHT, Action.TURN_LEFT),
                PAN_RATE * seconds * controls.axis(Action.PITCH_DOWN, Action.PITCH_UP));
        for (untilRepeat -= seconds; untilRepeat < 0; untilRepeat += REPEAT_SECONDS) {
            for (Nudge nudge : NUDGES) {
                boolean isClicked = grabbed != null && grabbed.wish() == nudge.wish && grabbed.value() == nudge.way;
                if (isClicked || controls.value(nudge.action) > 0.5) {
                    deck.grant(nudge.wish, nudge.way);
                }
            }
        }
    }

    private void handleMouse(Desk desk) {
        Input input = controls.input;
        input.mouse().mul(client.mouseScale(), desk.pointer);
        boolean isLeftDown = input.isButtonDown(GLFW_MOUSE_BUTTON_LEFT);
        // Movement comes before the press or release that it is given with.
        boolean wasDown = input.pressed() == Input.NONE && (isLeftDown || input.isButtonDown(GLFW_MOUSE_BUTTON_RIGHT));
        if (input.motion().lengthSquared() > 0 && (wasDown || input.released() != Input.NONE)) {
            float share = client.mouseScale() / client.renderer.overlay().height();
            if (grabbed == null) {
                deck.scenery()
                        .camera
                        .drag(share * input.motion().x(), share * input.motion().y());
            } else if (grabbed.wish() == Wish.DRAG_BURN) {
                dragBurn(desk);
            }
        }
        if (input.motion().lengthSquared() > 0) {
            desk.underPointer()
                    .filter(spot -> spot.wish() == Wish.BUILD)
                    .ifPresent(spot -> desk.module = BaseModule.ALL.get(spot.value()));
        }
        if (input.pressed() == GLFW_MOUSE_BUTTON_LEFT) {
            grabbed = desk.underPointer().orElse(null);
            if (grabbed != null && grabbed.wish() != Wish.NOTHING) {
                press(grabbed.wish(), grabbed.value());
            }
        }
        grabbed = isLeftDown ? grabbed : null;
        deck.scenery().zoom(input.scroll());
    }

    private void dragBurn(Desk desk) {
        Figure burn = deck.view().find(Ids.BURN);
        Vector3d velocity = burn == null ? null : Markers.velocity(deck.view(), Ids.BASE, burn.pose.position);
        if (burn != null && velocity != null) {
            Overlay overlay = client.renderer.overlay();
            Camera camera = client.renderer.camera();
            Vector3dc origin = burn.pose.position;
            Vector3d change = camera.onPlane(
                            2 * desk.pointer.x / overlay.width() - 1, 1 - 2 * desk.pointer.y / overlay.height(), 1e4)
                    .sub(origin)
                    .div(Markers.arrowScale(camera, origin));
            Plan plan = Plan.of(origin, velocity, 0, change);
            deck.setBurn(plan.prograde(), plan.radial());
        }
    }

    private void handleOrbit() {
        NUDGES.forEach(nudge -> on(nudge.action, nudge.wish, nudge.way));
        on(Action.NEXT_WEAPON, Wish.NEXT_TARGET, 1);
        on(Action.PREVIOUS_WEAPON, Wish.NEXT_TARGET, -1);
        on(Action.PLAN, Wish.ASK_COMPUTER, 0);
        on(Action.ARRIVAL, Wish.NEXT_ARRIVAL, 0);
        on(Action.COMMIT, Wish.COMMIT, 0);
        on(Action.CANCEL, Wish.CANCEL, 0);
    }

    private void handleBase(Desk desk) {
        int modules = BaseModule.ALL.size() - 1;
        if (controls.wasPressed(MenuKey.LEFT) || controls.wasPressed(MenuKey.RIGHT)) {
            press(Wish.CHOOSE_SLOT, desk.slot + (controls.wasPressed(MenuKey.LEFT) ? -1 : 1));
        } else if (controls.wasPressed(MenuKey.UP) || controls.wasPressed(MenuKey.DOWN)) {
            int way = controls.wasPressed(MenuKey.UP) ? -1 : 1;
            desk.module = BaseModule.ALL.get(1 + Math.floorMod(desk.module.ordinal() - 1 + way, modules));
            client.audio.signal(Sound.MENU_MOVE);
        } else if (controls.wasPressed(Action.CANCEL)) {
            press(Wish.DEMOLISH, 0);
        } else {
            on(Action.COMMIT, Wish.BUILD, desk.module.ordinal());
            on(Action.PLAN, Wish.REPAIR, 0);
            on(Action.ARRIVAL, Wish.REFINE, 0);
        }
    }

    private void on(Action action, Wish wish, int value) {
        if (controls.wasPressed(action)) {
            press(wish, value);
        }
    }

    private void press(Wish wish, int value) {
        client.audio.signal(Sound.MENU_MOVE);
        untilRepeat = REPEAT_DELAY;
        deck.grant(wish, value);
    }
}
