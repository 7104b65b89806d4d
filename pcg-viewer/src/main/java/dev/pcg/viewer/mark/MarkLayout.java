package dev.pcg.viewer.mark;

import dev.pcg.gl.Box;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.mesh.Bounds;
import dev.pcg.viewer.camera.Viewport;
import dev.pcg.viewer.overlay.Icon;
import dev.pcg.viewer.overlay.Overlay;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Decides which icons and labels are drawn, and where. What matters most is placed first, and nothing overlaps. */
final class MarkLayout {
    static final float ICON = 17;
    static final float BADGE = 21;
    /** Of an icon and its count, in a row of them. */
    static final float TALLY = 33;

    private static final float LANDMARK = 19;
    private static final float LABEL_HEIGHT = 16;
    private static final float LABEL_PADDING = 10;
    /** An ordinary room is labelled once it looks so many times as wide as its label. */
    private static final float ROOM_FOR_LABEL = 1.5f;
    /** And one with a role of note, once it looks so many points wide. The entrance and exit have their icons. */
    private static final float LEAST_NOTED_ROOM = 16;

    private static final List<String> ORDINARY_ROLES = List.of(Room.COMBAT, Room.HUB, Room.TREASURE);

    /** Where a cluster may go: in its place, or else in widening rings round that. */
    private static final float[] NEARBY = ringsOf(8, 16, 24, 32);

    enum Shape {
        ICON,
        /** A count, in a ring of its kinds' colours. */
        BADGE,
        /** A count for each kind. */
        TALLIES,
        LABEL
    }

    record Mark(Shape shape, Box box, List<Clusters.Dot> dots) {
        /** In the order of the legend. */
        List<List<Clusters.Dot>> byKind() {
            return List.copyOf(dots.stream()
                    .sorted(Comparator.comparing(
                            dot -> Objects.requireNonNullElse(dot.thing().icon(), Icon.OTHER)))
                    .collect(Collectors.groupingBy(
                            dot -> dot.entry().meaning(), LinkedHashMap::new, Collectors.toList()))
                    .values());
        }
    }

    private final Viewport view;
    private final Level level;
    private final ToDoubleFunction<String> widthOf;
    private final LabelSpace free;
    private final List<Mark> marks = new ArrayList<>();

    private MarkLayout(Viewport view, Box area, Level level, ToDoubleFunction<String> widthOf) {
        this.view = view;
        this.level = level;
        this.widthOf = widthOf;
        free = new LabelSpace(area);
    }

    static List<Mark> of(
            Viewport view,
            Box area,
            Level level,
            List<Overlay.Entry> entries,
            Predicate<Overlay.Thing> isSeen,
            ToDoubleFunction<String> widthOf) {
        List<Clusters.Dot> landmarks = new ArrayList<>();
        List<Clusters.Dot> labels = new ArrayList<>();
        List<Clusters.Dot> spawns = new ArrayList<>();
        for (Overlay.Entry entry : entries) {
            for (Overlay.Thing thing : entry.things()) {
                Icon icon = thing.icon();
                if (icon != null || entry.form() == Overlay.Form.LABELS) {
                    view.project(thing.bounds().centre())
                            .filter(at -> area.contains(at) && isSeen.test(thing))
                            .ifPresent(at -> (icon == null ? labels : icon.isLandmark() ? landmarks : spawns)
                                    .add(new Clusters.Dot(at, thing, entry)));
                }
            }
        }
        return new MarkLayout(view, area, level, widthOf).place(landmarks, labels, spawns);
    }

    private List<Mark> place(List<Clusters.Dot> landmarks, List<Clusters.Dot> labels, List<Clusters.Dot> spawns) {
        float aside = LANDMARK + 1;
        for (Clusters.Dot dot : landmarks) {
            add(
                    Shape.ICON,
                    List.of(dot),
                    free.take(dot.at(), LANDMARK, LANDMARK, 0, 0, aside, 0, -aside, 0, 0, aside, 0, -aside));
        }
        Map<Boolean, List<Clusters.Dot>> ordinary = labels.stream()
                .sorted(Comparator.comparingDouble(dot -> -sizeOf(dot.thing().room())))
                .collect(Collectors.partitioningBy(dot -> ORDINARY_ROLES.contains(
                        level.rooms().get(dot.thing().room()).role())));
        ordinary.getOrDefault(false, List.of()).forEach(dot -> placeLabel(dot, false));
        Clusters.of(spawns, this::sizeOf).forEach(this::placeCluster);
        ordinary.getOrDefault(true, List.of()).forEach(dot -> placeLabel(dot, true));
        return marks;
    }

    private void placeLabel(Clusters.Dot dot, boolean isOrdinary) {
        float width = (float) Math.ceil(widthOf.applyAsDouble(dot.thing().title())) + LABEL_PADDING;
        float size = (float) sizeOf(dot.thing().room());
        if (size >= (isOrdinary ? ROOM_FOR_LABEL * width : LEAST_NOTED_ROOM)) {
            float step = LABEL_HEIGHT + 4;
            // In a room whose icons stand apart, it keeps out of their way, at the far side.
            float first = size >= Clusters.OPEN_ROOM ? Math.max(step, 0.2f * size) : step;
            add(
                    Shape.LABEL,
                    List.of(dot),
                    free.take(
                            dot.at(),
                            width,
                            LABEL_HEIGHT,
                            0,
                            -first,
                            0,
                            -step,
                            0,
                            step,
                            0,
                            0,
                            -width / 2,
                            -step,
                            width / 2,
                            -step));
        }
    }

    private void placeCluster(Clusters.Cluster cluster) {
        if (cluster.dots().size() == 1) {
            add(Shape.ICON, cluster.dots(), free.take(cluster.at(), ICON, ICON, NEARBY));
            return;
        }
        long kinds = cluster.dots().stream()
                .map(dot -> dot.entry().meaning())
                .distinct()
                .count();
        float width = TALLY * kinds + 3;
        boolean hasRoom =
                kinds == 1 ? cluster.room() == 0 || cluster.room() >= 2 * width : cluster.room() >= width + BADGE;
        if (!hasRoom
                || cluster.dots().size() > 99
                || !add(Shape.TALLIES, cluster.dots(), free.take(cluster.at(), width, BADGE, NEARBY))) {
            add(Shape.BADGE, cluster.dots(), free.take(cluster.at(), BADGE, BADGE, NEARBY));
        }
    }

    private static float[] ringsOf(int... radii) {
        int sides = 8;
        float[] offsets = new float[2 + 2 * sides * radii.length];
        for (int place = 0; place < sides * radii.length; place++) {
            int radius = radii[place / sides];
            offsets[2 + 2 * place] = radius * (float) Math.cos(2 * Math.PI * place / sides);
            offsets[3 + 2 * place] = radius * (float) Math.sin(2 * Math.PI * place / sides);
        }
        return offsets;
    }

    private boolean add(Shape shape, List<Clusters.Dot> dots, Optional<Box> place) {
        place.ifPresent(box -> marks.add(new Mark(shape, box, dots)));
        return place.isPresent();
    }

    /** The mean of a room's width and depth, in points. For passages, the entrance stands in. */
    private double sizeOf(int room) {
        Bounds bounds = (room == Room.NONE ? level.entrance() : level.rooms().get(room)).bounds();
        return view.pointsToMetre(bounds.centre())
                * (bounds.size().x() + bounds.size().z())
                / 2;
    }
}
