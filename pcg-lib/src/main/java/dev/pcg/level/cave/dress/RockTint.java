package dev.pcg.level.cave.dress;

import dev.pcg.level.cave.rock.CaveField;
import dev.pcg.level.cave.rock.Grain;
import dev.pcg.level.prop.TriangleBatch;
import dev.pcg.level.theme.RockStyle;
import dev.pcg.mesh.Colours;
import org.joml.Vector3dc;

/** The colours that multiply the rock's texture. They go by place alone, so they are the same across sections and seams. */
final class RockTint {
    /** Open space is looked for at this distance from the wall. */
    private static final double REACH = 1.9;

    /** On an open wall it is at least this share of that distance, as the rock is rough. */
    private static final double USUAL_OPENNESS = 0.85;

    private static final double BED_FADE = 0.35;
    private static final double MOTTLING = 0.2;
    private static final double DAMP_HEIGHT = 0.9;
    private static final double DAMP_DARKENING = 0.3;

    private final CaveField field;
    private final Grain grain;
    private final int[] strata;
    private final double occlusion;

    RockTint(CaveField field, RockStyle style) {
        this.field = field;
        grain = field.grain();
        strata = style.get(RockStyle.STRATA).stream().mapToInt(tint -> tint).toArray();
        occlusion = style.get(RockStyle.OCCLUSION);
    }

    /** @param pool the height of any liquid here */
    int at(Vector3dc point, Vector3dc normal, double pool) {
        double swell = grain.swell(point.x(), point.y(), point.z());
        double bed = grain.bed(point.x(), point.y(), point.z(), swell);
        double whole = Math.floor(bed);
        int rock = Colours.mix(tintOf((long) whole), tintOf((long) whole + 1), share((bed - whole - 1) / BED_FADE + 1));
        return TriangleBatch.multiply(rock, shadeAt(point, normal, pool, swell));
    }

    /** The same without the colours of the beds. */
    int shadeAt(Vector3dc point, Vector3dc normal, double pool) {
        return shadeAt(point, normal, pool, grain.swell(point.x(), point.y(), point.z()));
    }

    private int shadeAt(Vector3dc point, Vector3dc normal, double pool, double swell) {
        double damp = 1 - DAMP_DARKENING * share(1 - (point.y() - pool) / DAMP_HEIGHT);
        return TriangleBatch.grey(light(point, normal) * damp * (1 - MOTTLING * share(0.5 + swell)));
    }

    /** From 1 in the open down toward 0 in a crack, as an sRGB share. */
    private double light(Vector3dc point, Vector3dc normal) {
        double air = field.at(
                point.x() + REACH * normal.x(), point.y() + REACH * normal.y(), point.z() + REACH * normal.z());
        return 1 - 0.8 * occlusion * (1 - share(air / (USUAL_OPENNESS * REACH)));
    }

    private int tintOf(long bed) {
        return strata[Math.min(strata.length - 1, (int) (strata.length * 0.5 * (1 + grain.characterOf(bed))))];
    }

    private static double share(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
