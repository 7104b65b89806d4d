package dev.pcg.data.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Parses JSON as people save it: with a byte-order mark, any line ends, comments or trailing commas. */
public final class JsonReader {
    public static final String NOT_UTF_8 = "it is not UTF-8 text; save it as UTF-8";

    public static final int MOST_VALUES = 1_000_000;
    private static final int DEEPEST_NESTING = 64;
    /** Characters of text that a file may hold: twice the largest mask. */
    public static final int MOST_TEXT = 1 << 25;

    private static final int LONGEST_STRING = 1 << 20;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST_NESTING)
                    .maxStringLength(LONGEST_STRING)
                    .build())
            .build();

    private final String file;
    private final JsonParser parser;
    private final Set<String> skipped;
    private final Skipper skipper;
    private int values;
    private int characters;

    /** Passes over the value at the parser's token, and gives what is to stand for it. */
    public interface Skipper {
        DataNode skip(JsonParser parser, DataNode.Place place) throws IOException;
    }

    private JsonReader(String file, JsonParser parser, Set<String> skipped, Skipper skipper) {
        this.file = file;
        this.parser = parser;
        this.skipped = skipped;
        this.skipper = skipper;
    }

    /** The one value in a stream. Messages call it by the given name, and the skipped top-level fields may be of any size. */
    public static DataNode read(InputStream in, String name, Skipper skipper, String... skipped) throws IOException {
        try (JsonParser parser = FACTORY.createParser(in)) {
            return new JsonReader(name, parser, Set.of(skipped), skipper).readDocument();
        }
    }

    /** A resource of the library, which lies beside a class. */
    public static DataNode readBundled(Class<?> owner, String resource, String name) {
        try {
            return read(Objects.requireNonNull(owner.getResourceAsStream(resource)), name, JsonReader::skipAsNull);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    private DataNode readDocument() throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw fault("the file is empty");
            }
            DataNode document = readValue("", skipped);
            if (parser.nextToken() != null) {
                throw fault("a second value starts here; the file must hold just one");
            }
            return document;
        } catch (JsonEOFException cutShort) {
            // Jackson also takes a key that ends within a UTF-8 sequence for the end of the file.
            throw fault(
                    cutShort.getTokenBeingDecoded() == JsonToken.FIELD_NAME
                                    && parser.releaseBuffered(new ByteArrayOutputStream()) > 0
                            ? NOT_UTF_8
                            : "the file ends too soon; a closing quote, ] or } is missing");
        } catch (JsonProcessingException invalid) {
            if (invalid.getOriginalMessage().startsWith("Invalid UTF-8")) {
                throw fault(NOT_UTF_8);
            }
            // Jackson adds advice on its own settings, which users cannot act on.
            throw fault("not valid JSON: "
                    + invalid.getOriginalMessage()
                            .replaceAll("(?s) \\(code [^)]*\\)|(: enable `| \\(for \\w+ starting|, from `).*", "")
                    + " (near column " + parser.currentLocation().getColumnNr() + ")");
        } catch (NumberFormatException unreadable) {
            throw fault("this number is too large to read");
        }
    }

    private DataNode readValue(String field, Set<String> skippedHere) throws IOException {
        DataNode.Place place =
                new DataNode.Place(file, parser.currentTokenLocation().getLineNr(), field);
        characters += parser.getTextLength() + field.length();
        if (++values > MOST_VALUES || characters > MOST_TEXT) {
            throw fault(tooLarge());
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> DataNode.of(readFields(place, skippedHere), place);
            case START_ARRAY -> {
                List<DataNode> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(readValue(field, Set.of()));
                }
                yield DataNode.of(items, place);
            }
            case VALUE_STRING -> DataNode.of(parser.getText(), place);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> DataNode.of(parser.getDecimalValue(), place);
            case VALUE_TRUE, VALUE_FALSE -> DataNode.of(parser.getBooleanValue(), place);
            default -> DataNode.ofNull(place);
        };
    }

    private Map<String, DataNode> readFields(DataNode.Place place, Set<String> skippedHere) throws IOException {
        Map<String, DataNode> fields = new LinkedHashMap<>();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            parser.nextToken();
            if (skippedHere.contains(name)) {
                fields.put(name, skipper.skip(parser, place));
            } else {
                fields.put(name, readValue(name, Set.of()));
            }
        }
        return fields;
    }

    public static DataNode skipAsNull(JsonParser parser, DataNode.Place place) throws IOException {
        parser.skipChildren();
        return DataNode.ofNull(place);
    }

    public static String tooLarge() {
        return "too large: a file may hold " + MOST_VALUES + " values and " + MOST_TEXT + " characters of text";
    }

    private BadInputException fault(String problem) {
        return new BadInputException(
                new DataNode.Place(file, parser.currentLocation().getLineNr(), "") + ": " + problem);
    }
}
