package dev.pcg.io;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import java.io.IOException;

/** Breaks lines down to the items of the first list, so that each room or spawn stays on a line of its own. */
final class JsonIndenter implements PrettyPrinter {
    private int depth;
    private int openLists;
    private boolean containerIsNext;
    private boolean outerListIsBroken;

    /** Jackson asks what goes before a list's first item without saying what the item is. */
    void expectContainer() {
        containerIsNext = true;
    }

    /** Says that the container has begun. */
    void endExpectation() {
        containerIsNext = false;
    }

    @Override
    public void writeRootValueSeparator(JsonGenerator json) {}

    @Override
    public void writeStartObject(JsonGenerator json) throws IOException {
        open(json, '{');
    }

    @Override
    public void beforeObjectEntries(JsonGenerator json) throws IOException {
        breakIf(openLists == 0, json);
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
        json.writeRaw(':');
        json.writeRaw(' ');
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
        separate(openLists == 0, json);
    }

    @Override
    public void writeEndObject(JsonGenerator json, int entries) throws IOException {
        close(json, '}', openLists == 0 && entries > 0);
    }

    @Override
    public void writeStartArray(JsonGenerator json) throws IOException {
        outerListIsBroken &= openLists++ > 0;
        open(json, '[');
    }

    @Override
    public void beforeArrayValues(JsonGenerator json) throws IOException {
        outerListIsBroken |= openLists == 1 && containerIsNext;
        breakIf(openLists == 1 && outerListIsBroken, json);
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
        separate(openLists == 1 && outerListIsBroken, json);
    }

    @Override
    public void writeEndArray(JsonGenerator json, int values) throws IOException {
        close(json, ']', --openLists == 0 && outerListIsBroken);
    }

    private void open(JsonGenerator json, char bracket) throws IOException {
        json.writeRaw(bracket);
        endExpectation();
        depth++;
    }

    private void close(JsonGenerator json, char bracket, boolean onNewLine) throws IOException {
        depth--;
        breakIf(onNewLine, json);
        json.writeRaw(bracket);
    }

    private void separate(boolean onNewLine, JsonGenerator json) throws IOException {
        json.writeRaw(',');
        if (!onNewLine) {
            json.writeRaw(' ');
        }
        breakIf(onNewLine, json);
    }

    private void breakIf(boolean onNewLine, JsonGenerator json) throws IOException {
        if (onNewLine) {
            json.writeRaw('\n');
            for (int blank = 0; blank < 2 * depth; blank++) {
                json.writeRaw(' ');
            }
        }
    }
}
