package dev.pcg.level.cave.dress;

import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.chamber.Landmark;
import dev.pcg.level.cave.dig.Proportions;
import dev.pcg.level.cave.rock.ChamberForm;
import dev.pcg.level.prop.TriangleBatch;
import dev.pcg.level.theme.Prop;
import dev.pcg.level.theme.RockProp;
import dev.pcg.level.theme.RockStyle;
import dev.pcg.level.theme.Theme;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Vectors;
import dev.pcg.param.Values;
import dev.pcg.random.Rng;
import dev.pcg.scene.Light;
import dev.pcg.scene.Owner;
import dev.pcg.scene.PlacedLight;
import dev.pcg.texture.TextureRecipe;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** A section's lights, and the glowing props that they come from. */
final class CaveLighting {
    /** Candela for each square metre of the distance that a light is meant for. */
    private static final double STRENGTH = 2.4;

    /** A light's range, in those distances. */
    private static final double RANGE = 4;

    /** How far a light stands off the rock, as a share of that distance. */
    private static final double STAND_OFF = 0.3;

    private static final double TUNNEL_DISTANCE = 3.8;
    /** A lamp's light is this much nearer to white than its glow, so that the rock keeps its own colours. */
    private static final double PALENESS = 0.36;

    // A lamp serves so many times its spacing, squared in a chamber and as a length in a tunnel.
    private static final double CHAMBER_SHARE = 2;
    private static final double TUNNEL_SHARE = 0.7;

    private static final int CANDIDATES = 8;
    private static final int TRIES = 120;
    private static final int MOST_LAMPS = 24;
    private static final int DAYLIGHT = 0xDCEBFF;

    private final Stage stage;
    private final Theme theme;
    private final Owner owner;
    private final Rng rng;
    private final List<Planting> lamps = new ArrayList<>();
    private final List<PlacedLight> lights = new ArrayList<>();

    /** @param accent the colour of the light on a chamber's landmark */
    CaveLighting(Stage stage, Theme theme, Owner owner, int accent, Rng rng) {
        this.stage = stage;
        this.theme = theme;
        this.owner = owner;
        this.rng = rng;
        stage.chamber().ifPresent(form -> lightLandmark(form, accent));
        stage.chamber().ifPresent(this::lightPool);
        double spacing = theme.rock().get(RockStyle.LAMP_SPACING);
        double distance = stage.chamber()
                .map(form -> 0.45 * Math.min(form.site().body().radius(), spacing) + 1)
                .orElse(TUNNEL_DISTANCE);
        double each = spacing
                * (stage.chamber().isPresent()
                        ? (stage.is(ChamberKind.HALL) ? 1 : CHAMBER_SHARE) * spacing
                        : TUNNEL_SHARE * 2 * Math.PI * stage.style().tunnelRadius());
        int count = (int) Math.min(
                stage.chamber().isPresent() ? MOST_LAMPS : Integer.MAX_VALUE,
                Math.max(1, Math.rint(stage.area() / each)));
        for (int i = 0; i < count && !theme.rock().get(RockStyle.LAMPS).isEmpty(); i++) {
            addLamp(distance);
        }
    }

    List<Planting> lamps() {
        return lamps;
    }

    List<PlacedLight> lights() {
        return lights;
    }

    private void lightLandmark(ChamberForm form, int accent) {
        double roof = form.landmarkRoof();
        if (form.site().landmark() == Landmark.SKYLIGHT) {
            add(new Vector3d(form.landmark()).add(0, roof - 1, 0), DAYLIGHT, 0.85 * roof);
            return;
        }
        // From the side, so that it has a lit and a dark face.
        Vector3d best = new Vector3d(form.landmark()).add(0, 0.8 * roof, 0);
        double most = 0;
        for (int i = 0; i < CANDIDATES; i++) {
            Vector3d way = rng.unitVector();
            Vector3d place = Vectors.unit(way.x, 0, way.z)
                    .mul(form.landmarkSize() + 3)
                    .add(form.landmark())
                    .add(0, 0.45 * roof, 0);
            double air = stage.rock().field().at(place.x, place.y, place.z);
            if (air > most) {
                most = air;
                best = place;
            }
        }
        add(best, accent, 0.27 * (roof + form.site().body().radius()) + 1.5);
    }

    private void lightPool(ChamberForm form) {
        int colour = glowOf("liquid");
        Proportions body = form.site().body();
        if (colour != 0 && Double.isFinite(form.pool())) {
            double up = form.pool() - form.site().floor() + 1.5;
            for (int side = -1; side <= 1; side += 2) {
                Vector3d place = form.site().point(side * (0.6 * body.halfSpine() + 0.3 * body.radius()), up, 0);
                if (stage.rock().field().at(place.x, place.y, place.z) > 0.3) {
                    add(place, colour, 0.35 * body.radius() + 0.3 * body.depth() + 1);
                }
            }
        }
    }

    /** Takes the darkest of several places. */
    private void addLamp(double distance) {
        Values<RockProp> kind = rng.pick(theme.rock().get(RockStyle.LAMPS));
        Prop prop = kind.get(RockProp.PROP);
        Planting best = null;
        double farthest = -1;
        for (int tries = 0, found = 0; tries < TRIES && found < CANDIDATES; tries++) {
            double scale = kind.get(RockProp.SIZE) * (stage.chamber().isPresent() ? 1 : 0.65);
            Planting lamp = Planting.at(stage.anySpot(rng), prop, kind.get(RockProp.ON), scale, stage, rng)
                    .orElse(null);
            if (lamp != null && airAt(lightOf(lamp, distance)) > STAND_OFF * distance / 2) {
                found++;
                double gap = darknessAt(lamp.spot().point());
                if (gap > farthest) {
                    farthest = gap;
                    best = lamp;
                }
            }
        }
        if (best != null) {
            lamps.add(best);
            best.claim(stage);
            int glow = prop.glow().map(found -> glowOf(found.slot())).orElse(0);
            add(lightOf(best, distance), glow == 0 ? 0 : Colours.mix(glow, TriangleBatch.WHITE, PALENESS), distance);
        }
    }

    private double darknessAt(Vector3dc point) {
        Vector3f place = new Vector3f().set(point);
        // Lamps at a tunnel's ends would light its chambers, and not the tunnel.
        double gap = stage.tunnel()
                .map(tunnel -> 1.5
                        * Math.min(Vectors.distance(tunnel.mouth(0), point), Vectors.distance(tunnel.mouth(1), point)))
                .orElse(Double.POSITIVE_INFINITY);
        for (PlacedLight light : lights) {
            gap = Math.min(gap, Vectors.distance(light.position(), place));
        }
        return gap;
    }

    private static Vector3d lightOf(Planting lamp, double distance) {
        Vector3d glow = lamp.prop()
                .glow()
                .map(found -> lamp.pose().point(found.offset()))
                .orElseGet(() -> new Vector3d(lamp.spot().point()));
        double height = Vectors.dot(
                new Vector3d(glow).sub(lamp.spot().point()), lamp.spot().normal());
        return glow.add(new Vector3d(lamp.spot().normal()).mul(Math.max(0, STAND_OFF * distance - height)));
    }

    private double airAt(Vector3dc point) {
        return stage.rock().field().at(point.x(), point.y(), point.z());
    }

    private int glowOf(String slot) {
        return theme.recipe(slot)
                .map(recipe -> recipe.get(TextureRecipe.EMISSION))
                .orElse(0);
    }

    private void add(Vector3dc position, int colour, double distance) {
        double intensity = theme.rock().get(RockStyle.BRIGHTNESS) * STRENGTH * distance * distance;
        if (colour != 0 && intensity > 0) {
            lights.add(new PlacedLight(
                    new Light(colour, (float) intensity, (float) (RANGE * distance)),
                    new Vector3f().set(position),
                    owner));
        }
    }
}
