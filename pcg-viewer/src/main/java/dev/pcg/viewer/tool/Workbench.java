package dev.pcg.viewer.tool;

import dev.pcg.Catalog;
import dev.pcg.gl.Input;
import dev.pcg.gl.Ui;
import dev.pcg.gl.Window;
import dev.pcg.viewer.camera.Camera;
import dev.pcg.viewer.camera.Viewport;
import dev.pcg.viewer.scene.Layers;
import dev.pcg.viewer.scene.ViewOptions;
import dev.pcg.viewer.session.Exports;
import dev.pcg.viewer.session.Session;

/** What the viewer's panels and tools share. */
public record Workbench(
        Window window,
        Ui ui,
        Catalog catalog,
        Session session,
        Exports exports,
        Camera camera,
        ViewOptions options,
        Layers layers,
        Shortcuts shortcuts) {
    public Input input() {
        return window.input();
    }

    /** Whether the mouse is in the view, and over no widget. */
    public boolean isMouseFree(Viewport view) {
        return !ui.coversMouse() && view.box().contains(input().mouse());
    }
}
