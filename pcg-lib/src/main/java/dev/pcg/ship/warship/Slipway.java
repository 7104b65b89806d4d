package dev.pcg.ship.warship;

import dev.pcg.mesh.Material;
import dev.pcg.mesh.solid.Skin;
import dev.pcg.mesh.solid.Solid;
import dev.pcg.ship.Hardpoint;
import dev.pcg.ship.Mount;
import dev.pcg.ship.yard.Assembly.Tier;
import dev.pcg.ship.yard.Faction;
import dev.pcg.ship.yard.Fittings;
import dev.pcg.ship.yard.Pod;
import dev.pcg.ship.yard.Yard;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * Where one hull of a warship is built. Its pieces are made about x = 0, and moved out from the centre line here.
 *
 * @param paired whether it has a twin to starboard
 */
record Slipway(Yard yard, double x, boolean paired) {
    static Slipway centre(Yard yard) {
        return new Slipway(yard, 0, false);
    }

    /** A pair of them, to either side of this one on the centre line. */
    Slipway beside(double offset) {
        return offset == 0 ? this : new Slipway(yard, offset, true);
    }

    Faction.Paints paints() {
        return yard.paints();
    }

    void add(String name, Tier tier, Solid solid, Hardpoint... hardpoints) {
        if (!solid.faces().isEmpty()) {
            yard.assembly().add(name, tier, paired, solid.moved(this::placed), hardpoints);
        }
    }

    Hardpoint hardpoint(Hardpoint.Kind kind, Vector3dc at, Vector3fc direction, double radius) {
        return Fittings.hardpoint(kind, x + at.x(), at.y(), at.z(), direction, radius);
    }

    void mountLast(Mount.Kind kind, Vector3dc pivot, Vector3fc axis) {
        yard.assembly().mountLast(kind, placed(pivot), axis);
    }

    /** Adds a hull in the fleet's livery, whose sloping sides are raised plates of armour. */
    ArmourBlock hull(String name, Tier tier, Pod shape, double trenchDepth, double rake) {
        Faction.Paints paints = paints();
        int count = shape.stations().size() - 1;
        int firstGallery = yard.rng().below(2);
        CrossSection section = CrossSection.hull(yard.faction().profile(), trenchDepth);
        ArmourBlock block = new ArmourBlock(shape, section, rake, paints.trim(), (band, segment, isEnd) -> {
            Material paint = isAccented(band, segment, count) ? paints.accent() : paints.hull();
            return switch (band) {
                case GLACIS, BILGE -> new Skin(paints.trim(), paint, 0.06, 0.06);
                case BELT, SKIRT -> Skin.of(paint);
                case TRENCH -> Skin.of(segment < 0 || segment % 2 == firstGallery ? paints.window() : paints.trim());
                case TRENCH_ROOF, TRENCH_FLOOR -> Skin.of(paints.trim());
            };
        });
        add(name, tier, block.solid());
        return block;
    }

    /** Adds a deckhouse or a bridge, with a gallery of windows all round. */
    ArmourBlock house(String name, Pod shape, CrossSection section, double rake) {
        Faction.Paints paints = paints();
        ArmourBlock block = new ArmourBlock(
                shape,
                section,
                rake,
                paints.plate(),
                (band, segment, isEnd) -> Skin.of(
                        switch (band) {
                            case BELT -> section.equals(CrossSection.BRIDGE) ? paints.accent() : paints.hull();
                            case TRENCH -> paints.window();
                            case TRENCH_ROOF, TRENCH_FLOOR -> paints.trim();
                            default -> paints.hull();
                        }));
        add(name, Tier.SHAPE, block.solid());
        return block;
    }

    private boolean isAccented(CrossSection.Band band, int segment, int count) {
        return switch (yard.faction().livery()) {
            case SPINE -> band == CrossSection.Band.BELT || band == CrossSection.Band.SKIRT;
            case SHOULDERS -> band == CrossSection.Band.GLACIS && segment > 0 && segment % 3 != 0;
            case BAND -> segment == count / 3 || segment == count - 2;
            case NOSE -> segment <= count / 6;
        };
    }

    private Vector3dc placed(Vector3dc point) {
        return new Vector3d(point).add(x, 0, 0);
    }
}
