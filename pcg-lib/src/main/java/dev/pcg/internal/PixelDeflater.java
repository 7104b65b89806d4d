package dev.pcg.internal;

import java.util.Arrays;

/**
 * Compresses the rows of a PNG as a zlib stream (RFC 1950 and 1951). Each pixel is stored as its difference from the one
 * above. The only matches sought are runs of one difference, as few others are to be found in a rendered picture. That
 * is several times as fast as zlib's quickest level, and gives the same bytes on every platform.
 */
final class PixelDeflater {
    private static final int ZLIB_HEADER = 0x0178;
    private static final int ADLER_MODULUS = 65_521;
    private static final int FILTER_UP = 2;
    private static final int SIGN_BITS = 0x80808080;

    private static final int END_OF_BLOCK = 256;
    private static final int SYMBOLS = 286;
    private static final int LONGEST_MATCH = 258;
    /** Those of the distances 1 to 4, of which only the last two have codes. */
    private static final int DISTANCE_SYMBOLS = 4;
    /** The symbols that describe a code: first three for repeats, which are not used, and then the 16 lengths. */
    private static final int LENGTH_SYMBOLS = 19;

    /** Each block has a code of its own, and ends with the first row that brings it to so many runs. */
    private static final int RUNS_IN_BLOCK = 1 << 15;
    /** Above what a block's header takes, and a pixel with the match after it. */
    private static final int MOST_HEADER_BYTES = 256;

    private static final int MOST_RUN_BYTES = 12;

    private final int width;
    private final int[] pixels;
    private final int channels;

    /** The block's runs: a difference, and how many times it comes again. A run never goes past its row. */
    private final int[] differences;

    private final int[] repeats;
    private int runs;
    private final int[] counts = new int[SYMBOLS];
    private long adlerLow = 1;
    private long adlerHigh;

    private byte[] output = new byte[MOST_HEADER_BYTES];
    private int size;
    private long pending;
    private int pendingBits;

    private PixelDeflater(int width, int[] pixels, boolean hasAlpha) {
        this.width = width;
        this.pixels = pixels;
        channels = hasAlpha ? 4 : 3;
        differences = new int[Math.min(pixels.length, RUNS_IN_BLOCK + width)];
        repeats = new int[differences.length];
    }

    static byte[] compress(int width, int height, int[] pixels, boolean hasAlpha) {
        PixelDeflater deflater = new PixelDeflater(width, pixels, hasAlpha);
        deflater.put(ZLIB_HEADER, Short.SIZE);
        for (int row = 0; row < height; row++) {
            deflater.findRuns(row);
            if (deflater.runs >= RUNS_IN_BLOCK || row == height - 1) {
                deflater.writeBlock(row == height - 1);
            }
        }
        return deflater.finish();
    }

    private void findRuns(int row) {
        int[] above = row == 0 ? new int[width] : pixels;
        int up = row == 0 ? 0 : width;
        int mostRepeats = LONGEST_MATCH / channels;
        int first = runs;
        int run = first;
        for (int at = row * width, end = at + width; at < end; run++) {
            int start = at;
            int difference = minus(pixels[at], above[at - up]);
            int limit = Math.min(end, ++at + mostRepeats);
            if (difference == 0) {
                while (at < limit && pixels[at] == above[at - up]) {
                    at++;
                }
            } else {
                while (at < limit && minus(pixels[at], above[at - up]) == difference) {
                    at++;
                }
            }
            differences[run] = difference;
            repeats[run] = at - start - 1;
        }
        runs = run;
        tally(first);
    }

    /** Counts the symbols of the newest row, and adds its bytes to the checksum a run at a time. */
    private void tally(int firstRun) {
        counts[FILTER_UP]++;
        long low = adlerLow + FILTER_UP;
        long high = adlerHigh + low;
        for (int run = firstRun; run < runs; run++) {
            int difference = differences[run];
            int red = difference >> 16 & 255;
            int green = difference >> 8 & 255;
            int blue = difference & 255;
            counts[red]++;
            counts[green]++;
            counts[blue]++;
            int sum = red + green + blue;
            int sumOfSums = 2 * red + green + sum;
            if (channels == 4) {
                counts[difference >>> 24]++;
                sum += difference >>> 24;
                sumOfSums += sum;
            }
            int again = repeats[run];
            if (again > 0) {
                counts[matchSymbol(channels * again)]++;
                high += again * (channels * low + sumOfSums) + again * (again + 1L) / 2 * channels * sum;
            }
            high += channels * low + sumOfSums;
            low += (again + 1L) * sum;
        }
        adlerLow = low % ADLER_MODULUS;
        adlerHigh = high % ADLER_MODULUS;
    }

    private void writeBlock(boolean isLast) {
        int needed = size + MOST_HEADER_BYTES + MOST_RUN_BYTES * runs + 2 * counts[FILTER_UP];
        if (needed > output.length) {
            output = Arrays.copyOf(output, Math.max(needed, output.length + output.length / 2));
        }
        counts[END_OF_BLOCK] = 1;
        HuffmanCode code = new HuffmanCode(counts);
        int[] bits = code.bits;
        int[] lengths = code.lengths;
        writeHeader(isLast, lengths);
        for (int run = 0, left = 0; run < runs; run++) {
            if (left == 0) {
                put(bits[FILTER_UP], lengths[FILTER_UP]);
                left = width;
            }
            int difference = differences[run];
            int red = difference >> 16 & 255;
            int green = difference >> 8 & 255;
            int blue = difference & 255;
            put(bits[red] | bits[green] << lengths[red], lengths[red] + lengths[green]);
            if (channels == 4) {
                put(bits[blue] | bits[difference >>> 24] << lengths[blue], lengths[blue] + lengths[difference >>> 24]);
            } else {
                put(bits[blue], lengths[blue]);
            }
            if (repeats[run] > 0) {
                writeMatch(channels * repeats[run], code);
            }
            left -= 1 + repeats[run];
        }
        put(bits[END_OF_BLOCK], lengths[END_OF_BLOCK]);
        Arrays.fill(counts, 0);
        runs = 0;
    }

    /** Gives each symbol's length in four bits. */
    private void writeHeader(boolean isLast, int[] lengths) {
        int hasOwnCode = 2;
        put((isLast ? 1 : 0) | hasOwnCode << 1, 3);
        put(SYMBOLS - 257, 5);
        put(DISTANCE_SYMBOLS - 1, 5);
        put(LENGTH_SYMBOLS - 4, 4);
        for (int symbol = 0; symbol < LENGTH_SYMBOLS; symbol++) {
            put(symbol < 3 ? 0 : 4, 3);
        }
        for (int symbol = 0; symbol < SYMBOLS + DISTANCE_SYMBOLS; symbol++) {
            int length = symbol < SYMBOLS ? lengths[symbol] : (symbol - SYMBOLS) / 2;
            put(Integer.reverse(length) >>> (Integer.SIZE - 4), 4);
        }
    }

    /** Copies so many bytes from one pixel back. */
    private void writeMatch(int length, HuffmanCode code) {
        int symbol = matchSymbol(length);
        int extraBits = length == LONGEST_MATCH ? 0 : extraBits(length);
        int extra = (length - 3) & ((1 << extraBits) - 1);
        int distance = channels - 3;
        put(
                code.bits[symbol] | (extra | distance << extraBits) << code.lengths[symbol],
                code.lengths[symbol] + extraBits + 1);
    }

    private static int matchSymbol(int length) {
        int extraBits = extraBits(length);
        return length == LONGEST_MATCH ? SYMBOLS - 1 : END_OF_BLOCK + 1 + 4 * extraBits + ((length - 3) >> extraBits);
    }

    /** Lengths up to 10 have a symbol each. From there, four symbols share each doubling. */
    private static int extraBits(int length) {
        return Math.max(0, Integer.SIZE - 3 - Integer.numberOfLeadingZeros(length - 3));
    }

    /** Takes up to 31 bits. */
    private void put(int bits, int count) {
        pending |= (long) bits << pendingBits;
        pendingBits += count;
        if (pendingBits >= Integer.SIZE) {
            int word = (int) pending;
            output[size] = (byte) word;
            output[size + 1] = (byte) (word >> 8);
            output[size + 2] = (byte) (word >> 16);
            output[size + 3] = (byte) (word >> 24);
            size += Integer.BYTES;
            pending >>>= Integer.SIZE;
            pendingBits -= Integer.SIZE;
        }
    }

    private byte[] finish() {
        put(0, -pendingBits & 7);
        put(Integer.reverseBytes((int) adlerHigh) >>> Short.SIZE, Short.SIZE);
        put(Integer.reverseBytes((int) adlerLow) >>> Short.SIZE, Short.SIZE);
        int end = size + pendingBits / Byte.SIZE;
        put(0, Integer.SIZE - 1);
        return Arrays.copyOf(output, end);
    }

    /** Subtracts each of four bytes by itself. */
    private static int minus(int a, int b) {
        return ((a | SIGN_BITS) - (b & ~SIGN_BITS)) ^ (~(a ^ b) & SIGN_BITS);
    }
}
