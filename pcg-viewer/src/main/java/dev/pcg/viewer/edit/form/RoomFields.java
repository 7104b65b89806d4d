package dev.pcg.viewer.edit.form;

import dev.pcg.data.Names;
import dev.pcg.gl.Box;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.Key;
import dev.pcg.level.Room;
import dev.pcg.level.cave.CaveLevel;
import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.chamber.Landmark;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.plan.FloorShape;
import dev.pcg.level.plan.Occurrence;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntRange;
import dev.pcg.param.IntType;
import dev.pcg.param.NumberType;
import dev.pcg.param.RangeType;
import dev.pcg.viewer.edit.EditedLevel;
import dev.pcg.viewer.edit.PlanChanges;
import dev.pcg.viewer.graph.Badges;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The form of one room of the plan. Text is parsed within a change, so that bad text is refused with its reason. */
record RoomFields(Form form, EditedLevel piece, PlanChanges plan, PlanSketch sketch, PlanRoom room) {
    private static final List<String> ROLES = List.of(
            "by its links",
            Room.ENTRANCE,
            Room.EXIT,
            Room.COMBAT,
            Room.HUB,
            Room.TREASURE,
            "boss",
            "shop",
            "shrine",
            "danger");
    private static final RangeType SIZE = new RangeType(3, 64);
    private static final RangeType COUNT = new RangeType(0, Plan.MOST_ROOMS);
    private static final IntType FLOOR = new IntType(0, Layout.MOST_FLOORS - 1);
    private static final String NEW_KEY = "a new key";
    private static final String CHAMBER = "chamber";
    private static final String LANDMARK = "landmark";

    /** @param onRename told the old and the new id */
    void draw(boolean isLocked, BiConsumer<String, String> onRename) {
        form.field("name", "Its id, which links use and exports keep (F2)", room.id(), "", name -> {
            onRename.accept(room.id(), name);
            plan.rename(room.id(), name);
        });
        form.suggest(
                "role",
                "Any word. With none, it is treasure, combat or hub for one, two or more links",
                Objects.requireNonNullElse(room.role(), ""),
                ROLES.get(0),
                ROLES,
                role -> plan.setRole(room.id(), role.isEmpty() || role.equals(ROLES.get(0)) ? null : role));
        drawKeys();
        form.field(
                "spawns",
                "Things to stand in it, with commas between: altar, torch, torch",
                String.join(", ", room.spawns()),
                "none",
                text -> change(old -> old.withSpawns(Stream.of(text.split(","))
                        .map(String::strip)
                        .filter(word -> !word.isEmpty())
                        .toArray(String[]::new))));
        if (form.ui()
                        .toggle(
                                "no enemies or traps",
                                form.row("safe", "A safe room gets no enemies and no traps"),
                                room.safe())
                != room.safe()) {
            change(old -> old.withSafe(!old.safe()));
        }
        form.heading("Shape");
        if (isLocked) {
            form.note("It keeps its shape and floor while it is locked.");
        } else {
            drawShape();
        }
        form.heading("How often");
        drawOccurrence();
        form.heading("Properties");
        form.properties(
                room.properties(),
                piece.level() instanceof CaveLevel ? Set.of(CHAMBER, LANDMARK) : Set.of(),
                change -> change(old -> old.withProperties(change.apply(old.properties()))));
    }

    private void drawKeys() {
        for (Key key : sketch.keys()) {
            if (room.holds().contains(key.name())) {
                Box box = form.row("holds", "A key that lies in this room");
                new Badges(form.ui().canvas()).key(key, box.x() + 9, box.middleY(), 16);
                form.ui().label(key.name(), box.span(24, -28), WidgetColours.TEXT);
                if (form.remove("key " + key.name(), box.span(-24, 0), "Take this key away, with its locks")) {
                    plan.change(old -> old.withoutKey(key.name()));
                }
            }
        }
        List<String> others = Stream.concat(
                        Stream.of(NEW_KEY),
                        sketch.keys().stream()
                                .map(Key::name)
                                .filter(key -> !room.holds().contains(key)))
                .toList();
        form.ui()
                .choice(
                        "room key",
                        "put a key here",
                        others,
                        form.row("key", "Bring a key here from another room, or make one"),
                        WidgetColours.DISABLED)
                .ifPresent(
                        key -> plan.change(old -> old.withKeyIn(key.equals(NEW_KEY) ? old.freeKey() : key, room.id())));
    }

    private void drawShape() {
        if (piece.level() instanceof DungeonLevel) {
            ChoiceType<FloorShape> shapes = ChoiceType.of(FloorShape.class);
            form.choiceOrAny(
                    "shape",
                    "Its outline, unless it takes a template",
                    room.shape() == null ? "" : Names.of(room.shape()),
                    shapes.choices(),
                    text -> change(old -> old.withShape(text.isEmpty() ? null : shapes.parse(text))));
        } else {
            drawProperty(
                    CHAMBER,
                    "Its kind of chamber",
                    ChoiceType.of(ChamberKind.class).choices());
            drawProperty(
                    LANDMARK,
                    "What stands out in it",
                    ChoiceType.of(Landmark.class).choices());
        }
        form.field(
                "size",
                "The width and depth of its floor in tiles, as 9 or 7..11",
                room.size() == null ? "" : room.size().toString(),
                Form.ANY,
                text -> change(old -> old.withSize(text.isEmpty() || text.equals(Form.ANY) ? null : SIZE.parse(text))));
        form.field(
                "floor",
                "Its storey, from 0 at the bottom",
                Integer.toString(room.floor()),
                "",
                text -> change(old -> old.withFloor(text.isEmpty() ? 0 : FLOOR.parse(text))));
        if (piece.level() instanceof DungeonLevel level) {
            new TemplateList(form, plan, sketch, room).draw(level.recipe().get(Dungeon.TEMPLATES));
        }
    }

    private void drawProperty(String name, String help, List<String> choices) {
        form.choiceOrAny(
                name,
                help,
                room.properties().text(name).orElse(""),
                choices,
                text -> change(old -> old.withProperties(
                        text.isEmpty()
                                ? Form.without(old.properties(), name)
                                : old.properties().with(name, text))));
    }

    private void drawOccurrence() {
        Occurrence often = room.occurrence();
        form.field(
                "repeat",
                "How many lie in a row, as 3 or 3..5",
                often.repeat().toString(),
                "",
                text -> change(
                        old -> old.withOccurrence(new Occurrence(countOf(text), often.copies(), often.chance()))));
        form.field(
                "copies",
                "How many lie side by side, each with the same links",
                often.copies().toString(),
                "",
                text -> change(
                        old -> old.withOccurrence(new Occurrence(often.repeat(), countOf(text), often.chance()))));
        form.field(
                "chance",
                "The share of levels that have it, from 0 to 1",
                NumberType.text(often.chance()),
                "",
                text -> change(old -> old.withChance(text.isEmpty() ? 1 : NumberType.FRACTION.parse(text))));
    }

    private static IntRange countOf(String text) {
        return text.isEmpty() ? IntRange.of(1) : COUNT.parse(text);
    }

    private void change(UnaryOperator<PlanRoom> change) {
        plan.changeRoom(room.id(), change);
    }
}
