package dev.pcg.cli.loot;

import dev.pcg.cli.console.Terminal;
import dev.pcg.cli.report.Bars;
import dev.pcg.cli.report.Facts;
import dev.pcg.item.Span;
import dev.pcg.item.balance.Chance;
import dev.pcg.item.balance.Odds;
import dev.pcg.item.balance.Yield;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/** Prints the odds of one item, or what one drop gives, and how hard a thing is to find. */
record OddsAnswer(LootQuestion question, Terminal terminal) {
    void print(boolean json) throws IOException {
        Optional<Chance> chance = question.filter().map(question.source()::chanceOf);
        if (chance.filter(found -> !found.isExact()).isPresent()) {
            terminal.say("the condition has too many cases for exact odds; these are estimates");
        }
        if (chance.isPresent() && !json) {
            printChance(chance.get());
            return;
        }
        Yield average = question.source().average();
        if (!average.isExact()) {
            terminal.say(
                    "the table is too large for exact odds; the affixes' chances are estimates, with 95% intervals");
        }
        if (json) {
            terminal.printJson(out -> {
                out.beginObject();
                if (question.drop().isPresent()) {
                    average.writeFields(out);
                } else {
                    Odds.of(average).writeFields(out);
                }
                chance.ifPresent(found -> found.write(out.name("where")));
                out.endObject();
            });
        } else if (question.drop().isPresent()) {
            printAverage(average);
        } else {
            printOdds(Odds.of(average));
        }
    }

    private void printChance(Chance chance) throws IOException {
        String unit = question.drop().isPresent() ? "kill" : "item";
        Span interval = chance.interval();
        terminal.print(question.filter().orElseThrow()
                + question.drop().map(drop -> ", from " + drop).orElse(",") + " at " + question.levelText() + "\n\n"
                + row(
                        "chance for each " + unit,
                        percent(chance.perDrop())
                                + (chance.perDrop() > 0 && chance.perDrop() < 0.5
                                        ? ", or 1 in " + Facts.number(Math.rint(10 / chance.perDrop()) / 10)
                                        : "")
                                + (interval.min() < interval.max()
                                        ? " (" + percent(interval.min()) + " to " + percent(interval.max()) + ")"
                                        : ""))
                + row(unit + "s for a 50% chance", count(chance.killsFor50()))
                + row(unit + "s for a 95% chance", count(chance.killsFor95())));
    }

    private void printAverage(Yield average) throws IOException {
        terminal.print("One drop of " + question.drop().orElseThrow() + " at " + question.levelText() + " gives "
                + Facts.number(average.items())
                + " items on average\n\n" + Bars.ofAmounts("rarity", average.rarities())
                + Bars.ofAmounts("base", average.bases())
                + Bars.ofAmounts("unique", average.uniques()) + Bars.ofAmounts("affix", average.affixes()));
    }

    private void printOdds(Odds odds) throws IOException {
        Function<String, String> interval = id -> odds.isExact()
                ? ""
                : "  (" + Bars.percent(odds.interval(id).min()).strip() + " to "
                        + Bars.percent(odds.interval(id).max()).strip() + ")";
        terminal.print(Bars.of("rarity", odds.rarities(), id -> "")
                + Bars.of("base", Bars.aboveZero(odds.bases()), id -> "")
                + Bars.of("affix", Bars.aboveZero(odds.affixes()), interval)
                + Bars.of("unique", Bars.aboveZero(odds.uniques()), id -> ""));
    }

    private static String row(String label, String figure) {
        return String.format(Locale.ROOT, "  %-24s%s\n", label, figure);
    }

    private static String percent(double share) {
        return new BigDecimal(100 * share, new MathContext(6))
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }

    private static String count(OptionalLong kills) {
        return kills.isPresent() ? Long.toString(kills.getAsLong()) : "never";
    }
}
