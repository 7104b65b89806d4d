package dev.pcg.level.cave.chamber;

/** The form of a cave's chamber. */
public enum ChamberKind {
    /** A high vault with bays round it. */
    DOME,
    /** A long, narrow cleft that goes far above and below the way through. */
    CHASM,
    /** A tall, round well. */
    SHAFT,
    /** A long, low passage with a stream along it. */
    GALLERY,
    /** A hollow ball, lined with crystals. */
    GEODE,
    /** Ribs of rock stand across it. */
    ARCHES,
    /** A span of rock crosses a pit. */
    BRIDGE,
    /** Wide and low, with many columns. */
    PILLARS,
    /** Its floor climbs in curved steps. */
    TERRACES,
    /** A lake fills most of its floor. */
    POOL,
    /** A built room, with flat walls and a level floor. */
    HALL
}
