package dev.pcg.item.roll;

import dev.pcg.item.AffixKind;
import dev.pcg.item.GameFields;
import dev.pcg.item.Item;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The modifiers of an affix, a unique or a base, ready to roll on one rarity. Safe to share. */
public final class BonusRoll {
    /** Most affixes have one modifier and few values. Their bonuses are made once, and shared by all items. */
    private static final int MOST_KEPT = 64;

    private final String id;
    private final String name;
    private final AffixKind kind;
    private final GameFields fields;
    private final List<EffectRoll> effects;
    private final Item.@Nullable Bonus[] kept;

    BonusRoll(String id, String name, AffixKind kind, GameFields fields, List<EffectRoll> effects) {
        this.id = id;
        this.name = name;
        this.kind = kind;
        this.fields = fields;
        this.effects = effects;
        boolean keeps = effects.size() == 1
                && effects.get(0).isPlain()
                && effects.get(0).dice().sides() <= MOST_KEPT;
        kept = new Item.Bonus[keeps ? (int) effects.get(0).dice().sides() : 0];
    }

    public List<EffectRoll> effects() {
        return effects;
    }

    public Item.Bonus roll(int level, Rng rng) {
        if (kept.length == 0) {
            return make(effects.get(0).dice().side(rng), level, rng);
        }
        int side = rng.below(kept.length);
        Item.Bonus bonus = kept[side];
        if (bonus == null) {
            // Two threads may both make it, which does no harm: it is immutable.
            bonus = make(side, level, rng);
            kept[side] = bonus;
        }
        return bonus;
    }

    private Item.Bonus make(long firstSide, int level, Rng rng) {
        List<Item.Modifier> modifiers = new ArrayList<>(effects.size());
        List<Item.Grant> grants = new ArrayList<>(0);
        for (int i = 0; i < effects.size(); i++) {
            Dice dice = effects.get(i).dice();
            effects.get(i).add(dice.value(i == 0 ? firstSide : dice.side(rng), level), rng, modifiers, grants);
        }
        return new Item.Bonus(id, name, kind, modifiers, grants, false, fields);
    }
}
