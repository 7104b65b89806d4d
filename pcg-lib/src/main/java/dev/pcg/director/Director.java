package dev.pcg.director;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.level.Level;
import dev.pcg.param.NumberType;
import dev.pcg.param.Values;
import java.util.List;

/**
 * Dynamic difficulty. It is immutable plain data: each report gives a new director, which a game keeps and saves.
 *
 * <pre>{@code
 * Population first = Director.ADAPTIVE.populate(level);
 * Director next = first.director().after(report, first.size());
 * }</pre>
 *
 * @param adapts false to ignore how the player does, and follow only their progress
 * @param skill the estimate of the player, apart from their gear; 1 is average
 * @param pressure the total threat of a level, as a multiple of what is usual at this progress
 * @param generosity chests and luck, as a multiple of the usual
 * @param reasons why it is as it is, in words
 */
public record Director(
        boolean adapts, double skill, double pressure, double generosity, int progress, List<String> reasons) {
    private static final NumberType PRESSURES = new NumberType(0.3, 3);
    private static final NumberType GENEROSITIES = new NumberType(0.6, 2);
    private static final NumberType SKILLS = new NumberType(0.2, 5);

    public static final Director ADAPTIVE = new Director(
            true, 1, 1, 1, 0, List.of("Nothing is known of the player yet, so the level is an average one."));
    public static final Director FIXED =
            new Director(false, 1, 1, 1, 0, List.of("Adaptation is off, so only progress counts."));

    /** The size that a report is taken to be about if none is given. */
    public static final double USUAL_SIZE = 10;

    /** Pressure and generosity change by at most this factor from one level to the next. */
    private static final double LARGEST_STEP = 1.35;
    /** The share of each surprise that is believed. Under 1, so that the estimate closes in from one side. */
    private static final double TRUST = 0.6;
    // What an average player shows in a level of the usual size that suits them.
    private static final double USUAL_DAMAGE = 1;
    private static final double USUAL_SECONDS = 300;
    private static final double USUAL_ACCURACY = 0.5;

    public Director {
        skill = SKILLS.check(skill);
        pressure = PRESSURES.check(pressure);
        generosity = GENEROSITIES.check(generosity);
        progress = PlayerReport.PROGRESS.check(progress);
        reasons = List.copyOf(reasons);
    }

    /** Reads what {@link #write} wrote. */
    public static Director read(DataNode node) {
        return node.convert(stored -> new Director(
                node.required("adapts").truth(),
                node.required("skill").number(),
                node.required("pressure").number(),
                node.required("generosity").number(),
                PlayerReport.PROGRESS.type().load(node.required("progress")),
                node.required("reasons").items().stream().map(DataNode::text).collect(toReadOnlyList())));
    }

    /** Chooses what stands at a level's spawn points. The same director and level always give the same choice. */
    public Population populate(Level level) {
        return new Casting(this, level).cast();
    }

    /**
     * The director for the next level.
     *
     * @param size {@link Population#size()} of the level that the report is about
     */
    public Director after(PlayerReport report, double size) {
        if (!adapts) {
            return new Director(false, 1, 1, 1, report.progress(), FIXED.reasons);
        }
        double levels = Math.max(1, size) / USUAL_SIZE;
        double damage = within((report.damageTaken() + 0.25 * report.deaths()) / (USUAL_DAMAGE * levels), 0.15, 6);
        double time = within(report.clearTime() / (USUAL_SECONDS * levels), 0.4, 2.5);
        double aim = within(report.accuracy() / USUAL_ACCURACY, 0.4, 2);
        // Time and aim only tilt the verdict: a slow or wild player who is never hurt is not struggling.
        double strain = damage * StrictMath.pow(time, 0.12) / StrictMath.pow(aim, 0.08);
        double gear = within(report.gearShare(), 0.25, 4);
        double shown = pressure / strain / Math.sqrt(gear);
        double newSkill = within(skill * StrictMath.pow(shown / skill, TRUST), SKILLS.min(), SKILLS.max());
        double newPressure = stepToward(pressure, newSkill * Math.sqrt(gear), PRESSURES);
        double newGenerosity = stepToward(generosity, 1 / gear, GENEROSITIES);
        return new Director(
                true,
                newSkill,
                newPressure,
                newGenerosity,
                report.progress(),
                List.of(
                        "Damage and deaths were " + percent(damage) + " of what the level aimed at, time "
                                + percent(time) + " of par, and accuracy " + percent(aim)
                                + " of the usual, so the estimate of skill " + change(skill, newSkill) + ".",
                        "With that skill, and gear at " + percent(gear) + " of what is expected after "
                                + report.progress() + " levels, pressure " + change(pressure, newPressure) + ".",
                        "Weaker gear earns more chests and luck, and stronger gear less, so generosity "
                                + change(generosity, newGenerosity) + "."));
    }

    /** The report of a level that went just as planned, to fill the fields that were not given. */
    public Values<PlayerReport> expectation(double size, Values<PlayerReport> given) {
        int cleared = given.has(PlayerReport.PROGRESS) ? given.get(PlayerReport.PROGRESS) : progress + 1;
        double levels = Math.max(1, size) / USUAL_SIZE;
        return Values.<PlayerReport>none()
                .with(PlayerReport.PROGRESS, cleared)
                .with(PlayerReport.GEAR_POWER, PlayerReport.expectedGear(cleared))
                .with(PlayerReport.DAMAGE_TAKEN, USUAL_DAMAGE * levels)
                .with(PlayerReport.CLEAR_TIME, USUAL_SECONDS * levels);
    }

    public void write(DataWriter out) {
        out.beginObject()
                .name("adapts")
                .value(adapts)
                .name("skill")
                .value(skill)
                .name("pressure")
                .value(pressure);
        out.name("generosity")
                .value(generosity)
                .name("progress")
                .value(progress)
                .name("reasons")
                .texts(reasons)
                .endObject();
    }

    static String percent(double share) {
        return Math.round(100 * share) + "%";
    }

    private static double stepToward(double now, double wanted, NumberType limits) {
        return within(within(wanted, now / LARGEST_STEP, now * LARGEST_STEP), limits.min(), limits.max());
    }

    private static String change(double from, double to) {
        return percent(from).equals(percent(to))
                ? "stays at " + percent(to)
                : (to > from ? "rises" : "falls") + " from " + percent(from) + " to " + percent(to);
    }

    private static double within(double value, double min, double max) {
        return Math.max(min, Math.min(max, value));
    }
}
