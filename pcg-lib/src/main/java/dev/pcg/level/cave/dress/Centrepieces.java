package dev.pcg.level.cave.dress;

import dev.pcg.level.cave.dig.ChamberSite;
import dev.pcg.level.cave.rock.ChamberForm;
import dev.pcg.level.prop.Pose;
import dev.pcg.level.prop.Solids;
import dev.pcg.random.Rng;
import java.util.function.BiConsumer;
import org.joml.Vector3d;

/** The props of a chamber's landmark, and its pool. The numbers are their drawings, in metres or as shares of their size. */
final class Centrepieces {
    private static final double GOLDEN_ANGLE = 2.399963;
    private static final double POOL_THICKNESS = 0.12;
    private static final int POOL_CORNERS = 16;

    private final Stage stage;
    private final ChamberForm form;
    private final Solids solids;
    private final Rng rng;
    private final Pose pose;

    Centrepieces(Stage stage, ChamberForm form, Solids solids, Rng rng) {
        this.stage = stage;
        this.form = form;
        this.solids = solids;
        this.rng = rng;
        pose = Pose.upright(new Vector3d(form.landmark()).add(0, 0.1, 0), rng.unitVector(), 1);
    }

    void add() {
        switch (form.site().landmark()) {
            case CRYSTAL -> group(7, this::crystal);
            case GROVE -> group(5, this::fungus);
            case MENHIRS -> ring();
            case SKYLIGHT -> sky();
            default -> {}
        }
        if (Double.isFinite(form.pool())) {
            pool();
        }
    }

    /** One tall thing, with lesser ones that lean away from it. One that would be in the way is made smaller. */
    private void group(int count, BiConsumer<Pose, Double> shape) {
        for (int i = 0; i < count; i++) {
            double height = Math.min(0.72 * form.landmarkRoof(), 3.2 * form.landmarkSize())
                    * (i == 0 ? 1 : rng.uniform(0.35, 0.7));
            Pose leaning = pose.turned(GOLDEN_ANGLE * i)
                    .moved(0, 0, i == 0 ? 0 : form.landmarkSize() * rng.uniform(0.25, 0.55))
                    .tilted(i == 0 ? rng.uniform(0, 0.12) : rng.uniform(0.25, 0.55));
            shape.accept(leaning, height);
        }
    }

    private double fitted(Pose base, double height, double thickness, double from) {
        double fitting = height;
        while (fitting > 0.5
                && !stage.admits(base.point(0, from * fitting, 0), base.point(0, fitting, 0), thickness * fitting)) {
            fitting *= 0.8;
        }
        return fitting > 0.5 ? fitting : 0;
    }

    private void crystal(Pose base, double wanted) {
        double height = fitted(base, wanted, 0.15, 0);
        if (height > 0) {
            solids.at(base.turned(rng.uniform(0, 1)).scaled(height))
                    .slot("crystal")
                    .lathe(6, 0.1, -0.15, 0.14, 0.78, 0, 1);
        }
    }

    private void fungus(Pose base, double wanted) {
        double height = fitted(base, fitted(base, wanted, 0.38, 0.85), 0.13, 0);
        if (height > 0 && fitted(base, height, 0.38, 0.85) == height) {
            solids.at(base.scaled(height)).slot("dripstone").smooth();
            solids.lump(8, 0.06, rng, 0.12, -0.15, 0.075, 0.15, 0.05, 0.5, 0.06, 0.86);
            solids.slot("growth").smooth();
            solids.lump(14, 0.04, rng, 0, 0.84, 0.2, 0.82, 0.35, 0.77, 0.33, 0.86, 0.2, 0.96, 0, 1);
        }
    }

    private void ring() {
        int count = 6;
        for (int i = 0; i <= count; i++) {
            boolean isMiddle = i == count;
            Pose base = pose.turned(2 * Math.PI * i / count)
                    .moved(0, 0, isMiddle ? 0 : 0.8 * form.landmarkSize())
                    .tilted(rng.uniform(-0.08, 0.08));
            double height =
                    fitted(base, Math.min(0.6 * form.landmarkRoof(), isMiddle ? 5.5 : rng.uniform(2.6, 3.8)), 0.2, 0);
            if (height > 0) {
                solids.at(base.stretched(height, height, 0.55 * height)).slot("rock");
                solids.lump(5, 0.12, rng, 0.15, -0.3, 0.175, 0.3, 0.15, 0.7, 0.09, 1);
            }
        }
    }

    /** A bright plate across the chimney, which stands for the day above. */
    private void sky() {
        double up = form.site().body().height() + ChamberSite.CHIMNEY_HEIGHT - 2.5;
        Vector3d middle = new Vector3d(form.landmark()).add(0, up, 0);
        double radius = Math.min(
                form.landmarkSize() + 2, form.site().radius() - form.site().fromSpine(middle.x, middle.z));
        solids.at(Pose.upright(middle, pose.z(), 1)).slot("sky").lathe(8, radius, 0, radius, 0.2);
    }

    /** A thin slab over the whole envelope, whose rim lies in the rock. */
    private void pool() {
        ChamberSite site = form.site();
        Vector3d[][] rings = new Vector3d[2][POOL_CORNERS];
        for (int corner = 0; corner < POOL_CORNERS; corner++) {
            double angle = 2 * Math.PI * (corner + 0.5) / POOL_CORNERS;
            double ahead = site.radius() * StrictMath.cos(angle);
            for (int ring = 0; ring < 2; ring++) {
                rings[ring][corner] = site.point(
                        ahead + Math.copySign(site.body().halfSpine(), ahead),
                        form.pool() - site.floor() - (1 - ring) * POOL_THICKNESS,
                        -site.radius() * StrictMath.sin(angle));
            }
        }
        solids.at(Pose.WORLD).slot("liquid").loft(false, rings);
    }
}
