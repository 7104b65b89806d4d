package dev.pcg.game.mode.raid.view;

import dev.pcg.game.combat.view.Effects;
import dev.pcg.game.combat.view.SignalColours;
import dev.pcg.game.engine.render.scene.DrawList;
import dev.pcg.game.engine.render.scene.Particles;
import dev.pcg.game.engine.render.scene.Spray;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.mode.raid.rules.content.FoeType;
import dev.pcg.game.mode.raid.rules.content.Hazard;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.gl.render.Tint;
import dev.pcg.random.Rng;
import java.util.Locale;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What is seen of a raid's own events, and the headlines that they make. */
final class RaidEffects {
    private static final Tint LIGHTNING = Tint.of(0x90C8FF);
    private static final Tint RAIL = Tint.of(0xFF2850);
    private static final Tint HEALING = Tint.of(0x30FF70);
    private static final Tint BROOD = Tint.of(0xA0F020);
    private static final float PART_EXPLOSION = 0.6f;
    private static final int ARC_KINKS = 7;
    private static final Spray GRIT = new Spray(60, 0.6f, 0.04f, 9, 1.4f, 0.15f, 9, 0.5f, 0, 0.03f, 0);
    private static final Vector3dc DOWN = new Vector3d(0, -1, 0);

    private final Effects effects;
    private final Particles particles;
    private final Rng rng = new Rng(2);

    RaidEffects(Effects effects, Particles particles) {
        this.effects = effects;
        this.particles = particles;
    }

    static String news(Event event) {
        if (event.kind == CoreEvent.SECRET_FOUND) {
            return "SECRET FOUND";
        }
        if (!(event.kind instanceof RaidEvent kind)) {
            return "";
        }
        String text = switch (kind) {
            case KEY_TAKEN -> RaidGauges.keyName(event.value) + " keycard";
            case REACTOR_DESTROYED -> "Meltdown";
            case SHORTCUT_OPENED -> "Shortcut opened";
            case DOOR_REFUSED -> event.value < 0 ? "It will not open from here" : "";
            case LOCKDOWN -> "Lockdown";
            case LOCKDOWN_LIFTED -> "Lockdown lifted";
            case STOLEN -> "A thief has robbed you";
            case RECOVERED -> event.value + " scrap recovered";
            case FOE_WOKE ->
                FoeType.at(event.value).tier() == FoeType.Tier.BOSS
                        ? FoeType.at(event.value).name()
                        : "";
            case BOSS_DESTROYED -> FoeType.at(event.value).name() + " has fallen";
            default -> "";
        };
        return text.toUpperCase(Locale.ROOT);
    }

    void react(Event event) {
        if (!(event.kind instanceof RaidEvent kind)) {
            return;
        }
        Vector3dc at = new Vector3d(event.position);
        switch (kind) {
            case CHEST_OPENED, KEY_TAKEN, RECOVERED, STOLEN -> burst(event, Spray.GLITTER, Fixtures.GOLD, 0);
            case ARC -> arc(at, event.direction);
            case AIM -> effects.beam(at, event.direction, RAIL, event.value > 0 ? 0.11 : 0.045, 0.12f);
            case RAIL -> {
                effects.beam(at, event.direction, RAIL, 0.45, 0.45f);
                effects.flash(at, RAIL, 8, 12, 2, 0.3f);
                particles.emit(Spray.SPARKS, at.add(event.direction, new Vector3d()), DrawList.NO_STREAK, RAIL);
            }
            case HEAL_BEAM -> effects.beam(at, event.direction, HEALING, 0.18, 0.35f);
            case RICOCHET -> burst(event, Spray.SPARKS, SignalColours.PLAYER_FIRE, 0);
            case SHOT_BLOCKED -> burst(event, Spray.SPARKS, EnemyFigures.FORCE_FIELD, 1.2f);
            case SHIELD_BROKEN -> effects.flash(at, EnemyFigures.FORCE_FIELD, 6, 12, 5, 0.4f);
            case FOE_FIRED -> effects.flash(at, SignalColours.FIRE, 4, 7, 0, 0.14f);
            case FOE_DASHED -> burst(event, Spray.DUST, SignalColours.FIRE, 3);
            case FOE_STUNNED -> burst(event, Spray.SPARKS, SignalColours.HEADLIGHT, 3);
            case FOE_REVEALED -> burst(event, Spray.GLITTER, Fixtures.WARP, 3);
            case FOE_HATCHED -> burst(event, Spray.SPARKS, BROOD, 2);
            case PART_DESTROYED, BOSS_PART_DESTROYED -> effects.explode(event, PART_EXPLOSION);
            case BOSS_PHASE -> {
                burst(event, Spray.EMBERS, RAIL, 16);
                effects.jolt(0, 1);
            }
            case HAZARD_SHATTERED ->
                burst(
                        event,
                        event.value == Hazard.ICICLE.ordinal() ? Spray.GLITTER : Spray.SMOKE,
                        SignalColours.SMOKE,
                        3);
            case MISSILE_FIRED, MINE_LAID -> effects.jolt(0, 0.35f);
            case LOCKDOWN -> effects.jolt(0.6f, 0.6f);
            case QUAKE -> {
                effects.jolt(0, 0.8f + 0.16f * event.value);
                particles.emit(GRIT, at.add(0, 4, 0, new Vector3d()), DOWN, SignalColours.SMOKE);
            }
            case REACTOR_DESTROYED, BOSS_DESTROYED -> {
                effects.explode(event, Effects.HUGE);
                effects.jolt(0, 2.5f);
            }
            default -> {}
        }
    }

    private void burst(Event event, Spray spray, Tint colour, float wave) {
        particles.emit(spray, event.position, event.direction, colour);
        effects.flash(new Vector3d(event.position), colour, 4, 6 + wave, wave, 0.25f + 0.04f * wave);
    }

    private void arc(Vector3dc start, Vector3dc whole) {
        Vector3dc from = start;
        for (int kink = 1; kink <= ARC_KINKS; kink++) {
            Vector3d to = start.fma((double) kink / ARC_KINKS, whole, new Vector3d());
            to.fma(kink < ARC_KINKS ? 0.06 * whole.length() : 0, rng.unitVector());
            effects.beam(from, to.sub(from, new Vector3d()), LIGHTNING, 0.13, 0.22f);
            from = to;
        }
        effects.flash(from, LIGHTNING, 5, 8, 0, 0.2f);
    }
}
