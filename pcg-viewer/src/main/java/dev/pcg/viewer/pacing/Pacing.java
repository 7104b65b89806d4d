package dev.pcg.viewer.pacing;

import dev.pcg.director.Director;
import dev.pcg.director.Encounter;
import dev.pcg.director.Population;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.viewer.overlay.Icon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Intersectionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The threat of a level along its route. Places on the route are shares of its length, from 0 to 1. */
final class Pacing {
    static final int SAMPLES = 240;

    /** A trap counts as an enemy of this difficulty. */
    private static final int TRAP_THREAT = 2;
    /** A fight is spread over this share of the distance between one room and the next. */
    private static final double SPREAD = 0.45;

    private static final double LEAST_SPREAD = 0.008;

    /** A key that is picked up, or a lock that is first passed. */
    record Landmark(double along, Icon icon, Key key) {}

    final Level level;
    final Population population;
    final double length;
    /** At each sample. All of them add up to the difficulties of all the enemies and traps. */
    final double[] threat = new double[SAMPLES];

    final List<Optional<Room>> rooms;
    final List<Landmark> landmarks = new ArrayList<>();

    private final double[] distances;
    private final double spread;

    Pacing(Level level, Director director) {
        this.level = level;
        population = director.populate(level);
        List<Vector3fc> route = level.route();
        distances = new double[route.size()];
        for (int i = 1; i < distances.length; i++) {
            distances[i] = distances[i - 1] + route.get(i).distance(route.get(i - 1));
        }
        length = Math.max(1e-3, distances[distances.length - 1]);
        rooms = IntStream.range(0, SAMPLES)
                .mapToObj(sample -> level.roomAt(pointAt(alongOf(sample))))
                .toList();
        long visits = IntStream.range(0, SAMPLES)
                .filter(at ->
                        rooms.get(at).isPresent() && (at == 0 || !rooms.get(at).equals(rooms.get(at - 1))))
                .count();
        spread = Math.max(LEAST_SPREAD, SPREAD / Math.max(4, visits));
        population.encounters().stream()
                .collect(Collectors.groupingBy(Encounter::along, Collectors.summingInt(Pacing::threatOf)))
                .forEach(this::addThreat);
        findLandmarks(route);
    }

    static double alongOf(int sample) {
        return sample / (SAMPLES - 1.0);
    }

    static int sampleAt(double along) {
        return (int) Math.round(along * (SAMPLES - 1));
    }

    Vector3f pointAt(double along) {
        List<Vector3fc> route = level.route();
        int found = Arrays.binarySearch(distances, along * length);
        int next = Math.min(route.size() - 1, found >= 0 ? found : ~found);
        int last = Math.max(0, next - 1);
        double leg = distances[next] - distances[last];
        return new Vector3f(route.get(last))
                .lerp(route.get(next), leg == 0 ? 0 : (float) ((along * length - distances[last]) / leg));
    }

    /** What is met about a place, side rooms included. */
    List<Encounter> near(double along) {
        return population.encounters().stream()
                .filter(encounter -> Math.abs(encounter.along() - along) <= spread)
                .toList();
    }

    static int threatOf(Encounter encounter) {
        return encounter.spawn().kind() == SpawnKind.TRAP ? TRAP_THREAT : encounter.difficulty();
    }

    private void addThreat(double along, int amount) {
        double[] bell = IntStream.range(0, SAMPLES)
                .mapToDouble(sample -> Math.exp(-0.5 * Math.pow((alongOf(sample) - along) / spread, 2)))
                .toArray();
        double whole = Arrays.stream(bell).sum();
        for (int sample = 0; sample < SAMPLES; sample++) {
            threat[sample] += amount * bell[sample] / whole;
        }
    }

    private void findLandmarks(List<Vector3fc> route) {
        for (Spawn spawn : level.spawns(SpawnKind.KEY)) {
            int nearest = IntStream.range(0, route.size())
                    .boxed()
                    .min(Comparator.comparingDouble(at -> route.get(at).distance(spawn.position())))
                    .orElseThrow();
            if (route.get(nearest).distance(spawn.position()) < 2 * level.cellSize()) {
                landmarks.add(
                        new Landmark(distances[nearest] / length, Icon.KEY, Objects.requireNonNull(spawn.namedKey())));
            }
        }
        for (Door door : level.doors()) {
            Key key = door.namedKey();
            Vector2f crossing = new Vector2f();
            for (int at = 1; key != null && at < route.size(); at++) {
                if (Intersectionf.intersectLineSegmentAab(
                                route.get(at - 1),
                                route.get(at),
                                door.bounds().min(),
                                door.bounds().max(),
                                crossing)
                        != Intersectionf.OUTSIDE) {
                    double share = Math.max(0, crossing.x);
                    landmarks.add(new Landmark(
                            (distances[at - 1] + share * (distances[at] - distances[at - 1])) / length,
                            Icon.LOCK,
                            key));
                    break;
                }
            }
        }
    }
}
