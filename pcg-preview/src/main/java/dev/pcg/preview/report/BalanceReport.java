package dev.pcg.preview.report;

import static dev.pcg.preview.report.Html.tag;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.item.LootTable;
import dev.pcg.item.TableContents;
import dev.pcg.param.IntRange;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * One page on the balance of a loot table. It has no script, and needs no other file.
 *
 * <pre>{@code
 * String page = BalanceReport.of("space", LootTable.space()).against("release 1", older).html();
 * }</pre>
 */
public final class BalanceReport {
    private record Version(String name, LootTable table) {}

    private final Version version;
    private final Optional<Version> earlier;
    private final IntRange levels;
    private final double luck;
    private final List<String> conditions;

    private BalanceReport(
            Version version, Optional<Version> earlier, IntRange levels, double luck, List<String> conditions) {
        this.version = version;
        this.earlier = earlier;
        this.levels = levels;
        this.luck = luck;
        this.conditions = List.copyOf(conditions);
    }

    /** On all levels of a table, with no luck and no conditions. */
    public static BalanceReport of(String name, LootTable table) {
        return new BalanceReport(
                new Version(name, table),
                Optional.empty(),
                IntRange.of(1, table.contents().maxLevel()),
                0,
                List.of());
    }

    public BalanceReport against(String name, LootTable table) {
        return new BalanceReport(version, Optional.of(new Version(name, table)), levels, luck, conditions);
    }

    public BalanceReport atLevels(IntRange others) {
        return new BalanceReport(version, earlier, others, luck, conditions);
    }

    public BalanceReport withLuck(double other) {
        return new BalanceReport(version, earlier, levels, other, conditions);
    }

    public BalanceReport when(List<String> holding) {
        return new BalanceReport(version, earlier, levels, luck, holding);
    }

    public String html() {
        Study study = study(version);
        Optional<Study> before = earlier.map(this::study);
        Affixes affixes = new Affixes(study);
        Optional<Changes> changes = before.map(old -> new Changes(study, old));
        Html head = tag(
                "head",
                Html.trusted(
                        "<meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">"
                                + "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">"),
                tag("title", "Loot balance: " + version.name),
                tag("style", Html.trusted(style())));
        Html body = tag(
                "body",
                header(study, affixes, changes),
                PowerCharts.section(study, before),
                new Sources(study).section(),
                affixes.section(),
                changes.map(Changes::section).orElse(Html.NONE));
        return "<!DOCTYPE html>\n" + tag("html lang=\"en\"", head, body) + "\n";
    }

    private Study study(Version which) {
        return new Study(which.name, which.table, levels, luck, conditions);
    }

    private Html header(Study study, Affixes affixes, Optional<Changes> changes) {
        TableContents table = study.contents();
        String situation = conditions.isEmpty()
                ? table.conditions().isEmpty() ? "" : ", and none of its conditions"
                : ", when " + String.join(", ", conditions);
        return tag(
                "header",
                tag("h1", "Loot balance"),
                tag(
                        "p",
                        version.name + ", at level" + (levels.min() == levels.max() ? " " : "s ") + study.levels()
                                + ", with luck " + Html.number(luck) + situation + "."),
                tag(
                        "div class=\"tiles\"",
                        tile(table.bases().size(), "bases", false),
                        tile(table.affixes().size(), "affixes", false),
                        tile(table.uniques().size(), "uniques", false),
                        tile(table.drops().size(), "drop tables", false),
                        tile(affixes.neverRolling(), "never roll", true),
                        tile(affixes.alwaysWinning(), "always win", true),
                        changes.map(found -> tile(found.count(), "edits", false))
                                .orElse(Html.NONE)),
                tag(
                        "nav",
                        link("power", "Power"),
                        link("sources", "Sources"),
                        link("affixes", "Affixes"),
                        changes.isPresent() ? link("changes", "Changes") : Html.NONE));
    }

    private static Html tile(int count, String what, boolean isTrouble) {
        return tag(
                "div class=\"tile" + (isTrouble && count > 0 ? " alert\"" : "\""), tag("b", Html.number(count)), what);
    }

    private static Html link(String id, String title) {
        return tag("a href=\"#" + id + "\"", title);
    }

    private static String style() {
        try (InputStream in = Objects.requireNonNull(BalanceReport.class.getResourceAsStream("report.css"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }
}
