package dev.pcg.game.mode.campaign.rules;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.game.engine.data.SaveFields;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The random events of one universe. Their lasting effects follow from the tick and the answers that were chosen. */
final class RandomEvents {
    static final int INTERVAL = 10 * Cosmos.UNIT_TICKS;
    static final int DURATION = 2 * Cosmos.UNIT_TICKS;

    private final List<Story> order = new ArrayList<>();

    /** For each event so far, but one that still waits. */
    private final List<Choice> answers = new ArrayList<>();

    /** It starts gently, and the second half always has a storm and raiders. */
    RandomEvents(Seed seed) {
        Rng rng = seed.child("omens").rng();
        List<Story> kind = new ArrayList<>(List.of(Story.PILGRIMS, Story.SIGNAL, Story.SCHOLARS, Story.FLARE));
        List<Story> harsh = new ArrayList<>(List.of(Story.TIDE, Story.FEAST, Story.QUAKE));
        rng.shuffle(kind);
        rng.shuffle(harsh);
        List<Story> early =
                new ArrayList<>(List.of(kind.get(1), harsh.get(0), rng.pick(List.of(Story.STORM, Story.RAIDERS))));
        List<Story> late = new ArrayList<>(List.of(kind.get(2), harsh.get(1), Story.STORM, Story.RAIDERS));
        rng.shuffle(early);
        rng.shuffle(late);
        order.add(kind.get(0));
        order.addAll(early);
        order.addAll(late);
        order.add(Story.STORM);
    }

    /** A save of the first release has no answers. The first of each event's does what that event did then. */
    static RandomEvents read(DataNode voyage, Seed seed, int tick) {
        RandomEvents events = new RandomEvents(seed);
        int come = events.countBy(tick);
        if (voyage.optional("answers").isEmpty()) {
            events.order
                    .subList(0, come)
                    .forEach(event -> events.answer(event.choices().get(0)));
            return events;
        }
        for (DataNode id : SaveFields.list(voyage, "answers", come)) {
            List<Choice> offered = events.order.get(events.answers.size()).choices();
            events.answer(id.convert(name -> Names.find("answer", name.text(), offered, Choice::id)));
        }
        if (events.answers.size() < come - 1) {
            throw voyage.required("answers").error("expected one for each of " + come + " events");
        }
        return events;
    }

    void writeFields(DataWriter out) {
        out.name("answers").texts(answers.stream().map(Choice::id).toList());
    }

    RandomEvents copy(Seed seed) {
        RandomEvents copy = new RandomEvents(seed);
        copy.answers.addAll(answers);
        return copy;
    }

    /** The event that waits for an answer, if one does. */
    @Nullable
    Story open(int tick) {
        return answers.size() < countBy(tick) ? order.get(answers.size()) : null;
    }

    void answer(Choice choice) {
        answers.add(choice);
    }

    /** The position of the last answer among its event's. */
    int lastAnswer() {
        int last = answers.size() - 1;
        return last < 0 ? 0 : order.get(last).choices().indexOf(answers.get(last));
    }

    /** The one that came last by a tick, if any has. */
    @Nullable
    Story latest(int tick) {
        return tick < INTERVAL ? null : order.get(countBy(tick) - 1);
    }

    /** Ticks until the timed one ends; 0 if none is on. */
    int ticksLeft(int tick) {
        Story latest = latest(tick);
        return latest != null && latest.span == Story.Span.TIMED && tick < Cosmos.END_TICK
                ? Math.max(0, DURATION - tick % INTERVAL)
                : 0;
    }

    boolean brings(Choice.Threat threat, int tick) {
        return ticksLeft(tick) > 0
                && open(tick) == null
                && answers.get(countBy(tick) - 1).brings() == threat;
    }

    int gravity(int tick) {
        int percent = 100;
        for (int i = 0; i < countBy(tick); i++) {
            percent += order.get(i).span == Story.Span.PERMANENT || isOn(i, tick) ? order.get(i).gravityPercent : 0;
        }
        return Cosmos.GRAVITY / 100 * percent;
    }

    /** What the answers have made of one of the rates, as a multiple of its usual value. */
    double multiple(ToIntFunction<Choice.Rates> rate, int tick) {
        double multiple = 1;
        for (int i = 0; i < answers.size(); i++) {
            if (answers.get(i).forGood() || isOn(i, tick)) {
                multiple *= 1 + rate.applyAsInt(answers.get(i).percent()) / 100.0;
            }
        }
        return multiple;
    }

    private boolean isOn(int event, int tick) {
        return event == countBy(tick) - 1 && ticksLeft(tick) > 0;
    }

    private int countBy(int tick) {
        return Math.min(order.size(), tick / INTERVAL);
    }
}
