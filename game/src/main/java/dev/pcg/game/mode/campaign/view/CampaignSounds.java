package dev.pcg.game.mode.campaign.view;

import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.audio.Sound;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.mode.campaign.rules.CampaignEvent;

/** The sounds of the events of a campaign's orbit. */
public final class CampaignSounds {
    private CampaignSounds() {}

    public static void play(Event event, Audio audio) {
        if (!(event.kind instanceof CampaignEvent kind)) {
            return;
        }
        switch (kind) {
            case BURN -> audio.effect(Sound.BURN, null, Math.min(1, 0.4 + event.direction.length() / 8));
            case MODULE_BUILT -> audio.effect(Sound.BUILD, null, 0.9);
            case MODULE_DEMOLISHED -> audio.effect(Sound.RAM, null, 0.8);
            case MASS_SPENT -> audio.pickup(Sound.RED_SHARD);
            case ROCK_COLLECTED -> audio.pickup(Sound.ABSORB);
            case ROCK_DOCKED, SITE_REACHED -> audio.effect(Sound.LATCH, null, 1);
            case ROCK_SHATTERED -> audio.effect(Sound.SHATTER, null, 0.8);
            case ROCK_SHOT, RAIDER_DESTROYED -> audio.effect(Sound.EXPLOSION, null, 0.4);
            case ROCK_LOST -> audio.effect(Sound.FLING, event.position, 0.5);
            case ROCKS_COLLIDED -> audio.effect(Sound.BUMP, event.position, 1);
            case BASE_HIT -> {
                audio.startBattle();
                audio.effect(Sound.HURT, null, Math.min(1, 0.3 + event.value / 10.0));
            }
            case DEFENCE_FIRED -> audio.effect(Sound.PLASMA, null, 0.6);
            case RAIDER_FIRED -> audio.effect(Sound.ENEMY_SHOT, null, 0.5);
            case STORY_TOLD -> audio.signal(Sound.OMEN);
            case CHOICE_MADE -> audio.signal(Sound.MENU_CHOOSE);
            case PLAN_UPSET -> audio.signal(Sound.ALARM);
            case ORDER_REFUSED -> audio.signal(Sound.REFUSED);
            case ZONE_LEFT -> audio.signal(Sound.SIREN);
            case HOLE_ENTERED -> audio.signal(Sound.JUMP);
            case BASE_DESTROYED -> audio.effect(Sound.EXPLOSION, null, 1);
        }
    }
}
