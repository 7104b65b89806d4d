package dev.pcg.viewer;

/** Which of the panels beside the view are on show. A window with no room for both has one at a time. */
final class SidePanels {
    private static final float LEAST_VIEW = 160;

    private boolean left = true;
    private boolean right = true;
    private boolean isCramped;

    /** Is told how wide the view would be between both. */
    void fit(float view) {
        isCramped = view < LEAST_VIEW;
    }

    boolean showsLeft() {
        return left;
    }

    boolean showsRight() {
        return right && !(isCramped && left);
    }

    void toggleLeft() {
        left = !left;
    }

    void toggleRight() {
        right = !showsRight();
        left &= !(right && isCramped);
    }

    /** Hides both, or if both are hidden shows them. */
    void toggleBoth() {
        left = !left && !right;
        right = left;
    }
}
