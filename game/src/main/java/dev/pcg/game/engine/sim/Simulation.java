package dev.pcg.game.engine.sim;

import dev.pcg.Listener;
import dev.pcg.game.engine.ecs.StateHash;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One run. The same setup and commands give the same bits on every machine. */
public final class Simulation {
    private final Setup setup;
    private final World world = new World();
    private final Rules rules;
    private final StateHash hash;
    private final SymbolCounts eventCounts = new SymbolCounts();
    private @Nullable Stage stage;
    private @Nullable StagePlan plan;
    private int nextLevel = 1;
    private int tick;
    private int earlierTicks;
    private int levelsCleared;
    private boolean cheated;
    private Outcome outcome = Outcome.STOPPED;

    public Simulation(Setup setup) {
        this.setup = setup;
        rules = setup.mode().rules(world, setup);
        Checkpoint resumed = setup.resumed();
        hash = new StateHash(resumed == null ? 0 : resumed.hashState());
        if (resumed != null) {
            nextLevel = resumed.level();
            levelsCleared = resumed.levelsCleared();
            earlierTicks = resumed.ticks();
            cheated = resumed.cheated();
            world.godMode = resumed.godMode();
            resumed.eventCounts().forEach(count -> eventCounts.set(count.kind(), count.times()));
        }
    }

    /** Whether a setup alone can carry this run on: between two stages, and in a stage that its rules save whole. */
    public boolean canSuspend() {
        return !isOver() && (needsLoading() || rules.savesEverything());
    }

    /** The setup that carries this run on, if it {@link #canSuspend}. */
    public Optional<Setup> suspend() {
        if (!canSuspend()) {
            return Optional.empty();
        }
        if (tick == 0) {
            return Optional.of(setup);
        }
        List<Checkpoint.Count> counts = setup.mode().protocol().events().stream()
                .filter(kind -> count(kind) > 0)
                .map(kind -> new Checkpoint.Count(kind, count(kind)))
                .toList();
        int level = needsLoading() ? nextLevel : stage().number();
        return Optional.of(setup.from(new Checkpoint(
                level, levelsCleared, totalTicks(), cheated, world.godMode, hash.state(), counts, rules.save())));
    }

    /** Whether a level must be generated before the next step. */
    public boolean needsLoading() {
        return nextLevel > 0 && !isOver();
    }

    /** Generates the next level if one is due. Any one thread may do it. */
    public void load(Listener listener) {
        if (needsLoading()) {
            plan = rules.plan(nextLevel);
            stage = plan.generate(listener);
            listener.phase("setting the scene");
            world.enter(stage);
            rules.populate(stage);
            world.events.clear();
            nextLevel = 0;
        }
    }

    public void step(Command command) {
        if (isOver()) {
            throw new IllegalStateException("the run is over");
        }
        load(Listener.NONE);
        world.events.clear();
        Rules.Standing standing = rules.step(command);
        switch (standing) {
            case PLAYING, PAUSED -> {}
            case MOVED -> nextLevel = stage().number();
            case WON -> outcome = Outcome.WON;
            case LOST -> outcome = Outcome.LOST;
            case LEVEL_CLEARED -> {
                nextLevel = stage().number() + 1;
                outcome = ++levelsCleared == setup.levels() ? Outcome.CLEARED : outcome;
            }
        }
        outcome = isOver() && rules.hasWon() ? Outcome.WON : outcome;
        cheat(Cheat.ALL.get(command.get(Channel.CHEAT)), command.get(Channel.CHEAT_VALUE));
        world.hierarchy.update();
        world.entities.sweep();
        for (int i = 0; i < world.events.size(); i++) {
            EventKind kind = world.events.get(i).kind;
            eventCounts.set(kind, count(kind) + 1);
        }
        // A draw stands for the state of the generator, which it alone determines.
        hash.add(earlierTicks + ++tick)
                .add(standing == Rules.Standing.PAUSED || !rules.drawsOnTheWorld() ? 0 : world.rng.nextLong())
                .add(world.godMode)
                .add(levelsCleared)
                .add(nextLevel);
        world.entities.addTo(hash);
        rules.addTo(hash);
    }

    public void show(Snapshot snapshot) {
        snapshot.clear();
        snapshot.tick = tick;
        for (int place = 0; place < world.appearances.size(); place++) {
            int id = world.appearances.id(place);
            snapshot.add(id).set(id, world.transforms.get(id), world.appearances.at(place));
        }
        Event.copy(world.events, snapshot.events);
        snapshot.set(CoreGauge.LEVEL, stage().number());
        snapshot.set(CoreGauge.SCORE, levelsCleared);
        snapshot.set(CoreGauge.POINTS, rules.points());
        snapshot.set(CoreGauge.CHEATED, cheated ? 1 : 0);
        snapshot.set(CoreGauge.OUTCOME, outcome.ordinal());
        rules.show(snapshot);
    }

    public Setup setup() {
        return setup;
    }

    /** For reading only: what changes it other than by a command cannot be replayed. */
    public World world() {
        return world;
    }

    public Stage stage() {
        return Objects.requireNonNull(stage, "no level has been loaded");
    }

    public StagePlan plan() {
        return Objects.requireNonNull(plan, "no level has been loaded");
    }

    /** For reading only, like the world. */
    public Rules rules() {
        return rules;
    }

    /** Its own or its guest's, whichever are of a type. */
    public <T extends Rules> T rules(Class<T> type) {
        return type.cast(type.isInstance(rules) ? rules : Objects.requireNonNull(rules.guest()));
    }

    /** With those from before it was suspended. */
    public int totalTicks() {
        return earlierTicks + tick;
    }

    public int tick() {
        return tick;
    }

    public int levelsCleared() {
        return levelsCleared;
    }

    public boolean hasCheated() {
        return cheated;
    }

    public Outcome outcome() {
        return outcome;
    }

    public boolean isOver() {
        return outcome != Outcome.STOPPED;
    }

    /** Of the state after every tick so far. */
    public long stateHash() {
        return hash.value();
    }

    public int count(EventKind kind) {
        return eventCounts.get(kind);
    }

    private void cheat(Cheat cheat, int value) {
        cheated |= cheat != Cheat.NONE;
        switch (cheat) {
            case NONE, SEE_THROUGH_WALLS -> {}
            case GOD_MODE -> world.godMode = value != 0;
            case SET_LEVEL -> nextLevel = Math.max(1, value);
            case SET_EXPERIENCE -> rules.setExperience(value);
        }
    }
}
