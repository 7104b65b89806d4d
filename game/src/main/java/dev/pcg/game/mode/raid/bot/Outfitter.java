package dev.pcg.game.mode.raid.bot;

import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.gear.Offer;
import dev.pcg.game.mode.raid.rules.gear.Workshop;
import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import dev.pcg.item.Item;
import dev.pcg.random.Rng;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The bot's choices of gear and of sites: what to fit, salvage, buy and craft, and where to go. */
final class Outfitter {
    private static final int SPARE_SUPPLIES = 3;
    private static final double WORTH_REPAIRING = 0.85;
    private static final double WORTH_BUYING = 1.15;

    private final RaidRules raid;
    private final Career career;
    private final Rng rng;
    private final boolean playsOn;
    private int sorted;

    /** It plays on past the ending only if asked to. */
    Outfitter(RaidRules raid, Rng rng, boolean playsOn) {
        this.raid = raid;
        this.rng = rng;
        this.playsOn = playsOn;
        career = raid.career();
    }

    /** Returns whether the tick goes on an order, with the world standing still. */
    boolean manage(Command command) {
        if (sorted != career.hold.size() || raid.isDocked()) {
            sorted = -1;
            Offer offer = sortHold().or(this::shop).orElse(null);
            if (offer != null) {
                command.order(offer.order(), offer.value());
                return true;
            }
            sorted = career.hold.size();
        }
        if (raid.canRetire() && !playsOn) {
            command.order(RaidOrder.RETIRE, 0);
        } else if (raid.isDocked()) {
            command.order(RaidOrder.LAUNCH, rng.below(raid.sites().size()));
        }
        return raid.isDocked();
    }

    private Optional<Offer> sortHold() {
        int supplies = 0;
        for (int place = 0; place < career.hold.size(); place++) {
            Item item = career.hold.get(place);
            if (Slot.of(item) != Slot.SUPPLY || ++supplies > SPARE_SUPPLIES) {
                Slot replaced = rivalOf(item);
                boolean isBetter = Slot.of(item) != Slot.SUPPLY && Appraisal.worth(item) > worthOf(replaced);
                int value =
                        isBetter && replaced != Slot.of(item) ? RaidOrder.pair(place, replaced.ordinal() + 1) : place;
                return raid.workshop().forStowed(place).stream()
                        .filter(offer -> offer.order() == (isBetter ? RaidOrder.EQUIP : RaidOrder.SALVAGE)
                                && offer.value() == value)
                        .findFirst();
            }
        }
        return Optional.empty();
    }

    /** The slot whose item it would take the place of. */
    private Slot rivalOf(Item item) {
        Slot slot = Slot.of(item);
        return career.fitted(slot) != null || career.hasRoomFor(slot)
                ? slot
                : guns().min(Comparator.comparingDouble(this::worthOf)).orElseThrow();
    }

    private Optional<Offer> shop() {
        Workshop workshop = raid.workshop();
        if (!raid.isDocked()) {
            return Optional.empty();
        }
        Slot best = guns().max(Comparator.comparingDouble(this::worthOf)).orElseThrow();
        return Stream.of(workshop.services(), workshop.shop(), workshop.forFitted(best))
                .flatMap(List::stream)
                .filter(offer -> offer.isAvailable() && wants(offer))
                .min(Comparator.comparingInt(offer -> offer.order() == RaidOrder.REPAIR ? 0 : offer.price()));
    }

    private boolean wants(Offer offer) {
        Item item = offer.item();
        return switch (offer.order()) {
            case REPAIR -> career.hull < WORTH_REPAIRING * career.loadout().hull();
            case UPGRADE -> !Tuning.RUN.upgrades().get(offer.value()).stat().equals("thrust");
            case BUY ->
                item != null
                        && (Slot.of(item) == Slot.SUPPLY
                                ? career.loadout().supplyCharges() < 2
                                : Appraisal.worth(item) > WORTH_BUYING * worthOf(rivalOf(item)));
            case ADD_AFFIX, RAISE_RARITY -> true;
            default -> false;
        };
    }

    private Stream<Slot> guns() {
        return Slot.WEAPONS.stream().filter(slot -> career.fitted(slot) != null);
    }

    private double worthOf(Slot slot) {
        Item item = career.fitted(slot);
        return item == null ? 0 : Appraisal.worth(item);
    }
}
