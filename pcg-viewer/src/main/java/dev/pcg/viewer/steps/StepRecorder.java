package dev.pcg.viewer.steps;

import dev.pcg.Content;
import dev.pcg.Listener;
import dev.pcg.gl.Lines;
import dev.pcg.level.Level;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.joml.Vector3f;

/** Keeps a generator's phases, and its steps as dots, and passes everything else on. */
public final class StepRecorder implements Listener {
    static final Map<Step, Integer> COLOURS = new EnumMap<>(Map.of(
            Step.ROOM,
            0xFF4FB286,
            Step.FRONTIER,
            0xFFF5A54A,
            Step.EXPLORE,
            0xB0C77DFF,
            Step.CARVE,
            0xFF6CB4F0,
            Step.FILL,
            0xFF232A36));

    private static final int MOST_STEPS = 2_000_000;

    private record Start(String phase, int step, long nanos) {}

    private final List<Start> starts = new ArrayList<>();
    private volatile boolean isFinished;
    private final Listener listener;
    private final boolean wanted;
    private final List<Step> kinds = new ArrayList<>();
    private final DoubleStream.Builder places = DoubleStream.builder();

    public StepRecorder(Listener listener, boolean wanted) {
        this.listener = listener;
        this.wanted = wanted;
    }

    /** Ends the recording, and gives its phases. */
    public List<Phase> finish(String generator) {
        isFinished = true;
        starts.add(new Start("", kinds.size(), System.nanoTime()));
        List<Phase> phases = new ArrayList<>();
        for (int i = 0; i + 1 < starts.size(); i++) {
            Start start = starts.get(i);
            Start end = starts.get(i + 1);
            String meaning = PhaseMeanings.of(generator, start.phase);
            phases.add(new Phase(
                    start.phase, meaning, start.step, end.step - start.step, (end.nanos - start.nanos) / 1e6));
        }
        return phases;
    }

    /** The steps in order, sized to suit what they made. */
    public Lines steps(Content made) {
        float cell = made instanceof Level level ? level.cellSize() : 1;
        Lines dots = new Lines();
        double[] all = places.build().toArray();
        for (int i = 0; i < kinds.size(); i++) {
            Step step = kinds.get(i);
            float size = step == Step.ROOM
                    ? 1.8f
                    : step == Step.EXPLORE ? 0.45f : step == Step.FRONTIER ? 0.6f : step == Step.FILL ? 0.9f : 0.8f;
            dots.dot(
                    new Vector3f().set(all[3 * i], all[3 * i + 1], all[3 * i + 2]),
                    Objects.requireNonNull(COLOURS.get(step)),
                    -size * cell);
            if (step == Step.EXPLORE) {
                dots.fleeting();
            }
        }
        return dots;
    }

    @Override
    public void phase(String name) {
        if (wanted && !isFinished) {
            starts.add(new Start(name, kinds.size(), System.nanoTime()));
        }
        listener.phase(name);
    }

    @Override
    public void progress(double fraction) {
        listener.progress(fraction);
    }

    @Override
    public boolean wantsSteps() {
        return wanted && !isFinished;
    }

    @Override
    public void step(Step step, float x, float y, float z) {
        if (kinds.size() < MOST_STEPS) {
            kinds.add(step);
            places.add(x).add(y).add(z);
        }
    }

    @Override
    public boolean cancelled() {
        return listener.cancelled();
    }
}
