package dev.pcg.preview.report;

import static dev.pcg.preview.report.Html.percent;
import static dev.pcg.preview.report.Html.tag;

import dev.pcg.data.Names;
import dev.pcg.item.Affix;
import dev.pcg.item.Problem;
import dev.pcg.item.TableContents;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The affixes that never roll, those that always win, and the chances of all. */
final class Affixes {
    /** An affix on this share of some kind of item is hardly left to chance. */
    private static final double WINNING = 0.9;

    private static final int MOST_ROWS = 25;
    private static final Pattern AFFIX_FIELD = Pattern.compile("affixes\\[([0-9]+)]");

    private final Study study;
    private final Map<String, Study.Peak> peaks;
    private final List<Affix> never = new ArrayList<>();
    private final List<Affix> winners;
    private final List<Problem> otherWarnings = new ArrayList<>();

    Affixes(Study study) {
        this.study = study;
        peaks = study.affixPeaks();
        for (Problem warning : study.table.warnings()) {
            Matcher field = AFFIX_FIELD.matcher(warning.field());
            if (field.matches()) {
                never.add(study.contents().affixes().get(Integer.parseInt(field.group(1))));
            } else {
                otherWarnings.add(warning);
            }
        }
        winners = study.contents().affixes().stream()
                .filter(affix -> peak(affix).chance() >= WINNING)
                .sorted(Comparator.comparing(affix -> -peak(affix).chance()))
                .toList();
    }

    int neverRolling() {
        return never.size();
    }

    int alwaysWinning() {
        return winners.size();
    }

    Html section() {
        List<Affix> all = study.contents().affixes().stream()
                .sorted(Comparator.comparing(affix -> -share(affix)))
                .toList();
        double most = all.isEmpty() ? 0 : share(all.get(0));
        List<List<Object>> rows = all.stream()
                .map(affix -> List.<Object>of(
                        label(affix),
                        Names.of(affix.kind()),
                        affix.group(),
                        percent(share(affix)),
                        Html.bar(Html.segment(most == 0 ? 0 : share(affix) / most, "var(--accent)")),
                        percent(peak(affix).chance()),
                        Html.faint(
                                affix.crafted() ? "only crafted" : peak(affix).where())))
                .toList();
        return Html.section(
                "affixes",
                "Affixes",
                (study.isEstimated() ? "Estimated" : "Exact") + " chances, with groups excluding each other, at levels "
                        + study.someLevels().stream().map(String::valueOf).collect(Collectors.joining(", ")) + ".",
                Html.cards(
                        Html.card(
                                "Never roll",
                                tag("p", "On no base, rarity or level of the whole table."),
                                Html.table(
                                        List.of("Affix", "Why"),
                                        never.stream()
                                                .map(affix -> List.<Object>of(label(affix), whyNever(affix)))
                                                .toList(),
                                        Integer.MAX_VALUE,
                                        "None.")),
                        Html.card(
                                "Always win",
                                tag(
                                        "p",
                                        "On at least " + percent(WINNING)
                                                + " of the items of some type, rarity and level."),
                                Html.table(
                                        List.of("Affix", "Chance#", "Where"),
                                        winners.stream()
                                                .map(affix -> List.<Object>of(
                                                        label(affix),
                                                        percent(peak(affix).chance()),
                                                        peak(affix).where()))
                                                .toList(),
                                        Integer.MAX_VALUE,
                                        "None."))),
                otherWarnings.isEmpty()
                        ? Html.NONE
                        : Html.card(
                                "Other warnings",
                                Html.table(
                                        List.of("Where", "What"),
                                        otherWarnings.stream()
                                                .map(warning -> List.<Object>of(warning.field(), warning.message()))
                                                .toList(),
                                        MOST_ROWS,
                                        "")),
                tag(
                        "details",
                        tag("summary", "Every affix", tag("span", "the commonest first")),
                        Html.table(
                                List.of("Affix", "Kind", "Group", "Of all items#", "", "At most#", "Where"),
                                rows,
                                Integer.MAX_VALUE,
                                "The table has none.")));
    }

    static Html label(Affix affix) {
        return Html.of(affix.name(), " ", Html.faint(affix.id()));
    }

    private String whyNever(Affix affix) {
        TableContents table = study.contents();
        if (affix.levels().min() > table.maxLevel()) {
            return "It starts above the table's highest level.";
        }
        if (table.bases().stream().noneMatch(affix::isFor)) {
            return "No base has its types and tags.";
        }
        if (table.rarities().stream()
                .noneMatch(rarity ->
                        affix.suits(rarity) && rarity.count(affix.kind()).max() > 0)) {
            return "No rarity that it is for has room for it.";
        }
        return affix.weight() == 0 && affix.tagWeights().isEmpty()
                ? "Its weight is 0."
                : "No base on which it has weight shares its levels and rarities.";
    }

    private Study.Peak peak(Affix affix) {
        return peaks.getOrDefault(affix.id(), new Study.Peak(0, ""));
    }

    private double share(Affix affix) {
        return study.affixShares().getOrDefault(affix.id(), 0.0);
    }
}
