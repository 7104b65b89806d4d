package dev.pcg.ship.warship;

import dev.pcg.random.Rng;
import dev.pcg.ship.yard.Assembly.Tier;
import dev.pcg.ship.yard.Faction;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;

/** Dresses the blocks of one slipway: ribs and pipes in trenches, extra armour on flanks, and machinery on decks. */
final class Outfitting {
    /** The usual size of a deck's plot of machinery, along and across. */
    private static final double PLOT_LENGTH = 0.3;

    private static final double PLOT_WIDTH = 0.16;
    private static final double RIB_PITCH = 0.5;
    /** Machinery keeps this far from the centre line, where it would meet its mirror image. */
    private static final double GANGWAY = 0.02;

    /** Ground that is taken, on both sides of the centre line. */
    private record Claim(ArmourBlock block, double x, double halfWidth, double front, double back) {}

    private final Slipway slipway;
    private final Faction.Paints paints;
    private final Rng rng;
    private final List<Claim> claims = new ArrayList<>();

    Outfitting(Slipway slipway) {
        this.slipway = slipway;
        paints = slipway.paints();
        rng = slipway.yard().rng();
    }

    /** Keeps machinery off part of a block's deck. */
    void claim(ArmourBlock block, double x, double halfWidth, double front, double back) {
        claims.add(new Claim(block, x, halfWidth, front, back));
    }

    /** Dresses the part of a hull that lies between two values of z, as the rest is inside other blocks. */
    void hull(ArmourBlock block, double front, double back) {
        Shells sides = new Shells();
        Shells ends = new Shells();
        for (ArmourBlock.Face face : block.faces) {
            double z = face.patch().at(0.5, 0.5).z;
            if (z <= front && z >= back) {
                dress(face, block.section.trenchDepth(), face.isEnd() ? ends : sides);
            }
        }
        slipway.add("armour", Tier.DETAIL, ends.add(sides.onBothSides()).solid());
        Shells machinery = new Shells();
        block.decks.forEach(deck -> scatter(block, deck, 0.7, front, back, machinery));
        block.keels.forEach(keel -> {
            double z = keel.at(0.5, 0.5).z;
            if (z <= front && z >= back) {
                machinery.slab(keel.part(0.05, 0.95, 0.05, 0.5), 0.01, rng.uniform(0.025, 0.05), paints.plate());
                Frame line = keel.frame(0.5, 0.62);
                machinery.pipe(line.moved(0, 0.008, 0), 0.022, 0.46 * keel.length(), paints.metal());
                machinery.mound(line, 0.04, 0.05, 0.06, 0.01, paints.trim(), paints.glow());
            }
        });
        slipway.add("machinery", Tier.DETAIL, machinery.onBothSides());
    }

    void house(ArmourBlock block) {
        Shells machinery = new Shells();
        block.decks.forEach(deck -> scatter(block, deck, 0.8, block.shape.front(), block.shape.back(), machinery));
        for (ArmourBlock.Face face : block.faces) {
            if (face.band() == CrossSection.Band.SKIRT
                    && !face.isEnd()
                    && face.patch().width(0.5) > 0.03) {
                for (HullFace length : face.patch().lengths(RIB_PITCH)) {
                    machinery.mound(
                            length.frame(0.5, 1.2),
                            1.1 * length.width(0.5),
                            rng.uniform(0.04, 0.07),
                            rng.uniform(0.04, 0.13),
                            0.015,
                            paints.plate(),
                            paints.plate());
                }
            }
        }
        slipway.add("machinery", Tier.DETAIL, machinery.onBothSides());
    }

    private void dress(ArmourBlock.Face face, double trenchDepth, Shells shells) {
        HullFace patch = face.patch();
        switch (face.band()) {
            case TRENCH -> trench(face, trenchDepth, shells);
            case GLACIS, BILGE -> {
                if (face.isEnd()) {
                    patch.lengths(0.4)
                            .forEach(length ->
                                    shells.slab(length.part(0, 1, 0.08, 0.92), 0.014, 0.035, face.material()));
                } else if (rng.chance(0.55) && patch.width(0.5) > 0.16) {
                    double from = rng.uniform(0.04, 0.35);
                    double side = rng.chance(0.5) ? 0.05 : 0.5;
                    for (HullFace length : patch.part(from, from + rng.uniform(0.35, 0.6), side, side + 0.45)
                            .lengths(0.24)) {
                        shells.slab(
                                length,
                                0.008,
                                0.022 + patch.twist(),
                                face.material().equals(paints.hull()) ? paints.plate() : face.material());
                    }
                }
            }
            case BELT, SKIRT -> {
                if (patch.width(0.5) > 0.1 && (face.isEnd() || rng.chance(0.5))) {
                    patch.lengths(face.isEnd() ? 0.4 : 0.55)
                            .forEach(length -> shells.slab(length, 0.018, 0.024, face.material()));
                }
            }
            case TRENCH_ROOF, TRENCH_FLOOR -> {}
        }
    }

    private void trench(ArmourBlock.Face face, double depth, Shells shells) {
        boolean gallery = face.material().equals(paints.window());
        for (HullFace bay : face.patch().lengths(RIB_PITCH)) {
            double half = bay.width(0.5) / 2;
            if (!face.isEnd()) {
                shells.mound(
                        bay.frame(0.06, 0.5), 1.3 * half, 0.92 * depth, 0.028, 0.008, paints.plate(), paints.plate());
            }
            if (!gallery && !face.isEnd()) {
                double radius = Math.min(0.017, 0.2 * half);
                Frame axis = bay.frame(0.55, 0.84).moved(0, Math.min(0.008, radius / 2), 0);
                shells.pipe(axis, radius, 0.44 * bay.length(), paints.metal());
                shells.box(bay.frame(0.55, 0.08), 0.006, 0.016, 0.2 * bay.length(), paints.glow());
                for (double u : new double[] {0.33, 0.76}) {
                    new Greebles(shells, paints, rng).onWall(bay.frame(u, 0.43), 0.5 * half, 0.17 * bay.length());
                }
            }
        }
    }

    /** @param share of the plots that get something */
    private void scatter(ArmourBlock block, HullFace deck, double share, double front, double back, Shells shells) {
        Greebles greebles = new Greebles(shells, paints, rng);
        for (HullFace row : deck.lengths(PLOT_LENGTH)) {
            double width = Math.min(row.width(0), row.width(1)) - 1.5 * GANGWAY;
            int plots = (int) Math.round(width / PLOT_WIDTH);
            for (int plot = 0; plot < plots; plot++) {
                double across = width / plots / 2 * rng.uniform(0.5, 0.9);
                double along = row.length() / 2 * rng.uniform(0.45, 0.92);
                Frame frame = row.frame(0.5, 0).moved(-GANGWAY - (plot + 0.5) * width / plots, 0, 0);
                double z = frame.origin().z();
                // Wide decks have clear lanes, where the eye can rest.
                if ((plots < 4 || plot % 3 != 1)
                        && rng.chance(share)
                        && z < front
                        && z > back
                        && isFree(block, frame.origin(), across, along)) {
                    greebles.onDeck(frame, across, along);
                }
            }
        }
    }

    private boolean isFree(ArmourBlock block, Vector3dc at, double across, double along) {
        return claims.stream()
                .noneMatch(claim -> claim.block.equals(block)
                        && Math.abs(at.x() - claim.x) < claim.halfWidth + 0.5 * across
                        && at.z() - 0.5 * along < claim.front
                        && at.z() + 0.5 * along > claim.back);
    }
}
