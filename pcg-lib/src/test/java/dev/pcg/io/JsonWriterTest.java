package dev.pcg.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.pcg.data.DataWriter;
import dev.pcg.random.Rng;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class JsonWriterTest {
    private static final JsonFactory JACKSON = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .build();

    private static final List<String> LETTERS =
            List.of("a", "b", "long-word", " ", "\"", "\\", "\n", "\0", "\u007f", "é", "剣", "\uD83D\uDDE1");
    private static final double[] EDGES = {
        -0.0, 1e-3, 9.99999e-4, 9999.99, 9999.999, 1e4, 1e7, 1e8, 0x1p31, -0x1p31, 1e300, Double.NaN, -1 / 0.0
    };

    @Test
    void namesTextsAndNumbersAreSpelledAsJacksonSpellsThem() throws IOException {
        Rng rng = new Rng(1);
        ByteArrayOutputStream expected = new ByteArrayOutputStream();
        JsonGenerator jackson = JACKSON.createGenerator(expected);
        jackson.writeStartObject();
        String written = text(JsonWriter.Layout.ONE_LINE, out -> {
            out.beginObject();
            for (int field = 0; field < 5000; field++) {
                try {
                    writeField(rng, field % 2500 == 7 ? 30_000 : 3, out, jackson);
                } catch (IOException fault) {
                    throw new UncheckedIOException(fault);
                }
            }
            out.endObject();
        });
        jackson.close();
        assertEquals(expected.toString(UTF_8) + "\n", written);
    }

    @Test
    void linesAreBrokenDownToTheItemsOfTheFirstList() {
        String written = text(JsonWriter.Layout.INDENTED, out -> {
            out.beginObject().name("none").beginObject().endObject();
            out.name("empty").beginList().endList();
            out.name("flat").beginList().value(1).beginObject().name("a").nothing();
            out.endObject().endList();
            out.name("inner").beginObject().name("rows").beginList().point(new Vector3f(0, -1.5f, 2));
            out.beginObject().name("a").points(List.of(new Vector3f())).name("b");
            out.value(true).endObject().value("c").endList();
            out.name("cells").bytes(ByteBuffer.wrap(new byte[] {7, 0, -1, 12}).position(1));
            out.endObject().endObject();
        });
        assertEquals("""
                {
                  "none": {},
                  "empty": [],
                  "flat": [1, {"a": null}],
                  "inner": {
                    "rows": [
                      [0, -1.5, 2],
                      {"a": [[0, 0, 0]], "b": true},
                      "c"
                    ],
                    "cells": [0,255,12]
                  }
                }
                """, written);
    }

    @Test
    void whatWouldNotBeJsonIsRefused() {
        List<Consumer<DataWriter>> slips = List.of(
                out -> out.beginObject().value(1),
                out -> out.beginObject().name("a").name("b"),
                out -> out.beginObject().name("a").endObject(),
                out -> out.beginList().name("a"),
                out -> out.beginList().endObject(),
                out -> out.value(1).value(2),
                DataWriter::endList);
        slips.forEach(slip -> assertThrows(IllegalStateException.class, () -> text(JsonWriter.Layout.ONE_LINE, slip)));
    }

    private static void writeField(Rng rng, int mostLetters, DataWriter out, JsonGenerator jackson) throws IOException {
        String name = anyText(rng, 3);
        String text = anyText(rng, mostLetters);
        double number = rng.below(8) == 0
                ? EDGES[rng.below(EDGES.length)]
                : (rng.nextLong() >> rng.between(30, 62)) / Math.pow(10, rng.below(8));
        long whole = rng.nextLong() >> rng.below(64);
        out.name(name).beginList().value(text).value(whole).value(number).value((float) number);
        out.endList();
        jackson.writeArrayFieldStart(name);
        jackson.writeString(text);
        jackson.writeNumber(whole);
        if (number == (int) number) {
            jackson.writeNumber((long) number);
        } else {
            jackson.writeNumber(number);
        }
        float narrow = (float) number;
        if (narrow == (int) narrow) {
            jackson.writeNumber((long) narrow);
        } else {
            jackson.writeNumber(narrow);
        }
        jackson.writeEndArray();
    }

    private static String anyText(Rng rng, int mostLetters) {
        StringBuilder text = new StringBuilder();
        int kinds = rng.below(2) == 0 ? 4 : LETTERS.size();
        for (int left = rng.between(0, mostLetters); left > 0; left--) {
            text.append(LETTERS.get(rng.below(kinds)));
        }
        return text.toString();
    }

    private static String text(JsonWriter.Layout layout, Consumer<DataWriter> value) {
        return new String(JsonWriter.bytes(layout, value), UTF_8);
    }
}
