package dev.pcg.game.mode.campaign;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.client.Client;
import dev.pcg.game.engine.client.ClientMode;
import dev.pcg.game.engine.client.Controller;
import dev.pcg.game.engine.client.LiveRun;
import dev.pcg.game.engine.client.Scenery;
import dev.pcg.game.engine.sim.Checkpoint;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Rules;
import dev.pcg.game.engine.sim.Saved;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.campaign.bot.CampaignBot;
import dev.pcg.game.mode.campaign.rules.CampaignEvent;
import dev.pcg.game.mode.campaign.rules.CampaignGauge;
import dev.pcg.game.mode.campaign.rules.CampaignLook;
import dev.pcg.game.mode.campaign.rules.CampaignOrder;
import dev.pcg.game.mode.campaign.rules.CampaignRules;
import dev.pcg.game.mode.campaign.rules.Voyage;
import dev.pcg.game.mode.campaign.view.CampaignController;
import dev.pcg.game.mode.campaign.view.CampaignScenery;
import dev.pcg.game.mode.campaign.view.CampaignSounds;
import dev.pcg.game.mode.raid.Excursion;
import dev.pcg.planet.Asteroid;

/** A base in orbit round the last black hole. Its sites are raids. */
public final class CampaignMode extends ClientMode {
    public CampaignMode() {
        super(
                "campaign",
                "Build a base on an asteroid, raid for a jump device, and escape through the last black hole",
                Excursion.PROTOCOL.with(
                        CampaignGauge.values(), CampaignEvent.values(), CampaignLook.values(), CampaignOrder.values()));
    }

    @Override
    public Rules rules(World world, Setup setup) {
        return new CampaignRules(world, setup);
    }

    @Override
    public Pilot bot(Simulation simulation, Skill skill) {
        return new CampaignBot(simulation, skill);
    }

    @Override
    public Saved read(DataNode state, Seed seed) {
        return Voyage.read(state, seed);
    }

    @Override
    public void upgrade(Snapshot frame, long revision) {
        frame.endWith(CampaignEvent.HOLE_ENTERED, Outcome.WON);
        frame.endWith(CampaignEvent.BASE_DESTROYED, Outcome.LOST);
    }

    @Override
    public Mode guest() {
        return Excursion.mode();
    }

    @Override
    public Scenery scenery(Client client, Stage stage, String seed) {
        return new CampaignScenery(client, stage, stage.setting(Asteroid.class));
    }

    @Override
    public Controller controller(LiveRun run) {
        return new CampaignController(
                run.client(), run.simulation(), run.simulation().rules(CampaignRules.class), run.presenter());
    }

    @Override
    public void playSound(Event event, Audio audio) {
        CampaignSounds.play(event, audio);
    }

    @Override
    public String progress(Checkpoint place) {
        return Style.clock(((Voyage) place.state()).ticksLeft()) + " left";
    }
}
