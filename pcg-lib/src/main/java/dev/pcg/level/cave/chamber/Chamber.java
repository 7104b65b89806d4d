package dev.pcg.level.cave.chamber;

import java.util.OptionalDouble;
import org.joml.Vector3fc;

/**
 * What a cave knows of one of its rooms.
 *
 * @param landmarkPosition the middle of the landmark, at the height of the floor
 * @param floor the height of its main floor; pits go below that
 * @param pool the height of the water, lava or ice that lies in its hollows, if any does
 */
public record Chamber(
        int room, ChamberKind kind, Landmark landmark, Vector3fc landmarkPosition, float floor, OptionalDouble pool) {}
