package dev.pcg.level.volume.carve;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.Recipes;
import dev.pcg.level.Level;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.surface.Mesher;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Mesh;
import dev.pcg.random.Rng;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CarvedLatticeTest {
    static List<Level> levels() {
        return List.of(
                Tunnels.recipe(1).generate(),
                Grid.recipe(1).preset("tower").generate(),
                Recipes.typed(Grid.recipe(2), "width=9 height=9 layers=3 loops=40 keys=2")
                        .generate(),
                Recipes.typed(Dungeon.recipe(1), "rooms=6 floors=2 theme=plain").generate());
    }

    @ParameterizedTest
    @MethodSource("levels")
    void aWindowHasTheLabelsOfItsCells(Level level) {
        CarvedLattice lattice = (CarvedLattice) level.volume();
        Rng rng = new Rng(1);
        for (int trial = 0; trial < 40; trial++) {
            Block extent = lattice.pieceOf(rng.pick(level.sections())).extent();
            Cell corner = extent.grown(3).cell(rng.below(extent.grown(3).volume()));
            Block window = Block.sized(corner, rng.between(1, 12), rng.between(1, 7), rng.between(1, 12));
            int[] labels = lattice.cavity().labelsIn(window);
            for (int index = 0; index < labels.length; index++) {
                assertEquals(lattice.cavity().labelAt(window.cell(index)), labels[index]);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("levels")
    void theWholeMeshIsThatOfEachSectionInTurn(Level level) {
        Mesh whole = level.mesh();
        Mesh bySection = Mesher.PLAIN.mesh(level.volume());
        assertEquals(bySection.parts(), whole.parts());
        assertArrayEquals(bySection.indexArray(), whole.indexArray());
        assertArrayEquals(bySection.vertexArray(Attribute.POSITION), whole.vertexArray(Attribute.POSITION));
    }
}
