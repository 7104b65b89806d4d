package dev.pcg.game.mode.campaign.view;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.mode.campaign.render.BaseView;
import dev.pcg.game.mode.campaign.rules.Cosmos;
import dev.pcg.game.mode.campaign.rules.Outfit;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A campaign's camera: over the whole orbit, where it pans and zooms, or beside the base. It glides between the two. */
final class OrbitCamera {
    static final double FIELD_OF_VIEW = 52;
    private static final double NEAREST = 70;
    private static final double FURTHEST = 1300;
    private static final double USUAL_DISTANCE = 530;
    /** From here in, the base is in the middle. */
    private static final double FOLLOWING_DISTANCE = 240;

    private static final double GLIDE_SECONDS = 0.8;
    private static final double ZOOM_STEP = 1.15;
    private static final double CLOSE_PITCH = 0.29;

    private final Vector3d pan = new Vector3d();
    private double distance = USUAL_DISTANCE;
    private double yaw;
    private double pitch = 1;
    private double closeYaw = BaseView.VIEW_YAW;
    private double closeZoom = 1;
    /** From 0 over the orbit to 1 at the base; below 0 until it is first placed. */
    private double closeness = -1;

    /** Zooming in also closes on the base, so that it is never lost from view. */
    void zoom(double steps) {
        double factor = Math.pow(ZOOM_STEP, -steps);
        if (isClose()) {
            closeZoom = Math.max(0.6, Math.min(3, closeZoom * factor));
        } else {
            distance = Math.max(NEAREST, Math.min(FURTHEST, distance * factor));
        }
    }

    /** Drags the world by shares of the screen's height, right and down. At the base, it turns round it. */
    void drag(double right, double down) {
        if (isClose()) {
            closeYaw -= 4 * right;
            return;
        }
        double metres = 2 * distance * Math.tan(Math.toRadians(FIELD_OF_VIEW / 2));
        pan.add(new Vector3d(right, 0, down / Math.sin(pitch)).mul(metres).rotateY(yaw));
        pan.mul(Math.min(1, Cosmos.FIRST_SAFE_RADIUS / Math.max(1, pan.length())));
    }

    void turn(double right, double up) {
        yaw -= right;
        pitch = Math.max(0.08, Math.min(1.5, pitch - up));
    }

    /** Sweeps down to the edge of the disc, for the ending. */
    void dive(double seconds) {
        double share = 1 - Math.exp(-1.5 * seconds);
        distance += share * (2 * NEAREST - distance);
        pitch += share * (0.14 - pitch);
        yaw += 0.1 * seconds;
        pan.mul(1 - share);
    }

    boolean isClose() {
        return closeness > 0.5;
    }

    /** The more slots a base has, the further off it is seen from. */
    void place(Transform pose, Vector3dc base, int slots, boolean wantsClose, double seconds) {
        double step = (wantsClose ? seconds : -seconds) / GLIDE_SECONDS;
        closeness = closeness < 0 ? wantsClose ? 1 : 0 : Math.max(0, Math.min(1, closeness + step));
        double share = closeness * closeness * (3 - 2 * closeness);
        double closeDistance = closeZoom * (slots > Outfit.HOME_SLOTS ? 41 : 29);
        double away = distance * Math.pow(closeDistance / distance, share);
        double following =
                Math.max(0, Math.min(1, (USUAL_DISTANCE - distance) / (USUAL_DISTANCE - FOLLOWING_DISTANCE)));
        // The hole is above the middle, as an orbit's near side looks larger, and to the left, clear of the planner.
        Vector3d focus = new Vector3d(-0.045, 0, -0.045)
                .mul(distance * (1 - following))
                .rotateY(yaw)
                .add(pan)
                .fma(following, base);
        focus.lerp(
                new Vector3d(-0.03, 0.09, 0)
                        .mul(closeDistance)
                        .rotateY(BaseView.heading(base) + closeYaw)
                        .add(base),
                1 - (1 - share) * away / distance);
        double toClose = Math.IEEEremainder(BaseView.heading(base) + closeYaw - yaw, 2 * Math.PI);
        pose.rotation.rotationY(yaw + share * toClose).rotateX(pitch + share * (CLOSE_PITCH - pitch));
        pose.forward(pose.position).mul(-away).add(focus);
    }
}
