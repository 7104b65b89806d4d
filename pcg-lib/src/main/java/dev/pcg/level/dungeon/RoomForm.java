package dev.pcg.level.dungeon;

import dev.pcg.level.dungeon.stamp.Stamp;
import dev.pcg.level.plan.Template;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one room looks like, before it has a place.
 *
 * @param stamps the ways in which it may lie
 */
record RoomForm(List<Stamp> stamps, @Nullable Template template, boolean isCave) {}
