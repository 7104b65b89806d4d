package dev.pcg.ship;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipes;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Pivot;
import dev.pcg.mesh.Surface;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MountsTest {
    private static final int SEEDS = Math.max(1, Recipes.SWEEP_SEEDS / 20);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class=drone",
                "class=bomber",
                "class=capital",
                "class=capital triangles=400",
                "class=capital detail=fine"
            })
    void mountsAndTheRestMakeUpTheShip(String settings) {
        Recipes.forSeeds(Recipes.typed(Ships.recipe(1), settings + " mounting=pivoted"), SEEDS, ship -> {
            int triangles = ship.meshWithoutMounts().triangleCount();
            for (Mount mount : ship.mounts()) {
                Mesh own = ship.mesh(mount);
                triangles += own.triangleCount();
                Vector3f slack = new Vector3f(0.1f * own.bounds().longestSide());
                assertTrue(
                        new Bounds(
                                        new Vector3f(own.bounds().min()).sub(slack),
                                        new Vector3f(own.bounds().max()).add(slack))
                                .contains(new Vector3f()),
                        mount.name() + " is off its pivot");
                assertEquals(
                        mount.kind() == Mount.Kind.TURRET, mount.hardpoints().isEmpty());
                assertEquals(mount.kind() == Mount.Kind.BARREL, mount.carrier().isPresent());
                mount.carrier().ifPresent(carrier -> checkBarrel(mount, carrier));
                checkPivot(ship, mount, ship.pivots().get(ship.mounts().indexOf(mount)));
            }
            assertEquals(ship.mesh().triangleCount(), triangles);
            assertEquals(
                    ship.hardpoints(Hardpoint.Kind.ENGINE).size(),
                    ship.mounts().stream()
                            .filter(mount -> mount.kind() == Mount.Kind.ENGINE)
                            .count());
        });
    }

    @Test
    void aDreadnoughtsTurretsHaveRoomForTheirBarrels() {
        Recipes.forSeeds(Recipes.typed(Ships.recipe(1), "class=capital detail=fine"), SEEDS, ship -> {
            Surface rest = Surface.of(ship.meshWithoutMounts());
            for (Mount mount : ship.mounts()) {
                for (Hardpoint muzzle : mount.kind() == Mount.Kind.BARREL ? mount.hardpoints() : List.<Hardpoint>of()) {
                    Vector3d from = new Vector3d(muzzle.position());
                    double length = from.z - mount.pivot().z();
                    assertTrue(
                            rest.cast(from, new Vector3d(0, 0, -1)) > length && rest.windingAt(from) == 0,
                            mount.name());
                }
            }
        });
    }

    @Test
    void mountsAreMergedUnlessPivotsAreAskedFor() {
        Ship ship = Ships.recipe(1).preset("capital").generate();
        assertFalse(ship.mounts().isEmpty());
        assertEquals(List.of(), ship.pivots());
        assertEquals(
                ship.hash(),
                ship.recipe().with(Ships.MOUNTING, Mounting.PIVOTED).generate().hash());
    }

    @Test
    void anotherShipsMountIsRefused() {
        Mount foreign = Ships.recipe(2).generate().mounts().get(0);
        assertThrows(
                IllegalArgumentException.class, () -> Ships.recipe(1).generate().mesh(foreign));
    }

    private static void checkBarrel(Mount barrel, Mount carrier) {
        assertEquals(carrier.pivot().x(), barrel.pivot().x(), 1e-3, barrel.name() + " is on another turret");
        if (carrier.kind() == Mount.Kind.TURRET) {
            Vector3f raised = new Vector3f(0, 0, 1)
                    .rotateAxis(
                            0.5f,
                            barrel.axis().x(),
                            barrel.axis().y(),
                            barrel.axis().z());
            assertTrue(raised.dot(carrier.axis()) > 0.4, "a positive angle must lift " + barrel.name());
        }
    }

    private static void checkPivot(Ship ship, Mount mount, Pivot pivot) {
        assertEquals(mount.pivot(), pivot.origin().position());
        assertEquals(mount.carrier().map(Mount::name).orElse(null), pivot.parent());
        assertEquals(
                mount.hardpoints().stream().map(Hardpoint::position).toList(),
                pivot.markers().stream()
                        .map(index -> ship.markers().get(index).position())
                        .toList());
    }
}
