package dev.pcg.planet.landform;

import dev.pcg.mesh.Vectors;
import dev.pcg.planet.geology.PlateBorder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Traces the borders of plates, by walking the circle that lies midway between each two. */
final class Borders {
    private static final int STEPS = 400;

    private final Plates plates;
    private final ToDoubleFunction<Vector3dc> crustLevel;
    private final double[] sines = new double[STEPS];
    private final double[] nearness;
    private final List<PlateBorder> borders = new ArrayList<>();

    private Borders(Plates plates, ToDoubleFunction<Vector3dc> crustLevel) {
        this.plates = plates;
        this.crustLevel = crustLevel;
        nearness = new double[plates.count];
        for (int step = 0; step < STEPS; step++) {
            sines[step] = StrictMath.sin(2 * Math.PI * step / STEPS);
        }
    }

    static List<PlateBorder> trace(Plates plates, ToDoubleFunction<Vector3dc> crustLevel) {
        Borders tracer = new Borders(plates, crustLevel);
        for (int upper = 0; upper < plates.count; upper++) {
            for (int lower = 0; lower < plates.count; lower++) {
                if (plates.buoyancy(upper) > plates.buoyancy(lower)) {
                    tracer.walk(upper, lower);
                }
            }
        }
        return List.copyOf(tracer.borders);
    }

    /** It starts on the far side of the planet, so as not to cut a stretch in two. */
    private void walk(int upper, int lower) {
        Vector3d start = Vectors.unit(new Vector3d(plates.centre(upper)).add(plates.centre(lower)))
                .negate();
        Vector3d onward = Vectors.unit(Vectors.cross(plates.centre(upper), plates.centre(lower)));
        List<Vector3dc> path = new ArrayList<>();
        PlateBorder.@Nullable Kind kind = null;
        for (int step = 0; step <= STEPS; step++) {
            Vector3d point = new Vector3d(onward).mul(sines[step % STEPS]);
            point.add(new Vector3d(start).mul(sines[(step + STEPS / 4) % STEPS]));
            int nearest = plates.measure(point, nearness);
            PlateBorder.@Nullable Kind next = null;
            if (nearest == upper || nearest == lower) {
                path.add(plates.bend(point));
                next = Margin.between(plates, upper, lower, point, crustLevel.applyAsDouble(point))
                        .kind();
            }
            if (next != kind || step == STEPS) {
                if (kind != null && path.size() > 1) {
                    borders.add(new PlateBorder(kind, upper, lower, path));
                }
                path = new ArrayList<>(next == null ? List.of() : List.of(point));
                kind = next;
            }
        }
    }
}
