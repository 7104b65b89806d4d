package dev.pcg.preview.report;

import static dev.pcg.preview.report.Html.number;
import static dev.pcg.preview.report.Html.tag;

import dev.pcg.item.balance.Yield;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** What was edited since an earlier version, and what that does to the drops and the affixes. */
final class Changes {
    /** A smaller change is not listed. */
    private static final double NOTABLE = 0.005;

    private static final int MOST_EDITS = 2000;
    private static final int MOST_SHIFTS = 20;

    private record Shift(Html what, double before, double now) {
        /** From 0 to 1, which is for what is new or gone. */
        double size() {
            return before == now ? 0 : Math.abs(now - before) / Math.max(before, now);
        }
    }

    private final Study study;
    private final Study earlier;
    private final List<Edits.Edit> edits;

    Changes(Study study, Study earlier) {
        this.study = study;
        this.earlier = earlier;
        edits = Edits.between(earlier.table, study.table);
    }

    int count() {
        return edits.size();
    }

    Html section() {
        if (edits.isEmpty()) {
            return Html.section("changes", "What changed", "Nothing: " + earlier.name + " is the same table.");
        }
        List<List<Object>> rows = edits.stream()
                .map(edit -> List.<Object>of(
                        Html.faint(edit.section()),
                        edit.id(),
                        edit.field(),
                        tag("span class=\"down\"", edit.before()),
                        tag("span class=\"up\"", edit.now())))
                .toList();
        List<Shift> affixes = study.contents().affixes().stream()
                .map(affix -> new Shift(
                        Affixes.label(affix),
                        100 * earlier.affixShares().getOrDefault(affix.id(), 0.0),
                        100 * study.affixShares().getOrDefault(affix.id(), 0.0)))
                .toList();
        return Html.section(
                "changes",
                "What changed",
                "Against " + earlier.name
                        + ". An edit to one weight moves all that competes with it, so its effects are listed too, the largest first.",
                Html.card(
                        "Edits",
                        Html.table(List.of("Section", "Entry", "Field", "Before", "Now"), rows, MOST_EDITS, "")),
                Html.cards(
                        Html.card("Drops, in " + number(Sources.KILLS) + " kills", table(drops())),
                        Html.card("Affixes, in 100 items", table(affixes))));
    }

    private List<Shift> drops() {
        List<Shift> shifts = new ArrayList<>();
        List<String> shared = study.sources().stream()
                .filter(new HashSet<>(earlier.sources())::contains)
                .limit(Sources.MOST_LISTED)
                .toList();
        for (String drop : shared) {
            for (Function<Yield, Map<String, Double>> part :
                    List.<Function<Yield, Map<String, Double>>>of(Yield::rarities, Yield::uniques, Yield::bases)) {
                Map<String, Double> before = part.apply(earlier.yieldOf(drop));
                Map<String, Double> now = part.apply(study.yieldOf(drop));
                Stream.concat(now.keySet().stream(), before.keySet().stream())
                        .distinct()
                        .filter(id -> !before.getOrDefault(id, 0.0).equals(now.getOrDefault(id, 0.0)))
                        .forEach(id -> shifts.add(new Shift(
                                Html.of(id, " ", Html.faint("from " + drop)),
                                Sources.KILLS * before.getOrDefault(id, 0.0),
                                Sources.KILLS * now.getOrDefault(id, 0.0))));
            }
        }
        return shifts;
    }

    private static Html table(List<Shift> shifts) {
        List<List<Object>> rows = shifts.stream()
                .filter(shift -> shift.size() >= NOTABLE)
                .sorted(Comparator.comparing(shift -> -shift.size()))
                .map(shift -> List.<Object>of(
                        shift.what,
                        number(shift.before),
                        number(shift.now),
                        tag(
                                shift.now > shift.before ? "span class=\"up\"" : "span class=\"down\"",
                                shift.before == 0
                                        ? "new"
                                        : shift.now == 0
                                                ? "gone"
                                                : (shift.now > shift.before ? "+" : "\u2212")
                                                        + Html.percent(Math.abs(shift.now / shift.before - 1)))))
                .toList();
        return Html.table(
                List.of("", "Before#", "Now#", "Change#"),
                rows,
                MOST_SHIFTS,
                "Nothing moved by " + Html.percent(NOTABLE) + " or more.");
    }
}
