package dev.pcg.level.volume;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.data.BadInputException;
import dev.pcg.level.KeyColour;
import dev.pcg.level.RayHit;
import dev.pcg.level.Section;
import dev.pcg.level.Side;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.surface.Mesher;
import dev.pcg.level.tunnel.TunnelLevel;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Surface;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.Optional;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3ic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LatticeTest {
    /** A ball of cells, across eight sections. */
    private static final Lattice DOME =
            Lattice.of(24, 24, 24, 0.7f, (x, y, z) -> Vectors.length(x - 14, y - 15, z - 16) < 6.3);

    static List<Lattice> lattices() {
        return List.of(
                Tunnels.recipe(5).with(Tunnels.ROOMS, 4).generate().volume(),
                Grid.recipe(6)
                        .with(Grid.WIDTH, 18)
                        .with(Grid.HEIGHT, 5)
                        .with(Grid.LAYERS, 2)
                        .generate()
                        .volume(),
                DOME);
    }

    @ParameterizedTest
    @MethodSource("lattices")
    void facesPartCellsFromRockAndSealTheSameSpaceAsThePlainWalls(Lattice lattice) {
        MeshBuilder quads = new MeshBuilder().part("faces", Material.matte("rock", 0));
        for (Section section : lattice.sections()) {
            for (WallFace face : lattice.faces(section)) {
                Vector3ic cell = face.cell();
                Side side = face.side();
                assertEquals(section.id(), lattice.sectionAt(cell.x(), cell.y(), cell.z()));
                assertFalse(
                        lattice.isOpen(cell.x() + side.along(0), cell.y() + side.along(1), cell.z() + side.along(2)));
                assertEquals(cell, lattice.cellAt(new Vector3f(face.bounds().centre()).fma(0.01f, face.normal())));
                assertTrue(lattice.cellBounds(cell.x(), cell.y(), cell.z())
                        .contains(face.bounds().centre()));
                quads.face(face.corners());
            }
        }
        Surface faces = Surface.of(quads.build());
        Surface plain = Surface.of(Mesher.PLAIN.mesh(lattice));
        assertEquals(
                List.of(1, 1), List.of(faces.shells().size(), plain.shells().size()));
        assertTrue(plain.volume() < 0);
        assertEquals(1, faces.volume() / plain.volume(), 1e-6);
    }

    @ParameterizedTest
    @MethodSource("lattices")
    void distancesAndSweepsAgreeWithTheMesh(Lattice lattice) {
        Surface walls = Surface.of(Mesher.PLAIN.mesh(lattice));
        Rng rng = new Rng(1);
        for (int i = 0; i < 60; i++) {
            WallFace face = rng.pick(lattice.faces(rng.pick(lattice.sections())));
            Vector3f point = new Vector3f()
                    .set(rng.unitVector().mul(rng.uniform(0, 0.1)))
                    .add(face.bounds().centre())
                    .fma((float) rng.uniform(0.2, 0.5) * lattice.cellSize(), face.normal());
            float room = lattice.distanceToRock(point, Float.POSITIVE_INFINITY);
            assertEquals(lattice.isWall(point) ? 0 : distance(walls, point), room, 1e-4);
            assertEquals(room / 2, lattice.distanceToRock(point, room / 2));
            Vector3f way =
                    i % 3 == 0 ? new Vector3f(rng.pick(Side.ALL).direction()) : new Vector3f().set(rng.unitVector());
            assertEquals(
                    0, lattice.sweep(point, way, 1.01f * room, 1).orElseThrow().distance());
            if (room > 0) {
                float radius = (float) rng.uniform(0.1, 0.99) * room;
                RayHit hit = lattice.sweep(point, way, radius, Float.POSITIVE_INFINITY)
                        .orElseThrow();
                Vector3f stop = new Vector3f(point).fma(hit.distance(), way);
                assertEquals(radius, distance(walls, stop), 1e-3);
                assertEquals(
                        0, new Vector3f(hit.point()).fma(radius, hit.normal()).distance(stop), 1e-3);
                for (int step = 0; step < 20; step++) {
                    assertTrue(lattice.distanceToRock(point.lerp(stop, step / 20f, new Vector3f()), 99) >= radius);
                }
                assertEquals(Optional.empty(), lattice.sweep(point, way, radius, 0.9f * hit.distance()));
            }
        }
    }

    @Test
    void aLocksFrameHasItsColour() {
        TunnelLevel mine = Tunnels.recipe(1).with(Tunnels.KEYS, 1).generate();
        Lattice lattice = mine.volume();
        List<WallFace> frames = mine.sections().stream()
                .flatMap(section -> lattice.faces(section).stream())
                .filter(WallFace::isDoorFrame)
                .toList();
        assertEquals(4 * mine.doors().size(), frames.size());
        assertEquals(
                4, frames.stream().filter(face -> face.lock() == KeyColour.RED).count());
    }

    @Test
    void refusesWhatItCannotHold() {
        assertThrows(BadInputException.class, () -> Lattice.of(0, 1, 1, 1, (x, y, z) -> true));
        assertThrows(BadInputException.class, () -> Lattice.of(9999, 9999, 9999, 1, (x, y, z) -> true));
        assertThrows(BadInputException.class, () -> Lattice.of(2, 2, 2, Float.NaN, (x, y, z) -> true));
        assertThrows(BadInputException.class, () -> Lattice.of(2, 2, 2, 1, (x, y, z) -> false));
        Section foreign = new Section(99, "room_99", DOME.bounds(), null);
        assertEquals(
                "there is no section 99; sections are numbered from 0 to 7",
                assertThrows(IndexOutOfBoundsException.class, () -> DOME.faces(foreign))
                        .getMessage());
    }

    private static double distance(Surface walls, Vector3fc point) {
        Vector3d nearest = new Vector3d();
        return walls.triangles().stream()
                .mapToDouble(face -> {
                    Intersectiond.findClosestPointOnTriangle(
                            face.a(), face.b(), face.c(), new Vector3d(point), nearest);
                    return nearest.distance(new Vector3d(point));
                })
                .min()
                .orElseThrow();
    }
}
