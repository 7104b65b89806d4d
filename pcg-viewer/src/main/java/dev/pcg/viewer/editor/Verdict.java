package dev.pcg.viewer.editor;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import dev.pcg.level.check.Fault;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.viewer.edit.EditedLevel;
import dev.pcg.viewer.edit.Trouble;
import java.util.List;

/** The line under the level that says whether it is sound, and if not, why. */
record Verdict(String text, int colour) {
    private static final float PADDING = 9;
    private static final float INDENT = 30;

    /** @param refusal why the room that is being dragged cannot lie where it is held, or empty */
    static Verdict of(EditedLevel piece, String refusal) {
        if (!refusal.isEmpty()) {
            return new Verdict(refusal, WidgetColours.ERROR);
        }
        Trouble trouble = piece.trouble().orElse(null);
        if (trouble != null) {
            return new Verdict(
                    trouble.message() + (piece.isUnpainted() ? "" : " This is the last level that worked."),
                    WidgetColours.ERROR);
        }
        List<Fault> faults = piece.faults().orElse(List.of());
        if (!faults.isEmpty()) {
            String more = faults.size() == 1 ? "" : " The checker found " + (faults.size() - 1) + " more.";
            return new Verdict(Trouble.sentence(faults.get(0).message()) + more, WidgetColours.ERROR);
        }
        boolean isChecked = piece.faults().isPresent() && piece.level() instanceof DungeonLevel;
        String sound = isChecked
                ? "Sound: the checker finds no fault."
                : "Every room can be reached, and no player can get stuck.";
        return piece.hasSetEditsAside()
                ? new Verdict(
                        sound + " Under this seed and style only locked rooms stayed; Undo brings the others back.",
                        WidgetColours.WARNING)
                : new Verdict(sound, WidgetColours.GOOD);
    }

    float height(Canvas canvas, float width) {
        return canvas.paragraphHeight(text, width - INDENT - PADDING) + 2 * PADDING;
    }

    void draw(Ui ui, Box box) {
        ui.panel(box, 0);
        ui.canvas().fill(box.band(0, 1), 0, WidgetColours.CONTROL);
        ui.canvas().disc(box.x() + INDENT / 2 + 1, box.y() + PADDING + 7, 5, colour);
        ui.canvas()
                .paragraph(
                        text,
                        box.inset(0, PADDING).span(INDENT, -PADDING),
                        colour == WidgetColours.ERROR ? colour : WidgetColours.TEXT);
    }
}
