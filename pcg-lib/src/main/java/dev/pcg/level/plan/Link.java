package dev.pcg.level.plan;

import dev.pcg.level.CustomProperties;
import dev.pcg.level.LinkKind;
import org.jspecify.annotations.Nullable;

/**
 * A way between two rooms of a plan, named by their ids.
 *
 * @param key the name of the key that it needs, or null
 */
public record Link(String from, String to, @Nullable String key, LinkKind kind, CustomProperties properties) {}
