package dev.pcg.director;

import dev.pcg.Seed;
import dev.pcg.internal.Numbers;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.param.NumberType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** Shares out one level's enemies, traps, chests and health among its sites. */
final class Casting {
    // For each ordinary room, at a pressure and generosity of 1.
    private static final double ENEMIES = 3.5;
    private static final double TRAPS = 0.45;
    private static final double CHESTS = 0.4;
    private static final double HEALTH = 0.35;

    private static final double FIRST_DIFFICULTY = 2.3;
    private static final double DIFFICULTY_PER_LEVEL = 0.06;
    /** Each step of difficulty is taken to be this many times the threat of the last. */
    private static final double THREAT_PER_STEP = 1.45;
    /** Tension rises over the level in so many waves, with a lull after each. */
    private static final double WAVES = 2.25;

    private final Director director;
    private final Seed seed;
    private final List<SpawnArea> sites;
    private final List<Encounter> encounters = new ArrayList<>();
    private final double size;

    Casting(Director director, Level level) {
        this.director = director;
        seed = level.recipe().seed().child("director");
        sites = SpawnArea.of(level);
        size = Math.round(100 * Numbers.sum(sites.stream().mapToDouble(SpawnArea::size))) / 100.0;
    }

    Population cast() {
        // Half of the pressure goes into numbers, and half into difficulty.
        double numbers = Math.sqrt(director.pressure());
        double difficulty = FIRST_DIFFICULTY
                + DIFFICULTY_PER_LEVEL * director.progress()
                + StrictMath.log(numbers) / StrictMath.log(THREAT_PER_STEP);
        int enemies = share(SpawnKind.ENEMY, ENEMIES * numbers, site -> site.size() * tension(site));
        rank(difficulty);
        int traps = share(
                SpawnKind.TRAP,
                TRAPS * numbers,
                site -> site.points(SpawnKind.TRAP).size() * tension(site));
        int chests = share(
                SpawnKind.CHEST,
                CHESTS * director.generosity(),
                site -> site.points(SpawnKind.CHEST).size() * (site.role().equals(Room.TREASURE) ? 3.0 : 1.0));
        int health = share(
                SpawnKind.HEALTH,
                HEALTH / numbers,
                site -> site.points(SpawnKind.HEALTH).size() * (0.2 + site.along()) / wave(site));
        keepOwnKinds();
        encounters.sort(Comparator.comparingDouble(Encounter::along));
        double luck = Math.round(50 * (director.generosity() - 1)) / 100.0;
        double mean = encounters.stream()
                .mapToInt(Encounter::difficulty)
                .filter(each -> each > 0)
                .average()
                .orElse(0);
        List<String> reasons = new ArrayList<>(director.reasons());
        reasons.add("The level is as large as " + NumberType.text(size) + " rooms. At "
                + Director.percent(director.pressure()) + " pressure it gets " + enemies + " enemies of difficulty "
                + NumberType.text(Math.round(10 * mean) / 10.0) + " on average, and " + traps
                + " traps, in waves that rise toward the exit.");
        reasons.add("It gets " + health + " health pickups, mostly late and in the lulls; more pressure means fewer.");
        reasons.add("At " + Director.percent(director.generosity()) + " generosity it gets " + chests
                + " chests, mostly in side rooms, with a luck of " + NumberType.text(luck) + ".");
        return new Population(director, encounters, size, luck, reasons);
    }

    /** Deals out a total by weight. What a site cannot hold, and every fraction, is carried on to the next. */
    private int share(SpawnKind kind, double perRoom, ToDoubleFunction<SpawnArea> weightOf) {
        Seed own = seed.child(kind.word());
        double[] weights = sites.stream().mapToDouble(weightOf).toArray();
        double total = Numbers.sum(DoubleStream.of(weights));
        int before = encounters.size();
        double owed = 0.5;
        for (int i = 0; i < sites.size() && total > 0; i++) {
            owed += perRoom * size * weights[i] / total;
            if (owed < 1) {
                continue;
            }
            List<Spawn> points = new ArrayList<>(sites.get(i).points(kind));
            own.child(i).rng().shuffle(points);
            for (int point = 0; point < points.size() && owed >= 1; point++, owed--) {
                encounters.add(new Encounter(
                        points.get(point), 0, sites.get(i).along(), own.child(i).child(point)));
            }
        }
        return encounters.size() - before;
    }

    /** The director cannot know what a designer's own kinds are for, so it leaves none out. */
    private void keepOwnKinds() {
        Seed own = seed.child(SpawnKind.CUSTOM.word());
        for (int i = 0; i < sites.size(); i++) {
            List<Spawn> points = sites.get(i).points(SpawnKind.CUSTOM);
            for (int point = 0; point < points.size(); point++) {
                encounters.add(new Encounter(
                        points.get(point), 0, sites.get(i).along(), own.child(i).child(point)));
            }
        }
    }

    /** Gives the enemies difficulties around a mean, higher toward the end. Rounding errors are carried on, so it is kept. */
    private void rank(double mean) {
        double middle = Numbers.mean(encounters.stream().mapToDouble(Encounter::along));
        double carried = 0;
        for (int i = 0; i < encounters.size(); i++) {
            Encounter enemy = encounters.get(i);
            double wanted = Math.max(1, Math.min(5, mean + enemy.along() - middle)) + carried;
            int difficulty = (int) Math.max(
                    1,
                    Math.min(
                            5,
                            Math.round(wanted + enemy.seed().child("rank").rng().uniform(-0.5, 0.5))));
            carried = wanted - difficulty;
            encounters.set(i, new Encounter(enemy.spawn(), difficulty, enemy.along(), enemy.seed()));
        }
    }

    /** Keys are guarded, and so are pinned rooms, such as a boss's. */
    private static double tension(SpawnArea site) {
        double guard = switch (site.role()) {
            case "", Room.ENTRANCE, Room.COMBAT, Room.HUB, Room.TREASURE, Room.EXIT -> 1;
            case Room.KEY -> 1.3;
            default -> 1.8;
        };
        return guard * (0.6 + 0.8 * site.along()) * wave(site);
    }

    private static double wave(SpawnArea site) {
        return 1 + 0.35 * StrictMath.sin(2 * Math.PI * WAVES * site.along());
    }
}
