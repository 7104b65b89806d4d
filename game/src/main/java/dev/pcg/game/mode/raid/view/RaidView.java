package dev.pcg.game.mode.raid.view;

import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.view.Effects;
import dev.pcg.game.combat.view.ModeView;
import dev.pcg.game.combat.view.SignalColours;
import dev.pcg.game.combat.view.StageView;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.render.Renderer;
import dev.pcg.game.engine.render.scene.Particles;
import dev.pcg.game.engine.render.scene.Scene;
import dev.pcg.game.engine.render.scene.Spray;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Look;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import java.util.Locale;
import java.util.Set;

/** What a raid adds to the view of a level. */
public final class RaidView implements ModeView {
    private static final Set<Look> MARKED =
            Set.of(RaidLook.KEY, CombatLook.DOOR, RaidLook.CHEST, RaidLook.REACTOR, RaidLook.EXIT);

    private final Fixtures fixtures;
    private final Effects effects;
    private final Particles particles;

    public RaidView(Renderer renderer, StageView stage) {
        effects = stage.effects();
        particles = renderer.particles;
        fixtures = new Fixtures(stage.stage().level(), renderer, stage.sprites(), effects);
    }

    @Override
    public void react(Event event) {
        if (!(event.kind instanceof RaidEvent kind)) {
            return;
        }
        switch (kind) {
            case CHEST_OPENED, KEY_TAKEN ->
                particles.emit(Spray.GLITTER, event.position, Scene.NO_STREAK, SignalColours.HEADLIGHT);
            case COUNTDOWN -> effects.jolt(0.7f, 0.5f);
            case REACTOR_DESTROYED -> effects.explode(event, true);
            default -> {}
        }
    }

    @Override
    public String news(Event event) {
        if (event.kind == RaidEvent.KEY_TAKEN) {
            return RaidGauges.keyName(event.value).toUpperCase(Locale.ROOT) + " KEYCARD";
        }
        return event.kind == RaidEvent.REACTOR_DESTROYED ? "MELTDOWN" : "";
    }

    @Override
    public void submit(Figure figure) {
        fixtures.submit(figure);
    }

    @Override
    public boolean isMarked(Figure figure) {
        return MARKED.contains(figure.appearance.look);
    }

    @Override
    public void mark(Figure figure) {
        fixtures.mark(figure);
    }

    @Override
    public void drawGauges(Overlay overlay, Snapshot view, Bindings bindings) {
        RaidGauges.draw(overlay, view, bindings);
    }

    @Override
    public void close() {
        fixtures.close();
    }
}
