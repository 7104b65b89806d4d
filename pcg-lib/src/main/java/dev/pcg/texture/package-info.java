/** Tileable textures as plain pixels: start at {@link dev.pcg.texture.TextureRecipe}. */
@NullMarked
package dev.pcg.texture;

import org.jspecify.annotations.NullMarked;
