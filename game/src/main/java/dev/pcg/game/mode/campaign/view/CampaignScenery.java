package dev.pcg.game.mode.campaign.view;

import dev.pcg.game.engine.client.Client;
import dev.pcg.game.engine.client.Scenery;
import dev.pcg.game.engine.client.Viewpoint;
import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.mode.campaign.hud.CampaignHud;
import dev.pcg.game.mode.campaign.hud.HudState;
import dev.pcg.game.mode.campaign.render.OrbitView;
import dev.pcg.game.mode.campaign.rules.Cosmos;
import dev.pcg.game.mode.campaign.rules.Ids;
import dev.pcg.game.mode.campaign.rules.Outfit;
import dev.pcg.planet.Asteroid;

/** A campaign's orbit. The cockpit's view is of the whole of it, the chase view is of the base, and the others turn freely. */
public final class CampaignScenery implements Scenery {
    /** Any nearer to the hole, the camera would be inside its disc. */
    private static final double NEAREST_CLOSE_UP = 2.4 * Cosmos.HOLE_RADIUS;

    final OrbitCamera camera = new OrbitCamera();
    public final HudState hudState;
    private final Client client;
    private final OrbitView orbit;
    private final CampaignHud hud;
    private final Command look = new Command();

    public CampaignScenery(Client client, Stage stage, Asteroid home) {
        this.client = client;
        orbit = new OrbitView(client.renderer, stage, home);
        hudState = new HudState(client.renderer.overlay(), client.settings.bindings);
        hud = new CampaignHud(hudState);
    }

    @Override
    public void advance(Snapshot view, double seconds, Viewpoint viewpoint) {
        Figure base = view.find(Ids.BASE);
        if (base != null) {
            // Effects keep the clock's time, or they would be over at once under time warp.
            orbit.advance(view, base, (float) Math.min(seconds, client.frameSeconds()));
            hud.advance(view, client.frameSeconds());
        }
    }

    @Override
    public void draw(Snapshot view, Viewpoint viewpoint, boolean withHud) {
        Figure base = view.find(Ids.BASE);
        int slots = Outfit.of(view).slots().size();
        if (base == null || slots == 0) {
            return;
        }
        if (viewpoint == Viewpoint.FREE || viewpoint == Viewpoint.MAP) {
            client.playerInput.steer(look.clear());
            camera.turn(look.radians(Channel.YAW), look.radians(Channel.PITCH));
            camera.zoom(8 * client.frameSeconds() * look.share(Channel.FORWARD));
        }
        if (orbit.hasJumped()) {
            camera.dive(client.frameSeconds());
        }
        Camera eye = client.renderer.camera();
        boolean wantsClose = viewpoint == Viewpoint.CHASE && base.pose.position.length() > NEAREST_CLOSE_UP;
        camera.place(eye.pose, base.pose.position, slots, wantsClose, client.frameSeconds());
        double shake = 0.006 * client.settings.shake.get() * orbit.jolt();
        eye.pose.rotation.rotateX(shake * Math.sin(1.1 * view.tick)).rotateY(shake * Math.sin(0.83 * view.tick));
        client.renderer.focus(OrbitCamera.FIELD_OF_VIEW);
        orbit.submit(view, base, client.hasMenu() || camera.isClose() ? 0.35f : 1);
        hudState.clear(client.frameSeconds());
        if (withHud) {
            hud.draw(view, base, eye, orbit.base, viewpoint == Viewpoint.CHASE);
        }
    }

    @Override
    public void zoom(double steps) {
        camera.zoom(steps);
    }

    @Override
    public void close() {
        orbit.close();
    }
}
