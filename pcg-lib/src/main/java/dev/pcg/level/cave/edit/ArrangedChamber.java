package dev.pcg.level.cave.edit;

import dev.pcg.data.BadInputException;
import dev.pcg.level.DesignerNames;
import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.chamber.Landmark;
import dev.pcg.param.NumberType;

/**
 * One chamber of a {@link CaveArrangement}. Lengths are in metres.
 *
 * @param size the radius of a circle that takes about as much ground
 * @param radius the least distance from its spine to its walls
 * @param x the middle of its main floor
 * @param alongX the level direction of its spine
 * @param planned what the plan said of it then. If the plan says something else, it is made anew
 */
public record ArrangedChamber(
        String id,
        ChamberKind kind,
        Landmark landmark,
        double size,
        double radius,
        double x,
        double y,
        double z,
        double alongX,
        double alongZ,
        PlannedChamber planned) {
    public static final NumberType SIZE = new NumberType(1, 1000);
    public static final NumberType PLACE = new NumberType(-100_000, 100_000);

    private static final double UNIT_SLACK = 0.001;

    public ArrangedChamber {
        id = DesignerNames.check("room", id);
        SIZE.check(size);
        SIZE.check(radius);
        PLACE.check(x);
        PLACE.check(y);
        PLACE.check(z);
        if (!(Math.abs(alongX * alongX + alongZ * alongZ - 1) <= UNIT_SLACK)) {
            throw new BadInputException("alongX and alongZ must be a direction of length 1, such as 0.6 and 0.8");
        }
    }

    public ArrangedChamber moved(double east, double south) {
        return new ArrangedChamber(id, kind, landmark, size, radius, x + east, y, z + south, alongX, alongZ, planned);
    }

    ArrangedChamber withId(String other) {
        return new ArrangedChamber(other, kind, landmark, size, radius, x, y, z, alongX, alongZ, planned);
    }
}
