package dev.pcg.viewer.session;

import dev.pcg.Content;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.work.Worker;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The draft and its history, and the last scene that was made without a fault. */
public final class Session implements AutoCloseable {
    private static final int MOST_UNDOS = 500;

    /** Some content, and the draft that gave it. */
    public record Made(Draft draft, Content content) {}

    /** A request that waits until the user has said what is to become of unsaved edits. */
    public record Question(String loss, Runnable goOn) {}

    private final Worker worker;
    private final Consumer<PreparedScene> onScene;
    private final Deque<Draft> undos = new ArrayDeque<>();
    private final Deque<Draft> redos = new ArrayDeque<>();
    private final FileWatch files = new FileWatch();
    private Draft draft;
    private @Nullable PreparedScene scene;
    private @Nullable Made latest;
    private @Nullable Draft saved;
    private @Nullable Question question;
    private @Nullable Runnable leader;
    private boolean isSceneCurrent;
    private String gesture = "";
    private String message = "";
    private boolean failed;
    private boolean recordsSteps;
    private boolean lit;
    private int reloads;

    public Session(Draft first, Runnable wake, Consumer<PreparedScene> onScene) {
        draft = first;
        worker = new Worker(wake);
        this.onScene = onScene;
    }

    public Draft draft() {
        return draft;
    }

    public Optional<PreparedScene> scene() {
        return Optional.ofNullable(scene);
    }

    /** The newest content that came without a fault. In the editor, it is ahead of the scene's. */
    public Optional<Made> latest() {
        return Optional.ofNullable(latest);
    }

    /** Whether the scene is that of the draft and its files as they are now. */
    public boolean isSceneCurrent() {
        return isSceneCurrent;
    }

    public Worker worker() {
        return worker;
    }

    /** The seed as it is now, typed or from a file. */
    public String seed() {
        return draft.settings()
                .getOrDefault(
                        Draft.SEED,
                        latest().map(Made::content)
                                .map(content -> content.recipe().seed().toString())
                                .orElse(""));
    }

    public void change(UnaryOperator<Draft> edit) {
        change("", edit);
    }

    /** Changes with one name in a row, such as those of one drag, are undone together. */
    public void change(String name, UnaryOperator<Draft> edit) {
        try {
            Draft next = edit.apply(draft);
            if (next.equals(draft)) {
                return;
            }
            draft.lossOnGoingTo(next)
                    .ifPresentOrElse(loss -> guard(loss, () -> goTo(name, next)), () -> goTo(name, next));
        } catch (BadInputException fault) {
            complain(String.valueOf(fault.getMessage()));
        }
    }

    /** Replaces the draft by one that gives the same content, which is nothing to undo. */
    public void amend(Draft same) {
        saved = draft.equals(saved) ? same : saved;
        draft = same;
    }

    public boolean hasUnsavedEdits() {
        return !draft.edits().isEmpty() && !draft.equals(saved);
    }

    /** Does something that would lose the edits, at once if they are saved, and otherwise when the user has agreed. */
    public void guard(String loss, Runnable action) {
        if (hasUnsavedEdits()) {
            question = new Question(loss, action);
        } else {
            action.run();
        }
    }

    public Optional<Question> question() {
        return Optional.ofNullable(question);
    }

    void dismissQuestion() {
        question = null;
    }

    void noteSaved(Draft written) {
        saved = written;
    }

    public boolean canUndo() {
        return !undos.isEmpty();
    }

    public boolean canRedo() {
        return !redos.isEmpty();
    }

    public void endGesture() {
        gesture = "";
    }

    /** Goes to a neighbouring seed; from text, to a neighbour of the number that it stands for. */
    public void stepSeed(int by) {
        change(old -> old.generator() == null
                ? old
                : old.with(Draft.SEED, Long.toString(Seed.of(seed()).bits() + by)));
    }

    public void drawSeed() {
        change(old -> old.generator() == null
                ? old
                : old.with(Draft.SEED, Seed.random().toString()));
    }

    public void undo() {
        travel(undos, redos);
    }

    public void redo() {
        travel(redos, undos);
    }

    public boolean recordsSteps() {
        return recordsSteps;
    }

    public void recordSteps(boolean on) {
        recordsSteps = on;
        regenerate();
    }

    /** Says whether scenes need what the lit style draws. If the one on show or under way lacks it, that is made again. */
    public void light(boolean on) {
        boolean begins = on && !lit;
        lit = on;
        if (begins && (worker.current().isPresent() || (scene != null && scene.lit() == null))) {
            regenerate();
        }
    }

    public void regenerate() {
        isSceneCurrent = false;
        files.begin(draft);
        if (leader == null) {
            dress();
        } else {
            worker.cancel();
            leader.run();
        }
    }

    /** Has an editor lay out each draft first, and call {@link #dress} when it wants the scene; null to end that. */
    public void leadWith(@Nullable Runnable layOut) {
        leader = layOut;
        if (layOut == null && !isSceneCurrent && worker.current().isEmpty()) {
            dress();
        }
    }

    /** The editor has made the draft's content. */
    public void noteGood(Content content) {
        latest = new Made(draft, content);
    }

    /** Makes the draft's scene. */
    public void dress() {
        Draft wanted = draft;
        boolean withSteps = recordsSteps;
        boolean withLight = lit;
        worker.start(job -> PreparedScene.build(wanted, withSteps, withLight, job), this::accept, fault -> {
            files.fail(wanted, fault);
            complain(fault);
        });
    }

    public void accept(PreparedScene made) {
        scene = made;
        files.succeed(made.inputs());
        isSceneCurrent = true;
        latest = made.content().map(content -> new Made(made.draft(), content)).orElse(null);
        // In the editor a scene comes late, and must not wipe out the answer to what the user has done since.
        if (leader == null || (message.isEmpty() && !made.notices().isEmpty())) {
            say(String.join("\n", made.notices().stream().limit(4).toList()));
        }
        onScene.accept(made);
    }

    /** Starts again if a file that the scene came from has changed; says whether it did. */
    public boolean reloadChangedFiles() {
        boolean changed = files.hasChanged();
        if (changed) {
            reloads++;
            regenerate();
        }
        return changed;
    }

    /** How often a file has changed. */
    public int reloads() {
        return reloads;
    }

    public String message() {
        return message;
    }

    public boolean failed() {
        return failed;
    }

    public void say(String text) {
        message = text;
        failed = false;
    }

    public void complain(String text) {
        message = text;
        failed = true;
    }

    @Override
    public void close() {
        worker.close();
    }

    private void goTo(String name, Draft next) {
        if (name.isEmpty() || !name.equals(gesture)) {
            undos.push(draft);
        }
        if (undos.size() > MOST_UNDOS) {
            undos.removeLast();
        }
        gesture = name;
        redos.clear();
        draft = next;
        regenerate();
    }

    private void travel(Deque<Draft> from, Deque<Draft> to) {
        if (!from.isEmpty()) {
            to.push(draft);
            draft = from.pop();
            endGesture();
            regenerate();
        }
    }
}
