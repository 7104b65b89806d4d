package dev.pcg.game.mode.campaign.rules;

import java.util.List;

/** What the player is told, one card at a time. Replays store them by position. */
public enum Story {
    CRASH(
            "The last light",
            "Every star has gone into one black hole, and the rest of the universe is following. Your ship came down"
                    + " on this rock and scattered its jump device. Build it again, compute the entry, and dive.",
            Span.MILESTONE),
    COLLAPSE(
            "The edge is coming",
            "Space is folding up from the outside in. Beyond the red ring nothing holds together for long, and the"
                    + " ring has begun to close.",
            Span.MILESTONE),
    PART_FOUND(
            "A part of the jump device",
            "It was wired into their reactor, and it still hums. You tow it home with all the mass that you can carry.",
            Span.MILESTONE),
    BEACON(
            "A faint beacon",
            "Another part of your jump device has drifted into orbit, and someone has moved in round it. Your sensors will show it when it comes near.",
            Span.MILESTONE),
    SPOILS("Salvage", "No part of yours was in there, but the ruins are good mass.", Span.MILESTONE),
    WRECKED(
            "Shot down",
            "The escape pod makes it home with your gear. A new ship will take 4 mass when you next fly in.",
            Span.MILESTONE),
    ENTRY_COMPUTED(
            "The entry is computed",
            "There is one way through, no wider than a thought, and now you know it. Research has nothing more to"
                    + " do: its modules can be demolished.",
            Span.MILESTONE),
    STORM(
            "Asteroid storm",
            "A moon has been torn apart, and its splinters are crossing your orbit. Shoot them down, or burn out of"
                    + " their way.",
            Span.TIMED),
    RAIDERS(
            "Raiders",
            "Others want to leave too, and find it quicker to take than to build. They will shoot and steal until"
                    + " they are destroyed or have had enough.",
            Span.TIMED),
    FLARE(
            "The disc flares",
            "The hole is eating the last of a star. Energy collectors give three times as much, but the glare halves"
                    + " the range of your sensors.",
            Span.TIMED),
    TIDE(
            "A gravity wave",
            "Something vast has fallen in on the far side, and the hole rings like a bell. It pulls 12% harder until"
                    + " it settles: check your orbit.",
            Span.TIMED),
    PILGRIMS(
            "Pilgrims",
            "A ship of strangers passes, singing, on its way into the dark. They have no more use for their cargo,"
                    + " and leave you 6 mass.",
            Span.INSTANT),
    SIGNAL(
            "A voice from inside",
            "Someone who went before you left their sums on the horizon, where they will be falling for ever. They"
                    + " are worth 12 points of research.",
            Span.INSTANT),
    QUAKE(
            "Tidal quake",
            "The hole kneads your asteroid until it cracks. You lose 15 hull, and the charge in your cells.",
            Span.INSTANT),
    SCHOLARS(
            "The last scholars",
            "Three beings of glass ask for a seat on the way out, and offer to check your working. Research gives"
                    + " 15% more from now on.",
            Span.PERMANENT),
    FEAST(
            "The hole grows",
            "A whole dead galaxy has gone in at once. Gravity is 8% stronger for good, and every orbit has changed.",
            Span.PERMANENT),
    CALM("The wave passes", "The hole lets go again, and everything swings outward. Check your orbit.", Span.MILESTONE);

    public static final List<Story> ALL = List.of(values());

    /** How long its effect lasts. All but milestones come at random. */
    public enum Span {
        MILESTONE,
        INSTANT,
        TIMED,
        PERMANENT
    }

    public final String title;
    public final String text;
    public final Span span;

    Story(String title, String text, Span span) {
        this.title = title;
        this.text = text;
        this.span = span;
    }
}
