package dev.pcg.item.odds;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.item.Affix;
import dev.pcg.item.AffixKind;
import dev.pcg.item.Base;
import dev.pcg.item.Effect;
import dev.pcg.item.GameFields;
import dev.pcg.item.Item;
import dev.pcg.item.Rarity;
import dev.pcg.item.TableContents;
import dev.pcg.item.Unique;
import dev.pcg.item.roll.Rulebook;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What an item must be, as tests that must all hold.
 *
 * @param fixed those that its base, rarity, level and unique decide
 * @param rolled those that its affixes and values decide
 */
public record Condition(List<Predicate<Traits>> fixed, List<Rolled> rolled) {
    private static final Pattern TEST = Pattern.compile("([^<>=!]+)(<=|>=|!=|==|=|<|>)([^<>=]+)");
    private static final List<String> SUBJECTS =
            List.of("rarity", "base", "type", "tag", "unique", "affix", "behaviour", "level", "power");
    private static final String STAT_PREFIX = "stats.";
    private static final int MOST_TESTS = 16;

    /** What is known of an item before its affixes; {@code unique} is empty if it is none. */
    public record Traits(Base base, String rarity, int level, String unique, GameFields fields) {}

    public enum Measure {
        /** How many of some affixes it has. */
        AFFIX,
        /** How many grants of some behaviours it has. */
        BEHAVIOUR,
        STAT,
        POWER
    }

    /** A test of a number that is rolled. */
    public record Rolled(Measure measure, List<String> ids, DoublePredicate passes) {}

    /** Reads tests that are joined by "and". Every name must be one of the table's. */
    public static Condition parse(String text, Rulebook rules) {
        Condition condition = new Condition(new ArrayList<>(), new ArrayList<>());
        String[] tests = text.split("(?i) and (?=[^<>=]*[<>=])", -1);
        if (tests.length > MOST_TESTS) {
            throw new BadInputException("a condition may have " + MOST_TESTS + " tests");
        }
        for (String test : tests) {
            Matcher parts = TEST.matcher(test);
            if (!parts.matches()) {
                throw new BadInputException(
                        "expected a test such as \"rarity = rare\" or \"damage >= 20\", found " + Names.quote(test));
            }
            condition.add(
                    Names.plain(parts.group(1)), parts.group(2).replace("==", "="), Names.plain(parts.group(3)), rules);
        }
        return new Condition(List.copyOf(condition.fixed), List.copyOf(condition.rolled));
    }

    public boolean holdsFor(Item item, Rulebook rules) {
        String unique = item.affixes().stream()
                .filter(bonus -> bonus.kind() == AffixKind.UNIQUE)
                .map(Item.Bonus::id)
                .findFirst()
                .orElse("");
        return holdsFor(new Traits(rules.base(item.base()).base(), item.rarity(), item.level(), unique, item.fields()))
                && rolled.stream().allMatch(test -> test.passes.test(measure(test, item)));
    }

    boolean holdsFor(Traits traits) {
        return fixed.stream().allMatch(test -> test.test(traits));
    }

    private static double measure(Rolled test, Item item) {
        return switch (test.measure) {
            case AFFIX ->
                (double) item.affixes().stream()
                        .filter(bonus -> bonus.kind() != AffixKind.UNIQUE && test.ids.contains(bonus.id()))
                        .count();
            case BEHAVIOUR ->
                (double) item.behaviours().stream()
                        .filter(grant -> test.ids.contains(grant.id()))
                        .count();
            case STAT -> item.stat(test.ids.get(0));
            case POWER -> item.power();
        };
    }

    private void add(String subject, String op, String value, Rulebook rules) {
        TableContents table = rules.contents();
        boolean wanted = op.equals("=");
        switch (subject) {
            case "rarity" -> {
                List<String> all = table.rarities().stream().map(Rarity::id).collect(toReadOnlyList());
                if (wanted || op.equals("!=")) {
                    addOneOf(subject, op, value, all, Traits::rarity);
                } else {
                    DoublePredicate rank =
                            comparison(op, all.indexOf(rules.rarity(value).id()));
                    fixed.add(traits -> rank.test(all.indexOf(traits.rarity)));
                }
            }
            case "base" ->
                addOneOf(
                        subject,
                        op,
                        value,
                        table.bases().stream().map(Base::id).collect(toReadOnlyList()),
                        traits -> traits.base.id());
            case "type" -> addOneOf(subject, op, value, table.types(), traits -> traits.base.type());
            case "unique" ->
                addOneOf(
                        subject,
                        op,
                        value,
                        table.uniques().stream().map(Unique::id).collect(toReadOnlyList()),
                        Traits::unique);
            case "tag" -> {
                List<String> tags = ids(
                        subject,
                        op,
                        value,
                        Stream.concat(
                                        table.types().stream(),
                                        table.bases().stream().flatMap(base -> base.tags().stream()))
                                .distinct()
                                .collect(toReadOnlyList()));
                fixed.add(traits -> tags.stream().anyMatch(traits.base::has) == wanted);
            }
            case "affix" ->
                rolled.add(new Rolled(
                        Measure.AFFIX,
                        ids(
                                subject,
                                op,
                                value,
                                table.affixes().stream().map(Affix::id).collect(toReadOnlyList())),
                        count -> (count > 0) == wanted));
            case "behaviour", "behavior" ->
                rolled.add(new Rolled(
                        Measure.BEHAVIOUR,
                        ids(subject, op, value, table.behaviourIds()),
                        count -> (count > 0) == wanted));
            case "level" -> {
                DoublePredicate level = comparison(subject, op, value);
                fixed.add(traits -> level.test(traits.level));
            }
            case "power" -> rolled.add(new Rolled(Measure.POWER, List.of(), comparison(subject, op, value)));
            default -> addStatOrField(subject, op, value, rules);
        }
    }

    private void addStatOrField(String subject, String op, String value, Rulebook rules) {
        TableContents table = rules.contents();
        String stat = subject.startsWith(STAT_PREFIX) && !rules.statIds().contains(subject)
                ? subject.substring(STAT_PREFIX.length())
                : subject;
        if (rules.statIds().contains(stat)) {
            List<Effect> effects = table.effects()
                    .filter(effect -> effect.stats().contains(stat))
                    .collect(toReadOnlyList());
            if (!effects.isEmpty()
                    && effects.stream().noneMatch(effect -> effect.params().isEmpty())
                    && table.bases().stream().noneMatch(base -> base.stats().containsKey(stat))) {
                throw new BadInputException(Names.quote(stat)
                        + " always has parameters, and so no final value; ask for an affix that gives it");
            }
            rolled.add(new Rolled(Measure.STAT, List.of(stat), comparison(subject, op, value)));
        } else if (!table.fieldNames().contains(subject)) {
            throw new BadInputException(Names.unknown(
                    "subject",
                    subject,
                    Stream.of(SUBJECTS, rules.statIds(), table.fieldNames())
                            .flatMap(Collection::stream)
                            .collect(toReadOnlyList())));
        } else if ((op.equals("=") || op.equals("!=")) && !value.contains("..")) {
            List<String> texts = alternatives(value);
            fixed.add(traits -> texts.contains(traits.fields.text(subject)) == op.equals("="));
        } else {
            DoublePredicate passes = comparison(subject, op, value);
            fixed.add(traits -> traits.fields.values().get(subject) instanceof Double own && passes.test(own));
        }
    }

    private void addOneOf(String subject, String op, String value, List<String> known, Function<Traits, String> own) {
        List<String> ids = ids(subject, op, value, known);
        fixed.add(traits -> ids.contains(own.apply(traits)) == op.equals("="));
    }

    private static List<String> ids(String subject, String op, String value, List<String> known) {
        if (!op.equals("=") && !op.equals("!=")) {
            throw new BadInputException(Names.quote(subject) + " is tested with = or !=");
        }
        return known.contains(value)
                ? List.of(value)
                : alternatives(value).stream()
                        .map(id -> Names.find(subject, id, known, each -> each))
                        .collect(toReadOnlyList());
    }

    private static List<String> alternatives(String value) {
        return Stream.of(value.split(" or |,", -1)).map(String::strip).collect(toReadOnlyList());
    }

    private static double number(String subject, String value) {
        try {
            return new BigDecimal(value).doubleValue();
        } catch (NumberFormatException notNumber) {
            throw new BadInputException(
                    Names.quote(subject) + " is compared with a number, not " + Names.quote(value), notNumber);
        }
    }

    /** A range, as in {@code damage=20..}, needs no quotes in a shell. */
    private static DoublePredicate comparison(String subject, String op, String value) {
        int dots = value.indexOf("..");
        if (dots < 0 || !(op.equals("=") || op.equals("!="))) {
            return comparison(op, number(subject, value));
        }
        double min = dots == 0 ? Double.NEGATIVE_INFINITY : number(subject, value.substring(0, dots));
        double max = value.endsWith("..") ? Double.POSITIVE_INFINITY : number(subject, value.substring(dots + 2));
        if (min > max) {
            throw new BadInputException("the range " + Names.quote(value) + " is reversed");
        }
        return own -> (own >= min && own <= max) == op.equals("=");
    }

    private static DoublePredicate comparison(String op, double limit) {
        return switch (op) {
            case "<" -> own -> own < limit;
            case "<=" -> own -> own <= limit;
            case ">" -> own -> own > limit;
            case ">=" -> own -> own >= limit;
            case "!=" -> own -> own != limit;
            default -> own -> own == limit;
        };
    }
}
