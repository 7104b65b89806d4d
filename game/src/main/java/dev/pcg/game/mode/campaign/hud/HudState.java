package dev.pcg.game.mode.campaign.hud;

import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.campaign.rules.BaseModule;
import dev.pcg.game.mode.campaign.rules.Ids;
import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** What a person has pointed at and chosen, which the rules need not know, and all that can be clicked in this frame. */
public final class HudState {
    public static final List<Integer> WARPS = List.of(0, 1, 4, 16, 32);
    public static final int USUAL_WARP = 1;

    /** A place to click, in the overlay's points. */
    public record Spot(String name, Box box, Intent intent, int value) {}

    /** How a button looks. One that is off can still be clicked, and the rules then say why not. */
    enum Tone {
        OFF,
        PLAIN,
        ON,
        /** It pulses, as the next thing to do. */
        URGED
    }

    public final Vector2f pointer = new Vector2f(-1);
    public int warp = USUAL_WARP;
    public int slot = 1;
    /** The answer to an event that keys have moved to, or -1, so that a key meant for something else chooses none. */
    public int choice = -1;

    /** It was asked for once, and waits to be asked again. */
    public boolean isDemolishing;
    /** The row of the build list that is chosen. */
    public BaseModule module = BaseModule.RESEARCH;

    final Overlay overlay;
    private final Bindings bindings;
    private final List<Spot> spots = new ArrayList<>();
    private @Nullable Spot hovered;
    private double seconds;

    public HudState(Overlay overlay, Bindings bindings) {
        this.overlay = overlay;
        this.bindings = bindings;
    }

    /** Starts a frame. */
    public void clear(double frameSeconds) {
        hovered = underPointer().orElse(null);
        spots.clear();
        seconds += frameSeconds;
    }

    public List<Spot> spots() {
        return Collections.unmodifiableList(spots);
    }

    /** Buttons come before their panes, and those before the world, where the nearest thing wins. */
    public Optional<Spot> underPointer() {
        return spots.stream()
                .filter(spot -> spot.box.contains(pointer))
                .min(Comparator.<Spot>comparingInt(spot -> switch (spot.intent) {
                            case NOTHING -> 1;
                            case DRAG_BURN, CHOOSE_SLOT -> 2;
                            case TARGET -> spot.value == Ids.NONE ? 0 : 3;
                            default -> spot.name.equals("base") ? 3 : 0;
                        })
                        .thenComparingDouble(spot -> pointer.distance(
                                spot.box.x() + spot.box.width() / 2, spot.box.y() + spot.box.height() / 2)));
    }

    /** An opacity that swells and fades, about once a second. */
    float pulse() {
        return (float) (0.7 + 0.3 * Math.cos(5 * seconds));
    }

    String key(Action action) {
        return bindings.label(action);
    }

    /** Returns whether the pointer is on it. */
    boolean offer(String name, Box box, Intent intent, int value) {
        spots.add(new Spot(name, box, intent, value));
        return hovered != null && hovered.name.equals(name);
    }

    /** Draws a pane with whatever is painted on it. */
    void pane(String name, Box place, Object shows, float opacity, BiConsumer<Canvas, Box> painter) {
        offer(name, place, Intent.NOTHING, 0);
        overlay.part(name, place.width(), place.height(), shows, (canvas, box) -> {
                    Style.pane(canvas, box);
                    painter.accept(canvas, box);
                })
                .at(place.x(), place.y(), opacity);
    }

    /** The key is shown at its right, unless it is empty. */
    void button(String name, Box place, String label, String key, Tone tone, Intent intent, int value) {
        boolean isHovered = offer(name, place, intent, value);
        overlay.part(name, place.width(), place.height(), List.of(label, key, tone, isHovered), (canvas, box) -> {
                    boolean isLit = tone == Tone.ON || tone == Tone.URGED;
                    int colour = tone == Tone.OFF ? Style.faded(Style.FAINT, 0.6) : isLit ? Style.ACCENT : Style.TEXT;
                    canvas.fill(box, 4, Style.GLASS);
                    canvas.fill(box, 4, Style.faded(colour, (isLit ? 0.16 : 0.06) + (isHovered ? 0.16 : 0)));
                    canvas.stroke(box, 4, Style.faded(colour, isLit || isHovered ? 0.9 : 0.3));
                    canvas.text(label, key.isEmpty() ? box : box.span(12, 0), key.isEmpty() ? 0.5f : 0, 14, colour);
                    canvas.text(key, box.span(0, -10), 1, 11.5f, Style.FAINT);
                })
                .at(place.x(), place.y(), 1);
        if (tone == Tone.URGED) {
            overlay.part(name + " glow", place.width() + 10, place.height() + 10, "", (canvas, box) -> {
                        for (int ring = 0; ring < 5; ring++) {
                            canvas.stroke(
                                    box.inset(ring, ring),
                                    9 - ring,
                                    Style.faded(Style.ACCENT, 0.04 * (ring + 1) * (ring + 1)));
                        }
                    })
                    .at(place.x() - 5, place.y() - 5, pulse());
        }
    }

    static String tenths(double number) {
        return String.format(Locale.ROOT, "%.1f", number);
    }

    static String signed(double number) {
        return (number < 0 ? "−" : "+") + tenths(Math.abs(number));
    }

    static String seconds(int ticks) {
        return (ticks + World.TICKS_PER_SECOND - 1) / World.TICKS_PER_SECOND + " s";
    }
}
