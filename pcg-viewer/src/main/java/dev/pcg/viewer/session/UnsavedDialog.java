package dev.pcg.viewer.session;

import dev.pcg.gl.Box;
import dev.pcg.gl.Input;
import dev.pcg.gl.Ui;
import dev.pcg.gl.WidgetColours;
import org.lwjgl.glfw.GLFW;

/** Asks what to do with edits that the user's last request would lose. */
public record UnsavedDialog(Ui ui, Input input, Session session, Exports exports) {
    private static final float WIDTH = 430;
    private static final float HEIGHT = 150;

    /** Draws nothing unless the session has a question. */
    public void draw() {
        session.question()
                .ifPresent(question -> ui.dialog(WIDTH, HEIGHT, box -> {
                    ui.canvas().text("Your edits are not saved", box.band(0, 22), 0, 15, WidgetColours.TEXT);
                    ui.canvas()
                            .paragraph(
                                    question.loss() + " Saving writes " + exports.fileForEdits() + ".",
                                    box.band(30, 0),
                                    WidgetColours.FAINT);
                    Box row = box.band(-Ui.ROW - 4, 0);
                    if (ui.button("Save first", "Save first", row.column(0, 3), true)
                            || input.key() == GLFW.GLFW_KEY_ENTER) {
                        session.dismissQuestion();
                        exports.saveEdits(question.goOn());
                    } else if (ui.button("Don't save", row.column(1, 3))) {
                        session.dismissQuestion();
                        question.goOn().run();
                    } else if (ui.button("Go back", row.column(2, 3)) || input.key() == GLFW.GLFW_KEY_ESCAPE) {
                        session.dismissQuestion();
                    }
                }));
    }
}
