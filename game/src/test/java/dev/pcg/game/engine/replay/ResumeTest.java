package dev.pcg.game.engine.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.Sweep;
import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Cheat;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.EventKind;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.mode.campaign.rules.CampaignEvent;
import dev.pcg.game.mode.campaign.rules.CampaignGauge;
import dev.pcg.game.mode.classic.rules.ClassicGauge;
import dev.pcg.game.mode.drift.rules.DriftEvent;
import dev.pcg.game.mode.drift.rules.DriftGauge;
import dev.pcg.game.mode.drift.rules.DriftRules;
import dev.pcg.game.mode.drift.rules.SpaceBody;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.io.DataFiles;
import dev.pcg.io.JsonWriter;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A run that is left and continued again and again has the state of an unbroken one at every tick. */
class ResumeTest {
    /** Where a run is left, the first time in each stage that it comes to it. */
    private enum Moment {
        FIRST_TICK((run, view) -> run.tick() == 1),
        BETWEEN_STAGES((run, view) -> run.needsLoading()),
        FIGHT((run, view) -> happens(run, CombatEvent.ENEMY_HIT)),
        MELTDOWN((run, view) -> run.stage().isLevel() && view.get(CoreGauge.SECONDS_LEFT) % 5 == 2),
        DOCK((run, view) -> happens(run, RaidEvent.BOUGHT)),
        SWING((run, view) -> view.get(DriftGauge.SWING) > 50),
        MEAL((run, view) -> happens(run, DriftEvent.BODY_ABSORBED)),
        ASTEROIDS_JOINING((run, view) -> run.rules() instanceof DriftRules drift
                && drift.bubble().systems().stream().anyMatch(live -> live.rocks.size() == 96)),
        BURN((run, view) -> happens(run, CampaignEvent.BURN)),
        OPEN_CHOICE((run, view) -> view.get(CampaignGauge.OMEN_OPEN) > 0),
        CHOICE_MADE((run, view) -> happens(run, CampaignEvent.CHOICE_MADE));

        @SuppressWarnings("ImmutableEnumChecker") // It has no state.
        private final BiPredicate<Simulation, Snapshot> hasCome;

        Moment(BiPredicate<Simulation, Snapshot> hasCome) {
            this.hasCome = hasCome;
        }
    }

    /** As the window holds it. */
    private record OpenRun(Simulation simulation, SaveLog log) {
        static OpenRun of(Setup setup) {
            Simulation simulation = new Simulation(setup);
            return new OpenRun(simulation, new SaveLog(simulation));
        }

        void step(Command command) {
            simulation.step(command);
            log.saw(simulation, command);
        }

        String saved() {
            return text(log.save().orElseThrow());
        }

        /** Returns whether it arrived. */
        boolean catchUp(Save.Since since) {
            CatchUp catchUp = new CatchUp(simulation, since);
            for (Run run = new Run(simulation, catchUp, log); catchUp.ticksLeft() > 0; ) {
                run.step();
            }
            return catchUp.hasArrived();
        }
    }

    @Test
    void classicIntoItsSecondMine() {
        leaveOften(
                Modes.CLASSIC,
                1,
                run -> run.levelsCleared() == 1 && happens(run, CoreEvent.ENEMY_DESTROYED),
                Moment.FIRST_TICK,
                Moment.FIGHT,
                Moment.BETWEEN_STAGES);
    }

    @Test
    @Tag("slow")
    void aRaidThroughItsDock() {
        leaveOften(
                Modes.RAID,
                3,
                run -> run.levelsCleared() == 1 && happens(run, CoreEvent.ENEMY_DESTROYED),
                Moment.FIGHT,
                Moment.MELTDOWN,
                Moment.DOCK,
                Moment.BETWEEN_STAGES);
    }

    @Test
    @Tag("slow")
    void aDriftThroughADerelictToAnotherSystem() {
        leaveOften(
                Modes.DRIFT,
                1,
                run -> run.levelsCleared() > 0
                        && run.count(DriftEvent.SYSTEM_ENTERED) > 1
                        && happens(run, DriftEvent.BODY_ABSORBED),
                Moment.SWING,
                Moment.MEAL,
                Moment.ASTEROIDS_JOINING,
                Moment.FIGHT,
                Moment.BETWEEN_STAGES);
    }

    @Test
    void aDriftStaysBoundForTheCore() {
        OpenRun run = OpenRun.of(new Setup(Modes.DRIFT, Seed.of(1), 0));
        run.step(new Command());
        String saved = run.saved().replaceFirst("\"objective\": \\d+", "\"objective\": " + SpaceBody.CORE_ID);
        Simulation resumed = new Simulation(read(saved).checkpoint());
        resumed.load(Listener.NONE);
        assertEquals(SpaceBody.CORE_ID, Runs.view(resumed).get(CoreGauge.OBJECTIVE));
    }

    @Test
    @Tag("slow")
    void aCampaignThroughARaidAndAChoice() {
        leaveOften(
                Modes.CAMPAIGN,
                42,
                run -> run.levelsCleared() > 0
                        && run.count(CampaignEvent.CHOICE_MADE) > 0
                        && happens(run, CampaignEvent.BURN),
                Moment.BURN,
                Moment.OPEN_CHOICE,
                Moment.CHOICE_MADE,
                Moment.FIGHT,
                Moment.BETWEEN_STAGES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "raid", "drift", "campaign"})
    @Sweep.Only
    void wholeRunsAtEveryMoment(String mode) {
        for (int seed = 1; seed <= Sweep.cases(1, 1000) / 200 + 1; seed++) {
            play(Mode.named(mode), seed, run -> run.tick() == 200_000, List.of(Moment.values()));
        }
    }

    @Test
    void commandsThatNoLongerLeadThereAreNotTrustedAndTheCheckpointStillPlays() {
        OpenRun run = OpenRun.of(new Setup(Modes.CLASSIC, Seed.of(1), 0));
        run.step(new Command().cheat(Cheat.SET_EXPERIENCE, 700));
        run.step(new Command().cheat(Cheat.SET_LEVEL, 3));
        for (int tick = 0; tick < 50; tick++) {
            run.step(new Command().set(Channel.FORWARD, tick));
        }
        String saved = run.saved();
        for (String changed : List.of(
                saved.replaceFirst("\"rules\": \\d+", "\"rules\": 1"),
                saved.replace("\"health\": 30", "\"health\": 31"),
                saved.replace("\"ticks\": 50", "\"ticks\": 51"),
                saved.replace("\"commands\": \"", "\"commands\": \"?"))) {
            Save save = read(changed);
            assertFalse(OpenRun.of(save.checkpoint()).catchUp(save.since()), changed);
        }
        OpenRun again = OpenRun.of(read(saved).checkpoint());
        again.step(new Command());
        Snapshot view = Runs.view(again.simulation);
        assertEquals(List.of(3, 5), List.of(view.get(CoreGauge.LEVEL), view.get(ClassicGauge.WEAPON_LEVEL)));
    }

    /** Whatever becomes of the rules, these must go on from their checkpoints. */
    @ParameterizedTest
    @CsvSource({"classic, 1, true", "drift, 0, true", "campaign, 0, false", "raid, 1, true"})
    void aFrozenSaveOpensAndPlays(String mode, int levelsCleared, boolean isInALevel) {
        Save save = Save.read(DataFiles.readJson(Path.of("src/test/resources", mode + "-2.save.json")));
        OpenRun run = OpenRun.of(save.checkpoint());
        run.step(new Command());
        assertEquals(
                List.of(levelsCleared, isInALevel, isInALevel),
                List.of(run.simulation.levelsCleared(), run.simulation.stage().isLevel(), save.since() != null));
    }

    @Test
    void aFrozenRaidKeepsItsGear() {
        Save save = Save.read(DataFiles.readJson(Path.of("src/test/resources/raid-dock-2.save.json")));
        String again = OpenRun.of(save.checkpoint()).saved();
        for (String kept : List.of("Eclipse Spike", "Kills explode for 85%", "\"chaingun\": 518", "\"scrap\": 8")) {
            assertTrue(again.contains(kept), kept);
        }
    }

    @Test
    void aRunThatIsOverHasNoSave() {
        OpenRun run = OpenRun.of(new Setup(Modes.CAMPAIGN, Seed.of(1), 0));
        while (!run.simulation.isOver()) {
            run.step(new Command());
        }
        assertEquals(Optional.empty(), run.log.save());
    }

    private static void leaveOften(Mode mode, int seed, Predicate<Simulation> isEnough, Moment... moments) {
        assertEquals(Set.of(moments), play(mode, seed, isEnough, List.of(moments)));
    }

    /** Returns the moments at which it was left. */
    private static Set<Moment> play(Mode mode, int seed, Predicate<Simulation> isEnough, List<Moment> moments) {
        Simulation unbroken = new Simulation(new Setup(mode, Seed.of(seed), 0));
        OpenRun[] broken = {OpenRun.of(unbroken.setup())};
        Run run = Runs.byBot(unbroken, (stepped, command) -> broken[0].step(command));
        Set<Moment> met = EnumSet.noneOf(Moment.class);
        List<Moment> ahead = new ArrayList<>(moments);
        Snapshot view = new Snapshot();
        do {
            run.step();
            assertEquals(unbroken.stateHash(), broken[0].simulation.stateHash(), () -> "tick " + unbroken.tick());
            unbroken.show(view);
            List<Moment> now = ahead.stream()
                    .filter(moment -> moment.hasCome.test(unbroken, view))
                    .toList();
            if (!unbroken.isOver()
                    && (!now.isEmpty() || unbroken.tick() % (unbroken.canSuspend() ? 1999 : 9973) == 0)) {
                broken[0] = resume(broken[0].saved(), unbroken);
                met.addAll(now);
                ahead.removeAll(now);
            }
            ahead = unbroken.needsLoading() ? new ArrayList<>(moments) : ahead;
        } while (!unbroken.isOver() && !isEnough.test(unbroken));
        for (EventKind kind : mode.protocol().events()) {
            assertEquals(unbroken.count(kind), broken[0].simulation.count(kind), kind.id());
        }
        assertEquals(unbroken.rules().points(), broken[0].simulation.rules().points());
        return met;
    }

    private static OpenRun resume(String saved, Simulation unbroken) {
        Save save = read(saved);
        assertEquals(unbroken.tick(), save.ticks());
        assertTrue(save.since() == null || unbroken.stage().isLevel(), "only a level is ever played again");
        OpenRun resumed = OpenRun.of(save.checkpoint());
        resumed.simulation.load(Listener.NONE);
        assertTrue(save.since() == null || resumed.catchUp(save.since()), () -> "tick " + unbroken.tick());
        assertEquals(saved, resumed.saved());
        return resumed;
    }

    private static boolean happens(Simulation run, EventKind kind) {
        return Runs.list(run.world().events).stream().anyMatch(event -> event.kind == kind);
    }

    private static String text(Save save) {
        return new String(
                JsonWriter.bytes(JsonWriter.Layout.INDENTED, out -> {
                    save.writeFields(out.beginObject());
                    out.endObject();
                }),
                UTF_8);
    }

    private static Save read(String text) {
        return Save.read(DataFiles.readJson(new ByteArrayInputStream(text.getBytes(UTF_8)), "save.json"));
    }
}
