package dev.pcg.level.layout;

import dev.pcg.level.plan.Orientation;

/**
 * Where a template lies.
 *
 * @param x the tile of its north-west corner, after it was turned
 */
public record TemplateUse(String id, int x, int y, Orientation orientation) {}
