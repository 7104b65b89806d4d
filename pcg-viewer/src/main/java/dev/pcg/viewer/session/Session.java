package dev.pcg.viewer.session;

import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.scene.Scene;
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

    private final Worker worker;
    private final Consumer<Scene> onScene;
    private final Deque<Draft> undos = new ArrayDeque<>();
    private final Deque<Draft> redos = new ArrayDeque<>();
    private final FileWatch files = new FileWatch();
    private Draft draft;
    private @Nullable Scene scene;
    private String gesture = "";
    private String message = "";
    private boolean failed;
    private boolean recordsSteps;
    private boolean lit;
    private int reloads;

    public Session(Draft first, Runnable wake, Consumer<Scene> onScene) {
        draft = first;
        worker = new Worker(wake);
        this.onScene = onScene;
    }

    public Draft draft() {
        return draft;
    }

    public Optional<Scene> scene() {
        return Optional.ofNullable(scene);
    }

    public Worker worker() {
        return worker;
    }

    /** The seed as it is now, typed or from a file. */
    public String seed() {
        return draft.settings()
                .getOrDefault(
                        Draft.SEED,
                        scene().flatMap(Scene::content)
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
        } catch (BadInputException fault) {
            complain(String.valueOf(fault.getMessage()));
        }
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
        Draft wanted = draft;
        boolean withSteps = recordsSteps;
        boolean withLight = lit;
        files.begin(wanted);
        worker.start(job -> Scene.build(wanted, withSteps, withLight, job), this::accept, fault -> {
            files.fail(wanted, fault);
            complain(fault);
        });
    }

    public void accept(Scene made) {
        scene = made;
        files.succeed(made.inputs());
        say(String.join("\n", made.notices().stream().limit(4).toList()));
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

    private void travel(Deque<Draft> from, Deque<Draft> to) {
        if (!from.isEmpty()) {
            to.push(draft);
            draft = from.pop();
            endGesture();
            regenerate();
        }
    }
}
