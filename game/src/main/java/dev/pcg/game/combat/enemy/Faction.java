package dev.pcg.game.combat.enemy;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.game.engine.data.GameData;
import dev.pcg.param.ChoiceType;
import dev.pcg.random.Rng;
import java.util.List;

/** Who holds a level. Its name gives its ships their colours and lines. */
public enum Faction {
    CORSAIRS,
    COMBINE,
    SWARM,
    WARDENS;

    /** Added to each role's. */
    public final double armour;

    final double speed;
    final double rest;

    /** The ships of a typical group. */
    @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
    private final List<Role> muster;

    Faction() {
        DataNode entry = GameData.entry("factions", this, "speed", "armour", "rest", "muster");
        speed = entry.required("speed").number();
        armour = entry.required("armour").number();
        rest = entry.required("rest").number();
        muster = entry.required("muster").items().stream()
                .map(ChoiceType.of(Role.class)::load)
                .toList();
    }

    public static Faction of(Seed level) {
        return level.child("faction").rng().pick(List.of(values()));
    }

    public Role drawRole(Rng rng) {
        return muster.get(rng.below(muster.size()));
    }
}
