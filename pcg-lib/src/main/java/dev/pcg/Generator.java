package dev.pcg;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.param.Param;
import dev.pcg.param.Preset;
import dev.pcg.param.Settings;
import java.util.List;

/**
 * Describes one kind of content and makes it. A subclass holds no state, has a public constructor with no arguments,
 * and is listed as a service so that the {@link Catalog} finds it.
 *
 * @param <T> what it makes
 */
public abstract class Generator<T extends Content> {
    private final String id;
    private final String summary;
    private final Class<T> type;
    private final List<Param<T, ?>> params;
    private final List<Preset<T>> presets;

    protected Generator(String id, String summary, Class<T> type, List<Param<T, ?>> params, List<Preset<T>> presets) {
        this.id = id;
        this.summary = summary;
        this.type = type;
        this.params = List.copyOf(params);
        this.presets = List.copyOf(presets);
    }

    /** The name in commands and recipes. */
    public final String id() {
        return id;
    }

    /** One line on what it makes. */
    public final String summary() {
        return summary;
    }

    public final Class<T> type() {
        return type;
    }

    public final List<Param<T, ?>> params() {
        return params;
    }

    public final List<Preset<T>> presets() {
        return presets;
    }

    public final List<String> presetNames() {
        return presets.stream().map(Preset::name).collect(toReadOnlyList());
    }

    /** Raised only when a repair changes what an existing recipe gives. */
    public int revision() {
        return 1;
    }

    /** Whether a repair since an earlier revision may change what a recipe gives. Only then are its users told. */
    public boolean mayDifferFrom(int revision, Recipe<T> recipe) {
        return true;
    }

    /**
     * Applies the rules that span parameters: adjusts defaults to fit what the user chose, or throws a
     * {@link dev.pcg.param.ParamException}. It has no seed, so a recipe works for every seed or for none.
     */
    protected void fit(Settings<T> settings) {}

    /** Throws a {@link dev.pcg.param.ParamException} if the content would be too large to mesh. */
    protected void checkMeshBudget(Recipe<T> recipe) {}

    /** Makes the content, for {@link Recipe#generate()}. */
    protected abstract T generate(Recipe<T> recipe, Progress progress);
}
