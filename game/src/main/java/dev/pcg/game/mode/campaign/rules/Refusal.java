package dev.pcg.game.mode.campaign.rules;

import java.util.List;

/** Why an order cannot be carried out. Replays store them by position. */
public enum Refusal {
    NONE(""),
    NO_MASS("Not enough mass"),
    NO_ENERGY("Not enough energy"),
    NO_ROOM("It costs more than you can hold: build storage"),
    NO_PARTS("Raid mines and stations for its three parts"),
    ONE_IS_ENOUGH("You have one already"),
    SLOT_TAKEN("Choose an empty slot"),
    NOTHING_TO_DO("There is nothing to do that to"),
    TOO_STRONG("Too strong for your engines"),
    UNKNOWN_BODY("That is beyond your sensors"),
    NO_ROUTE("No safe route just now: wait, or choose another"),
    UNDER_WAY("Cancel the plan that is under way first"),
    NO_RESEARCH("Not enough research");

    public static final List<Refusal> ALL = List.of(values());

    public final String text;

    Refusal(String text) {
        this.text = text;
    }
}
