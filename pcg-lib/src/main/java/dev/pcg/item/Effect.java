package dev.pcg.item;

import static dev.pcg.internal.Lists.toReadOnlyList;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A modifier before it is rolled: of a stat, or one that grants a behaviour. With neither a tier for a rarity nor a range,
 * its affix cannot roll on that rarity; but a behaviour with no values at all has the value 1 on every rarity.
 *
 * @param stat empty for a behaviour
 * @param tiers its values by rarity id
 * @param range its values on other rarities, before their multiplier
 * @param sharedWith more stats that get the same roll
 * @param behaviour the id of the behaviour that it grants, or empty
 * @param perLevel what its value gains with each level above 1
 * @param params rolled with it. A stat's modifier that has any is for the game to apply, and is in no final stat
 * @param text its wording, with {@code {value}} and parameters in braces; empty for the usual one
 */
public record Effect(
        String stat,
        Op op,
        Map<String, Span> tiers,
        @Nullable Span range,
        List<String> sharedWith,
        String behaviour,
        double perLevel,
        Map<String, Parameter> params,
        String text) {
    /** A number from a range, or else one of some words, each equally likely. */
    public record Parameter(@Nullable Span range, List<String> words) {
        public Parameter {
            words = List.copyOf(words);
        }

        public static Parameter of(double min, double max) {
            return new Parameter(new Span(min, max), List.of());
        }

        public static Parameter of(String... words) {
            return new Parameter(null, List.of(words));
        }
    }

    public Effect {
        tiers = Collections.unmodifiableMap(new TreeMap<>(tiers));
        sharedWith = List.copyOf(sharedWith);
        params = Collections.unmodifiableMap(new TreeMap<>(params));
    }

    /** A plain modifier of one stat. */
    public Effect(String stat, Op op, Map<String, Span> tiers, @Nullable Span range) {
        this(stat, op, tiers, range, List.of(), "", 0, Map.of(), "");
    }

    public static Effect of(String stat, Op op, double min, double max) {
        return new Effect(stat, op, Map.of(), new Span(min, max));
    }

    /** One that grants a behaviour. */
    public static Effect granting(String behaviour) {
        return new Effect("", Op.ADD, Map.of(), null, List.of(), behaviour, 0, Map.of(), "");
    }

    public Effect withParam(String name, Parameter parameter) {
        Map<String, Parameter> more = new TreeMap<>(params);
        more.put(name, parameter);
        return new Effect(stat, op, tiers, range, sharedWith, behaviour, perLevel, more, text);
    }

    public Effect withText(String wording) {
        return new Effect(stat, op, tiers, range, sharedWith, behaviour, perLevel, params, wording);
    }

    /** Every stat that it changes. */
    public List<String> stats() {
        return sharedWith.isEmpty()
                ? stat.isEmpty() ? List.of() : List.of(stat)
                : Stream.concat(Stream.of(stat), sharedWith.stream()).collect(toReadOnlyList());
    }

    /** The ranges of all rarities. */
    public List<Span> ranges() {
        return Stream.concat(Optional.ofNullable(range).stream(), tiers.values().stream())
                .collect(toReadOnlyList());
    }

    static boolean allSuit(List<Effect> effects, List<String> admitted, Rarity rarity) {
        for (Effect effect : effects) {
            if (effect.range == null && !effect.tiers.isEmpty() && !effect.tiers.containsKey(rarity.id())) {
                return false;
            }
        }
        return admitted.isEmpty() || admitted.contains(rarity.id());
    }
}
