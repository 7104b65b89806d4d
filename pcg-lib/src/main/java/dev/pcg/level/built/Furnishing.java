package dev.pcg.level.built;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.prop.Pose;
import dev.pcg.level.theme.BuiltStyle;
import dev.pcg.level.theme.Prop;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Puts lamps, and then other props, on a section's spots. */
final class Furnishing {
    private final SectionSite site;
    private final Rng rng;
    private final List<Spot> spots;
    private final PropPlacer placer;
    private final Lighting lighting;

    Furnishing(SectionSite site) {
        this.site = site;
        rng = site.rng("props");
        spots = new ArrayList<>(site.spots);
        rng.shuffle(spots);
        placer = new PropPlacer(site, rng);
        lighting = new Lighting(site, placer, rng);
    }

    void add() {
        site.style(BuiltStyle.LAMPS).forEach(lamp -> lighting.addLamps(lamp, spots));
        double clutter = site.style(BuiltStyle.CLUTTER);
        List<Prop> standing =
                site.works.theme.built().propsFor(Objects.requireNonNullElse(site.piece.role(), BuiltStyle.PASSAGE));
        if (clutter > 0 && !standing.isEmpty()) {
            addFirst(standing.get(0));
        }
        List<Prop> others = standing.size() > 1 ? standing.subList(1, standing.size()) : standing;
        for (Spot spot : spots) {
            List<Prop> choices = switch (spot.kind()) {
                case WALL_FOOT, OPEN_FLOOR -> others;
                case CORNER -> others.stream().filter(Prop::isNatural).collect(toReadOnlyList());
                case ALCOVE -> site.style(BuiltStyle.ALCOVE_PROPS);
                case WALL, HIGH_WALL -> site.style(BuiltStyle.WALL_PROPS);
                case CEILING -> site.style(BuiltStyle.CEILING_PROPS);
            };
            // An alcove was dug deep only because it is to hold something.
            if (!choices.isEmpty()
                    && rng.chance(spot.kind() == Spot.Kind.ALCOVE ? 1 : fullShare(spot.kind()) * clutter)) {
                placer.place(rng.pick(choices), spot);
            }
        }
    }

    /** The share of the spots that get a prop at the most clutter. Hewn rock has a spot at each of its vertices. */
    private double fullShare(Spot.Kind kind) {
        boolean isHewn = site.style(BuiltStyle.ROUGHNESS) > 0;
        return switch (kind) {
            case WALL_FOOT -> !site.isRoom ? 0.12 : isHewn ? 0.7 : 0.45;
            case OPEN_FLOOR -> site.gauge.isWalked() ? 0.3 : 0.7;
            case CORNER, ALCOVE -> 1;
            case WALL, HIGH_WALL -> isHewn ? 0.07 : 0.25;
            case CEILING -> isHewn ? 0.2 : 0.5;
        };
    }

    private void addFirst(Prop prop) {
        for (Spot spot : spots) {
            Optional<Pose> pose = spot.kind() == Spot.Kind.WALL_FOOT ? placer.place(prop, spot) : Optional.empty();
            if (pose.isPresent()) {
                lighting.addGlow(prop, pose.get());
                return;
            }
        }
    }
}
