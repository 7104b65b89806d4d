package dev.pcg.game.mode.drift.view;

import dev.pcg.game.engine.client.Client;
import dev.pcg.game.engine.client.Scenery;
import dev.pcg.game.engine.client.Viewpoint;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.mode.drift.render.DriftView;
import dev.pcg.game.mode.drift.rules.AimAssist;
import dev.pcg.game.mode.drift.rules.Bulk;
import dev.pcg.game.mode.drift.rules.DriftGauge;
import dev.pcg.game.mode.drift.rules.SpaceBody;
import dev.pcg.space.Galaxy;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Open space, with its markers and gauges. It also works out which body the player is aiming at. */
public final class DriftScenery implements Scenery {
    private final Client client;
    private final String seed;
    private final ExecutorService worker = Executors.newSingleThreadExecutor();
    private final DriftView space;
    private final DriftCamera camera = new DriftCamera();
    private final DriftMarkers markers;
    private final MassChange gains = new MassChange();
    private final Vector3d forward = new Vector3d();
    private @Nullable SpaceBody aimed;
    private double rush;

    public DriftScenery(Client client, Stage stage, Galaxy galaxy, String seed) {
        this.client = client;
        this.seed = seed;
        space = new DriftView(client.renderer, stage, galaxy, worker);
        markers = new DriftMarkers(space, client.renderer.overlay());
    }

    /** The id of the body that is highlighted, or 0. */
    public int aimed() {
        return aimed == null ? 0 : aimed.id;
    }

    @Override
    public void advance(Snapshot view, double seconds, Viewpoint viewpoint) {
        Figure player = view.player();
        if (player != null) {
            space.advance(view, player, seconds);
            markers.advance(view, seconds);
            gains.advance(player.appearance.scale, seconds);
            double wanted = Math.min(
                    1,
                    Math.log(Math.max(
                                    1,
                                    view.get(DriftGauge.SPEED)
                                            / DriftView.bulkOf(view, player).cruise()))
                            / 2.5);
            rush += (wanted - rush) * (1 - Math.exp(-3 * seconds));
        }
    }

    @Override
    public void draw(Snapshot view, Viewpoint viewpoint, boolean withHud) {
        Figure player = view.player();
        if (player == null) {
            return;
        }
        space.follow(view, player);
        boolean flying = viewpoint == Viewpoint.COCKPIT || viewpoint == Viewpoint.CHASE;
        SpaceBody anchor = space.bubble().find(view.get(DriftGauge.TETHER));
        Bulk bulk = DriftView.bulkOf(view, player);
        camera.place(viewpoint, player, bulk, anchor, space.bubble(), client.playerInput, client.frameSeconds());
        Transform eye = new Transform().set(camera.pose);
        double shake = client.settings.shake.get();
        eye.turn(
                forward.set(Math.sin(61 * view.clock), Math.sin(47 * view.clock), Math.sin(53 * view.clock)),
                flying ? 0.014 * shake * space.hurt() : 0);
        space.lookFrom(eye, camera.distance, flying ? client.settings.fieldOfView.get() + 12 * shake * rush : 50);

        double slope = Math.tan(Math.toRadians(client.settings.handling.aimAssist.get()));
        aimed = flying && anchor == null
                ? AimAssist.pick(
                        space.bubble().bodies(), bulk, player.pose.position, eye.position, eye.forward(forward), slope)
                : null;

        space.submit(view, player, withHud ? aimed : null, viewpoint == Viewpoint.MAP);
        if (withHud) {
            DriftGauges.draw(
                    client.renderer.overlay(), view, bulk, markers.placeName(player), seed, client.settings.bindings);
            gains.draw(client.renderer.overlay());
            if (viewpoint == Viewpoint.MAP) {
                markers.drawMap(player, eye.position);
            } else if (flying) {
                markers.draw(view, player, aimed, eye.position);
            }
        }
    }

    @Override
    public void settle() {
        space.settle();
    }

    @Override
    public void zoom(double steps) {
        camera.zoom(steps);
    }

    @Override
    public void close() {
        space.close();
        worker.shutdownNow();
    }
}
