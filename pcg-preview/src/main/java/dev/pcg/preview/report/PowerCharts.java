package dev.pcg.preview.report;

import static dev.pcg.preview.report.Html.coordinate;
import static dev.pcg.preview.report.Html.tag;

import dev.pcg.item.Rarity;
import dev.pcg.item.Stat;
import dev.pcg.mesh.Colours;
import dev.pcg.param.IntRange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A chart for each type, of power against level, with a line for each rarity. */
final class PowerCharts {
    private static final int MOST_CHARTS = 48;
    private static final int WIDTH = 340;
    private static final int HEIGHT = 200;
    private static final int LEFT = 40;
    private static final int RIGHT = WIDTH - 10;
    private static final int TOP = 8;
    private static final int BOTTOM = HEIGHT - 22;

    private record Curve(Rarity rarity, List<Study.Power> now, List<Study.Power> before) {}

    private final IntRange levels;
    private final List<Curve> curves;
    private final double step;
    private final double lowest;
    private final double highest;

    private PowerCharts(IntRange levels, List<Curve> curves) {
        this.levels = levels;
        this.curves = curves;
        List<Study.Power> all = curves.stream()
                .flatMap(curve -> Stream.concat(curve.now.stream(), curve.before.stream()))
                .toList();
        double min = all.stream().mapToDouble(Study.Power::low).reduce(0, Math::min);
        double max = all.stream().mapToDouble(Study.Power::high).reduce(0, Math::max);
        step = roundStep((max - min) / 5);
        lowest = Math.floor(min / step) * step;
        highest = Math.ceil(max / step) * step;
    }

    static Html section(Study study, Optional<Study> earlier) {
        List<Html> cards = new ArrayList<>();
        List<String> types = study.contents().types();
        for (String type : types.subList(0, Math.min(MOST_CHARTS, types.size()))) {
            List<Curve> curves = study.contents().rarities().stream()
                    .map(rarity -> new Curve(
                            rarity,
                            study.powers(type, rarity.id()),
                            earlier.map(old -> old.powers(type, rarity.id())).orElse(List.of())))
                    .toList();
            PowerCharts chart = new PowerCharts(study.levels(), curves);
            if (chart.highest > chart.lowest) {
                cards.add(Html.card(Stat.title(type), chart.draw()));
            }
        }
        return Html.section(
                "power",
                "Power by level and rarity",
                "Each line is the median of " + Study.ROLLS
                        + " items at each level, and its band holds four in five of them."
                        + (earlier.isPresent() ? " Dashes show the earlier version, where it differs." : "")
                        + (types.size() > MOST_CHARTS ? " Only the first " + MOST_CHARTS + " types are shown." : ""),
                tag(
                        "p class=\"legend\"",
                        study.contents().rarities().stream().map(Html::rarity).toList()),
                cards.isEmpty() ? tag("p", "No item has any power.") : tag("div class=\"cards charts\"", cards));
    }

    private Html draw() {
        List<Html> marks = new ArrayList<>();
        for (long i = Math.round(lowest / step); i <= Math.round(highest / step); i++) {
            String y = coordinate(y(i * step));
            marks.add(tag("line x1=\"" + LEFT + "\" x2=\"" + RIGHT + "\" y1=\"" + y + "\" y2=\"" + y + "\""));
            marks.add(tag(
                    "text x=\"" + (LEFT - 6) + "\" y=\"" + y + "\" dy=\"4\" text-anchor=\"end\"",
                    Html.number(i * step)));
        }
        int stride = (int) Math.max(1, roundStep((levels.max() - levels.min()) / 6.0));
        for (int level = levels.min(); level <= levels.max(); level++) {
            if (level == levels.min() || (level % stride == 0 && 3 * (level - levels.min()) > 2 * stride)) {
                marks.add(tag(
                        "text x=\"" + coordinate(x(level)) + "\" y=\"" + (HEIGHT - 5) + "\" text-anchor=\"middle\"",
                        level == levels.min() ? "level " + level : level));
            }
        }
        curves.forEach(curve -> marks.add(band(curve)));
        curves.forEach(curve -> marks.add(lines(curve)));
        return tag("svg viewBox=\"0 0 " + WIDTH + " " + HEIGHT + "\" role=\"img\"", marks);
    }

    private Html band(Curve curve) {
        List<Study.Power> back = new ArrayList<>(curve.now);
        Collections.reverse(back);
        return tag("polygon fill=\"" + colour(curve) + "\" points=\"" + points(curve.now, Study.Power::low) + " "
                + points(back, Study.Power::high) + "\"");
    }

    private Html lines(Curve curve) {
        String stroke = "polyline stroke=\"" + colour(curve) + "\" points=\"";
        return Html.of(
                curve.before.equals(curve.now)
                        ? Html.NONE
                        : tag(stroke + points(curve.before, Study.Power::median) + "\" class=\"earlier\""),
                tag(stroke + points(curve.now, Study.Power::median) + "\""),
                curve.now.stream()
                        .map(power -> tag(
                                "circle r=\"4\" fill=\"" + (curve.now.size() == 1 ? colour(curve) : "transparent")
                                        + "\" cx=\"" + coordinate(x(power.level())) + "\" cy=\""
                                        + coordinate(y(power.median())) + "\"",
                                tag(
                                        "title",
                                        Stat.title(curve.rarity.id()) + ", level " + power.level() + ": "
                                                + Html.number(power.median()) + " (" + Html.number(power.low()) + " to "
                                                + Html.number(power.high()) + ")")))
                        .toList());
    }

    private String points(List<Study.Power> powers, ToDoubleFunction<Study.Power> figure) {
        return powers.stream()
                .map(power -> coordinate(x(power.level())) + "," + coordinate(y(figure.applyAsDouble(power))))
                .collect(Collectors.joining(" "));
    }

    private double x(int level) {
        return LEFT
                + (RIGHT - LEFT)
                        * (levels.max() == levels.min()
                                ? 0.5
                                : (double) (level - levels.min()) / (levels.max() - levels.min()));
    }

    private double y(double power) {
        return BOTTOM + (TOP - BOTTOM) * (power - lowest) / (highest - lowest);
    }

    private static String colour(Curve curve) {
        return Colours.hex(curve.rarity.colour());
    }

    /** The next of 1, 2 and 5, times a power of ten. */
    private static double roundStep(double rough) {
        double power = rough > 0 ? StrictMath.pow(10, Math.floor(StrictMath.log10(rough))) : 1;
        return power
                * DoubleStream.of(1, 2, 5)
                        .filter(digit -> digit * power >= rough)
                        .findFirst()
                        .orElse(10);
    }
}
