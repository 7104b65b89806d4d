package dev.pcg.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pcg.Seed;
import dev.pcg.random.Rng;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages a good file in ways that a seed decides. Most changes keep its syntax, so that they get past the parser. */
public final class Mutator {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"\\n]*\"|-?[0-9][0-9.eE+]*|\\w+");
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+(\\.[0-9]+)?");
    private static final Pattern TEXT_VALUE = Pattern.compile("\"[^\"\\n]*\"(?=\\s*[,\\]}])");
    private static final Pattern VALUE = Pattern.compile("\\[[^\\[\\]{}]*]|\\{[^{}]*}|(?<=: ?)[^,\\[\\]{}\\n]+");
    private static final Pattern ENTRY = Pattern.compile("\"\\w+\": ?[^,\\[\\]{}]+,|\\{[^{}]*},|(?m)^.*\\n");
    private static final Pattern ATTRIBUTE = Pattern.compile(" [\\w:]+=\"[^\"]*\"");
    private static final Pattern ATTRIBUTE_VALUE = Pattern.compile("(?<==\")[^\"]*|(?<=>)[^<\\s]+(?=<)");
    private static final Pattern ELEMENT =
            Pattern.compile("(?s)<\\w[^<>]*/>|<(object|layer|tile|wangset|c|si)\\b[^<>]*>.*?</\\1>");
    private static final List<Byte> SIGNS =
            "#.+<> \n\t@$".chars().mapToObj(sign -> (byte) sign).toList();
    /** As whole numbers, edge cases; as floats, NaN, infinity, the largest and the smallest. */
    private static final List<Integer> BIT_PATTERNS = List.of(
            0, 1, -1, 0xFFFF, Integer.MAX_VALUE, Integer.MIN_VALUE, 0x7F800000, 0x7F7FFFFF, 0xFF7FFFFF, 0x4E6E6B28);

    private static final List<String> NUMBERS = words(
            "0 -0 -1 1 2 3 0.5 -0.5 17 1e-7 1e-320 100000 999999 1e9 2147483647 -2147483648 4294967296 9223372036854775807"
                    + " -9223372036854775808 3e38 -3e38 1e39 1e308 1e999999999 1e-999999999 NaN");
    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "none",
            ".",
            "..",
            "/",
            "0",
            "1..0",
            "0..0",
            "%s%n",
            "$1\\\\",
            "a,b",
            "a:0x0",
            "@",
            "=1+1",
            "<&>",
            "\\u0000",
            "\\n",
            "\\ud800",
            "\\u0130\\u00df",
            "x".repeat(3000));
    private static final List<String> VALUES = words(
            "null true [] {} [[]] [null] [{}] [1] [2,1] [0,0] [0,0,0] [\"a\"] \"a\" 0 {\"source\":\"\"} {\"a\":null}");

    private Mutator() {}

    /** The same sample and seed always give the same bytes. */
    public static byte[] mutate(byte[] sample, long seed) {
        Rng rng = Seed.of(seed).rng();
        String text = new String(sample, ISO_8859_1);
        do {
            text = text.isEmpty() ? text : changeOnce(text, rng);
        } while (rng.chance(0.3));
        return text.getBytes(ISO_8859_1);
    }

    /** The same for XML, with changes that keep it well formed. */
    public static byte[] mutateXml(byte[] sample, long seed) {
        Rng rng = Seed.of(seed).child("xml").rng();
        String text = new String(sample, ISO_8859_1);
        do {
            text = switch (rng.below(8)) {
                case 0, 1 -> replace(text, ATTRIBUTE_VALUE, rng.pick(NUMBERS), rng);
                case 2 -> replace(text, ATTRIBUTE_VALUE, rng.pick(TEXTS), rng);
                case 3 ->
                    replace(
                            text,
                            ATTRIBUTE_VALUE,
                            pick(text, ATTRIBUTE_VALUE, rng).group(),
                            rng);
                case 4 -> replace(text, ATTRIBUTE, "", rng);
                case 5 -> repeat(text, ELEMENT, rng);
                case 6 -> replace(text, ELEMENT, pick(text, ELEMENT, rng).group(), rng);
                default -> changeOnce(text, rng);
            };
        } while (!text.isEmpty() && rng.chance(0.4));
        return text.getBytes(ISO_8859_1);
    }

    /** The same for a grid of characters, such as a drawn room, whose signs change places. */
    public static byte[] mutateDrawing(byte[] sample, long seed) {
        Rng rng = Seed.of(seed).child("drawing").rng();
        byte[] bytes = sample.clone();
        do {
            bytes[rng.below(bytes.length)] = rng.chance(0.5) ? rng.pick(SIGNS) : sample[rng.below(bytes.length)];
        } while (rng.chance(0.6));
        return rng.chance(0.3) ? mutate(bytes, seed) : bytes;
    }

    /** The same for binary data, in which bytes and 32-bit numbers change and the end may be lost. */
    public static byte[] mutateBinary(byte[] sample, long seed) {
        Rng rng = Seed.of(seed).child("binary").rng();
        ByteBuffer bytes = ByteBuffer.wrap(sample.clone()).order(ByteOrder.LITTLE_ENDIAN);
        do {
            // Headers lie at both ends.
            int room = sample.length - Integer.BYTES;
            int near = rng.below(Math.min(room, 200));
            int at = rng.pick(List.of(near & ~3, room - near, rng.below(room), rng.below(room) & ~3));
            if (rng.chance(0.5)) {
                bytes.put(at, (byte) rng.below(256));
            } else {
                bytes.putInt(at, rng.pick(BIT_PATTERNS));
            }
        } while (rng.chance(0.4));
        return rng.chance(0.1) ? Arrays.copyOf(bytes.array(), rng.below(sample.length)) : bytes.array();
    }

    /** Something awkward to type in place of a flag's value. */
    public static String word(Rng rng) {
        return switch (rng.below(4)) {
            case 0 ->
                rng.pick(TEXTS).replace("\\u0000", "\0").replace("\\n", "\n").replace("\\ud800", "\ud800");
            case 1 -> rng.pick(NUMBERS) + rng.pick(words(".. , x : /")) + rng.pick(NUMBERS);
            default -> rng.pick(NUMBERS);
        };
    }

    private static String changeOnce(String text, Rng rng) {
        int at = rng.below(text.length());
        return switch (rng.below(16)) {
            case 0, 1, 2, 3, 4 -> replace(text, NUMBER, rng.pick(NUMBERS), rng);
            case 5, 6 -> replace(text, TEXT_VALUE, '"' + rng.pick(TEXTS) + '"', rng);
            case 7 -> replace(text, TEXT_VALUE, pick(text, TEXT_VALUE, rng).group(), rng);
            case 8, 9 -> replace(text, VALUE, rng.pick(VALUES), rng);
            case 10 -> replace(text, TOKEN, pick(text, TOKEN, rng).group(), rng);
            case 11, 12 -> repeat(text, ENTRY, rng);
            case 13 -> text.substring(0, at);
            case 14 -> text.substring(0, at) + (char) rng.below(256) + text.substring(at + rng.below(2));
            default ->
                text.substring(0, at)
                        + rng.pick(words("[ { \" - 9 / \\ . # \0")).repeat(rng.pick(List.of(1, 5000)))
                        + text.substring(at);
        };
    }

    private static String repeat(String text, Pattern kind, Rng rng) {
        MatchResult entry = pick(text, kind, rng);
        return splice(text, entry, entry.group().repeat(rng.pick(List.of(0, 0, 0, 2, 2, 200))));
    }

    private static String replace(String text, Pattern kind, String with, Rng rng) {
        return splice(text, pick(text, kind, rng), with);
    }

    private static String splice(String text, MatchResult part, String with) {
        return text.substring(0, part.start()) + with + text.substring(part.end());
    }

    /** One match or, in a file that has none, one character. */
    private static MatchResult pick(String text, Pattern kind, Rng rng) {
        List<MatchResult> found = kind.matcher(text).results().toList();
        return rng.pick(
                found.isEmpty()
                        ? Pattern.compile("(?s).").matcher(text).results().toList()
                        : found);
    }

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }
}
