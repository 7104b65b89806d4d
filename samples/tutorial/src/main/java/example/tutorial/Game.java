package example.tutorial;

import dev.pcg.level.tiles.Autotiler;
import dev.pcg.level.tiles.Flips;
import dev.pcg.level.tiles.StandardTiles;
import dev.pcg.level.tiles.TileLayer;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** Draws a quest in a window, with pcg's own tiles. The arrow keys walk. */
@SuppressWarnings("serial")
public final class Game extends JPanel {
    private static final int TILE = StandardTiles.SIZE;
    private static final int TILE_ON_SCREEN = 2 * TILE;
    private static final Autotiler TILER = Autotiler.standard();

    private final BufferedImage art;
    private final Path plan;
    private int depth;
    Quest quest;
    private TileLayer ground;

    Game(Path plan) {
        this.plan = plan;
        quest = new Quest(plan, depth);
        ground = TILER.tile(quest.level, 0);
        int width = StandardTiles.COLUMNS * TILE;
        art = new BufferedImage(width, StandardTiles.WHOLE.rows() * TILE, BufferedImage.TYPE_INT_ARGB);
        art.setRGB(0, 0, width, art.getHeight(), StandardTiles.WHOLE.pixels(), 0, width);
        setBackground(new Color(0x11151C));
        setPreferredSize(new Dimension(960, 600));
    }

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            Game game = new Game(Path.of("temple.json"));
            JFrame window = new JFrame("Temple");
            window.addKeyListener(new KeyAdapter() {
                @Override
                public void keyPressed(KeyEvent key) {
                    game.press(key.getKeyCode());
                }
            });
            window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
            window.add(game);
            window.pack();
            window.setVisible(true);
        });
    }

    void press(int key) {
        boolean isOut = switch (key) {
            case KeyEvent.VK_LEFT -> quest.step(-1, 0);
            case KeyEvent.VK_RIGHT -> quest.step(1, 0);
            case KeyEvent.VK_UP -> quest.step(0, -1);
            case KeyEvent.VK_DOWN -> quest.step(0, 1);
            default -> false;
        };
        if (isOut) {
            quest = new Quest(plan, ++depth);
            ground = TILER.tile(quest.level, 0);
        }
        repaint();
    }

    @Override
    protected void paintComponent(Graphics screen) {
        super.paintComponent(screen);
        for (int y = 0; y < ground.height(); y++) {
            for (int x = 0; x < ground.width(); x++) {
                draw(screen, ground.at(x, y), x, y);
                draw(screen, quest.map.doorAt(x, y).map(TILER::spriteOf).orElse(0), x, y);
            }
        }
        quest.things.forEach((tile, thing) -> draw(screen, TILER.spriteOf(thing), tile.x(), tile.y()));
        draw(screen, TILER.spriteOf(quest.player), quest.at.x(), quest.at.y());
        screen.setColor(Color.WHITE);
        screen.drawString("Floor " + (depth + 1) + "    Keys: " + quest.keys.size(), 12, 20);
    }

    /** Tiles are numbered from 1, and 0 is none. The player stays in the middle of the window. */
    private void draw(Graphics screen, int tile, int x, int y) {
        int id = (tile & Flips.NUMBER) - 1;
        if (id >= 0) {
            screen.drawImage(
                    art.getSubimage(id % StandardTiles.COLUMNS * TILE, id / StandardTiles.COLUMNS * TILE, TILE, TILE),
                    getWidth() / 2 + (x - quest.at.x()) * TILE_ON_SCREEN,
                    getHeight() / 2 + (y - quest.at.y()) * TILE_ON_SCREEN,
                    TILE_ON_SCREEN,
                    TILE_ON_SCREEN,
                    null);
        }
    }
}
