package dev.pcg.viewer.edit.form;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.gl.Box;
import dev.pcg.level.DesignerNames;
import dev.pcg.level.Key;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Side;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.edit.Brush;
import dev.pcg.param.ChoiceType;
import dev.pcg.viewer.edit.EditedLevel;
import dev.pcg.viewer.edit.Painting;
import dev.pcg.viewer.edit.RoomChanges;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The brushes, and what the one in hand paints. */
record BrushFields(Form form, EditedLevel piece, Painting painting, Consumer<String> complain) {
    private static final List<String> SPAWNS = List.of("enemy", "chest", "health", "trap", "crystal", "player", "exit");

    void draw() {
        Box row = form.rows().next();
        Brush[] brushes = Brush.values();
        for (int i = 0; i <= brushes.length; i++) {
            Optional<Brush> brush = i < brushes.length ? Optional.of(brushes[i]) : Optional.empty();
            row = i > 0 && i % 3 == 0 ? form.rows().next() : row;
            String name = brush.map(Names::of).orElse("erase");
            if (form.ui()
                    .button(
                            "brush " + name,
                            name,
                            row.column(i % 3, 3),
                            painting.brush().equals(brush))) {
                painting.pick(brush.orElse(null));
            }
        }
        painting.brush().filter(Brush::needsName).ifPresent(this::drawName);
        form.note(painting.brush()
                .map(BrushFields::helpFor)
                .orElse("Takes your paint off again. With Shift, a drag erases a rectangle."));
        form.note("Drag with the right button to pan. Paint in a room moves with that room, and is locked with it.");
        int count = piece.paint().size();
        if (form.ui()
                .action(
                        "Erase all paint",
                        form.rows().next(),
                        "Take the paint off " + count + " tiles",
                        count == 0 ? "Nothing is painted." : "")) {
            painting.eraseAll();
        }
    }

    private void drawName(Brush brush) {
        Consumer<String> set = text -> {
            try {
                painting.name(brush, DesignerNames.check(Names.of(brush), text));
            } catch (BadInputException fault) {
                complain.accept(RoomChanges.reasonOf(fault));
            }
        };
        String name = painting.nameFor(brush);
        switch (brush) {
            case SPAWN -> form.suggest("spawn", "Any word", name, "", SPAWNS, set);
            case KEY, LOCK -> {
                Stream<String> used = piece.level().spawns(SpawnKind.KEY).stream()
                        .flatMap(spawn -> Stream.ofNullable(spawn.namedKey()))
                        .map(Key::name);
                List<String> keys = Stream.concat(used, ChoiceType.of(KeyColour.class).choices().stream())
                        .distinct()
                        .toList();
                form.suggest("key", "Any word", name, "", keys, set);
            }
            default ->
                form.choice(
                        "front",
                        "The side from which it is entered, or barred",
                        name,
                        Side.COMPASS.stream().map(Names::of).toList(),
                        set);
        }
    }

    private static String helpFor(Brush brush) {
        return switch (brush) {
            case FLOOR -> "Walls appear round it by themselves. With Shift, a drag fills a rectangle.";
            case CORRIDOR -> "Floor that joins two doors, and is not a room. With Shift, a drag fills a rectangle.";
            case WALL -> "Fills floor in, for pillars and partitions. With Shift, a drag fills a rectangle.";
            case DOOR -> "A door needs floor before and behind it, and a wall at each end.";
            case OPEN -> "A doorway with nothing in it, which still parts two rooms.";
            case SECRET -> "A door that looks like the wall.";
            case ONE_WAY -> "A door that is entered only from its front.";
            case SHORTCUT -> "A door that is barred from its front until it is opened from behind.";
            case LOCK -> "A door that needs a key. If the key is new, paint that too.";
            case KEY -> "A key that lies elsewhere moves here. If it is new, paint its lock too.";
            case SPAWN -> "A place for one thing. The player and the exit move here.";
        };
    }
}
