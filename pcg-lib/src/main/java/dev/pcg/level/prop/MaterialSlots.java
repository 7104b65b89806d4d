package dev.pcg.level.prop;

import dev.pcg.mesh.Material;

/** The materials that solids ask for by name, such as {@code wood}. */
public interface MaterialSlots {
    Material material(String slot);

    /** The metres that one repeat of the slot's texture spans. */
    float repeat(String slot);
}
