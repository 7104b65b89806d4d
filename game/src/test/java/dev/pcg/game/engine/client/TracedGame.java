package dev.pcg.game.engine.client;

import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.sim.Checkpoint;
import dev.pcg.game.engine.sim.Protocol;
import dev.pcg.game.engine.store.UserFolder;
import dev.pcg.game.mode.campaign.hud.HudState;
import dev.pcg.game.mode.campaign.view.CampaignScenery;
import dev.pcg.game.mode.drift.rules.DriftEvent;
import dev.pcg.game.mode.drift.rules.DriftGauge;
import dev.pcg.game.mode.drift.view.DriftScenery;
import dev.pcg.game.mode.raid.menu.Inventory;
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.gl.Box;
import dev.pcg.gl.Desktop;
import dev.pcg.gl.Window;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3d;

/** The real game from its title screen, which before each frame also writes down its state. */
public final class TracedGame {
    private TracedGame() {}

    public static void main(String[] args) {
        Settings settings = new Settings();
        try (Window window = Window.open("Ascent", 1280, 720, true);
                Client client =
                        new Client(window, settings, Audio.open(settings.volumes), UserFolder.usual(), remark -> {})) {
            settings.keepIn(client.folder(), client::remark);
            client.showTitle();
            int[] frames = {0};
            client.run(() -> {
                Desktop.publish(state(client, frames[0]++));
                return false;
            });
        }
    }

    private static Map<String, Object> state(Client client, int frames) {
        Map<String, Object> state = new HashMap<>();
        client.settings.all().forEach(variable -> state.put(variable.name(), variable.text()));
        state.put("frames", frames);
        state.put("pixels", client.window.pixels().x + "x" + client.window.pixels().y);
        state.put(
                "keys",
                Hint.keys(client.settings.bindings, Action.FORWARD, Action.SLIDE_LEFT, Action.WARP_DOWN, Action.RISE));
        state.put("screen", client.screen.getClass().getSimpleName());
        state.put("message", client.console.log().get(client.console.log().size() - 1));
        state.put("log", String.join(" ", client.console.log()));
        state.put("console", client.consoleView.isOpen());
        Screen front = client.menus.peek() instanceof Inventory inventory
                ? inventory.page()
                : client.menus.peek() instanceof ControlsPage controls ? controls.page : client.menus.peek();
        state.put(
                "menu",
                front instanceof MenuScreen top
                        ? top.title() + "/" + top.menu().selectedLabel()
                        : client.hasMenu() ? "prompt" : "none");
        if (client.screen instanceof RunScreen run && run.simulation.tick() > 0 && run.presenter.isReady()) {

            state.put("tick", run.simulation.tick());
            state.put("hash", run.simulation.stateHash());
            state.put("level", run.simulation.stage().number());
            state.put("cheated", run.simulation.hasCheated());
            state.put("shots", run.simulation.count(CombatEvent.SHOT_FIRED));
            if (run.presenter.scenery() instanceof CampaignScenery scenery) {
                traceCampaign(run, scenery, state);
            } else if (run.presenter.scenery() instanceof DriftScenery scenery) {
                state.put("aimed", scenery.aimed());
                state.put("attached", run.simulation.count(DriftEvent.TETHER_ATTACHED));
                state.put("tether", run.presenter.view().get(DriftGauge.TETHER));
                state.put("speed", run.speed());
            } else {
                Transform ship = run.simulation.world().transforms.get(run.simulation.world().player);
                state.put("height", ship.position.y);
                state.put("climb", ship.forward(new Vector3d()).y);
            }
        }
        if (client.screen instanceof RunScreen run
                && run.simulation.rules() instanceof RaidRules raid
                && run.simulation.setup().resumed() != null) {
            state.put("scrap", raid.career().scrap);
            state.put("weapon", raid.career().weapon);
            state.put(
                    "equipped",
                    run.simulation.count(RaidEvent.ITEM_EQUIPPED)
                            - run.simulation.setup().resumed().eventCounts().stream()
                                    .filter(count -> count.kind() == RaidEvent.ITEM_EQUIPPED)
                                    .mapToInt(Checkpoint.Count::times)
                                    .sum());
        }
        if (client.screen instanceof ReplayScreen replay) {
            state.put("tick", replay.tick());
        }
        return state;
    }

    private static void traceCampaign(RunScreen run, CampaignScenery scenery, Map<String, Object> state) {
        Protocol protocol = run.simulation.setup().mode().protocol();
        protocol.gauges()
                .forEach(gauge -> state.put(gauge.id(), run.presenter.view().get(gauge)));
        protocol.events().forEach(kind -> state.put(kind.id(), run.simulation.count(kind)));
        state.put("warp", HudState.WARPS.get(scenery.hudState.warp));
        state.put("clock", run.presenter.view().clock);
        for (HudState.Spot spot : scenery.hudState.spots()) {
            Box box = spot.box();
            state.put("at " + spot.name(), box.x() + " " + (box.y() + box.height() / 2) + " " + box.width());
        }
    }
}
