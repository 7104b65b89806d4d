package dev.pcg.viewer.tool;

import dev.pcg.viewer.scene.PreparedScene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The viewer's tools, and which of them is open. */
public final class Tools implements AutoCloseable {
    private final List<Tool> all = new ArrayList<>();
    private @Nullable PreparedScene scene;
    private @Nullable Tool open;

    public void add(Tool tool) {
        all.add(tool);
    }

    public List<Tool> all() {
        return Collections.unmodifiableList(all);
    }

    /** Those that suit the scene on show. */
    public List<Tool> offered() {
        PreparedScene shown = scene;
        return all.stream().filter(tool -> shown != null && tool.suits(shown)).toList();
    }

    public Optional<Tool> open() {
        return Optional.ofNullable(open);
    }

    public boolean hideLegend() {
        return open != null && open.hidesLegend();
    }

    public boolean hideScene() {
        return open != null && open.hidesScene();
    }

    public void toggle(Tool tool) {
        boolean wasOpen = tool.equals(open);
        leave();
        if (!wasOpen && offered().contains(tool)) {
            open = tool;
            tool.enter();
        }
    }

    public void leave() {
        Optional<Tool> left = open();
        open = null;
        left.ifPresent(Tool::leave);
    }

    public void adopt(PreparedScene made) {
        scene = made;
        if (open != null && !open.suits(made)) {
            leave();
        }
        all.forEach(tool -> tool.adopt(made));
    }

    @Override
    public void close() {
        all.forEach(Tool::close);
    }
}
