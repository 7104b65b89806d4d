package dev.pcg.level.built;

import dev.pcg.level.Side;
import dev.pcg.level.prop.Batch;
import dev.pcg.level.prop.Pose;
import dev.pcg.level.prop.Prop;
import dev.pcg.level.theme.BuiltStyle;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Puts lamps, and then other props, on a section's spots. */
final class Furnishing {
    /** A prop shrinks to fit its spot, down to this share of its size. Natural ones look right at any size. */
    private static final double SMALLEST = 0.6;

    private static final double SMALLEST_NATURAL = 0.22;
    private static final double SMALLEST_LAMP = 0.4;
    private static final double LARGEST_NATURAL = 2;
    private static final double TALLEST = 2.4;
    /** The share of a natural prop that is in the wall that it stands against. */
    private static final double BURIED = 0.25;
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
    /** The share of its free height by which a lamp on a chain is let down. */
    private static final double CHAIN = 0.55;
    /** So that coloured light still shows the colours of what it falls on. */
    private static final double WHITENING = 0.35;
    private static final double ACCENT_SHARE = 0.7;

    private record Footprint(Vector3dc centre, double radius) {}

    private record Lamp(Vector3dc light, boolean hangs) {}

    private final Site site;
    private final Rng rng;
    private final int accent;
    private final List<Spot> spots;
    private final List<Footprint> taken = new ArrayList<>();
    private final List<Lamp> lamps = new ArrayList<>();

    Furnishing(Site site) {
        this.site = site;
        rng = site.rng("props");
        spots = new ArrayList<>(site.spots);
        rng.shuffle(spots);
        List<Integer> accents = site.style(BuiltStyle.ACCENTS);
        accent = site.isRoom && !accents.isEmpty() ? rng.pick(accents) : Batch.WHITE;
    }

    void add() {
        site.style(BuiltStyle.LAMPS).forEach(this::addLamps);
        double clutter = site.style(BuiltStyle.CLUTTER);
        List<Prop> standing =
                site.works.theme.built().propsFor(Objects.requireNonNullElse(site.piece.role(), BuiltStyle.PASSAGE));
        if (clutter > 0 && !standing.isEmpty()) {
            addFirst(standing.get(0));
        }
        List<Prop> others = standing.size() > 1 ? standing.subList(1, standing.size()) : standing;
        boolean isHewn = site.style(BuiltStyle.ROUGHNESS) > 0;
        for (Spot spot : spots) {
            switch (spot.kind()) {
                case WALL_FOOT -> addOneOf(others, spot, (!site.isRoom ? 0.12 : isHewn ? 0.7 : 0.45) * clutter);
                case OPEN_FLOOR -> addOneOf(others, spot, (site.gauge.isWalked() ? 0.3 : 0.7) * clutter);
                case CORNER -> addOneOf(others.stream().filter(Prop::isNatural).toList(), spot, clutter);
                case ALCOVE -> addOneOf(site.style(BuiltStyle.ALCOVE_PROPS), spot, 1);
                // Hewn rock has a spot at each of its vertices.
                case WALL, HIGH_WALL -> addOneOf(site.style(BuiltStyle.WALL_PROPS), spot, (isHewn ? 0.07 : 0.25) * clutter);
                case CEILING -> addOneOf(site.style(BuiltStyle.CEILING_PROPS), spot, (isHewn ? 0.2 : 0.5) * clutter);
            }
        }
    }

    /** Those that hang start from the middle. */
    private void addLamps(Prop lamp) {
        Vector3d middle = Vectors.between(site.low, site.high, 0.5);
        List<Spot> suited = new ArrayList<>(spots);
        suited.removeIf(spot -> !lamp.suits(spot.kind().mount)
                || spot.kind() == Spot.Kind.CORNER
                || (spot.kind() == Spot.Kind.OPEN_FLOOR && site.gauge.isWalked())
                || fit(lamp, spot) < SMALLEST_LAMP * site.gauge.propScale()
                || (spot.kind() == Spot.Kind.HIGH_WALL && site.gauge.isWalked() && site.isRoom));
        suited.sort(Comparator.comparingDouble(
                spot -> spot.kind() == Spot.Kind.CEILING ? Vectors.distance(spot.point(), middle) : Double.MAX_VALUE));
        double spacing = Math.max(site.length(BuiltStyle.LAMP_SPACING), site.gauge.module());
        for (Spot spot : suited) {
            if (lamps.stream().noneMatch(other -> isLitBy(other, spot, spacing))) {
                place(lamp, spot, SMALLEST_LAMP).ifPresent(pose -> {
                    lamps.add(new Lamp(pose.point(lamp.glow().orElseThrow().offset()), spot.kind() == Spot.Kind.CEILING));
                    if (site.isRoom && spot.kind() == Spot.Kind.CEILING) {
                        // The higher it hangs, the more it takes to light the floor.
                        double height = (pose.origin().y() - site.low.y()) / (HIGH_LAMP * site.gauge.height());
                        addLight(lamp, pose, Math.max(1, Math.min(height, BRIGHTEST)), accent, ACCENT_SHARE);
                    } else {
                        addLight(lamp, pose, site.isRoom ? WALL_LIGHT : PASSAGE_LIGHT, Batch.WHITE, WHITENING);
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
            inRock += site.rock.isOpen(site.rock.cellAt(Vectors.between(lamp.light, lowered(spot), step / 8.0))) ? 0 : 1;
        }
        return inRock < 2;
    }

    /** A point of the lattice's open space near a spot, which may itself lie in a recess. */
    private Vector3d lowered(Spot spot) {
        return switch (spot.kind().mount) {
            case CEILING -> new Vector3d(spot.point()).sub(0, spot.height() + site.unit / 2, 0);
            case WALL -> new Vector3d(spot.facing()).mul(spot.depth() + site.unit / 2).add(spot.point());
            case FLOOR -> new Vector3d(spot.facing()).mul(spot.depth()).add(spot.point()).add(0, site.unit, 0);
        };
    }

    private void addLight(Prop prop, Pose pose, double share, int tinge, double tingeShare) {
        Prop.Glow glow = prop.glow().orElseThrow();
        int own = site.works.palette.material(glow.slot()).emission();
        int colour = own != 0 ? own : site.works.palette.material("lamp").emission();
        // A lamp that had to shrink would else light little but the rock round it.
        double grown = Math.max(1, site.gauge.propScale() / pose.scale() * (prop.isNatural() ? 0.8 : 0));
        site.addLight(
                pose.scaled(grown).point(glow.offset()), Colours.mix(colour, tinge, tingeShare),
 share * site.style(BuiltStyle.BRIGHTNESS));
    }

    private void addFirst(Prop prop) {
        for (Spot spot : spots) {
            Optional<Pose> pose = spot.kind() == Spot.Kind.WALL_FOOT ? place(prop, spot) : Optional.empty();
            if (pose.isPresent()) {
                prop.glow()
                        .filter(glow -> site.isRoom && site.works.palette.material(glow.slot()).emission() != 0)
                        .ifPresent(glow -> addLight(prop, pose.get(), PASSAGE_LIGHT, Batch.WHITE, WHITENING));
                return;
            }
        }
    }

    private void addOneOf(List<Prop> props, Spot spot, double chance) {
        if (!props.isEmpty() && rng.chance(chance)) {
            place(rng.pick(props), spot);
        }
    }

    private Optional<Pose> place(Prop prop, Spot spot) {
        return place(prop, spot, prop.isNatural() ? SMALLEST_NATURAL : SMALLEST);
    }

    private Optional<Pose> place(Prop prop, Spot spot, double smallest) {
        boolean growsOut = prop.mount() != spot.kind().mount;
        double fit = fit(prop, spot);
        double full = site.gauge.propScale();
        double scale = Math.min(fit, prop.isNatural() ? full * rng.uniform(0.8, LARGEST_NATURAL) : full);
        if (scale < full * smallest) {
            return Optional.empty();
        }
        // Drips and columns grow tall where there is room.
        boolean grows = prop.isNatural() && prop.mount() == spot.kind().mount && prop.height() > prop.width();
        double taller = grows ? Math.min(rng.uniform(1, TALLEST), spot.height() / (scale * prop.height())) : 1;
        Pose pose = poseOf(prop, spot, scale).stretched(1, taller, 1);
        double radius = scale * Math.max(prop.width(), prop.depth()) / 2;
        if (!isVacant(prop, pose, radius) || !site.tryToAdd(pose, solids -> {
            if (prop.mount() == Prop.Mount.FLOOR && !growsOut) {
                double dark = 0.7 * site.style(BuiltStyle.OCCLUSION);
                solids.shade(point -> Batch.grey(1 - dark * Math.max(0, 1 - Math.max(0, point.y() - spot.point().y()) / (0.5 * scale))));
            }
            prop.addTo(solids, pose, rng);
            double chain = (spot.point().y() - pose.origin().y()) / scale;
            if (chain > 0 && prop.hangsOnAChain()) {
                solids.at(pose).slot("metal").lathe(3, 0.035, 0.05, 0.035, chain + 0.1);
            }
        })) {
            return Optional.empty();
        }
        taken.add(new Footprint(pose.origin(), radius));
        return Optional.of(pose);
    }

    /** The largest scale at which a prop keeps within its spot. */
    private static double fit(Prop prop, Spot spot) {
        double width = spot.width() / prop.width();
        if (prop.mount() != spot.kind().mount) {
            return Math.min(width, (spot.kind() == Spot.Kind.CEILING ? spot.height() : spot.depth()) / prop.height());
        }
        double depth = spot.depth() / (prop.depth() * (1 - buried(prop, spot)));
        return Math.min(prop.isNatural() ? 1.3 * width : width, Math.min(spot.height() / prop.height(), depth));
    }

    private static double buried(Prop prop, Spot spot) {
        return prop.isNatural() && spot.kind() == Spot.Kind.WALL_FOOT ? BURIED : 0;
    }

    private Pose poseOf(Prop prop, Spot spot, double scale) {
        return switch (spot.kind()) {
            case WALL_FOOT, ALCOVE -> {
                double slack = spot.kind() == Spot.Kind.ALCOVE ? 0 : Math.max(0, spot.width() / scale - prop.width()) / 2;
                yield Pose.upright(spot.point(), spot.facing(), scale).moved(rng.uniform(-slack, slack), 0, prop.depth() * (0.5 - buried(prop, spot)));
            }
            case CORNER -> Pose.upright(spot.point(), spot.facing(), scale);
            case OPEN_FLOOR ->
 Pose.upright(spot.point(), spot.facing(), scale)
                        .turned(rng.uniform(0, 2 * Math.PI))
                        .moved(0, 0, rng.uniform(0, spot.width() / scale / 2));
            case WALL, HIGH_WALL ->
                prop.mount() == Prop.Mount.WALL
                        ? Pose.upright(spot.point(), spot.facing(), scale)
                        : Pose.of(spot.point(), spot.facing(), Pose.WORLD.y(), scale);
            case CEILING -> {
                if (prop.mount() != Prop.Mount.CEILING) {
                    yield Pose.of(spot.point(), Side.DOWN.direction().get(new Vector3d()), spot.facing(), scale);
                }
                double spare = prop.hangsOnAChain() ? Math.max(0, spot.height() / scale - prop.height()) : 0;
                yield Pose.upright(spot.point(), spot.facing(), scale).moved(0, spare < 0.2 ? 0 : -CHAIN * spare, 0);
            }
        };
    }

    /** Whether it is clear of other props and of stairs, and would swallow no spawn. */
    private boolean isVacant(Prop prop, Pose pose, double radius) {
        Vector3d from = pose.point(-0.3 * prop.width(), 0, -0.3 * prop.depth());
        Vector3d to = pose.point(0.3 * prop.width(), prop.height(), 0.3 * prop.depth());
        return taken.stream().noneMatch(other -> Vectors.distance(other.centre, pose.origin()) < 0.9 * (other.radius + radius))
                && (prop.mount() == Prop.Mount.FLOOR
                        ? site.works.free.spawnsNear(from, to).isEmpty()
                                && site.works.fittingsNear(from, to, 0).isEmpty()
                        // Ways rise before they reach the stairs.
                        : site.works.fittingsNear(pose.origin(), pose.origin(), site.gauge.width()).stream()
                                .allMatch(fitting -> fitting.isDoorway() || site.isRoom || isAbove(pose, fitting)));
    }

    private boolean isAbove(Pose pose, Works.Fitting stairs) {
        return pose.origin().y() > stairs.bounds().max().y() + site.gauge.height() / 2;
    }
}
