package dev.pcg.viewer.edit.form;

import dev.pcg.data.Names;
import dev.pcg.gl.Box;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.param.ChoiceType;
import dev.pcg.viewer.edit.PlanChanges;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The form of one link of the plan. */
record LinkFields(Form form, PlanChanges plan, PlanSketch sketch, int number) {
    private static final String NO_LOCK = "none";
    private static final String NEW_KEY = "a new key";

    void draw() {
        Link link = sketch.links().get(number);
        List<String> rooms = sketch.rooms().stream().map(PlanRoom::id).toList();
        ChoiceType<LinkKind> kinds = ChoiceType.of(LinkKind.class);
        form.choice(
                "from", "The room that it leaves", link.from(), rooms, id -> change(old -> old.between(id, old.to())));
        form.choice(
                "to", "The room that it leads to", link.to(), rooms, id -> change(old -> old.between(old.from(), id)));
        form.choice(
                "kind",
                "How it can be passed",
                Names.of(link.kind()),
                kinds.choices(),
                text -> change(old -> old.withKind(kinds.parse(text))));
        form.note(
                switch (link.kind()) {
                    case DOOR -> "An ordinary door.";
                    case OPEN -> "A doorway with nothing in it.";
                    case SECRET -> "A door that looks like the wall.";
                    case ONE_WAY -> "It leads to " + link.to() + ", and not back.";
                    case SHORTCUT -> "It is barred until it is opened from " + link.to() + ".";
                });
        String key = link.key();
        form.choice(
                "lock",
                "The key that it needs",
                key == null ? NO_LOCK : key,
                Stream.concat(
                                Stream.of(NO_LOCK, NEW_KEY),
                                sketch.keys().stream().map(Key::name))
                        .toList(),
                picked -> {
                    if (picked.equals(NEW_KEY)) {
                        plan.lockWithNewKey(number);
                    } else {
                        plan.setLock(number, picked.equals(NO_LOCK) ? null : picked);
                    }
                });
        if (key != null) {
            form.choice(
                    "key in",
                    "The room in which its key lies",
                    holderOf(sketch, key),
                    rooms,
                    id -> plan.change(old -> old.withKeyIn(key, id)));
        }
        Box row = form.rows().next();
        if (form.ui().action("Reverse", row.column(0, 3), "Let it lead the other way", "")) {
            change(old -> old.between(old.to(), old.from()));
        }
        if (form.ui().action("Split", row.column(1, 3), "Put a new room in its middle (N, or a double click)", "")) {
            plan.splitLink(number);
        }
        if (form.ui().action("Delete", row.column(2, 3), "Take this link away (Delete)", "")) {
            plan.deleteSelected();
        }
        form.heading("Properties");
        form.properties(
                link.properties(),
                Set.of(),
                change -> change(old -> old.withProperties(change.apply(old.properties()))));
    }

    static String holderOf(PlanSketch sketch, String key) {
        return sketch.rooms().stream()
                .filter(room -> room.holds().contains(key))
                .map(PlanRoom::id)
                .findFirst()
                .orElse("no room");
    }

    private void change(UnaryOperator<Link> change) {
        plan.changeLink(number, change);
    }
}
