package dev.pcg.level.theme;

import dev.pcg.ContentHash;
import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.internal.Lazy;
import dev.pcg.texture.TextureRecipe;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How a level looks: its materials, the shape of its built spaces, and its rock. A theme never changes a layout. It is
 * immutable, and a bundled one is read only when something other than its name is asked for.
 */
public final class Theme {
    /** Bare, untextured walls. */
    public static final Theme PLAIN = new Theme("plain", true, null);

    /** The slots that every theme has a material for. It may have more. */
    public static final List<String> SLOTS = List.of(
            "floor",
            "wall",
            "ceiling",
            "trim",
            "frame",
            "pipe",
            "lamp",
            "prop",
            "metal",
            "rock",
            "dripstone",
            "crystal",
            "liquid",
            "growth",
            "ground",
            "masonry",
            "paving",
            "sky");

    private static final List<Theme> BUNDLED =
            bundle("station", "mine", "crypt", "limestone", "crystal", "lava", "ice", "grotto");

    private final String name;
    private final boolean bundled;
    private final Lazy<ThemeFile> file;

    private Theme(String name, boolean bundled, @Nullable ThemeFile known) {
        this.name = name;
        this.bundled = bundled;
        // A lambda here would be linked by every level command, themed or not.
        file = new Lazy<>(new Supplier<>() {
            @Override
            public ThemeFile get() {
                return known != null ? known : ThemeFile.read(BundledThemes.document(name));
            }
        });
    }

    private static List<Theme> bundle(String... names) {
        List<Theme> themes = new ArrayList<>(List.of(PLAIN));
        for (String name : names) {
            themes.add(new Theme(name, true, null));
        }
        return List.copyOf(themes);
    }

    /** The themes that come with the library, starting with {@link #PLAIN}. */
    public static List<Theme> bundled() {
        return BUNDLED;
    }

    /** A bundled theme. Any other name is bad input. */
    public static Theme named(String name) {
        return Names.find("theme", name, BUNDLED, Theme::name);
    }

    /** Reads a user's theme file. A fault names its file and line. */
    public static Theme read(DataNode document) {
        ThemeFile file = ThemeFile.read(document);
        return new Theme(file.name(), false, file);
    }

    public String name() {
        return name;
    }

    public boolean isPlain() {
        return equals(PLAIN);
    }

    /** Whether it comes with the library, and so is saved as its name alone. */
    public boolean isBundled() {
        return bundled;
    }

    /** The materials for one level. The seed varies their textures, but not their kind or colours. */
    public Palette palette(Seed seed) {
        return new Palette(file.get(), seed);
    }

    /** The names of its materials: {@link #SLOTS}, and any of its own. */
    public List<String> slots() {
        return file.get().slots();
    }

    /** What a slot's material is made from, if there is such a slot. */
    public Optional<TextureRecipe> recipe(String slot) {
        return file.get().material(slot).map(ThemeFile.Slot::recipe);
    }

    public BuiltStyle built() {
        return file.get().built();
    }

    public RockStyle rock() {
        return file.get().rock();
    }

    /** Writes a theme file that has every field, and extends nothing. */
    public void write(DataWriter out) {
        file.get().write(out);
    }

    /** Writes the JSON Schema of a theme file. */
    public static void writeSchema(DataWriter out) {
        ThemeFile.writeSchema(out);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Theme that
                && name.equals(that.name)
                && bundled == that.bundled
                && (bundled || ContentHash.of(this::write).equals(ContentHash.of(that::write)));
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
