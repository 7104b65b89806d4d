package dev.pcg.game.engine.client;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;

import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.Controls;
import dev.pcg.game.engine.input.MenuKey;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.replay.Playback;
import dev.pcg.game.engine.replay.Replay;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.gl.Box;
import dev.pcg.param.NumberType;
import org.joml.Vector2f;

/** A replay, with pause, speed, seeking and every camera. */
final class ReplayScreen implements Screen {
    private static final int SEEK_TICKS = 10 * World.TICKS_PER_SECOND;
    private static final float BAR_WIDTH = 560;
    private static final double SLOWEST = 0.125;
    private static final double FASTEST = 16;

    private final Client client;
    private final Playback playback;
    private final Presenter presenter;
    private double speed = 1;
    private boolean paused;
    private boolean toldOfDifference;

    /** Seeking skips what was seen on the way. The map is made again only when it is looked at. */
    private boolean isMapStale;

    ReplayScreen(Client client, Replay replay) {
        this.client = client;
        playback = new Playback(replay);
        presenter = new Presenter(client, playback, replay.setup(), false);
        replay.notice().ifPresent(client::remark);
    }

    @Override
    public boolean capturesMouse() {
        return viewpoint() == Viewpoint.FREE || viewpoint() == Viewpoint.MAP;
    }

    @Override
    public void handle() {
        Controls controls = client.controls;
        Box bar = bar();
        Vector2f mouse = controls.input.mouse().mul(client.mouseScale(), new Vector2f());
        if (controls.wasPressed(MenuKey.BACK)) {
            client.showTitle();
        } else if (controls.wasPressed(MenuKey.CHOOSE)
                || (!capturesMouse() && controls.input.key() == GLFW_KEY_SPACE)) {
            paused = !paused;
        } else if (controls.wasPressed(MenuKey.LEFT) || controls.wasPressed(MenuKey.RIGHT)) {
            seek(presenter.view().tick + (controls.wasPressed(MenuKey.LEFT) ? -SEEK_TICKS : SEEK_TICKS));
        } else if (controls.wasPressed(MenuKey.UP) || controls.wasPressed(MenuKey.DOWN)) {
            speed = Math.max(SLOWEST, Math.min(FASTEST, speed * (controls.wasPressed(MenuKey.UP) ? 2 : 0.5)));
        } else if (controls.wasPressed(Action.CAMERA)) {
            client.settings.camera.nudge(1);
        } else if (controls.wasPressed(Action.MAP)) {
            client.settings.camera.set(viewpoint() == Viewpoint.MAP ? Viewpoint.COCKPIT : Viewpoint.MAP);
        } else if (capturesMouse()) {
            client.playerInput.gather();
            presenter.zoom(controls.wheelZoom());
        } else if (controls.input.pressed() == GLFW_MOUSE_BUTTON_LEFT && bar.contains(mouse)) {
            seek((int) ((mouse.x - bar.x() - 16)
                    / (BAR_WIDTH - 32)
                    * playback.replay().ticks()));
        } else {
            presenter.zoom(controls.wheelZoom());
        }
    }

    @Override
    public void frame(boolean inCharge) {
        presenter.advance(inCharge && !paused ? client.gameSeconds(presenter, speed) : 0, viewpoint());
        if (isMapStale && viewpoint() == Viewpoint.MAP && !presenter.isLoading()) {
            isMapStale = false;
            presenter.redrawMap(playback.replay());
        }
        presenter.draw(viewpoint(), true);
        if (presenter.isLoading()) {
            return;
        }
        if (!toldOfDifference && playback.rerun().difference().isPresent()) {
            toldOfDifference = true;
            client.remark(playback.rerun().difference().get() + "; the rest is shown as it was recorded");
        }
        int ticks = playback.replay().ticks();
        String state = presenter.isOver() ? "ENDED" : paused ? "PAUSED" : "REPLAY  " + NumberType.text(speed) + "×";
        String time = Style.clock(presenter.view().tick) + " / " + Style.clock(ticks);
        Box bar = bar();
        String keys = "Enter pauses  ·  Left and right seek  ·  Up and down set the speed  ·  "
                + client.settings.bindings.label(Action.CAMERA) + " changes the camera";
        client.renderer
                .overlay()
                .part("transport", bar.width(), bar.height(), state + time, (canvas, box) -> {
                    Style.pane(canvas, box);
                    Box line = new Box(16, 8, BAR_WIDTH - 32, 20);
                    canvas.text(state, line, 0, 13, Style.ACCENT);
                    canvas.text(time, line, 1, 13, Style.TEXT);
                    Style.meter(
                            canvas,
                            new Box(16, 32, BAR_WIDTH - 32, 8),
                            60,
                            (double) presenter.view().tick / ticks,
                            Style.ACCENT);
                    canvas.text(keys, new Box(16, 46, BAR_WIDTH - 32, 18), 0.5f, 11.5f, Style.FAINT);
                })
                .at(bar.x(), bar.y(), client.settings.hud.isOn() ? 1 : 0);
    }

    int tick() {
        return presenter.view().tick;
    }

    @Override
    public void close() {
        presenter.close();
    }

    private Viewpoint viewpoint() {
        return client.settings.camera.get();
    }

    private Box bar() {
        Overlay overlay = client.renderer.overlay();
        return new Box(
                (overlay.width() - BAR_WIDTH) / 2,
                overlay.height() - (overlay.width() < 1220 ? 172 : 96),
                BAR_WIDTH,
                72);
    }

    private void seek(int tick) {
        if (!presenter.isLoading()) {
            playback.seek(tick);
            presenter.cut();
            isMapStale = true;
        }
    }
}
