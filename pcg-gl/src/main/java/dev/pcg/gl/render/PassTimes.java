package dev.pcg.gl.render;

import static org.lwjgl.opengl.GL43C.glFinish;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** How long each pass of the last frame took. Timing waits for the driver after each, so it is off unless asked for. */
public final class PassTimes {
    private Map<String, Double> millis = Map.of();
    private Map<String, Double> underWay = new LinkedHashMap<>();
    private boolean on;
    private long last;

    public void setOn(boolean wanted) {
        on = wanted;
    }

    public Map<String, Double> millis() {
        return Collections.unmodifiableMap(millis);
    }

    public void start() {
        if (on) {
            glFinish();
            last = System.nanoTime();
        }
    }

    public void done(String pass) {
        if (on) {
            long began = last;
            start();
            underWay.merge(pass, (last - began) / 1e6, Double::sum);
        }
    }

    /** Ends a frame, whose passes take the place of those before. */
    public void publish() {
        millis = underWay;
        underWay = new LinkedHashMap<>();
    }
}
