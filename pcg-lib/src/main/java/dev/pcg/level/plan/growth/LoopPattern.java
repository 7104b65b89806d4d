package dev.pcg.level.plan.growth;

import dev.pcg.data.Names;
import dev.pcg.level.CustomProperties;

/** What a loop of a generated plan is for. Its rooms and links name it in their property {@code pattern}. */
@SuppressWarnings("ImmutableEnumChecker") // CustomProperties cannot change.
enum LoopPattern {
    /** The way passes a lock, goes on to its key, and comes back by a short way that opens from there. */
    LOCK_BEFORE_KEY,
    /** A long way out, and a shortcut or one-way door back. */
    SHORT_WAY_BACK,
    /** A long way, and a short one through danger. */
    RIVAL_ROUTES,
    /** A plain way, and a hidden one. */
    SECRET_WAY,
    /** Two short ways, where there are too few rooms for rivals. */
    RING;

    final CustomProperties properties = CustomProperties.NONE.with("pattern", Names.of(this));
}
