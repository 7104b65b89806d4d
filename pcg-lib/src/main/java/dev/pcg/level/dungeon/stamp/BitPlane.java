package dev.pcg.level.dungeon.stamp;

/** A bit for each tile of an endless plane, 64 to a word, so that a whole row of a room is tested at once. */
public final class BitPlane {
    private static final int SHIFT = 6;

    /** The stored part: its first word and row, and how many of each. */
    private int firstWord;

    private int firstRow;
    private int words;
    private int rows;
    /** Column by column of words, since most work runs down the rows of one. */
    private long[] bits;
    /** No bit has been set outside these rows, so a long look north or south need not go further. */
    private int topUsed = Integer.MAX_VALUE;

    private int bottomUsed = Integer.MIN_VALUE;

    /** Receives the tiles from {@code x0} up to {@code x1} in a row. */
    public interface RunAction {
        void accept(int x0, int x1, int y);
    }

    /** An empty plane, with room for a rectangle. It grows when a bit is set outside that. */
    public BitPlane(Rect room) {
        firstWord = room.x0() >> SHIFT;
        firstRow = room.y0();
        words = ((room.x1() - 1) >> SHIFT) - firstWord + 1;
        rows = room.height();
        bits = new long[words * rows];
    }

    public boolean get(int x, int y) {
        return (word(x, y) & 1) != 0;
    }

    /** The 64 bits from {@code x} eastward, lowest first. */
    public long word(int x, int y) {
        int row = y - firstRow;
        int word = (x >> SHIFT) - firstWord;
        if (row < 0 || row >= rows || word < -1 || word >= words) {
            return 0;
        }
        long low = word < 0 ? 0 : bits[word * rows + row];
        long high = word + 1 == words ? 0 : bits[(word + 1) * rows + row];
        // Two shifts, as one of 64 would do nothing.
        return (low >>> x) | (high << 1 << ~x);
    }

    public void set(int x, int y, boolean value) {
        fill(Rect.sized(x, y, 1, 1), value);
    }

    public void fill(Rect area, boolean value) {
        fill(area.x0(), area.y0(), area.x1(), area.y1(), value ? -1L : 0);
    }

    private void fill(int x0, int y0, int x1, int y1, long value) {
        if (x1 <= x0 || y1 <= y0) {
            return;
        }
        makeRoom(x0 >> SHIFT, y0, ((x1 - 1) >> SHIFT) + 1, y1);
        for (int word = x0 >> SHIFT; word <= (x1 - 1) >> SHIFT; word++) {
            long mask = mask(x0, x1, word);
            for (int index = indexOf(word, y0), end = index + y1 - y0; index < end; index++) {
                bits[index] ^= (bits[index] ^ value) & mask;
            }
        }
    }

    public boolean isClear(Rect area) {
        return isClear(area.x0(), area.y0(), area.x1(), area.y1());
    }

    /** Whether no bit is set from one corner up to but not including another. */
    public boolean isClear(int x0, int y0, int x1, int y1) {
        int top = Math.max(y0, topUsed);
        int bottom = Math.min(y1, bottomUsed);
        // What is in the way of a long look north is seldom at its far end.
        int step = y0 < top ? -1 : 1;
        int start = step < 0 ? bottom - 1 : top;
        int last = Math.min((x1 - 1) >> SHIFT, firstWord + words - 1);
        for (int word = Math.max(x0 >> SHIFT, firstWord); word <= last && top < bottom; word++) {
            long mask = mask(x0, x1, word);
            for (int index = indexOf(word, start), end = index + step * (bottom - top); index != end; index += step) {
                if ((bits[index] & mask) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** How many bits are set in an area. Counting may stop once there are {@code enough}. */
    public int count(Rect area, int enough) {
        int count = 0;
        int top = Math.max(area.y0(), topUsed);
        int bottom = Math.min(area.y1(), bottomUsed);
        int last = Math.min((area.x1() - 1) >> SHIFT, firstWord + words - 1);
        for (int word = Math.max(area.x0() >> SHIFT, firstWord); word <= last && top < bottom; word++) {
            long mask = mask(area.x0(), area.x1(), word);
            for (int index = indexOf(word, top), end = index + bottom - top; index < end; index++) {
                if ((bits[index] & mask) != 0) {
                    count += Long.bitCount(bits[index] & mask);
                    if (count >= enough) {
                        return count;
                    }
                }
            }
        }
        return count;
    }

    /** Whether any bit is set both here and in another plane that is moved east and south. */
    public boolean meets(BitPlane other, int east, int south) {
        int top = Math.max(other.firstRow + south, firstRow);
        int height = Math.min(other.firstRow + other.rows + south, firstRow + rows) - top;
        for (int word = other.firstWord; word < other.firstWord + other.words; word++) {
            // Each of its words falls in two of these.
            int west = word + (east >> SHIFT);
            long westMask = stores(west) ? -1L : 0;
            long eastMask = stores(west + 1) ? -1L : 0;
            int inWest = indexOf(stores(west) ? west : firstWord, top);
            int inEast = indexOf(stores(west + 1) ? west + 1 : firstWord, top);
            int inOther = other.indexOf(word, top - south);
            for (int row = 0; row < height; row++) {
                long here = (bits[inWest + row] & westMask) >>> east | (bits[inEast + row] & eastMask) << 1 << ~east;
                if ((here & other.bits[inOther + row]) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Flips the bits that are set in another plane, moved east and south. */
    public void toggle(BitPlane other, int east, int south) {
        int west = other.firstWord + (east >> SHIFT);
        int top = other.firstRow + south;
        makeRoom(west, top, west + other.words + 1, top + other.rows);
        for (int word = 0, from = 0; word < other.words; word++) {
            for (int index = indexOf(west + word, top), end = index + other.rows; index < end; index++) {
                long moved = other.bits[from++];
                bits[index] ^= moved << east;
                bits[index + rows] ^= moved >>> 1 >>> ~east;
            }
        }
    }

    /** These bits and their eight neighbours, as far as they lie in the stored part. */
    public BitPlane dilated() {
        BitPlane wider = new BitPlane(Rect.sized(firstWord << SHIFT, firstRow, words << SHIFT, rows));
        wider.topUsed = firstRow;
        wider.bottomUsed = firstRow + rows;
        for (int word = 0, index = 0; word < words; word++) {
            for (int row = 0; row < rows; row++, index++) {
                long spread = bits[index] | bits[index] << 1 | bits[index] >>> 1;
                spread |=
                        (word > 0 ? bits[index - rows] >>> 63 : 0) | (word + 1 < words ? bits[index + rows] << 63 : 0);
                wider.bits[index] |= spread;
                wider.bits[index - Math.min(row, 1)] |= spread;
                wider.bits[index + Math.min(rows - 1 - row, 1)] |= spread;
            }
        }
        return wider;
    }

    /** Gives each run of set bits, from north to south. A long run may come in several parts. */
    public void forEachRun(RunAction action) {
        for (int row = 0; row < rows; row++) {
            for (int word = 0; word < words; word++) {
                for (long left = bits[word * rows + row]; left != 0; left &= left + Long.lowestOneBit(left)) {
                    int start = Long.numberOfTrailingZeros(left);
                    int x = ((firstWord + word) << SHIFT) + start;
                    action.accept(x, x + Long.numberOfTrailingZeros(~(left >>> start)), firstRow + row);
                }
            }
        }
    }

    /** The bits of one word of a row that lie from one column up to another. */
    private static long mask(int x0, int x1, int word) {
        return -1L << Math.max(x0, word << SHIFT) & -1L >>> ~Math.min(x1 - 1, (word << SHIFT) + Long.SIZE - 1);
    }

    private boolean stores(int word) {
        return word >= firstWord && word < firstWord + words;
    }

    private int indexOf(int word, int y) {
        return (word - firstWord) * rows + y - firstRow;
    }

    /** For some words from west to east, and rows from top to bottom. */
    private void makeRoom(int west, int top, int east, int bottom) {
        topUsed = Math.min(topUsed, top);
        bottomUsed = Math.max(bottomUsed, bottom);
        if (west < firstWord || east > firstWord + words || top < firstRow || bottom > firstRow + rows) {
            grow(west, top, east, bottom);
        }
    }

    private void grow(int west, int top, int east, int bottom) {
        // Half as much again on each side that is too near, so that growing costs little in all.
        int newFirstWord = west < firstWord ? west - words / 2 : firstWord;
        int newWords = (east > firstWord + words ? east + words / 2 : firstWord + words) - newFirstWord;
        int newFirstRow = top < firstRow ? top - rows / 2 : firstRow;
        int newRows = (bottom > firstRow + rows ? bottom + rows / 2 : firstRow + rows) - newFirstRow;
        long[] larger = new long[Math.multiplyExact(newWords, newRows)];
        for (int word = 0; word < words; word++) {
            int target = (word + firstWord - newFirstWord) * newRows + firstRow - newFirstRow;
            System.arraycopy(bits, word * rows, larger, target, rows);
        }
        firstWord = newFirstWord;
        firstRow = newFirstRow;
        words = newWords;
        rows = newRows;
        bits = larger;
    }
}
