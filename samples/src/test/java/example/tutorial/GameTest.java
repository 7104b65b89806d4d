package example.tutorial;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.level.SpawnKind;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.junit.jupiter.api.Test;

class GameTest {
    private static final Map<Integer, Vector2ic> ARROWS = Map.of(
            KeyEvent.VK_LEFT, new Vector2i(-1, 0),
            KeyEvent.VK_RIGHT, new Vector2i(1, 0),
            KeyEvent.VK_UP, new Vector2i(0, -1),
            KeyEvent.VK_DOWN, new Vector2i(0, 1));

    private final Game game = new Game(Path.of("tutorial/temple.json"));

    @Test
    void theExitNeedsTheKeyAndLeadsToAnotherFloor() {
        for (int floor = 0; floor < 5; floor++) {
            Quest quest = game.quest;
            walkToward(SpawnKind.EXIT);
            assertSame(quest, game.quest);
            walkToward(SpawnKind.KEY);
            assertEquals(1, quest.keys.size());
            walkToward(SpawnKind.EXIT);
            assertNotEquals(quest.level.hash(), game.quest.level.hash());
        }
    }

    @Test
    void itDrawsTheTiles() {
        BufferedImage screen = new BufferedImage(320, 320, BufferedImage.TYPE_INT_RGB);
        game.setSize(320, 320);
        game.paint(screen.getGraphics());
        int[] belowTheText = screen.getRGB(0, 64, 320, 256, null, 0, 320);
        assertTrue(Arrays.stream(belowTheText).distinct().count() > 10);
    }

    /** Presses the keys for a shortest way, as if no door were locked, and stops where the game refuses a step. */
    private void walkToward(SpawnKind kind) {
        Quest quest = game.quest;
        Vector2ic goal = quest.map.tileOf(quest.level.spawns(kind).get(0));
        Map<Vector2ic, Integer> keyAt = new HashMap<>();
        Deque<Vector2ic> edge = new ArrayDeque<>(List.of(goal));
        while (!edge.isEmpty()) {
            Vector2ic to = edge.remove();
            ARROWS.forEach((key, step) -> {
                Vector2ic from = new Vector2i(to).sub(step);
                if (!quest.map.isWall(from.x(), from.y()) && keyAt.putIfAbsent(from, key) == null) {
                    edge.add(from);
                }
            });
        }
        for (Vector2ic last = null; !quest.at.equals(goal) && !quest.at.equals(last); ) {
            last = quest.at;
            game.press(keyAt.get(last));
        }
    }
}
