package dev.pcg.ship.warship;

import dev.pcg.mesh.Material;
import dev.pcg.random.Rng;
import dev.pcg.ship.yard.Faction;
import java.util.List;

/** Small machinery, a deck or two high, which is what shows how large a ship is. Each fits the box that it is given. */
record Greebles(Shells shells, Faction.Paints paints, Rng rng) {
    /** The tallest, so that gun barrels clear them. */
    static final double TALLEST = 0.07;

    private enum Kind {
        HOUSING,
        STACK,
        FINS,
        PIPES,
        TANK,
        SILOS,
        DOME,
        AERIAL
    }

    private static final List<Kind> ON_DECKS = List.of(
            Kind.HOUSING,
            Kind.HOUSING,
            Kind.HOUSING,
            Kind.STACK,
            Kind.STACK,
            Kind.STACK,
            Kind.FINS,
            Kind.PIPES,
            Kind.PIPES,
            Kind.SILOS,
            Kind.DOME,
            Kind.TANK,
            Kind.AERIAL);
    private static final List<Kind> ON_WALLS =
            List.of(Kind.HOUSING, Kind.STACK, Kind.STACK, Kind.FINS, Kind.PIPES, Kind.TANK, Kind.DOME);

    void onDeck(Frame frame, double across, double along) {
        add(rng.pick(ON_DECKS), frame, across, along);
    }

    void onWall(Frame frame, double across, double along) {
        add(rng.pick(ON_WALLS), frame, across, along);
    }

    private void add(Kind kind, Frame frame, double across, double along) {
        double height = Math.min(TALLEST, 1.2 * across) * rng.uniform(0.4, 0.8);
        double radius = Math.min(Math.min(across, along), 0.75 * TALLEST);
        Material paint =
                rng.pick(List.of(paints.hull(), paints.plate(), paints.plate(), paints.metal(), paints.metal()));
        switch (kind) {
            case HOUSING ->
                shells.mound(
                        frame,
                        across,
                        height,
                        along,
                        0.4 * Math.min(height, radius),
                        paint,
                        rng.chance(0.4) ? paints.trim() : paint);
            case STACK ->
                shells.box(frame, across, 0.5 * height, along, paint)
                        .box(
                                frame.moved(rng.uniform(-0.3, 0.3) * across, 0.003, rng.uniform(-0.4, 0.4) * along),
                                0.55 * across,
                                1.1 * height,
                                0.45 * along,
                                rng.chance(0.5) ? paints.trim() : paints.hull());
            case FINS -> {
                for (int fin = -1; fin <= 1; fin++) {
                    shells.box(frame.moved(0, 0, 0.7 * fin * along), across, height, 0.16 * along, paints.metal());
                }
            }
            case PIPES -> {
                double bore = Math.min(0.018, 0.36 * across);
                shells.pipe(frame.moved(1.2 * bore, 0.5 * bore, 0), bore, along, paints.metal())
                        .pipe(frame.moved(-1.2 * bore, 0.5 * bore, 0), bore, 0.85 * along, paints.metal())
                        .box(
                                frame.moved(0, 0, rng.uniform(-0.5, 0.5) * along),
                                2.6 * bore,
                                2 * bore,
                                0.16 * along,
                                paints.trim());
            }
            case TANK ->
                shells.turned(
                        frame.moved(0, 0.3 * radius, 0).lying(),
                        6,
                        paints.trim(),
                        new Shells.Ring(-along, 0.5 * radius, paints.trim()),
                        new Shells.Ring(-0.75 * along, 0.85 * radius, paint),
                        new Shells.Ring(0.75 * along, 0.85 * radius, paint),
                        new Shells.Ring(along, 0.5 * radius, paint));
            case SILOS -> {
                shells.box(frame, across, 0.012, along, paints.trim());
                for (int lid = 0; lid < 4; lid++) {
                    shells.box(
                            frame.moved((lid % 2 - 0.5) * 0.92 * across, 0.004, ((lid >> 1) - 0.5) * 0.92 * along),
                            0.36 * across,
                            0.018,
                            0.38 * along,
                            paints.hull());
                }
            }
            case DOME -> dome(frame, radius);
            case AERIAL ->
                shells.mound(
                                frame,
                                0.6 * radius,
                                0.5 * height,
                                0.6 * radius,
                                0.2 * radius,
                                paints.trim(),
                                paints.trim())
                        .mound(frame.moved(0, 0.005, 0), 0.009, TALLEST, 0.009, 0.002, paints.metal(), paints.glow());
        }
    }

    void dome(Frame frame, double radius) {
        shells.turned(
                frame,
                8,
                paints.hull(),
                new Shells.Ring(-Shells.SUNK, radius, paints.trim()),
                new Shells.Ring(0.4 * radius, radius, paints.trim()),
                new Shells.Ring(0.95 * radius, 0.78 * radius, paints.hull()),
                new Shells.Ring(1.25 * radius, 0.36 * radius, paints.hull()));
    }
}
