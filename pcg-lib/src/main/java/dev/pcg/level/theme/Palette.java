package dev.pcg.level.theme;

import dev.pcg.Seed;
import dev.pcg.data.Names;
import dev.pcg.level.prop.MaterialSlots;
import dev.pcg.mesh.Material;
import dev.pcg.texture.TextureRecipe;
import java.util.concurrent.ConcurrentHashMap;

/** A theme's materials for one seed. It is safe to share between threads, and paints no texture until its pixels are read. */
public final class Palette implements MaterialSlots {
    private final ThemeFile theme;
    private final Seed seed;
    private final ConcurrentHashMap<String, Material> materials = new ConcurrentHashMap<>();

    Palette(ThemeFile theme, Seed seed) {
        this.theme = theme;
        this.seed = seed.child("textures");
    }

    /**
     * The same material each time, named after its slot. Slots that share a material give the same one.
     *
     * @throws dev.pcg.data.BadInputException if the theme has no such slot
     */
    @Override
    public Material material(String slot) {
        ThemeFile.Slot found = find(slot);
        return materials.computeIfAbsent(found.owner(), owner -> found.recipe().material(owner, seed.child(owner)));
    }

    /** The metres that one repeat of a slot's textures spans, both ways. Divide a position by it to get u and v. */
    @Override
    public float repeat(String slot) {
        return find(slot).recipe().get(TextureRecipe.REPEAT).floatValue();
    }

    private ThemeFile.Slot find(String slot) {
        return Names.find("slot", slot, theme.materials(), ThemeFile.Slot::name);
    }
}
