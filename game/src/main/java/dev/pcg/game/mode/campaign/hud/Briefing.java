package dev.pcg.game.mode.campaign.hud;

import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.campaign.render.OrbitColours;
import dev.pcg.game.mode.campaign.rules.Advice;
import dev.pcg.game.mode.campaign.rules.BaseModule;
import dev.pcg.game.mode.campaign.rules.CampaignEvent;
import dev.pcg.game.mode.campaign.rules.CampaignGauge;
import dev.pcg.game.mode.campaign.rules.Choice;
import dev.pcg.game.mode.campaign.rules.Outfit;
import dev.pcg.game.mode.campaign.rules.Refusal;
import dev.pcg.game.mode.campaign.rules.SnapshotChart;
import dev.pcg.game.mode.campaign.rules.Story;
import dev.pcg.gl.Box;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;

/** All that a campaign says in words: the next thing to do, the story, and a line for each event. */
final class Briefing {
    static final float WIDTH = 310;
    private static final float PADDING = 16;
    private static final double STORY_SECONDS = 30;
    private static final double NOTE_SECONDS = 4;
    private static final int MOST_NOTES = 3;

    private record Note(String text, int colour, double start) {}

    private final Deque<Note> notes = new ArrayDeque<>();
    private double seconds;

    /** The time is the clock's, so that a note can be read under time warp. */
    void advance(Snapshot view, double frameSeconds) {
        seconds += frameSeconds;
        for (int i = 0; i < view.events.size(); i++) {
            react(view.events.get(i), view);
        }
        notes.removeIf(note -> seconds > note.start + NOTE_SECONDS);
    }

    void draw(HudState hudState, Snapshot view) {
        float top = advise(hudState, view, hudState.overlay.height() - 58);
        Story story = SnapshotChart.choice(view, CampaignGauge.STORY, Story.ALL);
        double left = STORY_SECONDS - (view.clock - view.get(CampaignGauge.STORY_TICK) * World.TICK_SECONDS);
        if (view.get(CampaignGauge.OMEN_SECONDS) > 0 && (left <= 0 || story.span == Story.Span.TIMED)) {
            story = SnapshotChart.choice(view, CampaignGauge.OMEN, Story.ALL);
            card(
                    hudState,
                    "story",
                    story.title,
                    view.get(CampaignGauge.OMEN_SECONDS) + " s left",
                    words(story, view),
                    Style.WARNING,
                    top - 8,
                    1);
        } else if (left > 0 && (story != Story.CRASH || view.get(CampaignGauge.PLAN_PHASE) == 0)) {

            card(hudState, "story", story.title, "", words(story, view), OrbitColours.SITE, top - 8, (float) left);
        }
        int row = 0;
        for (Note note : notes) {
            hudState.overlay
                    .part("note " + row, 420, 25, note.text, (canvas, box) -> {
                        canvas.fill(box.inset(Math.max(0, 198 - canvas.width(note.text, 15) / 2), 0), 12, Style.GLASS);
                        canvas.text(note.text, box, 0.5f, 15, note.colour);
                    })
                    .at(hudState.overlay.width() / 2 - 210, hudState.overlay.height() - 86 - 29 * row++, (float)
                            (note.start + NOTE_SECONDS - seconds));
        }
    }

    /** An event that has been answered says what the answer does. */
    private static String words(Story story, Snapshot view) {
        if (story.choices().isEmpty()) {
            return story.text;
        }
        Choice chosen = SnapshotChart.choice(view, CampaignGauge.OMEN_CHOICE, story.choices());
        return "You chose: " + chosen.label() + ". "
                + ChoicePanel.effects(chosen, view).stream()
                        .map(effect -> effect.text() + ".")
                        .collect(Collectors.joining(" "));
    }

    private void react(Event event, Snapshot view) {
        if (!(event.kind instanceof CampaignEvent kind)) {
            return;
        }
        switch (kind) {
            case BURN -> note("Burn of " + HudState.tenths(event.direction.length()) + " m/s", OrbitColours.TARGET);
            case ROCK_COLLECTED -> note("Asteroid collected: " + event.value + " mass", OrbitColours.MASS);
            case ROCK_DOCKED -> note("Asteroid docked: " + Outfit.ANNEX_SLOTS + " more slots", Style.ACCENT);
            case ROCK_SHATTERED ->
                note(event.value == 0 ? "A storm rock has burst" : "Too fast: an asteroid shattered", Style.WARNING);
            case SITE_REACHED -> note("Moored, and ready to fly in", OrbitColours.SITE);
            case MODULE_BUILT -> {
                List<BaseModule> slots = Outfit.of(view).slots();
                note(BuildPanel.name(slots.get(Math.floorMod(event.value, slots.size()))) + " built", Style.ACCENT);
            }
            case MODULE_DEMOLISHED -> note("Module demolished", Style.TEXT);
            case RAIDER_DESTROYED -> note("Raider destroyed", Style.ACCENT);
            case PLAN_UPSET -> note("The plan no longer holds: plan again", Style.DANGER);
            case ZONE_LEFT -> note("Outside the safe zone: the base is breaking up", Style.DANGER);
            case ORDER_REFUSED ->
                note(Refusal.ALL.get(Math.floorMod(event.value, Refusal.ALL.size())).text, Style.WARNING);
            default -> {}
        }
    }

    private void note(String text, int colour) {
        notes.removeIf(note -> note.text.equals(text));
        notes.addFirst(new Note(text, colour, seconds));
        if (notes.size() > MOST_NOTES) {
            notes.removeLast();
        }
    }

    private static float advise(HudState hudState, Snapshot view, float bottom) {
        Advice advice = SnapshotChart.choice(view, CampaignGauge.ADVICE, Advice.ALL);
        List<String> words = switch (advice) {
            case CHOOSE_TARGET ->
                List.of(
                        "Choose an asteroid",
                        "Mass is your fuel and your building material, and asteroids are made of it. Click one that is near.");
            case ASK_COMPUTER ->
                List.of(
                        "Plan an intercept",
                        "You must meet it slowly, or it will shatter. Let the flight computer find the burn: press "
                                + hudState.key(Action.PLAN) + ".");
            case COMMIT ->
                List.of(
                        "Check it, and commit",
                        "The yellow line is your new orbit. Faster takes you higher, and slower lower. If it collects the asteroid, press "
                                + hudState.key(Action.COMMIT) + ".");
            case WARP ->
                List.of(
                        "Speed up time",
                        "The base burns and brakes by itself. Warp ahead: time slows again when you arrive, or if anything happens.");
            case BUILD_RESEARCH ->
                List.of(
                        "Build research",
                        "The entry takes 200 points, so start early. Open the base with " + hudState.key(Action.CAMERA)
                                + ", choose a free slot, and build.");
            case GATHER ->
                List.of(
                        "Gather 10 mass",
                        "Research costs 10. Large asteroids give 8, medium ones 5 and small ones 3, less what you burn to reach them.");
            case ADD_POWER ->
                List.of(
                        "Add energy",
                        "Research is short of energy. Build a generator and keep it in mass, or a collector and fly lower.");
            case ADD_SLOTS ->
                List.of(
                        "Dock an asteroid",
                        "Every slot is taken. Plan an intercept with a medium or large asteroid, and set its arrival to Dock.");
            case ADD_RESEARCH ->
                List.of(
                        "Research faster",
                        "At this rate the entry will come too late. You will need three or four research modules, and energy for each.");
            case FIND_PARTS ->
                List.of(
                        "Find the lost parts",
                        "They drift in one by one, in mines and stations with violet rings. Sensors show them from further off.");
            case FLY_IN ->
                List.of(
                        "Fly in",
                        "Destroy the reactor and get out. The orbits wait for you. Defence modules armour your ship, and scrap upgrades it.");
            case BUILD_DEVICE ->
                List.of(
                        "Build the jump device",
                        "You have every part. It costs 18 mass, so you will need storage, and mass for the dive too.");
            case WAIT_FOR_RESEARCH ->
                List.of(
                        "Finish the research",
                        "Keep the generators fed, stay inside the red ring, and save 9 mass for the dive.");
            case ENTER -> List.of("Enter the hole", "All is ready. Click the hole, plan the entry, and commit.");
            case FEED_GENERATORS ->
                List.of(
                        "Gather mass",
                        "Your generators stop when only 2 mass is left, and research slows with them. Choose an asteroid.");
            case FETCH_PART ->
                List.of(
                        "A lost part is in sight",
                        "Click the body with the violet ring, and plan an intercept. Once you have matched its orbit you can fly in.");
            case HOLD_ON -> List.of("Hold on", "You are on your way out of this universe.");
            case TAKE_SHELTER ->
                List.of(
                        "Your orbit is not safe",
                        "It will cross the red ring, or graze the hole. With no target, press "
                                + hudState.key(Action.PLAN) + " for a safer one; it may take two burns.");
        };
        String step = advice.isLesson() ? "step " + (advice.ordinal() + 1) + " of " + (Advice.WARP.ordinal() + 1) : "";
        int colour = advice == Advice.TAKE_SHELTER ? Style.DANGER : Style.ACCENT;
        return card(hudState, "advice", words.get(0), step, words.get(1), colour, bottom, 1);
    }

    /** Returns its top. */
    private static float card(
            HudState hudState,
            String name,
            String title,
            String aside,
            String text,
            int colour,
            float bottom,
            float opacity) {
        float height = 54 + hudState.overlay.paragraphHeight(text, WIDTH - 2 * PADDING);
        hudState.pane(
                name,
                new Box(16, bottom - height, WIDTH, height),
                List.of(title, aside, text),
                opacity,
                (canvas, box) -> {
                    Box heading = new Box(PADDING, 10, WIDTH - 2 * PADDING, 24);
                    canvas.text(title, heading, 0, 15.5f, colour);
                    canvas.text(aside, heading, 1, 11.5f, Style.FAINT);
                    canvas.paragraph(text, new Box(PADDING, 38, WIDTH - 2 * PADDING, height), 0xFFC8D6E6);
                });
        return bottom - height;
    }
}
