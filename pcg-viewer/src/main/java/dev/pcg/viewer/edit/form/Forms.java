package dev.pcg.viewer.edit.form;

import dev.pcg.gl.Box;
import dev.pcg.gl.Ui;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.viewer.edit.EditedLevel;
import dev.pcg.viewer.edit.Painting;
import dev.pcg.viewer.edit.PlanChanges;
import dev.pcg.viewer.edit.RoomChanges;
import dev.pcg.viewer.session.Session;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Draws the form that suits what is in hand: a brush, a room, a link or nothing.
 *
 * @param browse asks for a file, and gives it to its consumer
 * @param onRename told a room's old and new id
 */
public record Forms(
        Ui ui,
        Session session,
        EditedLevel piece,
        PlanChanges plan,
        RoomChanges rooms,
        Painting painting,
        Consumer<Consumer<Path>> browse,
        BiConsumer<String, String> onRename) {
    /** The id of the field that renames the selected room. */
    public static final String NAME_FIELD = "room name";

    public void draw(Box box) {
        PlanSketch sketch = piece.plan().orElse(null);
        PlanRoom room = plan.selectedRoom().orElse(null);
        OptionalInt link = plan.selectedLink();
        String name = painting.isOn() ? "paint" : room != null ? "room" : link.isPresent() ? "link" : "plan";
        ui.column(name + " form", box, rows -> {
            Form form = new Form(ui, rows, name);
            if (painting.isOn()) {
                form.heading("Brush");
                new BrushFields(form, piece, painting, session::complain).draw();
            } else if (sketch == null) {
                drawMap(form);
            } else if (room != null) {
                form.heading("Room");
                drawRoomButtons(rows.next());
                // A button may just have deleted it.
                if (plan.selectedRoom().isPresent()) {
                    new RoomFields(form, piece, plan, sketch, room).draw(rooms.isLocked(), onRename);
                }
            } else if (link.isPresent()) {
                form.heading("Link");
                new LinkFields(form, plan, sketch, link.getAsInt()).draw();
            } else {
                form.heading("Plan");
                drawPlanButtons(rows.next());
                new PlanFields(form, piece, plan, sketch).draw(browse);
            }
        });
    }

    private void drawRoomButtons(Box row) {
        String help =
                "A locked room keeps its place, shape and contents under another seed, and while the rest changes (L)";
        if (ui.action(rooms.isLocked() ? "Unlock" : "Lock", row.column(0, 3), help, rooms.reasonAgainstLock())) {
            rooms.toggleLock();
        }
        if (ui.action(
                "Reroll", row.column(1, 3), "Give this room another shape and place (R)", rooms.reasonAgainstMove())) {
            rooms.reroll();
        }
        if (ui.action("Delete", row.column(2, 3), "Take it away. If it has two links, they become one (Delete)", "")) {
            plan.deleteSelected();
        }
    }

    private void drawPlanButtons(Box row) {
        if (ui.action(
                "New plan", row.column(0, 2), "Start again from an entrance and an exit. This can be undone", "")) {
            plan.startAfresh();
        }
        if (ui.action(
                "Unlock all",
                row.column(1, 2),
                "Unlock " + String.join(", ", piece.locked()),
                piece.locked().isEmpty() ? "No room is locked." : "")) {
            rooms.unlockAll();
        }
    }

    private void drawMap(Form form) {
        form.heading("Map");
        form.note(
                "This level was read from a map, so its graph follows its tiles. Paint it, or take its plan and leave its tiles behind.");
        if (ui.action(
                "Take its plan",
                form.rows().next(),
                "Lay its rooms and links out anew, as a plan that you can edit",
                "")) {
            plan.takePlanOfMap();
        }
    }
}
