package dev.pcg.game.engine.client;

import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.game.engine.audio.Volumes;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.input.Handling;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.gpu.Quality;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.store.StoredFile;
import dev.pcg.game.engine.store.UserFolder;
import dev.pcg.game.engine.variable.Switch;
import dev.pcg.game.engine.variable.Variable;
import dev.pcg.game.engine.variable.Variables;
import dev.pcg.io.JsonWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every variable of the game, and the bindings. Those for debugging last only until it is closed. */
public final class Settings {
    private static final double DIMMED = 0.3;
    private static final int FORMAT = 2;

    public final Handling handling = new Handling();
    public final Volumes volumes = new Volumes();
    public final Bindings bindings = new Bindings();

    final Variables picture = new Variables();
    final Variable<Quality> quality =
            picture.choice("quality", Quality.AUTO, "Sharpness, glow and particles; auto follows the frame rate");
    final Variable<Switch> fullScreen = picture.flag("full-screen", Switch.OFF, "Fill the screen");
    final Variable<MonitorChoice> monitor =
            picture.choice("monitor", MonitorChoice.CURRENT, "Which screen to fill; current is where the window is");
    public final Variable<Double> fieldOfView =
            picture.number("field-of-view", 50, 110, 71, "Degrees from top to bottom");
    final Variable<Double> brightness = picture.number("brightness", 0.5, 2.5, 1, "How much of the dark you see");
    public final Variable<Double> shake = picture.number("shake", 0, 1, 1, "How much blasts and hits jolt the view");
    private final List<Variable<Switch>> hints = Mode.all().stream()
            .map(mode -> picture.flag(
                    mode.id() + "-hint", Switch.ON, "Show the goal and the controls when this mode next starts"))
            .toList();

    final Variables raids = new Variables();
    final Variable<Difficulty> difficulty = raids.choice(
            "difficulty",
            Difficulty.NORMAL,
            "How hard enemies hit and how long the countdown is, from the next raid on");
    final Variable<Switch> adaptation =
            raids.flag("adaptation", Switch.ON, "Fill each level to suit how the last one went, from the next raid on");

    final Variables debug = new Variables();
    public final Variable<Viewpoint> camera =
            debug.choice("camera", Viewpoint.COCKPIT, "Where to look from; in a run, free voids the score");
    final Variable<Switch> hud = debug.flag("hud", Switch.ON, "Show the gauges");
    final Variable<Switch> wireframe =
            debug.flag("wireframe", Switch.OFF, "Draw only the edges of triangles; it voids the score");
    final Variable<Switch> colliders = debug.flag("colliders", Switch.OFF, "Outline solid shapes");
    final Variable<Switch> triggers = debug.flag("triggers", Switch.OFF, "Outline triggers");
    final Variable<Switch> timings = debug.flag("timings", Switch.OFF, "Show how long each pass takes");
    final Variable<Switch> lightCulling = debug.flag("light-culling", Switch.ON, "Off, each pixel tries every light");

    private @Nullable StoredFile file;
    private byte[] saved = new byte[0];

    /** Takes the stored settings, whole or not at all, and saves to the same place from now on. */
    public void keepIn(UserFolder folder, Consumer<String> remarks) {
        file = new StoredFile(folder.path().resolve("settings.json"), FORMAT, remarks);
        load(file);
        markSaved();
        saved = bytes();
    }

    /** Sets variables by name, without changing what is stored. */
    public void override(Map<String, String> values) {
        values.forEach((name, text) -> {
            Variable<?> variable = Names.find("variable", name, all(), Variable::name);
            try {
                variable.override(text);
            } catch (BadInputException fault) {
                throw new BadInputException(name + ": " + fault.getMessage(), fault);
            }
        });
    }

    /** Stores only what has changed here, so that the changes of another open game stay. */
    void save() {
        StoredFile place = file;
        if (place != null && !Arrays.equals(saved, bytes())) {
            saved = bytes();
            place.exclusively(() -> {
                if (place.write(mergedWith(place)::write)) {
                    markSaved();
                }
            });
        }
    }

    List<Variable<?>> all() {
        return Stream.concat(stored().stream(), debug.all().stream()).toList();
    }

    /** A new run, as hard as these settings make it. */
    public Setup setup(Mode mode, Seed seed, int levels) {
        return new Setup(mode, seed, levels, difficulty.get(), adaptation.isOn(), null);
    }

    Variable<Switch> hint(Mode mode) {
        return hints.get(Mode.all().indexOf(mode));
    }

    Renderer.Options rendering(boolean dimmed) {
        return new Renderer.Options(
                quality.get(), brightness.get() * (dimmed ? DIMMED : 1), wireframe.isOn(), lightCulling.isOn());
    }

    private List<Variable<?>> stored() {
        return Stream.of(picture, raids, volumes.variables, handling.variables)
                .flatMap(group -> group.all().stream())
                .toList();
    }

    /** Returns whether the file could be used. */
    private boolean load(StoredFile from) {
        Optional<List<Runnable>> steps = from.read(this::read);
        steps.ifPresent(all -> all.forEach(Runnable::run));
        return steps.isPresent();
    }

    private Settings mergedWith(StoredFile place) {
        Settings merged = new Settings();
        if (!merged.load(place)) {
            return this;
        }
        Iterator<Variable<?>> twins = merged.stored().iterator();
        stored().forEach(variable -> variable.passChangeTo(twins.next()));
        bindings.passChangesTo(merged.bindings);
        return merged;
    }

    private void markSaved() {
        stored().forEach(Variable::markSaved);
        bindings.markSaved();
    }

    private List<Runnable> read(DataNode root) {
        root.allowOnly("format", "variables", "bindings");
        List<Runnable> steps = new ArrayList<>();
        root.optional("variables")
                .map(DataNode::fields)
                .orElse(Map.of())
                .forEach((name, node) ->
                        steps.add(node.convert(any -> Names.find("variable", name, stored(), Variable::name))
                                .read(node)));
        long format = root.optional("format").map(DataNode::integer).orElse(1L);
        root.optional("bindings").map(node -> bindings.read(node, format)).ifPresent(steps::add);
        return steps;
    }

    private void write(DataWriter out) {
        out.name("variables").beginObject();
        stored().forEach(variable -> variable.write(out));
        bindings.write(out.endObject().name("bindings"));
    }

    private byte[] bytes() {
        return JsonWriter.bytes(JsonWriter.Layout.ONE_LINE, out -> {
            write(out.beginObject());
            out.endObject();
        });
    }
}
