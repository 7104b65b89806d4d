package dev.pcg.level.cave;

/** How players get through a cave. */
public enum Travel {
    /** Tunnels may be steep, and open high in a chamber's wall. */
    FLYING,
    /** Tunnels are gentle and meet chambers at their floors, pits are bridged, and spawns stand on the ground. */
    WALKING
}
