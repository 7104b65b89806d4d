package dev.pcg.game.mode.raid.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.combat.Supply;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.mode.raid.rules.content.FoeType;
import dev.pcg.game.mode.raid.rules.content.Part;
import dev.pcg.game.mode.raid.rules.content.RaidBiome;
import dev.pcg.game.mode.raid.rules.symbol.FoeState;
import dev.pcg.game.mode.raid.view.model.EnemyShapes;
import dev.pcg.game.mode.raid.view.model.GearShapes;
import dev.pcg.game.mode.raid.view.model.PartShapes;
import dev.pcg.game.mode.raid.view.model.Sculpt;
import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Mesh;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class RaidLooksTest {
    @Test
    void everyEnemyAndPartHasAShapeThatWearsAwayAndComesApart() {
        List<Sculpt> shapes = Stream.concat(
                        FoeType.ALL.stream().map(foe -> EnemyShapes.of(foe.id(), false)),
                        Part.Kind.ALL.stream().map(PartShapes::of))
                .toList();
        for (Sculpt shape : shapes) {
            Mesh whole = shape.body(0);
            int triangles = whole.triangleCount()
                    + shape.rotor().map(Mesh::triangleCount).orElse(0);
            List<Sculpt.Fragment> fragments = shape.fragments();
            assertTrue(fragments.size() >= 2);
            assertEquals(
                    triangles,
                    fragments.stream()
                            .mapToInt(fragment -> fragment.mesh().triangleCount())
                            .sum());
            assertTrue(volume(whole) > 0, "its faces point outward");
        }
        Sculpt drone = shapes.get(0);
        assertTrue(drone.body(FoeState.WORST_DAMAGE).triangleCount()
                < drone.body(0).triangleCount());
    }

    @Test
    void noTwoEnemiesCryAlikeAndNoTwoBiomesShareTheirAirOrMusic() {
        assertEquals(
                FoeType.ALL.size(),
                FoeType.ALL.stream()
                        .map(foe -> RaidSounds.voiceOf(foe.position()).cry())
                        .distinct()
                        .count());
        assertEquals(
                RaidBiome.ALL.size(),
                RaidBiome.ALL.stream().map(RaidSounds::musicStyle).distinct().count());
        assertEquals(
                RaidBiome.ALL.size(),
                RaidBiome.ALL.stream()
                        .map(biome -> BiomeAir.of(biome).air())
                        .distinct()
                        .count());
    }

    @Test
    void allGearHasAShape() {
        Slot.ALL.forEach(slot ->
                assertTrue(volume(GearShapes.item(slot, 0xFFFFFF).body(0)) > 0, slot.name()));
        Supply.ALL.forEach(supply ->
                assertTrue(volume(GearShapes.supply(supply, 0xFFFFFF).body(0)) > 0, supply.name()));
    }

    private static double volume(Mesh mesh) {
        float[] places = mesh.vertexArray(Attribute.POSITION);
        List<Vector3f> corners = IntStream.of(mesh.indexArray())
                .mapToObj(i -> new Vector3f(places[3 * i], places[3 * i + 1], places[3 * i + 2]))
                .toList();
        return IntStream.range(0, mesh.triangleCount())
                .mapToDouble(
                        i -> corners.get(3 * i).cross(corners.get(3 * i + 1)).dot(corners.get(3 * i + 2)) / 6)
                .sum();
    }
}
