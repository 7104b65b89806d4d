package dev.pcg.game.mode.raid.menu;

import dev.pcg.data.Names;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Gauges;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.raid.rules.content.RaidBiome;
import dev.pcg.game.mode.raid.rules.content.ShipType;
import dev.pcg.game.mode.raid.rules.content.Site;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.mission.Debrief;
import dev.pcg.game.mode.raid.rules.symbol.Percent;
import dev.pcg.gl.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** The cards beside the menus of the dock: a level's debrief, a site, a ship, and a note. */
final class DockCards {
    static final float LEFT = 560;
    static final float TOP = 140;

    private static final float WIDTH = 370;
    private static final float PADDING = 18;
    private static final float ROW = 24;
    private static final float HEAD = 66;

    /** Its meter is left out if the share is below 0. */
    private record Row(String name, String value, double share, int colour) {
        Row(String name, Object value) {
            this(name, value.toString(), -1, Style.TEXT);
        }
    }

    private DockCards() {}

    static Overlay.Part debrief(Overlay overlay, Debrief debrief) {
        List<Row> rows = new ArrayList<>(List.of(
                new Row("Time", Style.clock(debrief.seconds() * World.TICKS_PER_SECOND)),
                new Row("Out with", debrief.secondsSpared() + " s to spare"),
                count("Destroyed", debrief.kills(), debrief.enemies()),
                count("Secrets", debrief.secretsFound(), debrief.secrets()),
                new Row("Accuracy", debrief.accuracy() + "%", debrief.accuracy() / 100.0, Style.ACCENT),
                new Row("Best weapon", Style.words(Names.of(debrief.bestWeapon()))),
                new Row("Damage taken", debrief.damageTaken())));
        if (!debrief.hurtMostBy().isEmpty()) {
            rows.add(new Row("Hurt most by", debrief.hurtMostBy()));
        }
        rows.add(new Row("Items found", debrief.items()));
        rows.add(new Row("Prize", debrief.prize()));
        debrief.bonuses().forEach(bonus -> rows.add(new Row(bonus.name(), "+" + bonus.scrap(), -1, Style.ACCENT)));
        rows.add(new Row("Scrap earned", String.valueOf(debrief.scrap()), -1, Style.WARNING));
        return card(overlay, "DEBRIEF OF LEVEL " + debrief.level(), debrief.site(), Style.ACCENT, "", rows);
    }

    static Overlay.Part site(Overlay overlay, Site site) {
        int risk = Math.max(1, Math.min(3, site.twist().risk()));
        List<Row> rows = new ArrayList<>(List.of(
                new Row(
                        "Risk",
                        List.of("Low", "Fair", "High").get(risk - 1),
                        risk / 3.0,
                        List.of(Style.ACCENT, Style.WARNING, Style.DANGER).get(risk - 1)),
                new Row("Prize", site.prize().name(), -1, Style.WARNING),
                new Row("Hazard", Style.words(Names.of(site.biome().hazard())) + "s")));
        site.boss().ifPresent(boss -> rows.add(new Row("Guardian", boss.name(), -1, Style.DANGER)));
        String enemies = site.biome().roster().stream()
                .filter(recruit -> recruit.fromLevel() <= site.level())
                .map(RaidBiome.Recruit::enemy)
                .collect(Collectors.joining(", ", "Reported here: ", "."));
        String about =
                String.join("\n", site.layout().about() + " " + site.twist().about(), enemies);
        return card(overlay, site.biome().name().toUpperCase(Locale.ROOT), site.name(), colour(site), about, rows);
    }

    static Overlay.Part ship(Overlay overlay, ShipType ship, boolean isAvailable) {
        List<Row> rows = List.of(
                rating("Hull", ship, ShipType::hull, 1, ""),
                rating("Shield", ship, ShipType::shield, 1, ""),
                rating("Energy", ship, ShipType::energy, 1, ""),
                rating("Speed", ship, ShipType::speed, 100, "%"),
                rating("Agility", ship, ShipType::agility, 100, "%"),
                rating("Gun mounts", ship, ShipType::mounts, 1, ""));
        return card(
                overlay,
                isAvailable ? "READY" : "LOCKED",
                ship.name(),
                isAvailable ? Style.ACCENT : Style.FAINT,
                ship.about(),
                rows);
    }

    /** The player's own ship as it now is. */
    static Overlay.Part status(Overlay overlay, Career career) {
        double most = career.loadout().hull();
        List<Row> rows = List.of(
                new Row(
                        "Hull",
                        Math.round(career.hull) + " / " + Math.round(most),
                        career.hull / most,
                        Gauges.healthColour(Percent.of(career.hull, most))),
                new Row("Hold", career.hold.size() + " / " + Career.HOLD_SIZE),
                new Row("Scrap", String.valueOf(career.scrap), -1, Style.WARNING));
        return card(overlay, "YOUR SHIP", career.ship.name(), Style.ACCENT, "", rows);
    }

    static int colour(Site site) {
        return 0xFF000000 | Integer.decode(site.biome().colour());
    }

    private static Row count(String name, int done, int all) {
        return new Row(name, done + " of " + all, all == 0 ? -1 : (double) done / all, Style.ACCENT);
    }

    /** Against the best of all ships. */
    private static Row rating(String name, ShipType ship, ToDoubleFunction<ShipType> stat, int factor, String unit) {
        double best = ShipType.ALL.stream().mapToDouble(stat).max().orElseThrow();
        double value = stat.applyAsDouble(ship);
        return new Row(name, Math.round(factor * value) + unit, value / best, Style.EXPERIENCE);
    }

    private static Overlay.Part card(
            Overlay overlay, String heading, String title, int colour, String about, List<Row> rows) {
        float inner = WIDTH - 2 * PADDING;
        float rowsTop = HEAD + 10 + (about.isEmpty() ? 0 : overlay.paragraphHeight(about, inner) + 10);
        float height = rowsTop + ROW * rows.size() + PADDING;
        return overlay.part("dock card", WIDTH, height, List.of(heading, title, about, rows), (canvas, box) -> {
            Style.pane(canvas, box);
            canvas.fade(new Box(1, 30, WIDTH - 2, HEAD - 30), Style.faded(colour, 0.3), 0);
            canvas.text(heading, new Box(PADDING, 8, inner, 18), 0, 12, colour);
            canvas.text(
                    title,
                    new Box(PADDING, 30, inner, HEAD - 30),
                    0,
                    Math.min(22, 21 * inner / canvas.width(title, 22)),
                    Style.TEXT);
            canvas.paragraph(about, new Box(PADDING, HEAD + 10, inner, rowsTop - HEAD), Style.TEXT);
            for (int i = 0; i < rows.size(); i++) {
                Row row = rows.get(i);
                Box line = new Box(PADDING, rowsTop + ROW * i, inner, ROW);
                canvas.text(row.name, line, 0, 14, Style.FAINT);
                canvas.text(row.value, line, 1, 14, row.colour);
                if (row.share >= 0) {
                    Style.meter(canvas, line.span(110, -80).inset(0, 7), 12, row.share, row.colour);
                }
            }
        });
    }
}
