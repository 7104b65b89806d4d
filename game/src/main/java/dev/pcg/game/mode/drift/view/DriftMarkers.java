package dev.pcg.game.mode.drift.view;

import dev.pcg.data.Names;
import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.ui.Pointers;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.drift.render.DriftView;
import dev.pcg.game.mode.drift.rules.Bulk;
import dev.pcg.game.mode.drift.rules.DriftEvent;
import dev.pcg.game.mode.drift.rules.DriftGauge;
import dev.pcg.game.mode.drift.rules.LiveSystem;
import dev.pcg.game.mode.drift.rules.Rank;
import dev.pcg.game.mode.drift.rules.SpaceBody;
import dev.pcg.gl.Box;
import dev.pcg.space.Galaxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Vector2f;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** What points things out in open space: the aim, the way to go, signals, names on the map, and news. */
public final class DriftMarkers {
    private static final double NEWS_SECONDS = 3.5;
    /** A secret's signal is picked up from this far, and from further as the player grows. */
    private static final double SIGNAL_METRES = 9000;

    private static final float LABEL_WIDTH = 260;

    private final DriftView space;
    private final Overlay overlay;
    private final Vector3f onScreen = new Vector3f();
    private final Vector2f spot = new Vector2f();
    private final List<Box> labelled = new ArrayList<>();
    private String news = "";
    private String newsDetail = "";
    private double newsSeconds;

    public DriftMarkers(DriftView space, Overlay overlay) {
        this.space = space;
        this.overlay = overlay;
    }

    public void advance(Snapshot view, double seconds) {
        newsSeconds -= seconds;
        Galaxy galaxy = space.bubble().galaxy();
        for (int i = 0; i < view.events.size(); i++) {
            Event event = view.events.get(i);
            LiveSystem system = space.bubble().system(event.value);
            SpaceBody body = space.bubble().find(event.value);
            if (event.kind == DriftEvent.SYSTEM_ENTERED && system != null) {
                announce(system.star.name, "A system of the galaxy " + galaxy.name());
            } else if (event.kind == DriftEvent.GALAXY_ENTERED) {
                announce(galaxy.name(), "A galaxy of " + galaxy.size() + " systems");
            } else if (event.kind == CoreEvent.SECRET_FOUND && body != null) {
                announce(
                        body.name,
                        body.kind == SpaceBody.Kind.RELIC ? "A relic: absorb it" : "A derelict: fly close to board it");
            } else if (event.kind == DriftEvent.RANK_REACHED) {
                announce(
                        Names.of(Rank.at(event.value)),
                        Rank.at(event.value) == Rank.STAR
                                ? "The core of the galaxy is open to you"
                                : "Larger bodies are now yours to take");
            }
        }
    }

    public String placeName(Figure player) {
        LiveSystem system = space.bubble().systemAround(player.pose.position);
        return (system == null ? "Deep space" : system.star.name).toUpperCase(Locale.ROOT);
    }

    public void draw(Snapshot view, Figure player, @Nullable SpaceBody aimed, Vector3dc eye) {
        labelled.clear();
        Bulk bulk = DriftView.bulkOf(view, player);
        Vector3dc ship = player.pose.position;
        overlay.part("aim", 16, 16, "", (canvas, box) -> Style.arc(canvas, box.inset(4, 4), 0, 7, 1.5f, Style.TEXT))
                .around(overlay.width() / 2, overlay.height() / 2, 0, 0.8f);
        if (aimed != null && isOnScreen(aimed.position)) {
            int colour = bulk.absorbs(aimed) ? Style.ACCENT : Style.WARNING;
            float radius = Math.min(150, 10 + apparent(aimed, eye));
            Overlay.Part corner = overlay.part(
                    "aim corner", 20, 20, colour, (canvas, box) -> Style.line(canvas, 2, colour, 10, 1, 10, 10, 1, 10));
            for (int i = 0; i < 4; i++) {
                corner.around(
                        spot.x + radius * (i == 0 || i == 3 ? 1 : -1),
                        spot.y + radius * (i < 2 ? 1 : -1),
                        i * Math.PI / 2,
                        0.95f);
            }
            label(aimed.name + "  ·  " + gap(aimed.position, aimed.radius, ship), -radius - 24, colour);
        }
        drawObjective(view, ship, aimed, eye);
        for (LiveSystem live : space.bubble().systems()) {
            for (SpaceBody body : live.worlds) {
                if (body.kind.isSecret()
                        && !body.isGone
                        && !body.equals(aimed)
                        && body.position.distance(ship) < SIGNAL_METRES + 30 * bulk.radius()
                        && isOnScreen(body.position)) {
                    overlay.part(
                                    "signal",
                                    24,
                                    24,
                                    "",
                                    (canvas, box) -> Style.arc(canvas, box.inset(4, 4), 0, 7, 1.5f, Style.EXPERIENCE))
                            .around(spot.x, spot.y, 0, 0.9f);
                    label("Signal  ·  " + gap(body.position, body.radius, ship), 10, Style.EXPERIENCE);
                }
            }
        }
        Style.label(overlay, "news", news.toUpperCase(Locale.ROOT), 700, 0.5f, 28, Style.ACCENT)
                .at(overlay.width() / 2 - 350, 0.13f * overlay.height(), (float) newsSeconds);
        Style.label(overlay, "news detail", newsDetail, 700, 0.5f, 15, Style.TEXT)
                .at(overlay.width() / 2 - 350, 0.13f * overlay.height() + 42, (float) newsSeconds);
    }

    /** Names whatever the view is wide enough, and near enough, to tell apart. */
    public void drawMap(Figure player, Vector3dc eye) {
        labelled.clear();
        Galaxy galaxy = space.bubble().galaxy();
        if (isOnScreen(player.pose.position)) {
            diamond(Style.ACCENT);
            label("You", 11, Style.ACCENT);
        }
        if (eye.distance(galaxy.centre()) > galaxy.radius() && isOnScreen(galaxy.centre())) {
            label(galaxy.name(), 14, Style.TEXT);
        }
        for (LiveSystem live : space.bubble().systems()) {
            for (SpaceBody body : live.worlds) {
                boolean isNamed = body.kind == SpaceBody.Kind.STAR
                        || body.kind == SpaceBody.Kind.PLANET
                        || body.kind == SpaceBody.Kind.MOON;
                float size = apparent(body, eye);
                if (isNamed
                        && !body.isGone
                        && size > (body.kind == SpaceBody.Kind.MOON ? 3 : 1)
                        && isOnScreen(body.position)) {
                    label(body.name, 1.4f * size + 2, body.kind == SpaceBody.Kind.STAR ? Style.TEXT : Style.FAINT);
                }
            }
        }
    }

    private void drawObjective(Snapshot view, Vector3dc ship, @Nullable SpaceBody aimed, Vector3dc eye) {
        int id = view.get(CoreGauge.OBJECTIVE);
        SpaceBody body = space.bubble().find(id);
        Galaxy galaxy = space.bubble().galaxy();
        int system = SpaceBody.systemOf(id);
        if (id == view.get(DriftGauge.TETHER)
                || (body == null
                        ? SpaceBody.placeOf(id) != 0 || system < 0 || system >= galaxy.size()
                        : body.equals(aimed))) {
            return;
        }
        Vector3dc place = body == null ? galaxy.position(system) : body.position;
        if (isOnScreen(place)) {
            diamond(Style.ACCENT);
            label(
                    (body == null ? galaxy.star(system).name() : body.name) + "  ·  "
                            + gap(place, body == null ? 0 : body.radius, ship),
                    Math.max(12, body == null ? 0 : Math.min(150, apparent(body, eye))),
                    Style.ACCENT);
        } else {
            Pointers.drawArrow(overlay, onScreen, Style.ACCENT);
        }
    }

    private void diamond(int colour) {
        Pointers.diamond(overlay, colour).around(spot.x, spot.y, 0, 0.9f);
    }

    /** Under or over the spot that was last found, unless it would cover an earlier label. */
    private void label(String text, float below, int colour) {
        Box box = new Box(spot.x - 3.5f * text.length(), spot.y + below, 7f * text.length(), 18);
        if (labelled.stream()
                .noneMatch(other -> other.x() < box.right()
                        && box.x() < other.right()
                        && other.y() < box.bottom()
                        && box.y() < other.bottom())) {
            Style.label(overlay, "space label " + labelled.size(), text, LABEL_WIDTH, 0.5f, 13, colour)
                    .at(spot.x - LABEL_WIDTH / 2, box.y(), 1);
            labelled.add(box);
        }
    }

    /** Finds the spot for a point. */
    private boolean isOnScreen(Vector3dc point) {
        space.project(point, onScreen);
        spot.set((1 + onScreen.x) * overlay.width() / 2, (1 - onScreen.y) * overlay.height() / 2);
        return onScreen.z > 0 && Math.abs(onScreen.x) < 0.96f && Math.abs(onScreen.y) < 0.92f;
    }

    /** About its radius on the screen, in points. */
    private float apparent(SpaceBody body, Vector3dc eye) {
        return (float) (0.72 * overlay.height() * body.radius / body.position.distance(eye));
    }

    private void announce(String heading, String detail) {
        news = heading;
        newsDetail = detail;
        newsSeconds = NEWS_SECONDS;
    }

    private static String gap(Vector3dc place, double radius, Vector3dc ship) {
        return DriftGauges.length(Math.max(0, place.distance(ship) - radius));
    }
}
