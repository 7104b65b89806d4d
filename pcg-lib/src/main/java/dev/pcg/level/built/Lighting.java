package dev.pcg.level.built;

import dev.pcg.level.prop.Pose;
import dev.pcg.level.prop.TriangleBatch;
import dev.pcg.level.theme.BuiltStyle;
import dev.pcg.level.theme.Prop;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Spreads a theme's lamps over a section, each with its light. */
final class Lighting {
    private static final double SMALLEST_LAMP = 0.4;
    /** Walls are near in a passage, so its lamps are dimmer. */
    private static final double PASSAGE_LIGHT = 0.14;
    /** The same goes for lamps on or by a wall. */
    private static final double WALL_LIGHT = 0.35;
    // Shares of the spacing of lamps.
    private static final double WALL_FROM_CEILING = 0.62;
    private static final double PASSAGE_SPACING = 0.65;
    /** Above so many times the height of a passage, a lamp grows brighter, up to a limit. */
    private static final double HIGH_LAMP = 1.8;

    private static final double BRIGHTEST = 2.5;
    /** So that coloured light still shows the colours of what it falls on. */
    private static final double WHITENING = 0.35;

    private static final double ACCENT_SHARE = 0.7;

    private record Lamp(Vector3dc light, boolean hangs) {}

    private final SectionSite site;
    private final PropPlacer placer;
    private final int accent;
    private final List<Lamp> lamps = new ArrayList<>();

    Lighting(SectionSite site, PropPlacer placer, Rng rng) {
        this.site = site;
        this.placer = placer;
        List<Integer> accents = site.style(BuiltStyle.ACCENTS);
        accent = site.isRoom && !accents.isEmpty() ? rng.pick(accents) : TriangleBatch.WHITE;
    }

    /** Gives a faint light to a room's prop that is no lamp, if it glows. */
    void addGlow(Prop prop, Pose pose) {
        prop.glow()
                .filter(glow ->
                        site.isRoom && site.works.palette.material(glow.slot()).emission() != 0)
                .ifPresent(glow -> addLight(prop, pose, PASSAGE_LIGHT, TriangleBatch.WHITE, WHITENING));
    }

    /** Those that hang start from the middle. */
    void addLamps(Prop lamp, List<Spot> spots) {
        Vector3d middle = Vectors.between(site.low, site.high, 0.5);
        List<Spot> suited = new ArrayList<>(spots);
        suited.removeIf(spot -> !lamp.suits(spot.kind().mount)
                || spot.kind() == Spot.Kind.CORNER
                || (spot.kind() == Spot.Kind.OPEN_FLOOR && site.gauge.isWalked())
                || PropPlacer.fit(lamp, spot) < SMALLEST_LAMP * site.gauge.propScale()
                || (spot.kind() == Spot.Kind.HIGH_WALL && site.gauge.isWalked() && site.isRoom));
        suited.sort(Comparator.comparingDouble(
                spot -> spot.kind() == Spot.Kind.CEILING ? Vectors.distance(spot.point(), middle) : Double.MAX_VALUE));
        double spacing = Math.max(site.length(BuiltStyle.LAMP_SPACING), site.gauge.module());
        for (Spot spot : suited) {
            if (lamps.stream().noneMatch(other -> isLitBy(other, spot, spacing))) {
                placer.place(lamp, spot, SMALLEST_LAMP).ifPresent(pose -> {
                    lamps.add(
                            new Lamp(pose.point(lamp.glow().orElseThrow().offset()), spot.kind() == Spot.Kind.CEILING));
                    if (site.isRoom && spot.kind() == Spot.Kind.CEILING) {
                        // The higher it hangs, the more it takes to light the floor.
                        double height = (pose.origin().y() - site.low.y()) / (HIGH_LAMP * site.gauge.height());
                        addLight(lamp, pose, Math.max(1, Math.min(height, BRIGHTEST)), accent, ACCENT_SHARE);
                    } else {
                        addLight(lamp, pose, site.isRoom ? WALL_LIGHT : PASSAGE_LIGHT, TriangleBatch.WHITE, WHITENING);
                    }
                });
            }
        }
    }

    /** The passages of one section may run side by side, with rock between them. */
    private boolean isLitBy(Lamp lamp, Spot spot, double spacing) {
        double distance = Vectors.distance(lamp.light, spot.point());
        if (site.isRoom) {
            return distance < spacing * (lamp.hangs == (spot.kind() == Spot.Kind.CEILING) ? 1 : WALL_FROM_CEILING);
        }
        if (distance >= PASSAGE_SPACING * spacing || distance < 2.5 * site.unit) {
            return distance < PASSAGE_SPACING * spacing;
        }
        int inRock = 0;
        for (int step = 2; step <= 6; step++) {
            inRock +=
                    site.rock.isOpen(site.rock.cellAt(Vectors.between(lamp.light, lowered(spot), step / 8.0))) ? 0 : 1;
        }
        return inRock < 2;
    }

    /** A point of the lattice's open space near a spot, which may itself lie in a recess. */
    private Vector3d lowered(Spot spot) {
        return switch (spot.kind().mount) {
            case CEILING -> new Vector3d(spot.point()).sub(0, spot.height() + site.unit / 2, 0);
            case WALL ->
                new Vector3d(spot.facing()).mul(spot.depth() + site.unit / 2).add(spot.point());
            case FLOOR ->
                new Vector3d(spot.facing()).mul(spot.depth()).add(spot.point()).add(0, site.unit, 0);
        };
    }

    private void addLight(Prop prop, Pose pose, double share, int tinge, double tingeShare) {
        Prop.Glow glow = prop.glow().orElseThrow();
        int own = site.works.palette.material(glow.slot()).emission();
        int colour = own != 0 ? own : site.works.palette.material("lamp").emission();
        // A lamp that had to shrink would else light little but the rock round it.
        double grown = Math.max(1, site.gauge.propScale() / pose.scale() * (prop.isNatural() ? 0.8 : 0));
        site.addLight(
                pose.scaled(grown).point(glow.offset()),
                Colours.mix(colour, tinge, tingeShare),
                share * site.style(BuiltStyle.BRIGHTNESS));
    }
}
