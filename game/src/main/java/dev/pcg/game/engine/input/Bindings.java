package dev.pcg.game.engine.input;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which controls do what. */
public final class Bindings {
    /** Each action has two places for the keyboard and mouse, and one for the pad. */
    public enum Place {
        FIRST,
        SECOND,
        PAD
    }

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

    public Optional<Control> at(Action action, Place place) {
        return of(action).stream()
                .filter(control -> control.isOnPad() == (place == Place.PAD))
                .skip(place == Place.SECOND ? 1 : 0)
                .findFirst();
    }

    /** The first of an action's controls, as it is shown. */
    public String label(Action action) {
        return of(action).stream().findFirst().map(Control::label).orElse("(none)");
    }

    /** The other actions that a control would also do, where an action works. */
    public List<Action> conflicts(Action action, Control control) {
        return Stream.of(Action.values())
                .filter(other -> action.clashesWith(other) && of(other).contains(control))
                .toList();
    }

    /** Fills one place, and leaves all others as they are. A control that is in the action's other place changes places. */
    public void bind(Action action, Place place, Control control) {
        if (control.isOnPad() != (place == Place.PAD)) {
            throw new IllegalArgumentException(control.name() + " does not fit the place " + place);
        }
        List<Control> bound = new ArrayList<>(of(action));
        int old = at(action, place).map(bound::indexOf).orElse(-1);
        if (old >= 0 && bound.contains(control)) {
            Collections.swap(bound, old, bound.indexOf(control));
        } else if (old >= 0) {
            bound.set(old, control);
        } else {
            bound.add(control);
        }
        put(action, bound.stream());
        unsaved.add(other -> other.bind(action, place, control));
    }

    /** Takes a control from an action, and gives it any other in its place. */
    public void replace(Action action, Control control, @Nullable Control with) {
        put(action, of(action).stream().flatMap(old -> old.equals(control) ? Stream.ofNullable(with) : Stream.of(old)));
        unsaved.add(other -> other.replace(action, control, with));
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
    public Runnable read(DataNode node, long format) {
        Map<Action, List<Control>> stored = new EnumMap<>(Action.class);
        node.fields()
                .forEach((name, list) -> stored.put(
                        list.convert(any -> Names.find("action", name, List.of(Action.values()), Names::of)),
                        list.items().stream()
                                .map(item -> item.convert(text -> Control.named(text.text())))
                                .toList()));
        if (format == 1) {
            upgrade(stored);
        }
        return () -> take(stored);
    }

    /** An action that the file does not know keeps those of its usual controls that the user has not put to other use. */
    private void take(Map<Action, List<Control>> stored) {
        stored.forEach((action, bound) -> put(action, bound.stream()));
        for (Action action : Action.values()) {
            if (!stored.containsKey(action)) {
                put(
                        action,
                        action.usual().stream()
                                .filter(control -> conflicts(action, control).isEmpty()));
            }
        }
    }

    /** In the first format the wheel's uses were fixed, and the keys for weapons also chose a campaign's targets. */
    private static void upgrade(Map<Action, List<Control>> stored) {
        stored.computeIfAbsent(Action.NEXT_TARGET, absent -> stored.get(Action.NEXT_WEAPON));
        stored.computeIfAbsent(Action.PREVIOUS_TARGET, absent -> stored.get(Action.PREVIOUS_WEAPON));
        stored.replaceAll((action, bound) -> Stream.concat(
                        bound.stream(), action.usual().stream().filter(usual -> usual.kind() == Control.Kind.WHEEL))
                .toList());
    }

    private void put(Action action, Stream<Control> bound) {
        controls.put(
                action,
                bound.distinct().sorted(Comparator.comparing(Control::isOnPad)).toList());
    }
}
