package dev.pcg.item.roll;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.internal.Numbers;
import dev.pcg.item.Behaviour;
import dev.pcg.item.Effect;
import dev.pcg.item.GameFields;
import dev.pcg.item.Item;
import dev.pcg.item.Op;
import dev.pcg.item.Rarity;
import dev.pcg.item.Span;
import dev.pcg.item.Stat;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One modifier, ready to roll on one rarity. */
public final class EffectRoll {
    private static final Span ONE = Span.of(1);

    private final Effect effect;
    private final List<Stat> stats;
    private final @Nullable Behaviour behaviour;
    private final String wording;
    private final Dice dice;

    EffectRoll(Rulebook rules, Effect effect, Rarity rarity, double multiplier) {
        this.effect = effect;
        stats = effect.stats().stream().map(rules::stat).collect(toReadOnlyList());
        behaviour = stats.isEmpty() ? rules.behaviour(effect.behaviour()) : null;
        wording = behaviour != null ? Wording.of(effect, behaviour) : Wording.of(effect, stats.get(0));
        Span tier = effect.tiers().get(rarity.id());
        Span range = tier == null ? effect.range() : null;
        // A shared roll must suit the coarsest of its stats.
        int stated = stats.stream()
                .mapToInt(Stat::decimals)
                .filter(decimals -> decimals != Stat.AS_WRITTEN && effect.op() == Op.ADD)
                .min()
                .orElse(Stat.AS_WRITTEN);
        dice = range != null
                ? Dice.of(range, multiplier, effect.perLevel(), stated)
                : Dice.of(tier == null ? ONE : tier, 1, effect.perLevel(), stated);
    }

    public Effect effect() {
        return effect;
    }

    public Dice dice() {
        return dice;
    }

    /** The stats whose final values it changes. */
    public List<Stat> summedStats() {
        return effect.params().isEmpty() ? stats : List.of();
    }

    /** What each point of its value adds to an item's power, other than through final stats. */
    public double ownPower() {
        return behaviour != null
                ? behaviour.power()
                : effect.params().isEmpty() ? 0 : Numbers.sum(stats.stream().mapToDouble(Stat::power));
    }

    /** Whether its side of the dice decides all of it, at any level. */
    boolean isPlain() {
        return effect.params().isEmpty() && effect.perLevel() == 0;
    }

    void add(double value, Rng rng, List<Item.Modifier> modifiers, List<Item.Grant> grants) {
        GameFields params = effect.params().isEmpty() ? GameFields.NONE : rollParams(rng);
        String line = wording.isEmpty() ? null : Wording.fill(wording, value, params);
        if (behaviour != null) {
            String strength = effect.ranges().isEmpty() ? "" : " " + Decimals.text(value);
            grants.add(new Item.Grant(
                    behaviour.id(),
                    value,
                    params,
                    line != null ? line : Stat.title(behaviour.id()) + strength + Wording.listed(params),
                    value * behaviour.power() + 0.0));
        }
        for (int i = 0; i < stats.size(); i++) {
            String own = line != null
                    ? i == 0 ? line : ""
                    : params.isEmpty()
                            ? null
                            : new Item.Modifier(stats.get(i), effect.op(), value).line() + Wording.listed(params);
            modifiers.add(new Item.Modifier(stats.get(i), effect.op(), value, params, own));
        }
    }

    private GameFields rollParams(Rng rng) {
        Map<String, Object> rolled = new TreeMap<>();
        effect.params().forEach((name, param) -> {
            Span range = param.range();
            rolled.put(
                    name,
                    range == null
                            ? rng.pick(param.words())
                            : (Object) Dice.of(range, 1).roll(1, rng));
        });
        return new GameFields(rolled);
    }
}
