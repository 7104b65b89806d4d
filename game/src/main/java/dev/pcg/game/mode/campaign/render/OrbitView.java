package dev.pcg.game.mode.campaign.render;

import dev.pcg.data.BadInputException;
import dev.pcg.game.combat.view.Props;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.campaign.rules.BodyKind;
import dev.pcg.game.mode.campaign.rules.CampaignGauge;
import dev.pcg.game.mode.campaign.rules.CampaignLook;
import dev.pcg.game.mode.campaign.rules.CampaignStage;
import dev.pcg.game.mode.campaign.rules.Cosmos;
import dev.pcg.game.mode.campaign.rules.Outfit;
import dev.pcg.game.mode.campaign.rules.SnapshotChart;
import dev.pcg.game.mode.campaign.rules.Story;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Tint;
import dev.pcg.planet.Asteroid;
import java.util.List;
import org.joml.Vector3d;

/** A campaign's orbit as it is drawn. */
public final class OrbitView implements AutoCloseable {
    private static final Tint ROCK_RIM = new Tint(0.1f, 0.13f, 0.2f);
    private static final double FLARE_BRIGHTNESS = 1.9;
    /** The player's ship rests this far out from the base. */
    private static final double BERTH = 9;

    private static final double VISIT_SECONDS = 32;

    public final BaseView base;
    private final Renderer renderer;
    private final BlackHole hole;
    private final Trajectories trajectories;
    private final OrbitEffects effects;
    private final List<InstancedMesh> models;
    private final InstancedMesh beacon;
    private final InstancedMesh blip;
    private final Transform pose = new Transform();
    private double brightness = 1;

    public OrbitView(Renderer renderer, Stage stage, Asteroid home) {
        if (stage.models().size() <= CampaignStage.FIRST_ROCK_MODEL) {
            throw new BadInputException("a campaign's stage needs models of its ships and asteroids");
        }
        this.renderer = renderer;
        hole = new BlackHole(renderer);
        base = new BaseView(home, hole, renderer.scene);
        trajectories = new Trajectories(renderer);
        effects = new OrbitEffects(renderer.scene, renderer.particles);
        models = stage.models().stream()
                .map(model -> Facets.of(model, hole.sunlit))
                .toList();
        blip = Facets.blip(hole.sunlit);
        beacon = InstancedMesh.of(Props.ring(OrbitColours.SITE & 0xFFFFFF), hole.sunlit);
    }

    public static double safeRadius(Snapshot view) {
        return Cosmos.safeRadius((int) Math.round(view.clock * World.TICKS_PER_SECOND));
    }

    /** Takes in the time that has passed, and its events. */
    public void advance(Snapshot view, Figure home, float seconds) {
        effects.advance(view, home.pose.position, seconds);
        base.advance(view, seconds);
        boolean flares =
                view.get(CampaignGauge.OMEN_SECONDS) > 0 && view.get(CampaignGauge.OMEN) == Story.FLARE.ordinal();
        brightness += ((flares ? FLARE_BRIGHTNESS : 1) - brightness) * Math.min(1, seconds);
    }

    /** From 0 to 1: how hard the base has just been hit or pushed. */
    public float jolt() {
        return Math.max(effects.hurt, 0.4f * effects.thrust);
    }

    public boolean hasJumped() {
        return effects.jump > 0;
    }

    /** The lines are those of orbits and rings. */
    public void submit(Snapshot view, Figure home, float lineOpacity) {
        hole.submit(view.clock, safeRadius(view), brightness + effects.jump);
        boolean isThere = view.get(CoreGauge.HEALTH) > 0 && !hasJumped();
        if (isThere) {
            base.submit(home, Outfit.of(view), 0.12f * effects.hurt, effects.thrust);
        }
        if (isThere && view.get(CampaignGauge.SHIP_LOST) == 0) {
            double heading = BaseView.heading(home.pose.position) + 1.95;
            pose.position
                    .set(Math.sin(heading), 0.05, Math.cos(heading))
                    .mul(BERTH)
                    .add(home.pose.position);
            pose.rotation.rotationY(heading - 1.2).rotateZ(0.2);
            submit(Stage.PLAYER_MODEL, 2.2, Tint.BLACK);
        }
        for (int i = 0; i < view.figures.size(); i++) {
            submit(view.figures.get(i), home, view.clock);
        }
        submitVisitor(view, home);
        effects.submit(home.pose.position);
        if (isThere) {
            trajectories.submit(view, home, safeRadius(view), lineOpacity);
        }
        renderer.wash.set(
                0.12f * effects.hurt + 0.03f * effects.jump,
                0.1f * effects.jump,
                0.3f * effects.jump,
                1 + effects.jump);
    }

    @Override
    public void close() {
        models.forEach(InstancedMesh::close);
        beacon.close();
        blip.close();
        base.close();
        hole.close();
    }

    private void submit(Figure figure, Figure home, double seconds) {
        pose.position.set(figure.pose.position);
        if (figure.appearance.look == CampaignLook.RAIDER) {
            pose.rotation.rotationY(BaseView.heading(pose.position.sub(home.pose.position, new Vector3d())));
            submit(CampaignStage.RAIDER_MODEL, 3.2, Tint.of(OrbitColours.DANGER));
            halo(OrbitColours.DANGER, 5, 0.25f);
        } else if (figure.appearance.look == CampaignLook.BODY || figure.appearance.look == CampaignLook.BLIP) {
            submitBody(figure, seconds);
        }
    }

    /** Peaceful visitors fly by while their story is told. */
    private void submitVisitor(Snapshot view, Figure home) {
        Story story = SnapshotChart.choice(view, CampaignGauge.STORY, Story.ALL);
        double seconds = view.clock - view.get(CampaignGauge.STORY_TICK) * World.TICK_SECONDS;
        if ((story == Story.PILGRIMS || story == Story.SCHOLARS) && seconds < VISIT_SECONDS) {
            double heading = BaseView.heading(home.pose.position);
            double along = 1.5 * (seconds - 8) + 0.05 * Math.pow(seconds - 8, 3);
            int colour = story == Story.PILGRIMS ? OrbitColours.ENERGY : OrbitColours.TARGET;
            pose.position.set(along, 9, 24).rotateY(heading).add(home.pose.position);
            pose.rotation.rotationY(heading + Math.PI / 2);
            submit(
                    story == Story.PILGRIMS ? CampaignStage.WRECK_MODEL : CampaignStage.RAIDER_MODEL,
                    7,
                    Tint.of(colour));
            halo(colour, 13, 0.3f);
        }
    }

    /** Its shape and its tumble come from its id. One that the sensors do not reach is only a wireframe. */
    private void submitBody(Figure figure, double seconds) {
        BodyKind kind = SnapshotChart.kindOf(figure);
        int rocks = models.size() - CampaignStage.FIRST_ROCK_MODEL;
        InstancedMesh rock = models.get(CampaignStage.FIRST_ROCK_MODEL + Math.floorMod(figure.id, rocks));
        Tint colour = Tint.of(OrbitColours.of(figure));
        double size = figure.appearance.scale;
        pose.rotation.rotationY(figure.id).rotateX(0.3 * figure.id + seconds * (0.12 + 0.05 * (figure.id % 7)));
        if (kind == BodyKind.STATION) {
            submit(CampaignStage.WRECK_MODEL, 1.5 * size, ROCK_RIM);
        } else if (kind == null) {
            hole.light(blip, pose, size, colour, 0, 1);
        } else {
            hole.light(rock, pose, size, kind == BodyKind.METEOR ? colour : ROCK_RIM, 0, 0);
        }
        if (kind == BodyKind.METEOR) {
            halo(OrbitColours.DANGER, 3 * size, 1.5f);
        } else if (kind != null && kind.isSite()) {
            pose.rotation.rotationY(0.3 * seconds).rotateX(Math.PI / 2);
            hole.light(beacon, pose, 1.5 * size, Tint.BLACK, 0, 0);
        }
    }

    private void submit(int ship, double reach, Tint outline) {
        InstancedMesh model = models.get(ship);
        hole.light(model, pose, reach / model.reach, outline, 0, 0);
    }

    private void halo(int colour, double radius, float strength) {
        renderer.scene.glow(DrawList.Glow.HALO, pose.position, radius, DrawList.NO_STREAK, Tint.of(colour), strength);
    }
}
