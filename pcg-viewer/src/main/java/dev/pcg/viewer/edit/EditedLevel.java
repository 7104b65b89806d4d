package dev.pcg.viewer.edit;

import dev.pcg.Generator;
import dev.pcg.Listener;
import dev.pcg.level.cave.Cave;
import dev.pcg.level.cave.CaveLevel;
import dev.pcg.level.check.Fault;
import dev.pcg.level.check.LevelCheck;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.dungeon.edit.Paint;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.level.plan.PlannedLevel;
import dev.pcg.level.theme.Theme;
import dev.pcg.param.Param;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.draft.Edits;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.session.Session;
import dev.pcg.viewer.work.Worker;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The level in the editor. Each change to the draft is laid out at once, and shown from its layout alone. Only when the
 * user pauses is it checked and meshed, which takes many times as long.
 */
public final class EditedLevel implements AutoCloseable {
    private static final long PAUSE_NANOS = 300_000_000;
    private static final long NAP_NANOS = 5_000_000;

    private final Session session;
    private final Worker layouts;
    private final Worker checks;
    private Outcome outcome;
    /** The last outcome that had a level. */
    private Outcome shown;

    private @Nullable PlanSketch plan;
    private @Nullable List<Fault> faults;
    private boolean isOpen;

    /** Starts from a scene of a planned level. */
    public EditedLevel(Session session, PreparedScene scene, Worker layouts, Worker checks) {
        this.session = session;
        this.layouts = layouts;
        this.checks = checks;
        outcome = Outcome.of(scene.draft(), (PlannedLevel) scene.level().orElseThrow(), System.nanoTime());
        shown = outcome;
        plan = outcome.plan();
        isOpen = true;
        session.leadWith(this::layOut);
        if (session.isSceneCurrent()) {
            check(false);
        } else {
            session.regenerate();
        }
    }

    public static boolean canEdit(@Nullable Generator<?> generator) {
        return generator != null && PlannedLevel.class.isAssignableFrom(generator.type());
    }

    /** The newest level, which is the last good one while the plan has a fault. */
    public PlannedLevel level() {
        return Objects.requireNonNull(shown.level());
    }

    /** Empty for a level that was read from a map. */
    public Optional<PlanSketch> plan() {
        PlanSketch edited = session.draft().edits().plan();
        return Optional.ofNullable(edited == null || (isCurrent() && isMap()) ? plan : edited);
    }

    public Optional<Trouble> trouble() {
        return Optional.ofNullable(outcome.trouble());
    }

    /** What the checker found in a dungeon's walls; empty until it has looked. */
    public Optional<List<Fault>> faults() {
        return Optional.ofNullable(faults);
    }

    public List<String> locked() {
        List<String> inRecipe = level() instanceof DungeonLevel dungeon
                ? dungeon.recipe().get(Dungeon.LOCKED)
                : ((CaveLevel) level()).recipe().get(Cave.LOCKED);
        return session.draft().edits().get(lockedParam()).orElse(inRecipe);
    }

    /** On the map of {@link #level}. */
    public Collection<Paint> paint() {
        return shown.paint().values();
    }

    /** Whether {@link #level} lacks its paint, as that has a fault. */
    public boolean isUnpainted() {
        return shown.trouble() != null;
    }

    public boolean isMap() {
        return shown.plan() == null;
    }

    /** Whether the draft as it is now has been laid out. */
    public boolean isCurrent() {
        return outcome.draft().equals(session.draft());
    }

    /** Whether the edits hold places for rooms that now lie elsewhere, as the seed or the style has changed. */
    public boolean hasSetEditsAside() {
        Edits edits = outcome.draft().edits();
        return outcome.trouble() == null
                && basisOf(edits)
                        .filter(old -> !basisOf(outcome.settled()).equals(Optional.of(old)))
                        .isPresent();
    }

    public double layoutMillis() {
        return outcome.nanos() / 1e6;
    }

    @Override
    public void close() {
        isOpen = false;
        checks.cancel();
        session.leadWith(null);
    }

    /** Lays the draft out here and now if that has not yet come, for a change that rests on it. */
    void awaitLayout() {
        if (!isCurrent() && canEdit(session.draft().generator())) {
            layouts.cancel();
            accept(Outcome.of(session.draft(), Listener.NONE));
        }
    }

    Param<?, List<String>> lockedParam() {
        return level() instanceof DungeonLevel ? Dungeon.LOCKED : Cave.LOCKED;
    }

    Map<Paint, Paint> storedPaint() {
        return shown.paint();
    }

    /** Changes the edits, starting from ones that hold every room where it is now. Those of one gesture are undone together. */
    void change(String gesture, UnaryOperator<Edits> change) {
        awaitLayout();
        session.change(gesture, draft -> {
            boolean isGood = outcome.trouble() == null;
            Edits base = isGood || draft.edits().isEmpty() ? shown.settled() : draft.edits();
            Edits changed = change.apply(base);
            return changed.equals(base) ? draft : draft.withEdits(withPlanOfFile(changed, draft));
        });
    }

    /** Goes to a level that was made from this one. */
    void adopt(PlannedLevel other) {
        change(
                "",
                edits -> Outcome.of(session.draft().withEdits(edits), other, 0).settled());
    }

    /** The plan in a recipe's file is taken along, as a preset would leave that file behind. */
    private Edits withPlanOfFile(Edits edits, Draft draft) {
        boolean isInFile = draft.file() != null && !draft.settings().containsKey(Dungeon.PLAN.name());
        return edits.plan() == null && plan != null && isInFile ? edits.withPlan(plan) : edits;
    }

    /** The seed and the parameters under which an arrangement was taken. */
    private static Optional<List<Object>> basisOf(Edits edits) {
        return edits.get(Dungeon.ARRANGEMENT)
                .map(own -> List.<Object>of(own.seed(), own.params()))
                .or(() -> edits.get(Cave.ARRANGEMENT).map(own -> List.of(own.seed(), own.params())));
    }

    private void layOut() {
        Draft draft = session.draft();
        checks.cancel();
        if (!canEdit(draft.generator())) {
            layouts.cancel();
            session.dress();
            return;
        }
        session.say("");
        layouts.start(job -> Outcome.of(draft, job), this::accept, session::complain);
    }

    private void accept(Outcome made) {
        if (!made.draft().equals(session.draft())) {
            return;
        }
        outcome = made;
        PlannedLevel level = made.level();
        if (made.trouble() == null && level != null) {
            if (!made.draft().edits().isSettled()) {
                session.amend(made.draft().withEdits(made.settled()));
                outcome = made.forDraft(session.draft());
            }
            session.noteGood(level);
        }
        shown = level == null ? shown : outcome;
        plan = made.plan() != null || level != null ? made.plan() : plan;
        faults = null;
        if (made.trouble() == null && isOpen) {
            check(true);
        }
    }

    /** A theme only adds to sound walls, and has tests of its own, so the plain walls are checked. A cave's are too slow. */
    private void check(boolean dresses) {
        PlannedLevel level = level();
        checks.start(
                job -> {
                    job.phase("checking");
                    for (long end = System.nanoTime() + (dresses ? PAUSE_NANOS : 0);
                            System.nanoTime() - end < 0 && !job.cancelled(); ) {
                        LockSupport.parkNanos(NAP_NANOS);
                    }
                    return level instanceof DungeonLevel dungeon && !job.cancelled()
                            ? LevelCheck.of(dungeon.recipe()
                                            .with(Dungeon.THEME, Theme.PLAIN)
                                            .generate(job))
                                    .faults()
                            : List.<Fault>of();
                },
                found -> {
                    faults = found;
                    if (dresses) {
                        session.dress();
                    }
                },
                session::complain);
    }
}
