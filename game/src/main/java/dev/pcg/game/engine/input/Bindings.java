package dev.pcg.game.engine.input;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Which controls do what. */
public final class Bindings {
    private final Map<Action, List<Control>> controls = new EnumMap<>(Action.class);
    private final List<Consumer<Bindings>> unsaved = new ArrayList<>();

    public void reset() {
        controls.clear();
        unsaved.add(Bindings::reset);
    }

    /** The usual ones are looked up only when asked for, as that loads native code, which a headless run must not need. */
    public List<Control> of(Action action) {
        return controls.computeIfAbsent(action, Action::usual);
    }

    /** The first of an action's controls, as it is shown. */
    public String label(Action action) {
        return of(action).stream().findFirst().map(Control::label).orElse("(none)");
    }

    /** Replaces the action's controls on the pad, or those off it, and takes the new one from whatever had it. */
    public void bind(Action action, Control control) {
        Stream.of(Action.values()).forEach(this::of);
        controls.replaceAll((other, bound) -> Stream.concat(
                        bound.stream()
                                .filter(old ->
                                        other == action ? old.isOnPad() != control.isOnPad() : !old.equals(control)),
                        other == action ? Stream.of(control) : Stream.empty())
                .sorted(Comparator.comparing(Control::isOnPad))
                .toList());
        unsaved.add(other -> other.bind(action, control));
    }

    /** Does to other bindings what has been done to these since they were last saved. */
    public void passChangesTo(Bindings other) {
        unsaved.forEach(change -> change.accept(other));
    }

    public void markSaved() {
        unsaved.clear();
    }

    public void write(DataWriter out) {
        out.beginObject();
        for (Action action : Action.values()) {
            out.name(Names.of(action))
                    .texts(of(action).stream().map(Control::name).toList());
        }
        out.endObject();
    }

    /** Checks stored bindings now, and returns the step that takes them. */
    public Runnable read(DataNode node) {
        Map<Action, List<Control>> stored = new EnumMap<>(Action.class);
        node.fields()
                .forEach((name, list) -> stored.put(
                        list.convert(any -> Names.find("action", name, List.of(Action.values()), Names::of)),
                        list.items().stream()
                                .map(item -> item.convert(text -> Control.named(text.text())))
                                .toList()));
        return () -> controls.putAll(stored);
    }
}
