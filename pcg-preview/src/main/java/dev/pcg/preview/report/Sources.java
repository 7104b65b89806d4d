package dev.pcg.preview.report;

import static dev.pcg.preview.report.Html.number;
import static dev.pcg.preview.report.Html.tag;

import dev.pcg.item.Rarity;
import dev.pcg.item.balance.Chance;
import dev.pcg.item.balance.Yield;
import dev.pcg.mesh.Colours;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.IntStream;

/** What each drop table gives. */
record Sources(Study study) {
    static final int KILLS = 1000;
    static final int MOST_LISTED = 200;

    private static final int MOST_DETAILED = 40;
    private static final int MOST_ROWS = 100;

    Html section() {
        List<String> all = study.sources();
        List<String> listed = all.subList(0, Math.min(MOST_LISTED, all.size()));
        List<Object> headings = new ArrayList<>(List.of("Source", "Items#"));
        study.contents().rarities().forEach(rarity -> headings.add(Html.rarity(rarity)));
        headings.add("Mix of rarities");
        return Html.section(
                "sources",
                "What each source drops",
                "Exact averages for " + number(KILLS) + " kills, with bad-luck protection. A stack is one item."
                        + (all.size() > MOST_DETAILED
                                ? " Of " + all.size() + " drop tables, " + listed.size() + " are listed and "
                                        + MOST_DETAILED + " shown in detail, the outermost first."
                                : ""),
                Html.card(
                        "",
                        Html.table(
                                headings,
                                listed.stream().map(this::overview).toList(),
                                MOST_LISTED,
                                "The table has no drops.")),
                IntStream.range(0, Math.min(MOST_DETAILED, all.size()))
                        .mapToObj(i -> details(all.get(i), i == 0))
                        .toList());
    }

    private List<Object> overview(String drop) {
        Yield average = study.yieldOf(drop);
        List<Object> row = new ArrayList<>(List.of(drop, number(KILLS * average.items())));
        List<Html> mix = new ArrayList<>();
        for (Rarity rarity : study.contents().rarities()) {
            double mean = average.rarities().getOrDefault(rarity.id(), 0.0);
            row.add(mean == 0 ? Html.faint("\u2013") : number(KILLS * mean));
            mix.add(Html.segment(mean == 0 ? 0 : mean / average.items(), Colours.hex(rarity.colour())));
        }
        row.add(Html.bar(mix));
        return row;
    }

    private Html details(String drop, boolean open) {
        Yield average = study.yieldOf(drop);
        List<List<Object>> bases = study.contents().bases().stream()
                .filter(base -> average.bases().getOrDefault(base.id(), 0.0) > 0)
                .sorted(Comparator.comparing(base -> -average.bases().getOrDefault(base.id(), 0.0)))
                .map(base -> List.<Object>of(
                        base.name(), number(KILLS * average.bases().getOrDefault(base.id(), 0.0))))
                .toList();
        List<List<Object>> uniques = study.contents().uniques().stream()
                .filter(unique -> average.uniques().getOrDefault(unique.id(), 0.0) > 0)
                .sorted(Comparator.comparing(unique -> -average.uniques().getOrDefault(unique.id(), 0.0)))
                .map(unique -> List.<Object>of(
                        unique.name(), number(1 / average.uniques().getOrDefault(unique.id(), 0.0))))
                .toList();
        List<List<Object>> waits = study.contents().rarities().stream()
                .filter(rarity -> average.rarities().getOrDefault(rarity.id(), 0.0) > 0)
                .map(rarity -> waitFor(rarity, drop))
                .toList();
        return tag(
                open ? "details open" : "details",
                tag("summary", drop, tag("span", number(average.items()) + " for each kill")),
                Html.cards(
                        Html.card(
                                "Kills to the first of a rarity",
                                Html.table(
                                        List.of("Rarity", "Each kill#", "50%#", "95%#"),
                                        waits,
                                        Integer.MAX_VALUE,
                                        "Nothing.")),
                        Html.card(
                                "Bases",
                                Html.table(
                                        List.of("Base", "In " + number(KILLS) + " kills#"), bases, MOST_ROWS, "None.")),
                        Html.card(
                                "Uniques",
                                Html.table(List.of("Unique", "Kills for each#"), uniques, MOST_ROWS, "None."))));
    }

    private List<Object> waitFor(Rarity rarity, String drop) {
        Chance chance = study.source(drop).chanceOf(study.table.filter(rarity));
        Function<OptionalLong, String> kills = count ->
                count.isEmpty() ? "never" : (chance.isExact() ? "" : "about ") + number((double) count.getAsLong());
        return List.of(
                Html.rarity(rarity),
                Html.percent(chance.perDrop()),
                kills.apply(chance.killsFor50()),
                kills.apply(chance.killsFor95()));
    }
}
