package dev.pcg.level.cave.play;

import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.cave.dig.CaveLayout;
import dev.pcg.level.cave.dig.CaveTunnel;
import dev.pcg.level.cave.rock.RockSections;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.Plan;
import dev.pcg.mesh.Bounds;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A cave's doors. Each fills the round collar in its tunnel, and reaches into the rock all round. */
public final class CaveDoors {
    private static final double THICKNESS = 0.5;

    private CaveDoors() {}

    /** In the order of the links that have one. */
    public static List<Door> of(CaveLayout layout, int[] zones) {
        List<Door> doors = new ArrayList<>();
        for (int number = 0; number < layout.tunnels().size(); number++) {
            CaveTunnel tunnel = layout.tunnels().get(number);
            if (tunnel.hasDoor()) {
                Link link = layout.plan().links().get(number);
                Vector3d way = tunnel.doorWay();
                double reach = layout.style().doorReach();
                Vector3d half =
                        new Vector3d(way.x == 0 ? reach : THICKNESS / 2, reach, way.z == 0 ? reach : THICKNESS / 2);
                Bounds slab =
                        RockSections.around(List.of(new Vector3d(tunnel.door()).sub(half), half.add(tunnel.door())), 0);
                boolean facesBack = link.kind().isDirected() || zones[tunnel.from()] <= zones[tunnel.to()];
                // Adding zero turns a negative zero into a positive one.
                Vector3f facing =
                        new Vector3f().set(facesBack ? way.negate() : way).add(0, 0, 0);
                doors.add(new Door(slab, facing, keyOf(layout.plan(), number), link.kind(), link.properties()));
            }
        }
        return doors;
    }

    public static @Nullable Key keyOf(Plan plan, int link) {
        String name = plan.links().get(link).key();
        return name == null ? null : plan.key(name);
    }
}
