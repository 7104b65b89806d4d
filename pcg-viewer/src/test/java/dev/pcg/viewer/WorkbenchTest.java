package dev.pcg.viewer;

import dev.pcg.crystal.Crystals;
import dev.pcg.gl.Desktop;
import dev.pcg.io.Export;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A designer's main paths through the real window. */
@Tag("window")
class WorkbenchTest {
    private static final String PLAN = """
            {"rooms": [{"id": "gate", "role": "entrance"}, {"id": "cellar", "role": "shop", "holds": "red"},
                       {"id": "out", "role": "exit"}],
             "links": [{"from": "gate", "to": "cellar"}, {"from": "gate", "to": "out", "key": "red"}]}""";

    @TempDir
    Path folder;

    @Test
    void aLevelIsOpenedReadMeasuredWalkedAndKept() throws IOException {
        Files.writeString(folder.resolve("plan.json"), PLAN);
        Export.write(Crystals.recipe(1).generate(), folder.resolve("gem.glb"));
        try (Desktop desktop = new Desktop(folder, TracedViewer.class, "dungeon", "seed=1", "rooms=2", "theme=plain")) {
            desktop.click("Open");
            desktop.click("file plan.json");
            desktop.click("mark cellar");
            desktop.await("selected", "cellar"::equals);
            desktop.click("close details");
            desktop.await("selected", String::isEmpty);
            desktop.click("population/enemy");
            desktop.await("overlays", shown -> !shown.contains("population/enemy"));
            desktop.click("navigation");
            desktop.await("overlays", shown -> shown.contains("navigation/level"));
            desktop.xdotool(desktop.over("pacing curve", 0.99));
            double length = Double.parseDouble(desktop.get("route length"));
            desktop.await("hovered", metres -> !metres.isEmpty() && Math.abs(Integer.parseInt(metres) - length) < 2);

            desktop.click("Plan");
            desktop.await("tool", "Plan"::equals);
            desktop.xdotool("mousemove 600 300 mousedown 1 mousemove 800 300 mouseup 1");
            desktop.await("measured", text -> text.matches("[0-9.]+ m, [0-9.]+ tiles"));

            desktop.click("Walk");
            desktop.await("walked", "0"::equals);
            desktop.xdotool("keydown w");
            desktop.await("walked", metres -> !metres.equals("0"));
            desktop.xdotool("keyup w key 0");
            desktop.await("held", "red"::equals);
            desktop.awaitRest();
            desktop.xdotool("key Escape key Escape key g");

            desktop.click("star 1");
            desktop.click("Favourites");
            desktop.await("at tile 1", String::isEmpty);
            desktop.click("tile 0");
            desktop.await("seed", "2"::equals);

            desktop.click("Open");
            desktop.type("path", "gem.glb");
            desktop.click("group body");
            desktop.await("selected", "body"::equals);
        }
    }
}
