package dev.pcg.game.combat.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.random.Rng;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class FacingTest {
    @Test
    void eachViewIsChosenFromWhereItWasBakedHoweverTheShipIsTurned() {
        Rng rng = new Rng(1);
        Transform ship = new Transform();
        for (int i = 0; i < 20 * Facing.VIEWS; i++) {
            int view = i % Facing.VIEWS;
            boolean otherSide = rng.chance(0.5);
            ship.turn(rng.unitVector(), 2);
            Vector3d toViewer =
                    ship.rotation.transform(new Vector3d(Facing.viewer(view)).mul(otherSide ? -1 : 1, 1, 1));
            Facing facing = Facing.of(ship.forward(new Vector3d()), ship.up(new Vector3d()), toViewer);
            assertEquals(view, facing.view());
            assertTrue(facing.mirrored() == otherSide || facing.turn() % (Facing.TURNS - 1) == 0);
        }
    }
}
