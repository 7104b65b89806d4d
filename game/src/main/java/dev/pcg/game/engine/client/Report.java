package dev.pcg.game.engine.client;

import java.util.List;

/**
 * How a run went.
 *
 * @param rows each a name and a value
 * @param note a few sentences, or none
 */
public record Report(String title, String heading, List<List<String>> rows, String note) {
    public Report(String title, String heading, List<List<String>> rows) {
        this(title, heading, rows, "");
    }
}
