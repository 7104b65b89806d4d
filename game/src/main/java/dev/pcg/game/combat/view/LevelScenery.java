package dev.pcg.game.combat.view;

import dev.pcg.game.engine.client.Client;
import dev.pcg.game.engine.client.Scenery;
import dev.pcg.game.engine.client.Viewpoint;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.ui.Gauges;
import java.util.function.Function;

/** A mine or a station, from within or as a map. */
public final class LevelScenery implements Scenery {
    private final Client client;
    private final String seed;
    private final StageView stage;
    private final Cues cues;
    private final CameraRig rig = new CameraRig();

    public LevelScenery(Client client, Stage stage, String seed, Function<StageView, ModeView> modeView) {
        this.client = client;
        this.seed = seed;
        this.stage = new StageView(client.renderer, stage, modeView);
        cues = new Cues(this.stage);
    }

    @Override
    public void advance(Snapshot view, double seconds, Viewpoint viewpoint) {
        stage.advance(view, (float) seconds, showsPlayer(view, viewpoint));
        cues.advance(view, seconds);
    }

    @Override
    public void skip(Snapshot view) {
        stage.explore(view);
    }

    @Override
    public void forgetMap() {
        stage.forgetMap();
    }

    @Override
    public void draw(Snapshot view, Viewpoint viewpoint, boolean withHud) {
        Figure player = view.player();
        if (player == null) {
            return;
        }
        Camera camera = client.renderer.camera();
        camera.pose.set(rig.place(viewpoint, player.pose, stage, client.playerInput, client.frameSeconds()));
        boolean isCutscene = isCutscene(view, viewpoint);
        if (isCutscene) {
            stage.mode().direct(camera.pose, player.pose, view);
        }
        if (viewpoint == Viewpoint.MAP) {
            client.renderer.focus(50);
            stage.submitMap(view);
        } else {
            stage.shake(client.settings.shake.get());
            client.renderer.focus(client.settings.fieldOfView.get());
            stage.submit(view, showsPlayer(view, viewpoint));
            if (viewpoint == Viewpoint.COCKPIT && !isCutscene && withHud) {
                stage.mode().submitCockpit(player.pose, view);
            }
        }
        if (withHud && isCutscene) {
            stage.mode().drawCaptions(client.renderer.overlay(), view);
        } else if (withHud) {
            Overlay overlay = client.renderer.overlay();
            Gauges.drawPlace(overlay, view, "LEVEL " + view.get(CoreGauge.LEVEL), seed);
            stage.mode().drawGauges(overlay, view, client.settings.bindings);
            if (viewpoint == Viewpoint.COCKPIT || viewpoint == Viewpoint.CHASE) {
                cues.draw(overlay, camera, view, player.pose);
            }
        }
    }

    @Override
    public void settle() {
        stage.settle();
    }

    @Override
    public void zoom(double steps) {
        rig.zoom(steps);
    }

    @Override
    public void close() {
        stage.close();
    }

    private boolean isCutscene(Snapshot view, Viewpoint viewpoint) {
        return (viewpoint == Viewpoint.COCKPIT || viewpoint == Viewpoint.CHASE)
                && stage.mode().isCutscene(view);
    }

    private boolean showsPlayer(Snapshot view, Viewpoint viewpoint) {
        return (viewpoint != Viewpoint.COCKPIT || isCutscene(view, viewpoint)) && view.get(CoreGauge.HEALTH) > 0;
    }
}
